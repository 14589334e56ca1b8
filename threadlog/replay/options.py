"""What `Thread.replay` takes."""

from collections.abc import Callable, Collection
from typing import Any, TypedDict


class ReplayOptions(TypedDict, total=False):
    """See `Replay`."""

    start: int | None
    ignore: Collection[str]
    live_from: int | None
    model: Callable[..., Any] | None
    fork: str | None
