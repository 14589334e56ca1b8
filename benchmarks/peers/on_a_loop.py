"""What the peers with an async API share."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from benchmarks.contenders import Action, Contender
from benchmarks.harness import Elapsed


class OnALoop(Contender):
    """Times are taken inside one running loop, so that entering it is not charged to the peer."""

    def __init__(self, url: str) -> None:
        super().__init__(url)
        self._runner = asyncio.Runner()
        self._run = self._runner.run

    def _timed(self, function: Callable[..., Awaitable[object]], *arguments: object) -> Action:
        async def call() -> Elapsed:
            start = time.perf_counter()
            await function(*arguments)
            return Elapsed(time.perf_counter() - start)

        return lambda: self._run(call())

    def close(self) -> None:
        self._runner.close()
