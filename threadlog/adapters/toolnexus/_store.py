"""`Store`: toolnexus's interface to a log."""

import asyncio
import inspect
from collections.abc import Callable
from typing import Any

from toolnexus import Client, Conversation, RunResult, Toolkit

from threadlog.adapters._access import Access
from threadlog.adapters._history import Histories
from threadlog.adapters._turns import loads
from threadlog.adapters.toolnexus._hooks import Hooks
from threadlog.adapters.toolnexus._transcripts import Messages, NexusTurn
from threadlog.aio.log import AsyncLog
from threadlog.engine.values import checked_name
from threadlog.log import Log


class Store:
    """Pass it as `create_client(store=...)`. A conversation's id is its thread's."""

    def __init__(self, log: Log | AsyncLog) -> None:
        self._access = Access(log)
        self._histories = Histories()

    def __repr__(self) -> str:
        return f"<Store {self._access.log._store.location}>"

    async def get(self, id: str) -> Messages | None:
        """The transcript as saved, with results for the calls that a crash left unanswered."""
        begins_a_run = _is_called_by_toolnexus()
        turn, history = await self._load(id)
        if begins_a_run:
            turn.handed_out = history or []
        return history

    async def save(self, id: str, messages: Messages) -> None:
        """Record what changed.

        Raises `VersionConflict`, and stores nothing, if another turn has changed the conversation
        since this task got it.
        """
        handle, recent = self._access.handle(id), list(loads(NexusTurn, self._histories, id))
        latest = recent[0] if recent else NexusTurn(self._histories, id)
        turn = next((turn for turn in recent if turn.live is messages), latest)
        turn.handed_out = turn.live = None
        await self._access.run_regardless(turn.save, handle, messages, lambda draft: None)
        turn.reply = None, None

    def hooks(self, others: object = None) -> dict[str, Callable[[dict[str, Any]], Any]]:
        """For `create_client(hooks=...)`: commits the prompt, and each tool's start and outcome.

        `others` are your own hooks. They run first, and what they change is what is recorded.
        """
        hooks = Hooks(self._access, self._histories, others)
        return {
            "before_llm": hooks.before_llm,
            "after_llm": hooks.after_llm,
            "before_tool": hooks.before_tool,
            "after_tool": hooks.after_tool,
        }

    def conversation(
        self,
        client: Client,
        id: str,
        toolkit: Toolkit | None = None,
        cancel: asyncio.Event | None = None,
    ) -> Conversation:
        """Like `client.conversation()`, which uses no store, but kept in the thread `id`."""
        return _StoredConversation(self, checked_name(id, "a thread id"), client, toolkit, cancel)

    async def _load(self, id: str) -> tuple[NexusTurn, Messages | None]:
        turn = NexusTurn(self._histories, id)
        history = await self._access.run(self._access.handle(id).read, turn.read)
        turn.remember()
        return turn, history


def _is_called_by_toolnexus() -> bool:
    """Nothing else tells a run's load from a look at the store before a run that has no id."""
    frame = inspect.currentframe()
    while frame is not None and frame.f_globals.get("__name__") != Client.__module__:
        frame = frame.f_back
    return frame is not None


class _StoredConversation(Conversation):  # type: ignore[misc]
    def __init__(
        self,
        store: Store,
        id: str,
        client: Client,
        toolkit: Toolkit | None,
        cancel: asyncio.Event | None,
    ) -> None:
        super().__init__(client, toolkit, cancel)
        self._store, self._id = store, id
        self._starts_over = False

    async def send(self, prompt: str | list[Any]) -> RunResult:
        turn, history = await self._store._load(self._id)
        turn.handed_out = history = [] if self._starts_over else history or []
        try:
            result = await self._client.run(prompt, self._toolkit, history, self._cancel)
        finally:
            turn.handed_out = None
        await self._store.save(self._id, result.messages)
        self.messages, self._starts_over = result.messages, False
        return result

    def reset(self) -> None:
        """The next `send` starts from nothing, and hides what came before."""
        self.messages, self._starts_over = [], True
