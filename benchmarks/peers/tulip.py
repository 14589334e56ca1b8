"""Tulip's checkpointers, which save the whole state after each iteration."""

import json
from collections.abc import Sequence

from tulip.core.messages import Message, ToolCall
from tulip.core.state import AgentState
from tulip.memory.backends.file import FileCheckpointer
from tulip.memory.backends.pg_checkpointer import PgCheckpointer

from benchmarks.contenders import Action
from benchmarks.peers.on_a_loop import OnALoop
from benchmarks.workload import PROMPT, Step


class TulipFiles(OnALoop):
    """Tulip has no SQLite store. Its files are never synced, and no setting changes that."""

    name = "Tulip files (not durable)"
    rewrites = True

    def __init__(self, url: str) -> None:
        super().__init__(url)
        self._checkpointer = self._open()

    def _open(self):
        return FileCheckpointer(self.url, pretty=False)

    def script(self, thread_id: str, writes: Sequence[Sequence[Step]]) -> list[Action]:
        state, actions = AgentState(messages=(Message.user(PROMPT["content"]),)), []
        for steps in writes:
            changes = {
                "messages": (*state.messages, *(m for step in steps for m in _messages(step))),
                "iteration": state.iteration + len(steps),
                "confidence": steps[-1].confidence,
            }
            state = state.model_copy(update=changes)
            save = self._checkpointer.save
            actions.append(self._timed(save, state, thread_id, str(state.iteration)))
        return actions

    def load(self, thread_id: str, iteration: int | None = None) -> list[object]:
        async def read() -> None:
            checkpointer = self._open()
            state = await checkpointer.load(thread_id, iteration and str(iteration))
            found.extend(message.content for message in state.messages)
            await checkpointer.close()

        found: list[object] = []
        self._run(read())
        return found

    def close(self) -> None:
        self._run(self._checkpointer.close())
        super().close()


class TulipPostgres(TulipFiles):
    """`PgCheckpointer`, which makes fewer round trips than Tulip's other PostgreSQL store."""

    name = "Tulip"

    def _open(self):
        return PgCheckpointer(self.url)


def _messages(step: Step) -> tuple[Message, Message]:
    function = step.reply["tool_calls"][0]["function"]
    arguments = json.loads(function["arguments"])
    call = ToolCall(id=step.call_id, name=function["name"], arguments=arguments)
    return (
        Message(role="assistant", content=step.reply["content"], tool_calls=[call]),
        Message(role="tool", content=step.result["content"], tool_call_id=step.call_id),
    )
