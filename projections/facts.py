"""A user's facts and their conflicts, folded from the user's stream, at any version of it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import msgspec

from threadlog.engine.events import Event
from threadlog.engine.events.facts import (
    ConflictFound,
    ConflictResolved,
    FactAdded,
    FactDeleted,
    FactSuperseded,
    FactUpdated,
)
from threadlog.engine.records import Row
from threadlog.projections.fact_text import fingerprint, id_of


class Revision(msgspec.Struct, frozen=True):
    """What a fact said from `version` on."""

    version: int
    time: int
    text: str
    #: Where its text is in `Facts.texts`, beside the revision that brought it.
    text_place: int
    metadata: dict[str, Any]
    key: str | None
    core: bool
    thread_id: str | None


class Ending(msgspec.Struct, frozen=True):
    version: int
    time: int
    #: The fact that superseded this one, or that was kept when this conflict was resolved.
    winner: int | None = None


class Fact(msgspec.Struct, eq=False):
    number: int
    id: str
    role: str | None
    revisions: list[Revision]
    #: Its index among the facts of its source thread.
    place: int = 0
    ending: Ending | None = None
    replaces: tuple["Fact", ...] = ()
    conflicts: tuple["Conflict", ...] = ()

    @property
    def thread_id(self) -> str | None:
        return self.revisions[0].thread_id

    @property
    def latest(self) -> Revision:
        return self.revisions[-1]

    def revision_at(self, version: int) -> Revision:
        """The fact must have been added by then."""
        if (latest := self.revisions[-1]).version <= version:
            return latest
        return next(each for each in reversed(self.revisions) if each.version <= version)

    def stands_at(self, version: int) -> bool:
        return self.number <= version and (self.ending is None or self.ending.version > version)

    def lineage(self) -> list["Fact"]:
        """This fact and all that it superseded, directly or not."""
        found = [self]
        for fact in found:
            found += fact.replaces
        return found


class Conflict(msgspec.Struct, eq=False):
    number: int
    id: str
    time: int
    verdict: ConflictFound
    old: Fact
    new: Fact
    resolution: Ending | None = None

    def is_open_at(self, version: int) -> bool:
        unresolved = self.resolution is None or self.resolution.version > version
        both_stand = self.old.stands_at(version) and self.new.stands_at(version)
        return self.number <= version and unresolved and both_stand


class Facts:
    """The fold. It passes over other events, and over those whose fact has been erased."""

    def __init__(self, stream_key: int) -> None:
        self.by_number: dict[int, Fact] = {}
        self.conflicts: dict[int, Conflict] = {}
        self.by_thread: dict[str, list[Fact]] = {}
        #: Every text that any fact has had, in order. Search indexes go by place in this list.
        self.texts: list[tuple[Fact, Revision]] = []
        #: The facts that are marked as core now, hidden or not.
        self.core: dict[int, Fact] = {}
        self._stream_key = stream_key
        self._by_fingerprint: dict[int, tuple[Fact, ...]] = {}
        self._by_key: dict[str, dict[int, Fact]] = {}

    def fold(self, rows: Iterable[Row]) -> "Facts":
        for row in rows:
            if shape := READS.get(row.type):
                _STEPS[shape](self, row.event(shape), row)
        return self

    def that_say(self, text: str) -> list[Fact]:
        """The standing facts with this text."""
        wanted = fingerprint(text)
        found = self._by_fingerprint.get(hash(wanted), ())
        return [f for f in found if f.ending is None and fingerprint(f.latest.text) == wanted]

    def that_ever_said(self, text: str) -> list[Fact]:
        wanted = fingerprint(text)
        found = self._by_fingerprint.get(hash(wanted), ())
        return [f for f in found if any(fingerprint(r.text) == wanted for r in f.revisions)]

    def with_key(self, key: str) -> list[Fact]:
        """The standing facts with this key."""
        return list(self._by_key.get(key, {}).values())

    def _note(self, fact: Fact) -> None:
        revision = fact.latest
        if revision.text_place == len(self.texts):
            self.texts.append((fact, revision))
            # A hash in place of a second copy of each text. Lookups compare the texts.
            digest = hash(fingerprint(revision.text))
            if fact not in (same := self._by_fingerprint.get(digest, ())):
                self._by_fingerprint[digest] = (*same, fact)
        if revision.core:
            self.core[fact.number] = fact
        else:
            self.core.pop(fact.number, None)
        if revision.key is not None and fact.ending is None:
            self._by_key.setdefault(revision.key, {})[fact.number] = fact

    def _release_key(self, fact: Fact) -> None:
        if fact.latest.key is not None:
            self._by_key.get(fact.latest.key, {}).pop(fact.number, None)

    def _added(self, event: FactAdded, row: Row) -> None:
        said = (event.metadata, event.key, event.core, event.thread_id)
        first = Revision(row.version, row.time, event.text, len(self.texts), *said)
        fact = Fact(row.version, id_of(self._stream_key, row), event.role, [first])
        self.by_number[fact.number] = fact
        if event.thread_id is not None:
            siblings = self.by_thread.setdefault(event.thread_id, [])
            fact.place = len(siblings)
            siblings.append(fact)
        self._note(fact)

    def _updated(self, event: FactUpdated, row: Row) -> None:
        if (fact := self.by_number.get(event.fact)) is None:
            return
        before = fact.latest
        self._release_key(fact)
        fact.revisions.append(
            Revision(
                row.version,
                row.time,
                event.text or before.text,
                len(self.texts) if event.text else before.text_place,
                before.metadata | event.metadata,
                event.key or before.key,
                before.core if event.core is None else event.core,
                event.thread_id,
            )
        )
        self._note(fact)

    def _ended(self, event: FactDeleted | FactSuperseded, row: Row) -> None:
        fact = self.by_number.get(event.fact)
        if fact is None or fact.ending is not None:
            return
        by = event.by if isinstance(event, FactSuperseded) else None
        fact.ending = Ending(row.version, row.time, by)
        self._release_key(fact)
        if by is not None and (winner := self.by_number.get(by)) and winner.ending is None:
            winner.replaces += (fact,)

    def _conflict_found(self, event: ConflictFound, row: Row) -> None:
        old, new = self.by_number.get(event.old), self.by_number.get(event.new)
        if old is not None and new is not None:
            id = id_of(self._stream_key, row)
            conflict = Conflict(row.version, id, row.time, event, old, new)
            self.conflicts[row.version] = conflict
            old.conflicts += (conflict,)
            new.conflicts += (conflict,)

    def _conflict_resolved(self, event: ConflictResolved, row: Row) -> None:
        if conflict := self.conflicts.get(event.conflict):
            conflict.resolution = Ending(row.version, row.time, event.keep)


_STEPS: Mapping[type[Event], Callable[[Facts, Any, Row], None]] = {
    FactAdded: Facts._added,
    FactUpdated: Facts._updated,
    FactDeleted: Facts._ended,
    FactSuperseded: Facts._ended,
    ConflictFound: Facts._conflict_found,
    ConflictResolved: Facts._conflict_resolved,
}
READS: Mapping[str, type[Event]] = {event.TYPE: event for event in _STEPS}
