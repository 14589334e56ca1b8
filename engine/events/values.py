"""Scoped values. They go in a thread's, a user's or a shared stream."""

from typing import Any

from threadlog.engine.events import Event


def value_label(key: str, run: int | None) -> str:
    return f"value:{run or ''}:{key}"


def ref_label(ref: str) -> str:
    return f"ref:{ref}"


class ValueSet(Event, frozen=True):
    """`key` holds `value` from here on."""

    TYPE = "value.set"
    key: str
    value: Any = None
    # The run whose scratch it is.
    run: int | None = None
    # When the key got its first value, in microseconds, if this event replaces one.
    created: int | None = None
    # Outside a thread's own stream: who wrote it, so that erasure can find it.
    thread_id: str | None = None
    user_id: str | None = None

    def label(self) -> str:
        return value_label(self.key, self.run)


class ValueDeleted(Event, frozen=True):
    """`key` holds nothing from here on."""

    TYPE = "value.deleted"
    key: str
    run: int | None = None
    thread_id: str | None = None
    user_id: str | None = None

    def label(self) -> str:
        return value_label(self.key, self.run)


class ScopeRegistered(Event, frozen=True):
    """`ref` stands for a scope from here on, with at most this access."""

    TYPE = "scope.registered"
    ref: str
    scope: str
    access: str
    # The shared scope's name.
    name: str | None = None
    # The user, unless it is the thread's own.
    user_id: str | None = None

    def label(self) -> str:
        return ref_label(self.ref)
