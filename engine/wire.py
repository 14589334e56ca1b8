"""The JSON that leaves the log: always valid and well-formed, with `$tl` escapes where needed."""

from typing import Any

import msgspec

from threadlog.engine import escapes, payload
from threadlog.engine.errors import InvalidEvent
from threadlog.engine.recorded import RecordedEvent, envelope
from threadlog.engine.records import Row
from threadlog.engine.values import checked_name

_encode = msgspec.json.Encoder().encode
_decode_event = msgspec.json.Decoder(RecordedEvent).decode


def dumps(value: object) -> bytes:
    """Encode plain values, Structs (a `RecordedEvent` too), enums and datetimes."""
    return escapes.to_json(value)[0]


def loads(text: bytes) -> Any:
    """Undo `dumps`, as plain values."""
    try:
        return escapes.from_json(text, escaped=True)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise InvalidEvent(f"not valid JSON: {error}") from None


def row_json(kind: str, stream_id: str, row: Row) -> bytes:
    """The same JSON as `dumps` of the recorded event, made from the stored bytes."""
    text, _ = payload.json_of(row.payload)
    return _encode(envelope(kind, stream_id, row, msgspec.Raw(text)))


def event_from_json(text: bytes) -> RecordedEvent:
    try:
        event = _decode_event(text)
        checked_name(event.stream_id, "a stream id")
        return msgspec.structs.replace(event, data=escapes.unescape(event.data))
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise InvalidEvent(f"not a recorded event: {error}") from None
