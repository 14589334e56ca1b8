"""Finds the call that each result in a provider's message answers."""

from collections.abc import Sequence

import msgspec

from threadlog.commands import call_records
from threadlog.commands.handle import ThreadDraft
from threadlog.projections import spans
from threadlog.projections.formats import Request, Result


class Answer(msgspec.Struct, frozen=True):
    """The call that a result belongs to."""

    ref: int
    name: str
    has_outcome: bool = False
    #: The version of the message that was derived from that outcome.
    derived: int | None = None


def pair(
    draft: ThreadDraft, requests: Sequence[Request], results: Sequence[Result]
) -> list[Answer | None]:
    """Pair the results of the message that is about to be emitted. None marks a stray result."""
    answers: list[Answer | None] = []
    taken: set[int] = set()
    for result in results:
        answer = _at_hand(draft, requests, result, taken) or _on_record(draft, result, taken)
        answers.append(answer)
        if answer is not None:
            taken.add(answer.ref)
    return answers


def _matches(result: Result, id: str | None, name: str) -> bool:
    return id == result.id and (id is not None or result.name in (None, name))


def _at_hand(
    draft: ThreadDraft, requests: Sequence[Request], result: Result, taken: set[int]
) -> Answer | None:
    """Look in the message itself, then among the latest reply's open calls. Reads nothing."""
    for ref, request in enumerate(requests, draft.version + 2):
        if ref not in taken and _matches(result, request.id, request.name):
            return Answer(ref, request.name)
    view, oldest = draft.view, None
    if view.derived_in == draft.iteration:
        return None  # A call that is no longer open may come first.
    for ref, call in reversed(view.calls.items()):
        if call.iteration != draft.iteration:
            break
        if ref not in taken and _matches(result, call.id, call.name) and view.shows_call(ref):
            oldest = Answer(ref, call.name)
    return oldest


def _on_record(draft: ThreadDraft, result: Result, taken: set[int]) -> Answer | None:
    records = call_records.of_latest_reply(
        draft, result.id, lambda id, name: _matches(result, id, name)
    )
    for record in records:
        if record.ref in taken:
            continue
        if record.outcome is None:
            return Answer(record.ref, record.request.name)
        if not spans.shows(draft.view.spans, *map(spans.single, record.answers)):
            return Answer(record.ref, record.request.name, True, record.derived)
    return None
