"""How a replay stops, and how it says why."""

from collections.abc import Sequence

from threadlog.engine.errors import ThreadlogError
from threadlog.projections.differences import Difference, excerpts

_SHOWN_FIELDS = 5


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
            recorded, actual = (each.left, each.right) if each.field == "step" else excerpts(each)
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
