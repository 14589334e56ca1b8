"""A task's life. Each event holds its whole status, so the latest is all that a reader needs."""

from typing import Any

from threadlog.engine.events import Event


def task_label(name: str) -> str:
    return f"task:{name}"


class TaskStarted(Event, frozen=True):
    """A task began, in its machine's first status."""

    TYPE = "task.started"
    name: str
    # The machine's name.
    machine: str
    status: str
    # Each status, in the order declared, with those that it may move to.
    moves: dict[str, list[str]]
    # Each slot's type, by name.
    types: dict[str, str] = {}  # noqa: RUF012 - msgspec copies it
    # The slots that must be filled to enter a status.
    requires: dict[str, list[str]] = {}  # noqa: RUF012

    def label(self) -> str:
        return task_label(self.name)


class TaskUpdated(Event, frozen=True):
    """A task moved from `previous` to `status`; or, with no `previous`, only its slots changed."""

    TYPE = "task.updated"
    name: str
    machine: str
    status: str
    # The version of its `task.started`.
    start: int
    previous: str | None = None
    # All that are filled.
    slots: dict[str, Any] = {}  # noqa: RUF012
    reason: str | None = None
    # No move leads out of `status`.
    final: bool = False

    def label(self) -> str:
        return task_label(self.name)
