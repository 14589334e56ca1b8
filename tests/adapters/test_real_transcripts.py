"""Public conversations, saved as each framework would save them."""

import asyncio

import pytest

import threadlog
from tests.formats.test_real_messages import conversations
from threadlog.adapters.openai_agents import Session
from threadlog.adapters.toolnexus import Store


def summary(thread):
    state = thread.state()
    return state.iteration, [(call.name, call.status, call.result) for call in state.tool_history]


@pytest.mark.parametrize("format", ["openai", "anthropic", "responses"])
def test_what_is_loaded_is_what_was_saved_and_means_what_it_would_natively(shared_data, format):
    async def save_and_load(log, id, messages):
        store, session, half = Store(log), Session(log, id), len(messages) // 2
        if format == "responses":
            await session.add_items(messages[:half])
            await session.add_items(messages[half:])
            await session.clear_session()
            await session.add_items(messages)
            return await session.get_items()
        for history in (messages[:half], messages, [], messages):
            await store.save(id, history)
        return await store.get(id)

    async def compare(log):
        for number, messages in enumerate(conversations(shared_data, format)):
            assert repr(await save_and_load(log, f"{number}", messages)) == repr(messages)
            native = log.thread(f"native {number}")
            native.add_messages(messages, format="responses" if format == "responses" else None)
            assert summary(log.thread(f"{number}")) == summary(native), number

    with threadlog.open("memory://") as log:
        asyncio.run(compare(log))
