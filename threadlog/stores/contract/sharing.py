"""The tests for a store that several processes share.

They need a fixture `connect`: a function that opens the same database anew each time it is called.
The database starts out with no log in it.
"""

import multiprocessing
import os
import signal
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from multiprocessing.process import BaseProcess

import pytest

from threadlog.stores import Register, Snapshot, Store, UsedKey
from threadlog.stores.contract.writing import FAR, append_of, content, new, versions, write

Connect = Callable[[], Store]

_forks = pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork")
_PATIENCE = 120


@contextmanager
def _child(work: Callable[[], object]) -> Iterator[BaseProcess]:
    child = multiprocessing.get_context("fork").Process(target=work)
    child.start()
    try:
        yield child
    finally:
        child.kill()
        child.join()


def test_all_that_was_stored_is_there_after_reopening(connect: Connect) -> None:
    with closing(connect()) as store:
        append = append_of(new(), keys=[UsedKey(b"k", b"c", 1)], snapshots=[Snapshot("s", 1, b"d")])
        key = store.append(append)
        store.swap_register("r", 0, b"v")
        log_id, held = store.log_id, content(store)
    with closing(connect()) as store:
        assert store.append(append) == key
        assert (store.log_id, content(store)) == (log_id, held)


def test_the_id_of_a_copy_is_there_after_reopening(connect: Connect) -> None:
    log_id = "5f0c2b9e-7d1a-4c3b-9e8f-0a1b2c3d4e5f"
    with closing(connect()) as store:
        assert store.begin_copy(log_id, Register("claim", 1, b""))
    with closing(connect()) as store:
        assert store.log_id == log_id


def test_many_that_open_a_new_database_at_once_get_one_log(connect: Connect) -> None:
    def open_and_write(number: int) -> str:
        with closing(connect()) as store:
            write(store, new(f"t{number}"))
            return store.log_id

    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(open_and_write, range(8)))) == 1
    with closing(connect()) as store:
        assert len(content(store)["streams"]) == 8


def test_each_connection_sees_at_once_what_another_has_written(connect: Connect) -> None:
    with closing(connect()) as one, closing(connect()) as other:
        stream = new()
        for writer, reader in [(one, other), (other, one)] * 3:
            stale, stream = stream, write(writer, stream)
            assert reader.stream("thread", "t") == stream
            assert reader.last_position() == reader.read(stream.key, 1, FAR)[-1].position
            assert reader.append(append_of(stale)) is None


@_forks
def test_a_store_works_on_both_sides_of_a_fork(connect: Connect) -> None:
    def add(id: str) -> None:
        stream = new(id)
        for _ in range(20):
            stream = write(store, stream)

    def add_and_close() -> None:
        add("child")
        store.close()

    with closing(connect()) as store:
        add("before")
        with _child(add_and_close) as child:
            add("parent")
            child.join(_PATIENCE)
            assert child.exitcode == 0
        add("after")
    with closing(connect()) as store:
        assert [len(rows) for rows in content(store)["rows"]] == [20] * 4


@_forks
def test_a_writer_that_is_killed_leaves_no_half_append(connect: Connect) -> None:
    def write_for_ever() -> None:
        own, stream = connect(), new()
        while True:
            stream = write(own, stream, 50, keys=[UsedKey(os.urandom(16), b"c", stream.version)])

    with closing(connect()) as store:
        with _child(write_for_ever) as child:
            while child.is_alive() and len(store.feed(0, 150)) < 150:
                time.sleep(0.01)
        assert child.exitcode == -signal.SIGKILL
        # The child's last append may still be on its way, until another has taken its place.
        while not store.append(last := append_of(store.stream("thread", "t") or new(), 50)):
            pass
        held, count = content(store), last.after.version
        assert versions(held["rows"][0]) == list(range(1, count + 1))
        assert len(held["feed"]) == count == 50 * (len(held["keys"]) + 1)


__all__ = [name for name in dir() if name.startswith("test_")]
