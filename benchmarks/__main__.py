"""Runs the benchmarks in benchmarks/cases/ and prints their tables as Markdown."""

import argparse
import dataclasses
import importlib
import json
import os
import pkgutil
import platform
import sqlite3
import sys
from pathlib import Path

from benchmarks import cases
from benchmarks.harness import Bench
from tests import environment
from tests.services import ServiceError


def main() -> None:
    available = [module.name for module in pkgutil.iter_modules(cases.__path__)]
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(available)}")
    parser.add_argument("--quick", action="store_true", help="small sizes, to see that it works")
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the tables here")
    arguments = parser.parse_args()
    if unknown := sorted(set(arguments.names) - set(available)):
        parser.error(f"no benchmark named {', '.join(unknown)}; there are {', '.join(available)}")

    environment.isolate()
    print(_machine())
    if arguments.quick:
        print("A quick run: its figures say nothing about the targets.")
    tables = []
    for name in arguments.names or available:
        case = importlib.import_module(f"{cases.__name__}.{name}")
        print(f"\n## {name}\n\n{case.__doc__.strip()}", flush=True)
        with Bench(quick=arguments.quick) as bench:
            for table in case.run(bench):
                print(f"\n{table}", flush=True)
                tables.append((name, table))

    verdicts = [row.met for _, table in tables for row in table.rows]
    print(f"\nTargets: {verdicts.count(True)} met, {verdicts.count(False)} missed.")
    if arguments.json:
        plain = [{"benchmark": name, **dataclasses.asdict(table)} for name, table in tables]
        arguments.json.write_text(json.dumps(plain, indent=2) + "\n")


def _machine() -> str:
    return (
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores at load "
        f"{os.getloadavg()[0]:.1f}, Python {platform.python_version()}, "
        f"SQLite {sqlite3.sqlite_version}."
    )


if __name__ == "__main__":
    try:
        main()
    except ServiceError as error:
        sys.exit(f"error: {error}")
