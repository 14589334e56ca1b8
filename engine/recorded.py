"""An event as readers see it."""

from datetime import datetime
from typing import Any

import msgspec

from threadlog.engine import payload
from threadlog.engine.errors import Corrupted
from threadlog.engine.records import Row
from threadlog.engine.times import to_datetime


class RecordedEvent(msgspec.Struct, frozen=True):
    """A stored event. `data` is plain JSON data, with any fields this release does not know.

    Inside a batch, an event that is not yet committed has position 0.
    """

    kind: str
    stream_id: str
    version: int
    position: int
    type: str
    time: datetime
    iteration: int
    data: Any


def recorded(kind: str, stream_id: str, row: Row) -> RecordedEvent:
    try:
        return envelope(kind, stream_id, row, payload.decode(row.payload))
    except Corrupted as error:
        raise Corrupted(error.problem, stream_id, row.version) from None


def envelope(kind: str, stream_id: str, row: Row, data: Any) -> RecordedEvent:
    time = to_datetime(row.time)
    return RecordedEvent(
        kind, stream_id, row.version, row.position, row.type, time, row.iteration, data
    )
