"""The messages in view, as a short list of version ranges."""

from collections.abc import Iterable, Sequence

from threadlog.engine.events.messages import Span


def single(version: int, spliced: bool = False) -> Span:
    """The place of one message."""
    return Span(version, version, spliced)


def _holds(span: Span, place: Span) -> bool:
    return span.spliced == place.spliced and span.first <= place.first <= span.last


def shows(spans: Sequence[Span], *places: Span) -> bool:
    """Tell whether a message at any of `places` is in view."""
    for first, last, spliced in reversed(spans):
        for place in places:
            if first <= place.first <= last and spliced == place.spliced:
                return True
    return False


def without(spans: Sequence[Span], removed: Iterable[Span]) -> list[Span]:
    kept = list(spans)
    for gap in removed:
        kept = [piece for span in kept for piece in _around(span, gap)]
    return kept


def _around(span: Span, gap: Span) -> list[Span]:
    if span.spliced != gap.spliced or gap.last < span.first or span.last < gap.first:
        return [span]
    pieces = span._replace(last=gap.first - 1), span._replace(first=gap.last + 1)
    return [piece for piece in pieces if piece.first <= piece.last]


def split(spans: Sequence[Span], place: Span) -> tuple[list[Span], list[Span]]:
    """Return what comes before the message at `place`, and the rest, which starts with it."""
    for index, span in enumerate(spans):
        if _holds(span, place):
            before = [span._replace(last=place.first - 1)] if span.first < place.first else []
            return [*spans[:index], *before], [
                span._replace(first=place.first),
                *spans[index + 1 :],
            ]
    return list(spans), []
