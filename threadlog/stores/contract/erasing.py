"""Erasing a stream, and blanking single events."""

from concurrent.futures import ThreadPoolExecutor

from threadlog.stores import Snapshot, Store, Stream, StreamQuery, UsedKey, blanked
from threadlog.stores.contract.writing import (
    FAR,
    append_of,
    commit,
    content,
    fork_of,
    new,
    row,
    versions,
    whole_feed,
    write,
)


def _filled(store: Store, id: str) -> Stream:
    return write(
        store,
        new(id),
        [row(version, label=b"label") for version in range(1, 5)],
        {"user_id": id},
        keys=[UsedKey(b"key", b"content", 4)],
        snapshots=[Snapshot(name, version, b"data") for name in "ab" for version in (1, 2, 4)],
    )


def test_an_erasure_leaves_its_own_row_alone_and_spares_other_streams(store: Store) -> None:
    other = _filled(store, "other")
    spared = content(store)
    stream = write(store, _filled(store, "t"), to={"user_id": None}, erase=True)
    store.scrub()
    left = content(store)
    assert left["streams"] == [other, stream]
    assert left["rows"][0] == spared["rows"][0] and versions(left["rows"][1]) == [5]
    assert left["feed"] == [*spared["feed"], ("thread", "t", left["rows"][1][0])]
    assert (left["keys"], left["snapshots"]) == (spared["keys"], spared["snapshots"])
    assert store.read(stream.key, 1, FAR, label=b"label") == []
    assert store.stamps(stream.key, [1]) == []
    assert store.used_key(stream.key, b"key") is None
    assert store.streams(StreamQuery(limit=9, user_id="t")) == []
    assert store.orphan() is None


def test_positions_of_erased_rows_are_never_used_again(store: Store) -> None:
    stream = write(store, new(), 1500)
    highest = store.last_position()
    stream = write(store, stream, erase=True)
    store.scrub()
    store.reclaim()
    write(store, stream, keys=[UsedKey(b"key", b"content", 1502)])
    rows = [each for _, _, each in store.feed(0, 2)]
    assert versions(rows) == [1501, 1502]
    assert highest < rows[0].position < rows[1].position == store.last_position()


def test_reclaiming_space_changes_nothing(store: Store) -> None:
    doomed = _filled(store, "doomed")
    _filled(store, "kept")
    write(store, doomed, erase=True)
    held = content(store)
    store.reclaim()
    assert content(store) == held


def test_a_stream_cannot_be_erased_until_its_forks_are(store: Store) -> None:
    parent = _filled(store, "parent")
    fork = commit(store, fork_of(parent))
    held = content(store)
    assert store.append(append_of(parent, erase=True)) is None
    assert content(store) == held
    write(store, fork, erase=True)
    assert store.streams(StreamQuery(limit=9, parent=parent.key)) == []
    write(store, parent, erase=True)


def test_a_fork_conflicts_with_an_erasure_of_its_parent_but_not_with_an_append(
    store: Store,
) -> None:
    parent = write(store, new())
    moved = write(store, parent)
    commit(store, fork_of(parent, "in time"))
    write(store, moved, blank=[1])
    assert store.append(fork_of(moved, "too late")) is None
    assert store.stream("thread", "too late") is None


def test_of_a_fork_and_an_erasure_that_race_exactly_one_wins(store: Store) -> None:
    with ThreadPoolExecutor(2) as pool:
        for number in range(20):
            parent = write(store, new(f"t{number}"))
            racers = [fork_of(parent, f"fork{number}"), append_of(parent, erase=True)]
            keys = pool.map(store.append, racers[:: 1 if number % 2 else -1])
            assert len(list(filter(None, keys))) == 1


def test_blanking_replaces_rows_in_place_and_drops_the_snapshots_that_saw_them(
    store: Store,
) -> None:
    other, stream = _filled(store, "other"), _filled(store, "t")
    rows = store.read(stream.key, 1, FAR)
    write(store, stream, blank=[2, 3], snapshots=[Snapshot("a", 5, b"after")])
    expected = [rows[0], blanked(rows[1]), blanked(rows[2]), rows[3]]
    assert store.read(stream.key, 1, 4) == expected
    assert [each for _, id, each in whole_feed(store) if id == "t"][:4] == expected
    assert versions(store.read(stream.key, 1, FAR, label=b"label")) == [1, 4]
    assert versions(store.read(stream.key, 1, FAR, types=[expected[1].type])) == [2, 3]
    assert versions(store.snapshots(stream.key, "a", 1, FAR, limit=9)) == [1, 5]
    assert versions(store.snapshots(stream.key, "b", 1, FAR, limit=9)) == [1]
    assert len(store.read(other.key, 1, FAR, label=b"label")) == 4
    assert len(store.snapshots(other.key, "a", 1, FAR, limit=9)) == 3


def test_an_append_may_blank_a_row_of_its_own(store: Store) -> None:
    stream = write(store, write(store, new()), [secret := row(2, label=b"l"), row(3)], blank=[2])
    assert store.read(stream.key, 2, 2)[0].payload == blanked(secret).payload
    assert store.read(stream.key, 1, FAR, label=b"l") == []


def test_erasures_that_conflict_or_are_repeated_remove_nothing(store: Store) -> None:
    stale = _filled(store, "t")
    plain = append_of(stale)
    blanking = append_of(commit(store, plain), blank=[5])
    stream = commit(store, blanking)
    held = content(store)
    assert store.append(append_of(stale, erase=True)) is None
    assert store.append(append_of(stale, blank=[1])) is None
    assert store.append(plain) == store.append(blanking) == stream.key
    assert content(store) == held
    erasure = append_of(stream, erase=True)
    write(store, commit(store, erasure))
    assert store.append(erasure) == stream.key
    assert versions(store.read(stream.key, 1, FAR)) == [7, 8]


def test_a_snapshot_taken_before_an_erasure_is_not_saved_after_it(store: Store) -> None:
    stream = write(store, new(), 2)
    blanked_once = write(store, stream, blank=[1])
    store.save_snapshots(stream, [Snapshot("s", 2, b"secret")])
    assert list(store.all_snapshots()) == []
    write(store, blanked_once, erase=True)
    store.save_snapshots(blanked_once, [Snapshot("s", 3, b"secret")])
    assert list(store.all_snapshots()) == []
