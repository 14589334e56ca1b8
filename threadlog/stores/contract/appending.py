"""Appends are atomic, conditional and safe to repeat."""

import os
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from typing import Any

import pytest
from msgspec.structs import replace

import threadlog
from threadlog.stores import Row, Snapshot, Store, StreamQuery, UsedKey
from threadlog.stores.contract.writing import (
    FAR,
    append_of,
    commit,
    content,
    fork_of,
    new,
    row,
    unplaced,
    versions,
    whole_feed,
    write,
)


def test_a_new_store_has_an_id_and_holds_nothing(store: Store) -> None:
    assert store.log_id and store.location
    assert not any(content(store).values())
    assert store.stream("thread", "t") is None
    assert store.stream_by_key(1) is None
    assert store.read(1, 1, FAR) == []
    assert store.snapshots(1, "s", 0, FAR, limit=1) == []
    assert store.stamps(1, [1]) == []
    assert store.used_key(1, b"k") is None
    assert store.orphan() is None


def test_an_append_stores_its_rows_catalog_row_keys_and_snapshots(store: Store) -> None:
    used, snapshot = UsedKey(bytes(16), b"\xff" * 16, 2), Snapshot("outline", 2, b"\0\xff")
    rows = [row(1, label=bytes(16)), row(2, "x.\u00e9")]
    listing = {"status": "running", "agent_id": "agent", "user_id": "user"}
    stream = write(store, new(), rows, listing, keys=[used], snapshots=[snapshot])
    assert stream.key > 0
    assert store.stream("thread", "t") == store.stream_by_key(stream.key) == stream
    assert unplaced(store.read(stream.key, 1, 2)) == rows
    assert store.used_key(stream.key, used.key) == used
    assert store.snapshots(stream.key, "outline", 1, 2, limit=9) == [snapshot]
    assert store.orphan() is None


def test_payloads_are_kept_byte_for_byte_up_to_the_largest(store: Store) -> None:
    payloads = [bytes(range(256)), b"\0", b"\r\n$-1\r\n", os.urandom(2**20) * 32 + b"\1"]
    rows = [row(number, payload=payload) for number, payload in enumerate(payloads, 1)]
    stream = write(store, new(), rows)
    intact = unplaced(store.read(stream.key, 1, FAR)) == rows
    assert intact


def test_one_append_may_hold_thousands_of_rows_and_keys(store: Store) -> None:
    keys = [UsedKey(number.to_bytes(16), bytes(16), number) for number in range(1, 9001)]
    stream = write(store, new(), 9000, keys=keys)
    assert versions(store.read(stream.key, 1, FAR)) == list(range(1, 9001))
    assert len(store.feed(0, 8999)) == 8999
    assert list(store.all_keys()) == [(stream.key, used) for used in keys]


def test_an_append_that_conflicts_stores_nothing(store: Store) -> None:
    stale = write(store, new())
    current = write(store, stale)
    held = content(store)
    parts: dict[str, Any] = {
        "keys": [UsedKey(b"k", b"c", 3)],
        "snapshots": [Snapshot("s", 3, b"d")],
    }
    for before in (
        new(),
        stale,
        replace(current, hash=os.urandom(16)),
        replace(current, version=3),
        replace(current, key=current.key + 1, id="other"),
    ):
        assert store.append(append_of(before, 2, {"status": "failed"}, **parts)) is None
        assert content(store) == held


def test_repeating_an_append_returns_its_key_and_stores_nothing(store: Store) -> None:
    first = append_of(new(), 2, keys=[UsedKey(b"k", b"c", 2)])
    second = append_of(commit(store, first), 3)
    stream = commit(store, second)
    fork = fork_of(stream)
    fork_key = store.append(fork)
    write(store, stream)
    held = content(store)
    assert store.append(first) == store.append(second) == stream.key
    assert store.append(fork) == fork_key
    assert content(store) == held


def test_the_same_rows_from_another_writer_are_a_conflict_and_not_a_repeat(store: Store) -> None:
    append = append_of(write(store, new()))
    commit(store, append)
    assert store.append(replace(append, id=append.id ^ 1)) is None


def test_a_fork_keeps_its_ancestry_and_has_only_its_own_rows(store: Store) -> None:
    parent = write(store, new(), 3)
    fork = commit(store, fork_of(commit(store, fork_of(parent)), "second"))
    fork = write(store, fork, to={"status": "running"})
    assert store.stream("thread", "second") == fork
    assert len(fork.ancestry) == 2
    assert versions(store.read(fork.key, 1, FAR)) == [5, 6]
    assert store.stream_by_key(parent.key) == parent


def test_of_writers_that_saw_the_same_version_exactly_one_wins(store: Store) -> None:
    stream, together = new(), Barrier(6)

    def race(_: int) -> int | None:
        append = append_of(stream, 2)
        together.wait(60)
        return store.append(append)

    with ThreadPoolExecutor(6) as pool:
        for _ in range(8):
            (key,) = filter(None, pool.map(race, range(6)))
            stream = store.stream_by_key(key) or new()
    assert versions(store.read(stream.key, 1, FAR)) == list(range(1, 17))


def test_a_follower_among_writers_skips_nothing_and_sees_no_half_append(store: Store) -> None:
    def writer(number: int) -> None:
        stream = new(f"t{number}")
        for _ in range(30):
            stream = write(store, stream, 3)

    followed: list[tuple[str, str, Row]] = []
    with ThreadPoolExecutor(6) as pool:
        writers = [pool.submit(writer, number) for number in range(6)]
        while not all(each.done() for each in writers):
            followed += store.feed(followed[-1][2].position if followed else 0, 50)
            for stream in store.streams(StreamQuery(limit=1, newest_first=True)):
                found = len(store.read(stream.key, 1, FAR))
                assert found >= stream.version and found % 3 == 0
        for each in writers:
            each.result()
    followed += whole_feed(store, followed[-1][2].position if followed else 0)
    assert followed == whole_feed(store)
    assert len(followed) == 6 * 30 * 3


def test_a_closed_store_refuses_to_work(store: Store) -> None:
    store.close()
    store.close()
    with pytest.raises(threadlog.StoreUnavailable):
        store.stream("thread", "t")
    with pytest.raises(threadlog.StoreUnavailable):
        store.append(append_of(new()))


def test_a_log_runs_on_the_store(store: Store) -> None:
    with threadlog.open(store) as log:  # type: ignore[arg-type, unused-ignore]
        thread = log.thread("t", user_id="u")
        thread.add_message({"role": "user", "content": "one"}, key="first")
        thread.checkpoint("asked")
        with thread.batch():
            for number in range(200):
                thread.add_message({"role": "assistant", "content": f"reply {number}"})
        thread.add_message({"role": "user", "content": "one"}, key="first")
        fork = thread.fork("fork", checkpoint="asked")
        assert len(thread.state().messages) == 201
        assert [message.content for message in fork.state().messages] == ["one"]
        log.erase_thread("t", forks=True)
        assert [event.type for event in log.feed()] == ["thread.erased"] * 2
        assert log.verify().streams == 2
