"""What the routes share for the life of the server."""

import threading
from contextvars import ContextVar
from typing import Self

from threadlog.analytics import Analytics
from threadlog.analytics.report import Report
from threadlog.log import Log

#: Whether the request in hand came with read-write access.
may_write: ContextVar[bool] = ContextVar("may_write", default=False)


class Service:
    def __init__(self, log: Log) -> None:
        self.log = log
        #: Set when the server begins to stop, so that open streams end.
        self.stopping = threading.Event()
        self._analytics = Analytics()
        self._catching_up = threading.Lock()

    def report(self) -> Report:
        """It catches up first, so it never shows what has been erased."""
        with self._catching_up:
            self._analytics.catch_up(self.log)
            return self._analytics.report()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._analytics.close()
