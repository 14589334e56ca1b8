"""A summary stands in for older messages in a model's context. They stay in the record."""

from threadlog.engine.events import Event
from threadlog.engine.events.messages import Span


class SummaryCreated(Event, frozen=True):
    """`text` covers the messages at `covers`, with all that the summary before it covered."""

    TYPE = "summary.created"
    text: str
    covers: tuple[Span, ...]
    # The version of the summary that it folds in.
    previous: int | None = None
