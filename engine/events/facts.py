"""Long-term memory. All but `memory.recalled` go in the user's stream.

A fact is known by the version of its `fact.added`, and a conflict by that of its `conflict.found`.
"""

from typing import Any

import msgspec

from threadlog.engine.events import Event

RECALL_LABEL = "recall"


def deletion_label(fact: int) -> str:
    return f"fact deleted:{fact}"


class FactAdded(Event, frozen=True):
    TYPE = "fact.added"
    text: str
    metadata: dict[str, Any] = msgspec.field(default_factory=dict)
    key: str | None = None
    core: bool = False
    # Who said it, if it is a message that was kept as given.
    role: str | None = None
    thread_id: str | None = None


class FactUpdated(Event, frozen=True):
    """It holds only what changed, so that it can be erased with its own thread alone."""

    TYPE = "fact.updated"
    fact: int
    text: str | None = None
    metadata: dict[str, Any] = msgspec.field(default_factory=dict)
    key: str | None = None
    core: bool | None = None
    thread_id: str | None = None


class FactDeleted(Event, frozen=True):
    """The fact is hidden from here on. Its history stays."""

    TYPE = "fact.deleted"
    fact: int

    def label(self) -> str:
        return deletion_label(self.fact)


class FactSuperseded(Event, frozen=True):
    """It outlives the fact `by`, so that erasing a newer fact never revives a stale one."""

    TYPE = "fact.superseded"
    fact: int
    by: int


class ConflictFound(Event, frozen=True):
    """A verdict on two facts: `temporal`, `ambiguous` or `partial`."""

    TYPE = "conflict.found"
    old: int
    new: int
    kind: str
    # "key" or "judge".
    found_by: str
    question: str | None = None
    reason: str | None = None


class ConflictResolved(Event, frozen=True):
    TYPE = "conflict.resolved"
    conflict: int
    # The fact that stays, unless both do.
    keep: int | None = None


class Recalled(msgspec.Struct, frozen=True, omit_defaults=True):
    id: str
    # The event that holds the text as it was then.
    version: int
    # A conflict that was open then.
    conflict: int | None = None


class MemoryRecalled(Event, frozen=True):
    """In a thread: the facts that its context shows from here on, the most important first."""

    TYPE = "memory.recalled"
    facts: tuple[Recalled, ...] = ()

    def label(self) -> str:
        return RECALL_LABEL
