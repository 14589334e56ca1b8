"""Tasks, folded from their events. The machine is in the log, so no user's code is needed."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

import msgspec

from threadlog.engine.events.tasks import TaskStarted, TaskUpdated
from threadlog.engine.records import Row
from threadlog.engine.times import to_datetime

TASK_EVENTS = (TaskStarted.TYPE, TaskUpdated.TYPE)


class TaskStep(msgspec.Struct, frozen=True):
    """A task as one of its events left it."""

    status: str
    slots: dict[str, Any]
    reason: str | None
    version: int
    iteration: int
    time: datetime


class TaskState(msgspec.Struct, frozen=True):
    name: str
    #: Its machine's name.
    machine: str
    status: str
    slots: dict[str, Any]
    #: Each status that it may move to, with the slots that this move still lacks.
    next: dict[str, tuple[str, ...]]
    #: The slots that any of those moves lacks.
    missing: tuple[str, ...]
    #: No move leads out of its status.
    done: bool
    #: Its start, and each move or change of slots since.
    history: tuple[TaskStep, ...]


def lacking(start: TaskStarted, status: str, slots: dict[str, Any]) -> tuple[str, ...]:
    return tuple(slot for slot in start.requires.get(status, ()) if slot not in slots)


def task_of(rows: Sequence[Row]) -> TaskState:
    """Fold one task's start and any of its updates, oldest first."""
    start = rows[0].event(TaskStarted)
    history = [_step(start.status, {}, None, rows[0])]
    for row in rows[1:]:
        update = row.event(TaskUpdated)
        history.append(_step(update.status, update.slots, update.reason, row))
    status, slots = history[-1].status, dict(history[-1].slots)
    moves = {target: lacking(start, target, slots) for target in start.moves.get(status, ())}
    missing = tuple(dict.fromkeys(slot for lacks in moves.values() for slot in lacks))
    return TaskState(
        start.name, start.machine, status, slots, moves, missing, not moves, tuple(history)
    )


def _step(status: str, slots: dict[str, Any], reason: str | None, row: Row) -> TaskStep:
    return TaskStep(status, slots, reason, row.version, row.iteration, to_datetime(row.time))


def fold_tasks(rows: Iterable[Row]) -> dict[str, TaskState]:
    """All tasks among a thread's rows, by name, in the order they were started."""
    by_label: dict[bytes | None, list[Row]] = {}
    for row in rows:
        if row.type in TASK_EVENTS:
            by_label.setdefault(row.label, []).append(row)
    return {task.name: task for task in map(task_of, by_label.values())}
