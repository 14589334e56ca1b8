"""`threadlog serve`: many clients at once, and the inspector's first view in a real browser."""

import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median
from urllib.parse import urlsplit

import threadlog
from benchmarks import workload
from benchmarks.contenders import Threadlog
from benchmarks.harness import STORES, Bench
from benchmarks.tables import Row, Table
from tests.server.browser import chromium
from tests.server.serving import Client, server_process

CLIENTS = 50
LONG_AGAINST_SHORT = 3.0


def run(bench: Bench) -> Iterator[Table]:
    appends = Table(f"{CLIENTS} HTTP clients appending at once")
    for kind in STORES:
        appends.rows += _appends(bench, kind)
    yield appends

    long, short = bench.size(10_000, quick=60), bench.size(100, quick=20)
    title = "median first view of a thread, ms"
    views = Table(title, value=f"{long:,} iterations", baseline=f"{short} iterations")
    browser = bench.enter_context(chromium())
    for kind in STORES:
        views.rows += _first_views(bench, kind, browser, (long, short))
    yield views


def _appends(bench: Bench, kind: str) -> Iterator[Row]:
    db, each = bench.new_url(kind), bench.size(100, quick=2)
    ready = threading.Barrier(CLIENTS)

    def client(url: str, thread_id: str, number: int) -> set[tuple[str, int, str]]:
        def append(text: str) -> int:
            message = {"role": "user", "content": text}
            return api.write("thread/messages", thread_id, messages=[message])["version"]

        with Client(url) as api:
            ready.wait()
            texts = (f"{number}/{turn}" for turn in range(each))
            return {(thread_id, append(text), text) for text in texts}

    ways = {
        "one thread": ["shared"] * CLIENTS,
        "a thread each": [f"own-{number}" for number in range(CLIENTS)],
    }
    for way, ids in ways.items():
        with server_process(db) as (_, url), ThreadPoolExecutor(CLIENTS) as pool:
            began = time.perf_counter()
            acknowledged = set().union(*pool.map(partial(client, url), ids, range(CLIENTS)))
            seconds = time.perf_counter() - began
        # The server has been killed, so only what was durable is found.
        with threadlog.open(db) as log:
            log.verify()
            states = (log.thread(id).state() for id in set(ids))
            stored = {(s.thread_id, m.version, m.content) for s in states for m in s.messages}
        name = f"{STORES[kind]}, {way}"
        yield Row(f"{name}: appends a second", len(acknowledged) / seconds)
        yield Row(f"{name}: lost or doubled", len(acknowledged ^ stored), at_most=0)


def _first_views(bench: Bench, kind: str, browser, lengths: tuple[int, int]) -> Iterator[Row]:
    db = bench.new_url(kind)
    with Threadlog(db) as store:
        for length in lengths:
            store.fill(str(length), workload.take(length))
    page = browser.new_page()
    asked: dict[int, set[str]] = {length: set() for length in lengths}

    def view(length: int) -> None:
        page.goto("about:blank")
        page.goto(f"{url}/#/thread?id={length}")
        page.wait_for_function(_SHOWN, arg=length)

    def requests(length: int) -> None:
        for each in asked[length]:
            api.get(each).raise_for_status()

    with server_process(db) as (_, url), Client(url) as api:
        for length in lengths:
            view(length)
            fetched = page.evaluate("performance.getEntriesByType('resource').map(e => e.name)")
            asked[length] = {each for each in fetched if _is_api_read(urlsplit(each).path)}
        for label, action in (("in Chromium", view), ("its API requests alone", requests)):
            actions = {length: partial(action, length) for length in lengths}
            times = bench.interleave(actions, rounds=bench.size(15, quick=1))
            medians = (median(times[length]) for length in lengths)
            yield Row(f"{STORES[kind]}, {label}", *medians, at_most=LONG_AGAINST_SHORT)
        page.close()


_SHOWN = "length => document.querySelector('.pane')?.dataset.iteration == length"


def _is_api_read(path: str) -> bool:
    return path.startswith("/v1/") and path != "/v1/follow"
