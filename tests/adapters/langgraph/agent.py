"""An agent as a process of its own: python -m ... URL EFFECTS SHAPE THREAD:PROMPT ...

Each tool notes its name in the file EFFECTS. `hang` never returns. An empty prompt resumes.
"""

import asyncio
import sys
import threading

from langchain.agents import create_agent
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

import threadlog
from tests.adapters.langgraph.graphs import Scripted, line, on, say
from threadlog.adapters.langgraph import Saver, ToolJournal


def with_tool_node(saver, tools, journal):
    """All calls of a reply are one task here, so LangGraph saves no result until all are in."""
    node = ToolNode(
        tools, wrap_tool_call=journal.wrap_tool_call, awrap_tool_call=journal.awrap_tool_call
    )
    builder = StateGraph(MessagesState).add_node("tools", node)
    builder.add_node("model", lambda state: {"messages": [Scripted().invoke(state["messages"])]})
    builder.add_edge(START, "model").add_edge("tools", "model")
    return builder.add_conditional_edges("model", tools_condition).compile(checkpointer=saver)


def with_middleware(saver, tools, journal):
    return create_agent(Scripted(), tools, middleware=[journal], checkpointer=saver)


def as_subgraph(saver, tools, journal):
    return line(saver, ("agent", with_tool_node(None, tools, journal)))


SHAPES = {"agent": with_middleware, "node": with_tool_node, "subgraph": as_subgraph}


def main(url, effects, shape, *turns):
    def note(name):
        with open(effects, "a") as file:
            print(name, file=file)

    def pay() -> str:
        """Pay."""
        note("pay")
        return "paid"

    def hang() -> str:
        """Hang."""
        note("hang")
        threading.Event().wait()

    with threadlog.open(url) as log:
        build = SHAPES[shape.removeprefix("async-")]
        graph = build(Saver(log), [pay, hang], ToolJournal())
        for turn in turns:
            thread, prompt = turn.split(":")
            arguments = say(prompt) if prompt else None, on(thread)
            if shape.startswith("async-"):
                output = asyncio.run(graph.ainvoke(*arguments))
            else:
                output = graph.invoke(*arguments)
            print(output["messages"][-1].text)


if __name__ == "__main__":
    main(*sys.argv[1:])
