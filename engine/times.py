"""Times are stored as whole microseconds since 1970, and shown as UTC datetimes."""

import time
from datetime import UTC, datetime, timedelta

from threadlog.engine.errors import InvalidEvent

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


def now() -> int:
    return time.time_ns() // 1000


def to_datetime(microseconds: int) -> datetime:
    return _EPOCH + _MICROSECOND * microseconds


def to_microseconds(moment: datetime | str) -> int:
    """Read a datetime or ISO 8601 text. Without a time zone it is ambiguous, and refused."""
    if isinstance(moment, str):
        try:
            moment = datetime.fromisoformat(moment)
        except ValueError:
            raise InvalidEvent(f"{moment!r} is not a time like 2030-01-31T12:00:00Z") from None
    if not isinstance(moment, datetime):
        raise InvalidEvent(f"a time must be a datetime or text, not {type(moment).__name__}")
    if moment.utcoffset() is None:
        raise InvalidEvent(f"the time {moment.isoformat()} needs a time zone, such as UTC")
    return (moment - _EPOCH) // _MICROSECOND
