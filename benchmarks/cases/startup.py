"""Starting a new process, against one that only imports `sqlite3` and `msgspec`."""

import os
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from statistics import median

from benchmarks.harness import Bench
from benchmarks.tables import Row, Table


def run(bench: Bench) -> Iterator[Table]:
    url = bench.new_url("sqlite")
    write = "import sys, threadlog; threadlog.open(sys.argv[1]).thread('t').set_confidence(1)"
    commands = {
        "bare": ["-c", "import sqlite3, msgspec"],
        "import threadlog": ["-c", "import threadlog"],
        "import, open and write": ["-c", write, url],
        "threadlog threads": ["-m", "threadlog", "threads", "--db", url],
    }
    # An installed package has its bytecode, which a checkout may have been told not to keep.
    cached = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(bench.folder / "bytecode")}
    start = partial(subprocess.run, env=os.environ | cached, check=True, stdout=subprocess.DEVNULL)
    actions = {name: partial(start, [sys.executable, *rest]) for name, rest in commands.items()}
    for action in actions.values():
        action()
    times = bench.interleave(actions, rounds=bench.size(15, quick=1))
    bare = median(times.pop("bare"))
    yield Table("median start-up, ms", [Row(name, median(times[name]), bare) for name in times])
