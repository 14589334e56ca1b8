"""Reading a thread at any point. A read writes nothing."""

from collections.abc import Iterator
from typing import TypeVar

from threadlog.commands import past
from threadlog.commands.handle import ThreadDraft
from threadlog.engine.history import History
from threadlog.engine.points import Selector, version_at
from threadlog.engine.recorded import RecordedEvent, recorded
from threadlog.engine.values import checked_count
from threadlog.projections import custom
from threadlog.projections.custom import Projection
from threadlog.projections.messages import Message
from threadlog.projections.outline import Outline
from threadlog.projections.state import AgentState

S = TypeVar("S")


def state(draft: ThreadDraft, at: Selector) -> AgentState:
    version = version_at(draft.history, **at)
    return AgentState(draft.id, draft.view_at(version), draft.history.read(1, version))


def events(draft: ThreadDraft, after: int, limit: int | None) -> list[RecordedEvent]:
    first = min(checked_count(after, "after"), draft.version) + 1
    rows = draft.history.read(first, limit=None if limit is None else checked_count(limit, "limit"))
    return [recorded("thread", draft.id, row) for row in rows]


def project(draft: ThreadDraft, projection: Projection[S] | type[Projection[S]], at: Selector) -> S:
    rows = draft.history.scan(1, version_at(draft.history, **at))
    return custom.fold(projection, (recorded("thread", draft.id, row) for row in rows))


def messages_newest_first(history: History, outline: Outline) -> Iterator[Message]:
    """The messages in view of `outline`, from the last back, at the cost of those taken."""
    return past.backwards(history, outline.spans)
