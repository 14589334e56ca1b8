"""What a judge of conflicts is asked, and what it may answer."""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal, get_args

import msgspec

from threadlog.engine.errors import InvalidEvent

Kind = Literal["temporal", "ambiguous", "partial"]


class Verdict(msgspec.Struct, frozen=True):
    """The new fact conflicts with the candidate at `index`."""

    index: int
    kind: Kind
    #: For an ambiguous conflict: what to ask the user.
    question: str | None = None
    reason: str | None = None


#: Takes a new fact and the older ones that it may conflict with, and returns only the conflicts.
Judge = Callable[[str, list[str]], Iterable[Verdict | Mapping[str, object]]]


def checked_kind(kind: object) -> str:
    if kind not in get_args(Kind):
        raise InvalidEvent(f"a conflict is one of {', '.join(get_args(Kind))}, not {kind!r}")
    return str(kind)


def checked_verdicts(answer: object, candidates: int) -> list[Verdict]:
    """All of an answer or none of it: a judge that is wrong in part is not to be trusted."""
    if isinstance(answer, str | Mapping) or not isinstance(answer, Iterable):
        raise InvalidEvent(f"a judge returns a list of verdicts, not {type(answer).__name__}")
    fields = [msgspec.structs.asdict(v) if isinstance(v, Verdict) else v for v in answer]
    try:
        verdicts = msgspec.convert(fields, list[Verdict])
    except msgspec.ValidationError as error:
        raise InvalidEvent(f"that is not a list of verdicts: {error}") from None
    indexes = [verdict.index for verdict in verdicts]
    if len(set(indexes)) < len(indexes) or not set(indexes) <= set(range(candidates)):
        raise InvalidEvent(f"verdicts must name different facts from 0 to {candidates - 1}")
    return verdicts
