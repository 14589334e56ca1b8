"""Summaries, as readers see them."""

from datetime import datetime

import msgspec

from threadlog.engine.events.messages import Span
from threadlog.engine.events.summaries import SummaryCreated
from threadlog.engine.records import Row
from threadlog.engine.times import to_datetime


class Summary(msgspec.Struct, frozen=True):
    text: str
    #: The version of its event, by which `hide` addresses it.
    version: int
    iteration: int
    time: datetime
    #: The ranges of versions, as (first, last), whose messages it stands in for.
    covers: tuple[tuple[int, int], ...]


def summary_in(row: Row) -> Summary:
    event = row.event(SummaryCreated)
    covers = tuple(map(_range, event.covers))
    return Summary(event.text, row.version, row.iteration, to_datetime(row.time), covers)


def _range(span: Span) -> tuple[int, int]:
    return span.first, span.last
