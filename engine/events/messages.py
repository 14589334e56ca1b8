"""Events that add messages to a thread, or change which of them are in view."""

from typing import Any, NamedTuple

from threadlog.engine.events import Event


class Span(NamedTuple):
    """The messages appended at versions `first` to `last`, or the one put in by a splice.

    The two are kept apart so that a splice does not break the range of versions it falls in.
    """

    first: int
    last: int
    spliced: bool = False


class SummaryPlace(NamedTuple):
    """A summary's version, and the last range of messages that it covers."""

    version: int
    last: Span


class MessageAdded(Event, frozen=True):
    """A provider's message, exactly as given."""

    TYPE = "message.added"
    message: dict[str, Any]
    # Absent while nothing in the thread has told the formats apart.
    format: str | None = None
    model: str | None = None
    usage: dict[str, Any] | None = None
    # The `tool.finished` events whose derived messages this one stands in for.
    replaces: tuple[int, ...] = ()
    # It holds a result that answers no call.
    stray: bool = False
    # What an adapter needs, besides the message, to rebuild its framework's object.
    extra: Any = None


class MessagesSpliced(Event, frozen=True):
    """A change to the messages in view: `restore`, then `message` put in, then `remove`."""

    TYPE = "messages.spliced"
    action: str
    reason: str | None = None
    # The whole list, as it once was.
    restore: tuple[Span, ...] | None = None
    remove: tuple[Span, ...] = ()
    message: dict[str, Any] | None = None
    format: str | None = None
    extra: Any = None
    # Where `message` goes; at the end if absent.
    before: Span | None = None
    # The calls, by ref, that `message` takes over from the one it replaces.
    keeps: tuple[int, ...] = ()
    # For a rewind: the summary that stood then.
    summary: SummaryPlace | None = None
