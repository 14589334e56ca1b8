"""Writes that depend on nothing before them: confidence, checkpoints and users' own events."""

from decimal import Decimal
from numbers import Real

from threadlog.commands.handle import Handle
from threadlog.engine.errors import InvalidEvent
from threadlog.engine.events.threads import CheckpointCreated, ConfidenceUpdated
from threadlog.engine.transaction import key_for
from threadlog.engine.values import checked_name, optional_text, plain


def set_confidence(
    handle: Handle, value: object, reason: str | None, key: str | None, expected: int | None
) -> int:
    event = ConfidenceUpdated(checked_confidence(value), optional_text(reason, "reason"))
    request = key_for(key, event.TYPE, event.value, event.reason)
    return handle.write(lambda draft: draft.emit(event), request, expected)


def checked_confidence(value: object) -> float:
    if type(value) is float and 0 <= value <= 1:
        return value
    if isinstance(value, bool) or not isinstance(value, float | int | Real | Decimal):
        raise InvalidEvent(f"confidence must be a number from 0 to 1, not {type(value).__name__}")
    try:
        number = float(value)
    except (OverflowError, ValueError):
        number = float("nan")
    if not 0 <= number <= 1:
        raise InvalidEvent(f"confidence must be a number from 0 to 1, not {number}")
    return number


def checkpoint(handle: Handle, name: str, key: str | None, expected: int | None) -> int:
    event = CheckpointCreated(checked_name(name, "a checkpoint's name"))
    request = key_for(key, event.TYPE, event.name)
    return handle.write(lambda draft: draft.emit(event), request, expected)


def append(handle: Handle, type: str, data: object, key: str | None, expected: int | None) -> int:
    type = checked_name(type, "an event type")
    if not type.startswith("x.") or type == "x.":
        raise InvalidEvent(f"your own event types start with 'x.', as in 'x.{type}'")
    data = plain(data, "data")
    request = key_for(key, type, data)
    return handle.write(lambda draft: draft.emit_custom(type, data), request, expected)
