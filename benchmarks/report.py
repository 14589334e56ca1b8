"""Writes a run's results to a folder: report.md, tables.json and two plots."""

import contextlib
import dataclasses
import importlib.metadata
import importlib.util
import json
import os
import platform
import sqlite3
from datetime import date
from pathlib import Path

from benchmarks.running import Result

PACKAGES = [
    "threadlog",
    "msgspec",
    "psycopg",
    "langgraph",
    "langgraph-checkpoint-sqlite",
    "langgraph-checkpoint-postgres",
    "openai-agents",
    "tulip-agents",
]
QUICK = "A quick run: its figures say nothing about the targets."


def write(folder: Path, results: list[Result], *, quick: bool, plots: bool) -> None:
    if not folder.exists():
        folder.mkdir(parents=True)
        (folder / ".gitignore").write_text("*\n")
    parts = ["# Benchmarks", machine(results), *([QUICK] if quick else []), summary(results)]
    if plots and importlib.util.find_spec("matplotlib"):
        from benchmarks.plots import draw

        parts += [f"![{path.stem}]({path.name})" for path in draw(folder, results)]
    for result in results:
        took = f"Took {result.seconds:.0f} s, from a load average of {result.load:.1f}."
        parts += [f"## {result.name}", result.method, *map(str, result.tables), took]
    (folder / "report.md").write_text("\n\n".join(parts) + "\n")
    tables = [
        {"benchmark": result.name, **dataclasses.asdict(table)}
        for result in results
        for table in result.tables
    ]
    (folder / "tables.json").write_text(json.dumps(tables, indent=2) + "\n")


def summary(results: list[Result]) -> str:
    verdicts = [row.met for result in results for table in result.tables for row in table.rows]
    lines = [f"Targets: {verdicts.count(True)} met, {verdicts.count(False)} missed."]
    lines += [
        f"{result.name} {'FAILED' if result.failed else 'could not run'}: {result.problem}"
        for result in results
        if result.problem
    ]
    return "\n\n".join(lines)


def machine(results: list[Result]) -> str:
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    versions = [f"Python {platform.python_version()}", f"SQLite {sqlite3.sqlite_version}"]
    for package in PACKAGES:
        with contextlib.suppress(importlib.metadata.PackageNotFoundError):
            versions.append(f"{package} {importlib.metadata.version(package)}")
    servers = sorted({fact for result in results for fact in result.facts})
    hardware = f"{os.cpu_count()} cores of {_processor()}, {memory:.0f} GiB"
    sentences = [f"{date.today()}, {platform.system()}, {hardware}", ", ".join(versions), *servers]
    return ". ".join(sentences) + "."


def _processor() -> str:
    with contextlib.suppress(OSError):
        for line in Path("/proc/cpuinfo").read_text().splitlines():
            if line.startswith("model name"):
                return line.partition(":")[2].strip()
    return platform.machine()
