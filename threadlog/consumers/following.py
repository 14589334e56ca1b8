"""The loop of a relay or a consumer that keeps running."""

import logging
import threading
from collections.abc import Callable, Generator
from contextlib import closing

from threadlog.engine.errors import StoreUnavailable

_LONGEST_PAUSE = 5.0


def keep_following(
    batches: Callable[[], Generator[int, None, None]],
    stop: threading.Event,
    on_progress: Callable[[int], object] | None,
    *,
    is_closed: Callable[[], bool],
    logger: logging.Logger,
) -> None:
    """Run `batches`, which ends once `stop` is set, and start it again while a server is down."""
    pause = 0.0
    while not stop.wait(pause):
        try:
            with closing(batches()) as counts:
                for count in counts:
                    pause = 0.0
                    if on_progress is not None:
                        on_progress(count)
        except StoreUnavailable as error:
            if is_closed():
                return
            logger.warning("%s; trying again", error)
            pause = min(pause * 2 + 0.25, _LONGEST_PAUSE)
