"""Appends that queue up during one commit share the next, which any waiting thread may make."""

import threading
from collections.abc import Callable, Sequence

from threadlog.engine.records import Append
from threadlog.engine.store import Outcome
from threadlog.engine.stores.sqlite_connections import FileConnections


class _Ticket:
    __slots__ = ("appends", "outcomes")

    def __init__(self, appends: Sequence[Append]) -> None:
        self.appends = appends
        self.outcomes: Sequence[Outcome] | None = None


class SharedCommits:
    def __init__(
        self, connections: FileConnections, commit: Callable[[Sequence[Append]], Sequence[Outcome]]
    ) -> None:
        self._connections = connections
        self._commit = commit
        self._waiting: list[_Ticket] = []
        self._leader: _Ticket | None = None
        self._sleepers = 0
        # A lone writer takes the plain lock and never pays for the condition.
        self._queue = threading.Lock()
        self._turn = threading.Condition(self._queue)

    def join(self, appends: Sequence[Append]) -> Sequence[Outcome]:
        ticket = _Ticket(appends)
        try:
            if self._wait_to_lead(ticket):
                with self._connections.write_lock:
                    self._commit_all_waiting(ticket)
        finally:
            with self._queue:
                # An append that was interrupted in the queue must not ride on some later commit.
                if ticket.outcomes is None and ticket in self._waiting:
                    self._waiting.remove(ticket)
                if self._leader is ticket:
                    self._leader = None
                    if self._sleepers:
                        self._turn.notify_all()
        assert ticket.outcomes is not None
        return ticket.outcomes

    def _wait_to_lead(self, ticket: _Ticket) -> bool:
        """Return False if another thread commits the appends meanwhile.

        Waiting at the write lock would hold a committed append back behind the next commit.
        """
        with self._queue:
            self._waiting.append(ticket)
            while ticket.outcomes is None:
                if self._leader is None:
                    self._leader = ticket
                    return True
                self._sleepers += 1
                try:
                    self._turn.wait()
                finally:
                    self._sleepers -= 1
        return False

    def _commit_all_waiting(self, own: _Ticket) -> None:
        with self._queue:
            tickets, self._waiting = self._waiting, []
        if own not in tickets:  # The thread that took it was interrupted.
            tickets.append(own)
        if len(tickets) == 1:
            own.outcomes = self._commit(own.appends)
            return
        outcomes = iter(self._commit([append for each in tickets for append in each.appends]))
        for ticket in tickets:
            ticket.outcomes = [next(outcomes) for _ in ticket.appends]
