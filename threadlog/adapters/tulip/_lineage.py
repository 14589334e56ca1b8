"""Which load a state descends from. Tulip does not say, and a racing turn is told by it."""

import threading
from collections import OrderedDict
from datetime import datetime

from tulip.core.state import AgentState

from threadlog.adapters._history import Histories
from threadlog.adapters._turns import forget_loads, loads
from threadlog.adapters.tulip._writing import TulipTurn

_REMEMBERED_STATES = 1024


class Lineage:
    """Tulip copies a state at each step, and all the copies share one `started_at` object."""

    def __init__(self, histories: Histories) -> None:
        self._histories = histories
        # Each holds that object, so that its id is not given to another.
        self._turns: OrderedDict[tuple[str, int], tuple[TulipTurn, datetime]] = OrderedDict()
        self._lock = threading.Lock()

    def loaded(self, turn: TulipTurn, state: AgentState | None) -> None:
        turn.remember()
        if state is not None:
            self._keep(turn, state)

    def turn_of(self, thread_id: str, state: AgentState) -> TulipTurn:
        known = self._turns.get((thread_id, id(state.started_at)))
        return self._keep(known[0] if known else self._begun_with(thread_id, state), state)

    def moved_on(self, thread_id: str, before: int, after: int) -> None:
        """Note a write that takes nothing from the turns that had seen version `before`."""
        for turn in loads(TulipTurn, self._histories, thread_id):
            if turn.seen == before:
                turn.seen = after

    def forget(self, thread_id: str) -> None:
        """The calling task has replaced the whole thread, and may start it again."""
        for turn in loads(TulipTurn, self._histories, thread_id):
            turn.seen = None
            turn.release()
        forget_loads(self._histories, thread_id)

    def _begun_with(self, thread_id: str, state: AgentState) -> TulipTurn:
        """A new turn's state is made right after its load, and one task may step several turns."""
        recent = list(loads(TulipTurn, self._histories, thread_id))
        start = state.started_at.timestamp()
        earlier = [turn for turn in recent if turn.began.timestamp() <= start]
        return (earlier or recent or [TulipTurn(self._histories, thread_id)])[0]

    def _keep(self, turn: TulipTurn, state: AgentState) -> TulipTurn:
        key = turn.thread_id, id(state.started_at)
        with self._lock:
            self._turns[key] = turn, state.started_at
            self._turns.move_to_end(key)
            if len(self._turns) > _REMEMBERED_STATES:
                self._turns.popitem(last=False)
        return turn
