"""LangGraph's own savers, under `add_messages` and under `DeltaChannel`.

A real graph runs first, with one node to an iteration, and its calls to the saver are noted. What
is timed is those calls, made again on the real saver: the graph's own work is not charged to it.
"""

import contextlib
import copy
import functools
import json
from collections.abc import Iterator, Sequence
from typing import Annotated, TypedDict

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolMessage
from langgraph.channels import DeltaChannel
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import END, START, StateGraph, add_messages

from benchmarks.contenders import Action, Contender, durable_sqlite
from benchmarks.workload import PROMPT, Step


def _extend(messages: list, writes: Sequence[list]) -> list:
    """The cheapest reducer that there can be: it neither converts nor looks at ids."""
    return [*messages, *(message for write in writes for message in write)]


class _DeltaState(TypedDict):
    messages: Annotated[list, DeltaChannel(_extend)]
    confidence: float


class _WholeState(TypedDict):
    messages: Annotated[list, add_messages]
    confidence: float


class Delta(Contender):
    name = "LangGraph DeltaChannel"
    state: type = _DeltaState

    def __init__(self, url: str) -> None:
        super().__init__(url)
        self._resources = contextlib.ExitStack()
        self._saver = self._resources.enter_context(_saver(url))
        self._saver.setup()
        self._reader = self._graph([]).compile()
        self._checkpoints: dict[tuple[str, int], str] = {}

    def _graph(self, writes: Sequence[Sequence[Step]]) -> StateGraph:
        remaining = list(reversed(writes))

        def iterate(_):
            steps = remaining.pop()
            messages = [message for step in steps for message in _messages(step)]
            return {"messages": messages, "confidence": steps[-1].confidence}

        graph = StateGraph(self.state).add_node("iterate", iterate).add_edge(START, "iterate")
        return graph.add_conditional_edges("iterate", lambda _: "iterate" if remaining else END)

    def script(self, thread_id: str, writes: Sequence[Sequence[Step]]) -> list[Action]:
        notes = _Notes(self._saver)
        config = {"configurable": {"thread_id": thread_id}, "recursion_limit": len(writes) + 2}
        prompt = {"messages": [HumanMessage(PROMPT["content"], id="prompt")]}
        self._graph(writes).compile(checkpointer=notes).invoke(prompt, config, durability="sync")
        first = len(notes.saves) - len(writes)
        for _, calls in notes.saves[:first]:
            _make(calls)
        iteration, actions = 0, []
        for steps, (checkpoint_id, calls) in zip(writes, notes.saves[first:], strict=True):
            iteration += len(steps)
            self._checkpoints[thread_id, iteration] = checkpoint_id
            actions.append(functools.partial(_make, calls))
        return actions

    def load(self, thread_id: str, iteration: int | None = None) -> list[object]:
        where = {"thread_id": thread_id}
        if iteration is not None:
            where["checkpoint_id"] = self._checkpoints[thread_id, iteration]
        with _saver(self.url) as self._reader.checkpointer:
            state = self._reader.get_state({"configurable": where})
        return [message.content for message in state.values["messages"]]

    def close(self) -> None:
        self._resources.close()


class AddMessages(Delta):
    name = "LangGraph add_messages"
    state = _WholeState
    rewrites = True


class _Notes(BaseCheckpointSaver):
    """Keeps, for each checkpoint, its id and the calls to `saver` that end with its `put`."""

    def __init__(self, saver: BaseCheckpointSaver) -> None:
        super().__init__()
        self.get_next_version = saver.get_next_version
        self.saves: list[tuple[str, list[Action]]] = []
        self._saver = saver
        self._writes: dict[str | None, list[Action]] = {}

    def get_tuple(self, config):
        return None

    def put_writes(self, config, writes, task_id, task_path=""):
        call = functools.partial(self._saver.put_writes, config, list(writes), task_id, task_path)
        self._calls_after(config).append(call)

    def put(self, config, checkpoint, metadata, new_versions):
        arguments = config, copy.copy(checkpoint), metadata, new_versions
        # The graph saves writes in the background, so they may still join this list.
        calls = self._calls_after(config)
        calls.insert(0, functools.partial(self._saver.put, *arguments))
        self.saves.append((checkpoint["id"], calls))
        return {"configurable": {**config["configurable"], "checkpoint_id": checkpoint["id"]}}

    def _calls_after(self, config) -> list[Action]:
        return self._writes.setdefault(config["configurable"].get("checkpoint_id"), [])


def _make(calls: list[Action]) -> None:
    put, *writes = calls
    for write in writes:
        write()
    put()


@contextlib.contextmanager
def _saver(url: str) -> Iterator[BaseCheckpointSaver]:
    if url.startswith("postgres"):
        from langgraph.checkpoint.postgres import PostgresSaver

        with PostgresSaver.from_conn_string(url) as saver:
            yield saver
    else:
        with contextlib.closing(durable_sqlite(url, check_same_thread=False)) as connection:
            yield SqliteSaver(connection)


def _messages(step: Step) -> tuple[BaseMessage, BaseMessage]:
    function = step.reply["tool_calls"][0]["function"]
    call = {"id": step.call_id, "name": function["name"], "args": json.loads(function["arguments"])}
    return (
        AIMessage(step.reply["content"], tool_calls=[call], id=f"{step.call_id}-reply"),
        ToolMessage(step.result["content"], tool_call_id=step.call_id, id=f"{step.call_id}-result"),
    )
