"""Reading a stream, and the feed of all streams."""

import random

from threadlog.stores import Stamp, Store
from threadlog.stores.contract.writing import FAR, new, row, versions, whole_feed, write


def test_a_read_honours_its_range_order_limit_label_and_types_together(store: Store) -> None:
    chance = random.Random(1)
    labels, types = [None, bytes(16), b"\xff" * 16], ["x.a", "x.b", "x.c"]
    other = write(store, new("other"), [row(1, label=labels[1])])
    rows = [row(n, chance.choice(types), chance.choice(labels)) for n in range(1, 301)]
    stream = write(store, new(), rows)
    write(store, other)
    for _ in range(150):
        first, last = chance.choice([0, 1, 9, 10, 255, 301]), chance.choice([0, 10, 256, 300, FAR])
        limit, backward = chance.choice([None, 0, 1, 7, 33, 999]), chance.random() < 0.5
        label, wanted = chance.choice(labels), chance.choice([None, None, [], {"x.a"}, types[1:]])
        expected = [
            each.version
            for each in (rows[::-1] if backward else rows)
            if first <= each.version <= last
            and label in (None, each.label)
            and (wanted is None or each.type in wanted)
        ]
        found = store.read(
            stream.key, first, last, limit=limit, newest_first=backward, label=label, types=wanted
        )
        assert versions(found) == expected[:limit], (first, last, limit, backward, label, wanted)


def test_a_filter_finds_rows_that_are_far_apart(store: Store) -> None:
    rare = {1, 2500}
    rows = [row(n, "x.rare", b"l") if n in rare else row(n) for n in range(1, 2501)]
    key = write(store, new(), rows).key
    assert versions(store.read(key, 1, FAR, types=["x.rare"], limit=2)) == [1, 2500]
    assert versions(store.read(key, 1, FAR, types=["x.rare"], newest_first=True)) == [2500, 1]
    assert versions(store.read(key, 1, 2499, label=b"l", limit=1, newest_first=True)) == [1]


def test_a_page_ends_with_the_row_that_reaches_max_bytes(store: Store) -> None:
    key = write(store, new(), [row(n, payload=bytes(100)) for n in range(1, 7)]).key
    for max_bytes, count in ((1, 1), (100, 1), (101, 2), (300, 3), (10**9, 6)):
        assert len(store.read(key, 1, FAR, max_bytes=max_bytes)) == count
        assert len(store.feed(0, 9, max_bytes=max_bytes)) == count
    assert versions(store.read(key, 1, FAR, max_bytes=200, newest_first=True)) == [6, 5]
    assert len(store.read(key, 1, FAR, limit=2, max_bytes=10**9)) == 2
    assert len(store.feed(0, 2, max_bytes=10**9)) == 2


def test_without_max_bytes_a_page_of_large_rows_is_whole(store: Store) -> None:
    key = write(store, new(), [row(n, payload=bytes(2**21)) for n in range(1, 6)]).key
    assert versions(store.read(key, 1, FAR, limit=4)) == [1, 2, 3, 4]
    assert len(store.feed(0, 4)) == 4


def test_stamps_are_those_of_the_rows_that_exist_oldest_first(store: Store) -> None:
    write(store, new("other"), 2)
    key = write(store, new(), 12).key
    rows = [each for each in store.read(key, 1, FAR) if each.version in (2, 10)]
    assert store.stamps(key, [10, 99, 2]) == [
        Stamp(each.version, each.position, each.iteration, each.time) for each in rows
    ]
    assert store.stamps(key, []) == []


def test_the_feed_has_every_row_in_the_order_of_the_appends(store: Store) -> None:
    thread, user = write(store, new("same"), 2), write(store, new("same", "user"))
    write(store, thread)
    feed = whole_feed(store)
    assert [(kind, id, each.version) for kind, id, each in feed] == [
        ("thread", "same", 1),
        ("thread", "same", 2),
        ("user", "same", 1),
        ("thread", "same", 3),
    ]
    positions = [each.position for _, _, each in feed]
    assert positions == sorted(set(positions))
    assert 0 < positions[0] < positions[-1] == store.last_position() < 2**53
    assert [feed[2][2]] == store.read(user.key, 1, 1)


def test_the_feed_goes_on_from_any_position(store: Store) -> None:
    write(store, new(), 12)
    feed = whole_feed(store)
    for index, (_, _, each) in enumerate(feed):
        assert store.feed(each.position, 5) == feed[index + 1 : index + 6]
    assert store.feed(0, 0) == store.feed(2**53, 5) == []
