"""The public surface as lines of `name: description`, and how two such lists differ."""

from pathlib import Path

from tests.compatibility.surface import commands, library, routes

SNAPSHOTS = Path(__file__).parent
PARTS = {"library": library.describe, "commands": commands.describe, "routes": routes.describe}
REGENERATE = "python -m tests.compatibility.surface"


def read(part):
    lines = (SNAPSHOTS / f"{part}.txt").read_text().splitlines()
    return dict(line.split(": ", 1) for line in lines if not line.startswith("#"))


def write(part, surface):
    lines = [f"# Written by `{REGENERATE}`.", *map(": ".join, sorted(surface.items()))]
    (SNAPSHOTS / f"{part}.txt").write_text("\n".join(lines) + "\n")
