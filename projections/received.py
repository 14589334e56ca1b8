"""Reading an event that has left the log, and so may hold anything."""

from typing import TypeVar

import msgspec

from threadlog.engine.errors import InvalidEvent
from threadlog.engine.escapes import well_formed
from threadlog.engine.recorded import RecordedEvent
from threadlog.engine.values import MAX_NAME_LENGTH

T = TypeVar("T")


def data_as(event: RecordedEvent, shape: type[T]) -> T:
    """Return the fields of the event's data that `shape` names. Raises `InvalidEvent`."""
    try:
        return msgspec.convert(event.data, shape)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise InvalidEvent(f"not a valid {event.type} event: {error}") from None


def storable(text: str) -> str:
    """Return text in a form, and of a length, that every database takes."""
    return well_formed(text[:MAX_NAME_LENGTH]).replace("\0", "\ufffd")
