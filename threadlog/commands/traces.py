"""What threads and users leave in other streams: values, facts and refs."""

from collections.abc import Collection
from functools import partial

from threadlog.commands import fact_erasure, value_erasure
from threadlog.commands.recalled import user_target
from threadlog.commands.stream_erasure import erase_stream
from threadlog.engine import payload
from threadlog.engine.catalog import each_stream
from threadlog.engine.draft import Draft
from threadlog.engine.events.facts import FactAdded, FactUpdated
from threadlog.engine.events.values import ValueSet
from threadlog.engine.heads import Target
from threadlog.engine.history import History
from threadlog.engine.journal import Journal
from threadlog.engine.records import StreamQuery
from threadlog.engine.views import View
from threadlog.projections.values import VALUE_EVENTS

_PAGE = 1000
_FACT_TEXTS = (FactAdded.TYPE, FactUpdated.TYPE)


class Traces:
    """Those of some threads, and with a `user_id` also that user's own stream and refs."""

    def __init__(self, journal: Journal, user_id: str | None, thread_ids: Collection[str]) -> None:
        self._journal, self._store, self._user_id = journal, journal.store, user_id
        self._thread_ids = thread_ids
        #: By user, the threads that wrote to that user's stream.
        self._sources: dict[str, list[str]] = {}
        for thread_id in thread_ids:
            for owner in fact_erasure.users_of(self._store, thread_id):
                if owner != user_id:
                    self._sources.setdefault(owner, []).append(thread_id)

    def count(self) -> tuple[int, int, int]:
        journal, user_id = self._journal, self._user_id
        values = sum(
            value_erasure.count_values(journal, target, self._is_doomed)
            for target in (*self._shared_streams(), *map(user_target, self._sources))
        )
        facts = sum(
            journal.read(user_target(user), partial(_count_facts, threads))
            for user, threads in self._sources.items()
        )
        if user_id is None:
            return values, facts, 0
        own = partial(journal.read, user_target(user_id))
        values += own(lambda draft: _count(draft.history, [ValueSet.TYPE]))
        facts += own(lambda draft: _count(draft.history, _FACT_TEXTS))
        return values, facts, value_erasure.count_refs(journal, user_id)

    def erase(self) -> None:
        sources = {user_id: set(threads) for user_id, threads in self._sources.items()}
        if self._user_id is not None:
            named = self._journal.read(user_target(self._user_id), _threads_named)
            sources[self._user_id] = {*named, *self._thread_ids}
            value_erasure.erase_refs(self._journal, self._user_id)
        for user_id, thread_ids in sources.items():
            self._erase_from_user(user_id, thread_ids)
            erased = self._store.stream("user", user_id)
            for thread_id in thread_ids:
                fact_erasure.drop_source(self._store, thread_id, user_id)
            if self._store.stream("user", user_id) != erased:
                self._erase_from_user(user_id, thread_ids)
        for target in self._shared_streams():
            value_erasure.erase_values(self._journal, target, self._is_doomed)

    def _erase_from_user(self, user_id: str, thread_ids: set[str]) -> None:
        journal, target = self._journal, user_target(user_id)
        if user_id != self._user_id:
            derived = partial(fact_erasure.derived_from, thread_ids)
            fact_erasure.blank_keeping_vectors(journal, user_id, derived)
            value_erasure.erase_values(journal, target, self._is_doomed)
        elif stream := self._store.stream("user", user_id):
            journal.write(target, partial(erase_stream, stream))

    def _shared_streams(self) -> list[Target[View]]:
        shared = each_stream(self._store, StreamQuery(limit=_PAGE, kind="shared"))
        return [Target("shared", stream.id, View) for stream in shared]

    def _is_doomed(self, change: value_erasure.Change) -> bool:
        by_user = self._user_id is not None and change.user_id == self._user_id
        return by_user or change.thread_id in self._thread_ids


def _threads_named(draft: Draft[View]) -> set[str]:
    rows = draft.history.scan(types=[*_FACT_TEXTS, *VALUE_EVENTS])
    return {id for row in rows if (id := payload.decode(row.payload).get("thread_id"))}


def _count(history: History, types: Collection[str]) -> int:
    return sum(1 for _ in history.scan(types=types))


def _count_facts(thread_ids: list[str], draft: Draft[View]) -> int:
    doomed = fact_erasure.derived_from(set(thread_ids), draft.history)
    return sum(row.version in doomed for row in draft.history.scan(types=_FACT_TEXTS))
