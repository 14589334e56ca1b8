import asyncio
from functools import partial

import pytest

from tests.core.chat import call, reply, result
from tests.replay.agents import PROMPT, loop, record, script, scripted, tools
from threadlog import ConfidenceRule, Divergence
from threadlog.aio.log import AsyncLog


def never(previous, messages):
    pytest.fail("the summariser was called")


@pytest.mark.parametrize("format", ["openai", "anthropic", "responses"])
def test_summaries_are_served_and_each_context_is_what_the_model_saw(log, format):
    def remember(run, summarizer, seen, keep_last=1):
        run.summarize(keep_last=keep_last, summarizer=summarizer)
        seen.append(run.context(max_tokens=2000))

    def agent(**options):
        return partial(loop, functions={}, after_tools=partial(remember, **options))

    first, again = [], []
    written = partial(remember, summarizer=lambda old, new: f"{old}+{len(new)}", seen=first)
    thread = record(log, format, written)
    thread.replay().check(agent(summarizer=never, seen=again))
    assert again == first
    assert thread.state().summary is not None
    with pytest.raises(Divergence, match=r"summary\.created\.covers"):
        thread.replay().check(agent(summarizer=never, seen=[], keep_last=0))


def test_an_async_summariser_is_not_called(memory):
    async def summarizer(previous, messages):
        never(previous, messages)

    async def agent(thread, model):
        await thread.add_message(await model())
        await thread.summarize(keep_last=1, summarizer=summarizer)

    thread = memory.thread("t")
    thread.add_messages([PROMPT, reply("Hello")])
    thread.summarize(keep_last=1)
    asyncio.run(AsyncLog(memory).thread("t").replay().check(agent))


def test_a_task_that_moves_otherwise_diverges(memory):
    def advance(run, status):
        run.task(f"step-{run.state().iteration}").move(status)

    thread = record(memory, after_tools=partial(advance, status="doing"))
    thread.replay().check(partial(loop, functions={}, after_tools=partial(advance, status="doing")))
    with pytest.raises(Divergence, match=r"task\.updated\.status"):
        thread.replay().check(
            partial(loop, functions={}, after_tools=partial(advance, status="done"))
        )


def test_a_confidence_rule_reruns_with_the_outcomes_that_it_judged(memory):
    def agent(thread, model, seen):
        thread.set_confidence_rule(ConfidenceRule())
        loop(thread, model, tools([]), lambda run: seen.append(run.state().confidence))
        thread.add_message(model([]))
        thread.add_message(result("c1", "Error: declined"))
        thread.set_confidence(0.1)

    thread, first, again = memory.thread("t"), [], []
    agent(thread, scripted([*script(), call()]), first)
    with thread.replay() as replay:
        agent(replay.thread, replay.model, again)
    assert again == first == [0.6, 0.8]
