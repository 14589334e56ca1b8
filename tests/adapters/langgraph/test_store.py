import asyncio
import datetime
import enum
import sqlite3
from contextlib import closing
from types import MappingProxyType
from uuid import UUID

import pytest
from langgraph.store.base import PutOp
from langgraph.store.memory import InMemoryStore
from langgraph.store.sqlite import SqliteStore

from tests.adapters.langgraph.graphs import line, on, say
from threadlog import InvalidEvent
from threadlog.adapters.langgraph import Saver, Store

ITEMS = {
    (("users", "ann"), "tea"): {"text": "likes green tea", "n": 1, "tags": {"kind": "drink"}},
    (("users", "ann", "work"), "job"): {"text": "sells tea", "n": 2, "list": [1, 2]},
    (("users", "anna"), "a/b"): {"text": "it's 100%", "n": 3},
    (("users", "anna", "a"), "b"): {"text": "deeper", "n": 4},
    (("users/ann",), "%2F"): {"text": "other", "n": 5},
    (("docs", "work"), "x"): {"n": 6},
}


def filled(store):
    for (namespace, key), value in ITEMS.items():
        store.put(namespace, key, value)
    return store


def owner(namespace):
    return namespace[1] if namespace[0] == "users" else None


def contents(items):
    return {(item.namespace, item.key): item.value for item in items}


@pytest.mark.parametrize("user_of", [None, owner])
def test_it_answers_as_langgraphs_own_store_does(log, user_of):
    ours, theirs = filled(Store(log, user_of=user_of)), filled(InMemoryStore())
    assert contents(ours.get(*at) for at in ITEMS) == ITEMS
    filters = [None, {"n": 2}, {"n": {"$gt": 1, "$lte": 4}}, {"n": {"$ne": 1}}, {"list": [1, 2]}]
    for prefix in [(), ("users",), ("users", "ann"), ("user",), ("docs", "work", "x")]:
        for filter in [*filters, {"tags": {"kind": "drink"}}, {"text": "it's 100%"}]:
            expected = contents(theirs.search(prefix, filter=filter))
            assert contents(ours.search(prefix, filter=filter)) == expected
    for options in [
        {},
        {"prefix": ("users", "*")},
        {"suffix": ("work",)},
        {"prefix": ("users",), "max_depth": 2},
        {"offset": 1, "limit": 2},
    ]:
        assert ours.list_namespaces(**options) == theirs.list_namespaces(**options)


def test_a_put_replaces_and_a_delete_hides(local):
    async def main(store):
        await store.aput(("a",), "k", {"v": 1})
        first = await store.aget(("a",), "k")
        await store.aput(("a",), "k", {"w": 2})
        second = await store.aget(("a",), "k")
        assert (second.value, second.created_at) == ({"w": 2}, first.created_at)
        await store.adelete(("a",), "k")
        assert await store.aget(("a",), "k") is None and await store.alist_namespaces() == []

    asyncio.run(main(Store(local)))


def test_a_query_ranks_by_words_and_a_missing_field_fits_no_bound(local):
    store = filled(Store(local))
    found = store.search(("users",), query="Green tea?", limit=3)
    assert [(item.key, item.score) for item in found][:2] == [("tea", 1), ("job", 0.5)]
    assert store.search((), filter={"absent": {"$gt": 0}}) == []
    with pytest.raises(InvalidEvent, match=r"\$in"):
        store.search((), filter={"n": {"$in": [1]}})
    with pytest.raises(InvalidEvent, match="object"):
        store.put(("a",), "k", {"v": object()})


def test_values_become_json_as_in_langgraphs_database_store(local):
    value = {
        "at": [datetime.datetime(2020, 1, 2, 3, 4), datetime.date(2020, 1, 2)],
        "id": UUID(int=1),
        "size": enum.Enum("Size", "small").small,
        "pair": (1, "10"),
        "count": "10",
    }

    def observe(store):
        store.put(("a",), "k", MappingProxyType(value))
        found = [store.search(("a",), filter={"count": {"$gt": bound}}) for bound in (9, 11)]
        return store.get(("a",), "k").value, list(map(len, found))

    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        assert observe(Store(local)) == observe(SqliteStore(connection))


@pytest.mark.parametrize("bad", ["text", [1], {"v": b"raw"}, {"v": object()}, {"v": {1: 2}}])
def test_a_batch_with_a_bad_value_stores_nothing(local, bad):
    with pytest.raises(InvalidEvent, match="value"):
        Store(local).batch([PutOp(("a",), "good", {"v": 1}), PutOp(("a",), "bad", bad)])
    assert local.feed() == []


def test_a_users_items_are_among_their_values_and_names_do_not_mix(local):
    filled(Store(local, user_of=owner))
    assert len(local.values("user", user_id="ann").list()) == 2
    assert Store(local, name="other", user_of=owner).search(()) == []


def test_a_graph_remembers_across_threads(local):
    def remember(state, runtime):
        runtime.store.put(("heard",), state["messages"][-1].text, {})

    for thread in "ab":
        line(Saver(local), remember, store=Store(local)).invoke(say(thread), on(thread))
    assert {item.key for item in Store(local).search(("heard",))} == {"a", "b"}
