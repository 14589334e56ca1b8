"""A cold step: open the store, build an 8,000-token context, append an iteration, and close."""

import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

import threadlog
from benchmarks import workload
from benchmarks.harness import STORES, Bench
from benchmarks.tables import Row, Table

SYSTEM = {"role": "system", "content": "You are a careful support agent."}
BUDGET = 8_000


def run(bench: Bench) -> Iterator[Table]:
    short, long = bench.size(100, quick=20), bench.size(10_000, quick=60)
    heads = {"value": f"{long:,} iterations", "baseline": f"{short:,} iterations"}
    time = Table("median cold step with a context, ms", **heads)
    memory = Table("its median peak of Python memory, KB", **heads)
    for kind, store in STORES.items():
        actions = {}
        for length in (long, short):
            url, steps = bench.new_url(kind), workload.steps()
            _fill(url, steps, length)
            actions[length] = partial(_cold_step, url, steps)
        times = bench.interleave(actions, rounds=bench.size(32, quick=2))
        time.rows.append(Row(store, median(times[long]), median(times[short]), at_most=2))
        rounds = range(bench.size(9, quick=1))
        peaks = [median(_peak(action) for _ in rounds) for action in actions.values()]
        memory.rows.append(Row(store, *peaks, at_most=2))
    yield time
    yield memory


def _add(thread: threadlog.Thread, step: workload.Step) -> None:
    with thread.batch():
        thread.add_messages([step.reply, step.result])
        thread.set_confidence(step.confidence)


def _fill(url: str, steps: Iterator[workload.Step], length: int) -> None:
    with threadlog.open(url) as log:
        thread = log.thread("thread")
        thread.add_messages([SYSTEM, workload.PROMPT])
        for _ in range(length // 10):
            with thread.batch():
                for _ in range(10):
                    _add(thread, next(steps))


def _cold_step(url: str, steps: Iterator[workload.Step]) -> None:
    with threadlog.open(url) as log:
        thread = log.thread("thread")
        context = thread.context(BUDGET)
        if context[0] != SYSTEM or len(context) < 10:
            raise AssertionError("the context lacks the system prompt or the latest messages")
        _add(thread, next(steps))


def _peak(action: Callable[[], object]) -> float:
    tracemalloc.start()
    try:
        action()
        return tracemalloc.get_traced_memory()[1] / 1000
    finally:
        tracemalloc.stop()
