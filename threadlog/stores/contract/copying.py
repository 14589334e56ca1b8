"""Taking in a copy of another store."""

import os

from msgspec.structs import replace

from threadlog.stores import Load, Register, Snapshot, Store, StreamQuery, UsedKey
from threadlog.stores.contract.writing import FAR, append_of, content, new, row, whole_feed, write

_CLAIM = Register("claim", 1, b"mine")
_LOG_ID = "5f0c2b9e-7d1a-4c3b-9e8f-0a1b2c3d4e5f"


def _load() -> Load:
    """Its key and positions are large and have gaps, as those of a server may."""
    rows = [replace(row(n, label=b"l"), position=2**50 + 7 * n) for n in (1, 2)]
    stream = replace(append_of(new(), rows, {"user_id": "u"}).after, key=2**40)
    return Load(
        streams=[stream],
        rows=[(stream.key, each) for each in rows],
        keys=[(stream.key, UsedKey(b"k", b"c", 2))],
        snapshots=[(stream.key, Snapshot("s", 2, b"d"))],
        registers=[Register("cursor", 41, b"v")],
    )


def test_a_copy_begins_only_in_a_store_that_holds_no_stream(store: Store) -> None:
    write(store, new())
    held, log_id = content(store), store.log_id
    assert not store.begin_copy(_LOG_ID, _CLAIM)
    assert (content(store), store.log_id) == (held, log_id)


def test_a_copy_begins_only_in_a_store_that_holds_no_register(store: Store) -> None:
    store.swap_register(_CLAIM.name, 0, b"another's")
    assert not store.begin_copy(_LOG_ID, _CLAIM)
    assert store.registers("") == [Register(_CLAIM.name, 1, b"another's")]


def test_what_is_loaded_reads_as_if_it_had_been_appended(store: Store) -> None:
    assert store.begin_copy(_LOG_ID, _CLAIM)
    assert store.log_id == _LOG_ID
    load = _load()
    assert store.load(load, _CLAIM)
    (stream,), rows = load.streams, [each for _, each in load.rows]
    assert content(store) == {
        "streams": [stream],
        "rows": [rows],
        "feed": [("thread", "t", each) for each in rows],
        "last position": rows[-1].position,
        "keys": load.keys,
        "snapshots": load.snapshots,
        "registers": [_CLAIM, *load.registers],
    }
    assert store.stream("thread", "t") == stream
    assert store.streams(StreamQuery(limit=9, user_id="u", prefix="t")) == [stream]
    assert store.read(stream.key, 1, FAR, label=b"l") == rows
    assert store.swap_register("cursor", 41, b"moved")


def test_a_load_may_be_repeated_and_replaces_all_but_rows(store: Store) -> None:
    load = _load()
    assert store.begin_copy(_LOG_ID, _CLAIM) and store.load(load, _CLAIM)
    held = content(store)
    assert store.load(load, _CLAIM) and store.load(Load(), _CLAIM)
    assert content(store) == held
    moved = replace(load.streams[0], user_id="other", hash=os.urandom(16))
    used, cursor = UsedKey(b"k", b"new", 3), Register("cursor", 50, b"w")
    assert store.load(Load(streams=[moved], keys=[(moved.key, used)], registers=[cursor]), _CLAIM)
    assert store.streams(StreamQuery(limit=9, user_id="other")) == [moved]
    assert store.streams(StreamQuery(limit=9, user_id="u")) == []
    assert list(store.all_keys()) == [(moved.key, used)]
    assert store.registers("cursor") == [cursor]


def test_a_load_needs_the_claim(store: Store) -> None:
    assert not store.load(_load(), _CLAIM)
    assert store.begin_copy(_LOG_ID, _CLAIM)
    held = content(store)
    assert not store.load(_load(), _CLAIM._replace(revision=2))
    assert not store.load(_load(), _CLAIM._replace(value=b"another's"))
    assert content(store) == held


def test_beginning_again_deletes_all_that_was_loaded(store: Store) -> None:
    assert store.begin_copy(_LOG_ID, _CLAIM)
    empty, load = content(store), _load()
    assert store.load(load, _CLAIM) and store.begin_copy(_LOG_ID, _CLAIM)
    assert content(store) == empty
    assert store.stream("thread", "t") is None
    assert store.load(load, _CLAIM)
    assert len(whole_feed(store)) == 2


def test_appends_after_a_load_get_higher_positions_and_keys(store: Store) -> None:
    load = _load()
    assert store.begin_copy(_LOG_ID, _CLAIM) and store.load(load, _CLAIM)
    assert store.load(Load(streams=[replace(new("early"), key=3)]), _CLAIM)
    highest = store.last_position()
    write(store, load.streams[0])
    assert write(store, new("later")).key > load.streams[0].key
    assert [id for _, id, _ in whole_feed(store, highest)] == ["t", "later"]
