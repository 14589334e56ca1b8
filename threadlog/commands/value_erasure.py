"""Erases single values and refs from streams that others write to as well."""

from collections.abc import Callable, Iterator
from functools import partial

from threadlog.commands.fact_erasure import blank_keeping_vectors
from threadlog.commands.scopes import REFS
from threadlog.engine.draft import Draft
from threadlog.engine.events.values import ScopeRegistered, ValueDeleted, ValueSet
from threadlog.engine.heads import Target
from threadlog.engine.history import History
from threadlog.engine.journal import Journal
from threadlog.engine.records import Row
from threadlog.engine.views import View
from threadlog.projections.values import VALUE_EVENTS

Change = ValueSet | ValueDeleted
IsDoomed = Callable[[Change], bool]


def count_values(journal: Journal, target: Target[View], is_doomed: IsDoomed) -> int:
    """How many values `erase_values` would erase, with those that have been replaced since."""
    return journal.read(
        target,
        lambda draft: sum(row.type == ValueSet.TYPE for row in _doomed(draft.history, is_doomed)),
    )


def erase_values(journal: Journal, target: Target[View], is_doomed: IsDoomed) -> None:
    """A key whose present value goes is absent afterwards: an older value does not come back."""

    def versions(history: History) -> list[int]:
        return [row.version for row in _doomed(history, is_doomed)]

    if not journal.read(target, lambda draft: versions(draft.history)):
        return
    journal.write(target, partial(_keep_older_values_down, is_doomed))
    if target.kind == "user":
        blank_keeping_vectors(journal, target.id, versions)
    else:
        journal.write(target, lambda draft: _blank(draft, versions(draft.history)))


def _keep_older_values_down(is_doomed: IsDoomed, draft: Draft[View]) -> None:
    spared: dict[str, Change] = {}
    exposed: set[str] = set()
    for _, change in _changes(draft.history):
        if is_doomed(change):
            exposed.add(change.key)
        else:
            spared[change.key] = change
            exposed.discard(change.key)
    for key in sorted(exposed):
        if isinstance(older := spared.get(key), ValueSet):
            # In the older writer's name, so that erasing them removes the last trace of the key.
            draft.emit(ValueDeleted(key, None, older.thread_id, older.user_id))


def _changes(history: History) -> Iterator[tuple[Row, Change]]:
    for row in history.scan(types=VALUE_EVENTS):
        yield row, row.event(ValueSet) if row.type == ValueSet.TYPE else row.event(ValueDeleted)


def _doomed(history: History, is_doomed: IsDoomed) -> Iterator[Row]:
    return (row for row, change in _changes(history) if is_doomed(change))


def count_refs(journal: Journal, user_id: str) -> int:
    return journal.read(REFS, lambda draft: len(_refs_to(draft.history, user_id)))


def erase_refs(journal: Journal, user_id: str) -> None:
    """What such a ref stood for before goes too, or it would lead to someone else's values."""

    def command(draft: Draft[View]) -> None:
        history = draft.history
        earlier = (
            history.scan(1, last, label=label) for label, last in _refs_to(history, user_id).items()
        )
        _blank(draft, [row.version for rows in earlier for row in rows])

    journal.write(REFS, command)


def _refs_to(history: History, user_id: str) -> dict[str, int]:
    """By label, the last version at which each ref was pointed at the user."""
    rows = history.scan(types=[ScopeRegistered.TYPE])
    events = ((row.version, row.event(ScopeRegistered)) for row in rows)
    return {event.label(): version for version, event in events if event.user_id == user_id}


def _blank(draft: Draft[View], versions: list[int]) -> None:
    if versions:
        draft.blank(versions)
