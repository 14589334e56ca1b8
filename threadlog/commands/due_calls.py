"""Which of the open calls `run_tools` takes up."""

from collections.abc import Iterator

from threadlog.commands import call_records, reads, splices
from threadlog.commands.handle import ThreadDraft
from threadlog.engine.events.runs import RunStarted
from threadlog.projections.calls import CallStatus, ToolCall
from threadlog.projections.formats import Role
from threadlog.projections.messages import Message


def due_calls(draft: ThreadDraft) -> list[ToolCall]:
    """The model has read "not run" for a call of an earlier turn, and may have asked again."""
    calls = [call for call in call_records.open_calls(draft) if not call.hosted]
    if all(call.iteration == draft.iteration for call in calls):
        return calls
    asked = {call.ref for each in _last_turn(draft) for call in splices.calls_of(draft, each)}
    return [call for call in calls if call.ref in asked or call.status is not CallStatus.requested]


def _last_turn(draft: ThreadDraft) -> Iterator[Message]:
    """The last replies in view with no other message, and no new run, between them."""
    later = None
    for message in reads.messages_newest_first(draft.history, draft.view):
        is_reply = message.role is Role.assistant
        if later is not None and (not is_reply or _run_began_between(draft, message, later)):
            return
        if is_reply:
            yield message
            later = message


def _run_began_between(draft: ThreadDraft, earlier: Message, later: Message) -> bool:
    starts = draft.history.scan(earlier.version + 1, later.version, types=[RunStarted.TYPE])
    return next(starts, None) is not None
