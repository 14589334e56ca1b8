"""How a replay stops, and how it says why."""

from collections.abc import Sequence
from typing import Any

from threadlog.engine.errors import ThreadlogError
from threadlog.engine.escapes import to_json
from threadlog.projections.differences import Difference

_SHOWN_CHARACTERS = 160
_SHOWN_FIELDS = 5
_LEAD_IN = 40


class Divergence(ThreadlogError, AssertionError):
    """The code did something other than what was recorded.

    `field` is the first field that differs, with its `recorded` and `actual` values, and
    `differences` has all of that step's. If the code took another step altogether, or stopped
    early, `field` is "step" and the two values are descriptions.
    """

    def __init__(
        self, thread_id: str, iteration: int, version: int, differences: Sequence[Difference]
    ) -> None:
        lines = [f"{thread_id!r} diverged at iteration {iteration} (version {version})"]
        for each in differences[:_SHOWN_FIELDS]:
            recorded, actual = excerpts(each)
            lines += [f"  {each.field}", f"    recorded: {recorded}", f"    actual:   {actual}"]
        if len(differences) > _SHOWN_FIELDS:
            lines.append(f"  and {len(differences) - _SHOWN_FIELDS} more")
        super().__init__("\n".join(lines))
        self.thread_id = thread_id
        self.iteration = iteration
        self.version = version
        self.differences = tuple(differences)
        self.field = differences[0].field
        self.recorded = differences[0].left
        self.actual = differences[0].right


class Stop(BaseException):
    """Unwinds the user's loop, past any `except Exception` that would retry for ever.

    Without a divergence, it means that the recording breaks off here.
    """

    def __init__(self, divergence: Divergence | None) -> None:
        super().__init__(str(divergence or "the recording breaks off here"))
        self.divergence = divergence


def excerpts(difference: Difference) -> tuple[str, str]:
    """Both sides on one short line each. Long ones are cut around the place where they part."""
    if difference.field == "step":
        return difference.left, difference.right
    left = "(absent)" if difference.change == "added" else _json(difference.left)
    right = "(absent)" if difference.change == "removed" else _json(difference.right)
    start = 0
    if max(len(left), len(right)) > _SHOWN_CHARACTERS:
        pairs = enumerate(zip(left, right, strict=False))
        parting = next((index for index, (a, b) in pairs if a != b), min(len(left), len(right)))
        start = max(parting - _LEAD_IN, 0)
    return _cut(left, start), _cut(right, start)


def brief(value: Any) -> str:
    return _cut(_json(value), 0)


def _json(value: Any) -> str:
    return to_json(value)[0].decode()


def _cut(text: str, start: int) -> str:
    end = start + _SHOWN_CHARACTERS
    shown = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text[start:end])
    return ("..." if start else "") + shown + ("..." if end < len(text) else "")
