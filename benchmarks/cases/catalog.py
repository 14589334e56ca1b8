"""Listing a page and resuming a thread among 1,000,000 events in 100,000 threads, against a tenth
of that; and the peak memory of the one process that wrote all those threads.

A thread is ten short events in one batch. The four logs are filled side by side, and PostgreSQL's
are then analysed, as autovacuum would. Resuming reads the state of a thread that the process has
not seen, and adds a message. A search for text inside ids has no index, and so no target.
"""

import contextlib
import multiprocessing
import random
import resource
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from statistics import median

import psycopg

import threadlog
from benchmarks.harness import STORES, Bench
from benchmarks.tables import Row, Table
from benchmarks.workload import PROMPT

LARGE_AGAINST_SMALL = 2.0
MEMORY_GROWTH = 1.25
PAGE = 20
# Writers that wait together share a sync.
FILLERS = 8
SCAN = "by rare text in the id"
MESSAGES = [PROMPT, {"role": "assistant", "content": "It left the depot today."}] * 4 + [PROMPT]


def run(bench: Bench) -> Iterator[Table]:
    large, small = sizes = bench.size(100_000, quick=400), bench.size(10_000, quick=80)
    urls = {(kind, size): bench.new_url(kind) for size in sizes for kind in STORES}
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(len(urls), spawn, max_tasks_per_child=1) as pool:
        filling = {key: pool.submit(_fill, url, key[1]) for key, url in urls.items()}
    heads = {"value": f"{large:,} threads", "baseline": f"{small:,} threads"}
    memory = Table("peak memory of the writer, MB", **heads)
    for kind, store in STORES.items():
        peaks = (filling[kind, size].result() / 1e6 for size in sizes)
        memory.rows.append(Row(store, *peaks, at_most=MEMORY_GROWTH))
    yield memory
    for kind, store in STORES.items():
        table = Table(f"{store}, a page of {PAGE} threads or one resumed, median, ms", **heads)
        actions = {size: _actions(bench, urls[kind, size], size) for size in sizes}
        for name in actions[large]:
            pair = {size: actions[size][name] for size in sizes}
            times = bench.interleave(pair, rounds=bench.size(60, quick=3))
            target = None if name == SCAN else LARGE_AGAINST_SMALL
            table.rows.append(Row(name, median(times[large]), median(times[small]), at_most=target))
        yield table


def _id(number: int) -> str:
    return f"chat-{number:06d}"


def _fill(url: str, size: int) -> int:
    """Write the threads, and return this process's peak memory in bytes."""
    numbers = iter(range(size))

    def write() -> None:
        for number in numbers:
            # Each user has a page of threads, spread over the whole log.
            owners = {"agent_id": f"agent-{number % 4}", "user_id": f"u{number % (size // PAGE)}"}
            log.thread(_id(number), **owners).add_messages(MESSAGES)

    with threadlog.open(url) as log, ThreadPoolExecutor(FILLERS) as pool:
        for filler in [pool.submit(write) for _ in range(FILLERS)]:
            filler.result()
        for number in range(PAGE):
            log.thread(_id(0)).fork(f"fork-{number}")
            with contextlib.suppress(TimeoutError), log.thread(_id(size - 1 - number)).run():
                raise TimeoutError
        if log.thread(_id(size // 2)).version != 10:
            raise AssertionError("a thread does not have ten events")
    if url.startswith("postgres"):
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute("ANALYZE")
    return _peak_memory()


def _peak_memory() -> int:
    if sys.platform != "linux":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    # On Linux that figure starts from the parent's.
    with open("/proc/self/status") as status:
        return next(int(line.split()[1]) * 1024 for line in status if line.startswith("VmHWM"))


def _actions(bench: Bench, url: str, size: int) -> dict[str, Callable[[], object]]:
    log = bench.enter_context(threadlog.open(url))
    unseen = iter(random.Random(0).sample(range(size), size))

    def page(**filters: object) -> None:
        if len(log.threads(limit=PAGE, **filters)) != PAGE:
            raise AssertionError(f"the page for {filters} is not full")

    def resume(log: threadlog.Log) -> None:
        thread = log.thread(_id(next(unseen)))
        if [message.raw for message in thread.state().messages] != MESSAGES:
            raise AssertionError(f"{thread.id} does not read back as it was written")
        thread.add_message(PROMPT)

    def open_and_resume() -> None:
        with threadlog.open(url) as fresh:
            resume(fresh)

    pages = {
        "first page": {},
        "newest page": {"newest_first": True},
        "page from the middle": {"after": _id(size // 2)},
        "by agent": {"agent_id": "agent-1", "newest_first": True},
        "by user": {"user_id": "u1"},
        "by agent and user": {"agent_id": "agent-0", "user_id": "u0"},
        "by a rare status": {"status": "failed"},
        "by user and a common prefix": {"user_id": "u1", "prefix": "chat-"},
        "by parent": {"parent": _id(0)},
        "by a prefix of few": {"prefix": "fork-"},
        "by a prefix of most": {"prefix": "chat-"},
        SCAN: {"contains": "ork"},
    }
    return {name: partial(page, **filters) for name, filters in pages.items()} | {
        "resume": partial(resume, log),
        "open the log and resume": open_and_resume,
    }
