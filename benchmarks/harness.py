"""What a benchmark is given: empty stores, a scratch folder, and a fair way to time things."""

import contextlib
import functools
import itertools
import random
import tempfile
import time
from collections.abc import Callable, Hashable, Mapping
from pathlib import Path
from typing import TypeVar

from tests.environment import CHECKOUT
from tests.services import containers, provide, shared

Name = TypeVar("Name", bound=Hashable)

STORES = {"sqlite": "SQLite", "postgres": "PostgreSQL"}


class Bench(contextlib.ExitStack):
    """One benchmark's resources. What it hands out or takes in `enter_context` ends with it."""

    def __init__(self, *, quick: bool) -> None:
        super().__init__()
        self.quick = quick
        self._files = itertools.count(1)
        self._servers: dict[str, str] = {}
        self._order = random.Random(0)

    def size(self, full: int, *, quick: int) -> int:
        return quick if self.quick else full

    @functools.cached_property
    def folder(self) -> Path:
        """A scratch folder in the checkout: /tmp is often memory, where a commit costs nothing."""
        folder = tempfile.TemporaryDirectory(prefix=".bench-", dir=CHECKOUT)
        return Path(self.enter_context(folder))

    def server(self, name: str) -> str:
        """The address of postgres, redis or kafka, which is installed and started if need be."""
        if name not in self._servers:
            if not (shared.address(name) or containers.can_run(name)):
                shared.SERVERS[name].install()
            self._servers[name] = self.enter_context(provide.server(name))
        return self._servers[name]

    def new_url(self, kind: str) -> str:
        """An empty store: sqlite, postgres or redis."""
        if kind == "sqlite":
            return str(self.folder / f"{next(self._files)}.db")
        database = {"postgres": provide.postgres_database, "redis": provide.redis_database}[kind]
        return self.enter_context(database(self.server(kind)))

    def interleave(
        self, actions: Mapping[Name, Callable[[], object]], rounds: int
    ) -> dict[Name, list[float]]:
        """Time each action once a round, in milliseconds.

        A commit's cost drifts with the machine's load, and going first costs extra, so every round
        runs all of them, in a new order.
        """
        times: dict[Name, list[float]] = {name: [] for name in actions}
        for _ in range(rounds):
            for name in self._order.sample(list(actions), len(actions)):
                action = actions[name]
                start = time.perf_counter()
                action()
                times[name].append((time.perf_counter() - start) * 1000)
        return times
