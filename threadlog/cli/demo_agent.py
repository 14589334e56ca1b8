"""The demo's agent: an ordinary loop, with a scripted model and tools that really run."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from threadlog import Message, Role, Thread, ToolFailed


class Shop:
    def __init__(self) -> None:
        self._paid = {7: 59.0}

    def find_order(self, order: int) -> dict[str, Any]:
        return {"item": "kettle", "price": 64.0, "paid": self._paid[order]}

    def refund(self, order: int, amount: float) -> dict[str, Any]:
        if amount > self._paid[order]:
            raise ValueError(f"only {self._paid[order]:.2f} was paid")
        self._paid[order] -= amount
        return {"refunded": amount}


def scripted_model(messages: Sequence[Message]) -> dict[str, Any]:
    """Makes one mistake, so that there is something to look back at."""
    turn = sum(message.role is Role.assistant for message in messages)
    steps = [
        ("find_order", {"order": 7}),
        ("refund", {"order": 7, "amount": 64.0}),
        ("refund", {"order": 7, "amount": 59.0}),
    ]
    if turn == len(steps):
        return {"role": "assistant", "content": "I have refunded the 59.00 that you paid."}
    name, arguments = steps[turn]
    function = {"name": name, "arguments": json.dumps(arguments)}
    call = {"id": f"call_{turn + 1}", "type": "function", "function": function}
    return {"role": "assistant", "content": None, "tool_calls": [call]}


def handle_ticket(thread: Thread) -> None:
    shop = Shop()
    tools: dict[str, Callable[..., Any]] = {"find_order": shop.find_order, "refund": shop.refund}
    thread.add_message({"role": "user", "content": "My kettle leaks. Please refund order 7."})
    with thread.run() as run:
        while True:
            run.add_message(scripted_model(run.state().messages))
            calls = run.open_calls()
            if not calls:
                break
            for call in calls:
                try:
                    run.run_tool(call.ref, tools[call.name])
                except ToolFailed:
                    run.set_confidence(0.3, reason=f"{call.name} failed")
                else:
                    run.set_confidence(0.8, reason=f"{call.name} succeeded")
        run.checkpoint("refunded")
