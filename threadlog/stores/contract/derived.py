"""Idempotency keys, snapshots and registers."""

from concurrent.futures import ThreadPoolExecutor

from threadlog.stores import Register, Snapshot, Store, UsedKey
from threadlog.stores.contract.writing import AWKWARD, FAR, new, versions, write


def test_an_idempotency_key_belongs_to_its_stream(store: Store) -> None:
    keys = [UsedKey(bytes([byte]) * 16, bytes([byte]) * 16, 1) for byte in (255, 0, 32)]
    first, second = write(store, new(), keys=keys), write(store, new("second"))
    third = write(store, new("third"), keys=[again := keys[0]._replace(content=b"other")])
    assert [store.used_key(first.key, used.key) for used in keys] == keys
    assert store.used_key(first.key, b"\1" * 16) is None
    assert store.used_key(second.key, again.key) is None
    assert list(store.all_keys()) == [
        *((first.key, used) for used in sorted(keys)),
        (third.key, again),
    ]


def test_snapshots_are_found_by_stream_name_and_range(store: Store) -> None:
    stream, other = write(store, new(), 300), write(store, new("other"))
    kept = [Snapshot(name, n, b"%d" % n) for name in ("s", "s/1", "S") for n in (256, 9, 10, 1)]
    store.save_snapshots(stream, kept)
    store.save_snapshots(other, [Snapshot("s", 1, b"")])
    store.save_snapshots(other, [])
    assert versions(store.snapshots(stream.key, "s", 0, FAR, limit=9)) == [1, 9, 10, 256]
    assert versions(store.snapshots(stream.key, "s", 9, 10, limit=9)) == [9, 10]
    assert versions(store.snapshots(stream.key, "s", 2, FAR, limit=2)) == [9, 10]
    assert store.snapshots(stream.key, "s", 1, 255, limit=1, newest_first=True) == [
        Snapshot("s", 10, b"10")
    ]
    assert store.snapshots(stream.key, "none", 1, FAR, limit=9) == []
    assert list(store.all_snapshots()) == [
        *((stream.key, snapshot) for snapshot in sorted(kept)),
        (other.key, Snapshot("s", 1, b"")),
    ]


def test_a_snapshot_is_replaced_by_a_save_or_an_append(store: Store) -> None:
    stream = write(store, new(), snapshots=[Snapshot("s", 1, b"first")])
    store.save_snapshots(stream, [Snapshot("s", 1, b"second")])
    assert store.snapshots(stream.key, "s", 1, 1, limit=9) == [Snapshot("s", 1, b"second")]
    write(store, stream, snapshots=[Snapshot("s", 1, b"third")])
    assert store.snapshots(stream.key, "s", 1, 1, limit=9) == [Snapshot("s", 1, b"third")]
    store.save_snapshots(stream, [Snapshot("s", 1, b"from a reader that is behind")])
    assert store.snapshots(stream.key, "s", 1, 1, limit=9)[0].data.startswith(b"from")


def test_thousands_of_snapshots_come_back_whole(store: Store) -> None:
    stream = write(store, new())
    kept = [Snapshot("vector", version, bytes(3000)) for version in range(1, 2101)]
    store.save_snapshots(stream, kept)
    found = store.snapshots(stream.key, "vector", 1, FAR, limit=2099, newest_first=True)
    assert versions(found) == list(range(2100, 1, -1))
    assert versions([snapshot for _, snapshot in store.all_snapshots()]) == versions(kept)


def test_a_register_changes_only_at_the_revision_given(store: Store) -> None:
    assert not store.swap_register("r", 1, b"absent")
    assert not store.swap_register("r", 0, None)
    assert store.swap_register("r", 0, b"")
    assert not store.swap_register("r", 0, b"taken")
    assert store.registers("r") == [Register("r", 1, b"")]
    assert store.swap_register("r", 1, b"\0\xff")
    assert not store.swap_register("r", 1, b"stale")
    assert not store.swap_register("r", 1, None)
    assert store.registers("r") == [Register("r", 2, b"\0\xff")]
    assert store.swap_register("r", 2, None)
    assert store.registers("") == []
    assert store.swap_register("r", 0, b"again")
    assert store.registers("") == [Register("r", 1, b"again")]


def test_registers_are_listed_by_an_exact_prefix(store: Store) -> None:
    names = sorted([*AWKWARD, "n" * 600, "n" * 601])
    for name in reversed(names):
        assert store.swap_register(name, 0, b"v")
    for prefix in ("", *names):
        found = [register.name for register in store.registers(prefix)]
        assert found == [name for name in names if name.startswith(prefix)]


def test_racing_swaps_lose_no_update(store: Store) -> None:
    def count(_: int) -> None:
        while True:
            ((_name, revision, value),) = store.registers("count")
            if store.swap_register("count", revision, value + b"."):
                return

    store.swap_register("count", 0, b"")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(count, range(40)))
    assert store.registers("count") == [Register("count", 41, b"." * 40)]
