"""Runs a benchmark in a process of its own, so that it can neither slow nor end another."""

import contextlib
import importlib
import multiprocessing
import os
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from multiprocessing.connection import Connection

from benchmarks.harness import Bench, CannotRun
from benchmarks.tables import Table
from tests.services import ServiceError


@dataclass
class Result:
    name: str
    method: str = ""
    tables: list[Table] = field(default_factory=list)
    facts: list[str] = field(default_factory=list)
    #: Why it stopped early. The tables that it had finished are kept.
    problem: str | None = None
    failed: bool = False
    load: float = field(default_factory=lambda: os.getloadavg()[0])
    seconds: float = 0.0


def run_case(module: str, *, quick: bool, show: Callable[[Table], object]) -> Result:
    result, start = Result(module.rpartition(".")[2]), time.monotonic()
    ours, theirs = multiprocessing.Pipe(duplex=False)
    spawn = multiprocessing.get_context("spawn")
    process = spawn.Process(target=_measure, args=(theirs, module, quick))
    process.start()
    theirs.close()
    with ours, contextlib.suppress(EOFError):
        while True:
            if isinstance(news := ours.recv(), Table):
                result.tables.append(news)
                show(news)
            else:
                vars(result).update(news)
    process.join()
    if process.exitcode:
        result.problem, result.failed = f"its process ended with status {process.exitcode}", True
    result.seconds = time.monotonic() - start
    return result


def _measure(pipe: Connection, module: str, quick: bool) -> None:
    try:
        case = importlib.import_module(module)
        pipe.send({"method": case.__doc__.strip()})
        with Bench(quick=quick) as bench:
            for table in case.run(bench):
                pipe.send(table)
                pipe.send({"facts": bench.facts})
    except CannotRun as error:
        pipe.send({"problem": str(error)})
    except Exception as error:
        if not isinstance(error, ServiceError):
            traceback.print_exc()
        pipe.send({"problem": f"{type(error).__name__}: {error}", "failed": True})
