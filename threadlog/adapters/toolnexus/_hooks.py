"""Commits a turn as it goes: the prompt, each reply, and each tool's start and outcome.

toolnexus tells hooks nothing of the conversation, so they find it among the task's loads.
"""

import inspect
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from functools import partial
from typing import Any

from toolnexus.types import pending_of

from threadlog.adapters import _attempts
from threadlog.adapters._access import Access
from threadlog.adapters._history import Histories
from threadlog.adapters._turns import loads
from threadlog.adapters.toolnexus._transcripts import Messages, NexusTurn, outcome_of
from threadlog.commands.handle import ThreadDraft
from threadlog.commands.tools import Attempt
from threadlog.projections import formats
from threadlog.projections.messages import format_of

Event = dict[str, Any]

# None in a run that has no conversation id, even one that a tool of another run began.
_running: ContextVar[NexusTurn | None] = ContextVar("running", default=None)
_attempt: ContextVar[Attempt | None] = ContextVar("attempt", default=None)


class Hooks:
    def __init__(self, access: Access, histories: Histories, others: object) -> None:
        self._access, self._histories, self._others = access, histories, others

    async def before_llm(self, event: Event) -> Any:
        turn = self._claim(event["messages"], event["turn"])
        answer = await self._other("before_llm", event)
        _running.set(turn)
        if turn is not None:
            replaced = answer.get("messages") if answer else None
            turn.live = event["messages"] if replaced is None else replaced
            await self._record(turn, lambda draft: None)
        return answer

    async def after_llm(self, event: Event) -> Any:
        if turn := self._turn():
            usage = event["response"].get("usage")
            if event["response"].get("streamed"):  # Then it is the total of the run so far.
                earlier, turn.streamed_usage = turn.streamed_usage, dict(usage)
                usage = {name: count - earlier.get(name, 0) for name, count in usage.items()}
            turn.reply = event["model"], usage if isinstance(usage, dict) else None
        return await self._other("after_llm", event)

    async def before_tool(self, event: Event) -> Any:
        turn, call_id = self._turn_asking(event["id"]), event["id"]
        answer = await self._other("before_tool", event)
        is_answered = answer and answer.get("result") is not None
        if turn is not None and not is_answered:
            start = partial(_attempts.emit_start, call_id=call_id)
            if attempt := await self._record(turn, start):
                turn.attempts.setdefault(call_id, []).append(attempt)
                _attempt.set(attempt)
        return answer

    async def after_tool(self, event: Event) -> Any:
        turn = self._turn_asking(event["id"])
        answer = await self._other("after_tool", event)
        result = (answer.get("result") if answer else None) or event["result"]
        waiting = turn.attempts.get(event["id"]) if turn else None
        if turn and waiting and pending_of(result) is None:
            # A call that waited for an answer ends in another task than it started in.
            attempt = next((each for each in waiting if each is _attempt.get()), waiting[-1])
            waiting.remove(attempt)
            handle = self._access.handle(turn.thread_id)
            await self._access.run_regardless(_attempts.finish, handle, attempt, outcome_of(result))
        return answer

    def _claim(self, messages: Messages, step: int) -> NexusTurn | None:
        for turn in loads(NexusTurn, self._histories):
            if step and turn.live is messages:
                return turn
            history = turn.handed_out
            if not step and history is not None:
                turn.handed_out = None
                if not history or (messages[0] is history[0] and len(messages) > len(history)):
                    return turn
        return None

    def _turn(self) -> NexusTurn | None:
        turn = _running.get()
        return turn if turn is not None and turn.histories is self._histories else None

    def _turn_asking(self, call_id: str | None) -> NexusTurn | None:
        """One task may step several streams, so the turn that ran last need not be the one."""
        if (running := self._turn()) is None:
            return None
        turns = (running, *loads(NexusTurn, self._histories))
        return next((turn for turn in turns if call_id in _latest_call_ids(turn.live or [])), None)

    async def _record(
        self, turn: NexusTurn, then: Callable[[ThreadDraft], Attempt | None]
    ) -> Attempt | None:
        handle, messages = self._access.handle(turn.thread_id), list(turn.live or ())
        return await self._access.run(turn.save, handle, messages, then, from_hook=True)

    async def _other(self, name: str, event: Event) -> Any:
        others = self._others
        hook = others.get(name) if isinstance(others, Mapping) else getattr(others, name, None)
        if not callable(hook):
            return None
        running = _running.get()
        answer = hook(event)
        answer = await answer if inspect.isawaitable(answer) else answer
        _running.set(running)  # The hook may have run the client itself, as a summariser does.
        return answer


def _latest_call_ids(messages: Messages) -> list[str | None]:
    reply = next((raw for raw in reversed(messages) if raw.get("role") == "assistant"), {})
    return [call.id for call in formats.calls_in(reply, format_of(formats.detect(reply)))]
