"""Pins the present public surface, and says what that changes."""

from tests import environment
from tests.compatibility.surface import PARTS, read, write
from tests.compatibility.surface.changes import compare

environment.isolate()
for part, describe in PARTS.items():
    present = describe()
    changes = compare(read(part), present)
    write(part, present)
    for line in changes.additions:
        print(f"{part}: {line}")
    for line in changes.breaks:
        print(f"{part}: INCOMPATIBLE: {line}")
