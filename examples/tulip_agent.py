"""A Tulip agent whose threads are kept in threadlog. The model is scripted, so it needs no key.

python examples/tulip_agent.py
threadlog show tulip-ticket
"""

from tulip import Agent, tool
from tulip.testing import ScriptedModel, tool_call

import threadlog
from threadlog.adapters.tulip import Checkpointer


@tool
def refund(order: int) -> str:
    """Refund an order."""
    return f"refunded order {order}"


def support_agent(log, *replies):
    checkpointer = Checkpointer(log)
    return Agent(
        model=ScriptedModel(replies),
        tools=[refund],
        agent_id="support",
        reflexion=True,
        context_window=128_000,
        checkpointer=checkpointer,  # durable threads
        plugins=[checkpointer.plugin()],  # crash-safe tools
    )


with threadlog.open() as log:
    agent = support_agent(log, tool_call("refund", order=7), "Order 7 is refunded.")
    print(agent.run_sync("Please refund order 7.", thread_id="tulip-ticket").message)

# Nothing is left in memory, as after a restart.
with threadlog.open() as log:
    agent = support_agent(log, "You are welcome.")
    print(agent.run_sync("Thanks!", thread_id="tulip-ticket").message)
    print("The model was sent", len(agent.model.received_messages[0]), "messages.")

    state = log.thread("tulip-ticket").state()
    for call in state.tool_history:
        print(call.name, call.arguments, call.status)
    print("Confidence:", state.confidence_history)
