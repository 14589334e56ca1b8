import asyncio
import json
from functools import partial

import pytest

import threadlog
from tests.core.chat import call, calls, reply, result, statuses, texts, user
from tests.replay.agents import (
    PROMPT,
    async_loop,
    crash_inside_refund,
    loop,
    record,
    scripted,
    tools,
)
from threadlog import (
    Divergence,
    IllegalTransition,
    InvalidEvent,
    NotFound,
    OutcomeUnknown,
    RunSuperseded,
    ToolFailed,
    VersionConflict,
)

FORMATS = ["openai", "anthropic", "responses"]


def diverges(thread, agent, **options):
    with pytest.raises(Divergence) as caught:
        thread.replay(**options).check(agent)
    return caught.value


def agent_with(after_tools=lambda run: None):
    return partial(loop, functions=tools([]), after_tools=after_tools)


def checkpoint_once(run):
    if "found" not in run.state().checkpoints:
        run.checkpoint("found")


@pytest.mark.parametrize("format", FORMATS)
def test_the_same_loop_reruns_with_no_tool_run_and_nothing_written(log, format):
    thread, ran, seen = record(log, format), [], []
    before = log.feed()
    with thread.replay() as replay:
        replay.thread.add_message(PROMPT)
        loop(replay.thread, replay.model, tools(ran), lambda run: seen.append(run.state()))
    assert (ran, log.feed(), replay.iteration, replay.broke_off) == ([], before, 3, False)
    assert seen == [thread.state(iteration=1), thread.state(iteration=2)]
    assert replay.thread.state() == thread.state()


@pytest.mark.parametrize("format", FORMATS)
def test_an_async_loop_reruns_and_diverges_like_a_blocking_one(url, format):
    async def main():
        async with threadlog.open_async(url) as log:
            thread, ran = log.thread("t"), []
            await thread.replay().check(partial(async_loop, functions=tools(ran)))
            assert ran == []
            with pytest.raises(Divergence, match="Refund order 8"):
                async with thread.replay() as replay:
                    await replay.thread.add_message(user("Refund order 8"))

    with threadlog.open(url) as log:
        record(log, format)
    asyncio.run(main())


def test_a_difference_names_its_iteration_field_and_both_values(memory):
    thread = record(memory, after_tools=lambda run: run.set_confidence(0.5))
    found = diverges(thread, agent_with(lambda run: run.set_confidence(run.state().iteration / 2)))
    assert (found.iteration, found.field) == (2, "confidence.updated.value")
    assert (found.recorded, found.actual) == (0.5, 1.0)
    assert "recorded: 0.5\n    actual:   1.0" in str(found)


def test_long_texts_are_shown_where_they_part(memory):
    thread = memory.thread("t")
    thread.add_message(user("a" * 5000 + "LEFT\x1b" + "b" * 5000))
    with pytest.raises(Divergence) as caught, thread.replay() as replay:
        replay.thread.add_message(user("a" * 5000 + "RIGHT" + "b" * 5000))
    text = str(caught.value)
    assert ("LEFT" in text, "RIGHT" in text, "\x1b" in text) == (True, True, False)
    assert len(text) < 600


def test_a_missing_step_an_extra_one_and_an_early_stop_are_all_noticed(memory):
    thread = record(memory, after_tools=lambda run: run.checkpoint("step"))
    assert diverges(thread, agent_with()).actual == "a request to the model"
    extra = agent_with(lambda run: (run.checkpoint("step"), run.append("x.note")))
    assert diverges(thread, extra).actual.startswith("a x.note event")
    early = diverges(thread, lambda thread, model: thread.add_message(model([])))
    assert (early.iteration, early.actual) == (1, "nothing more: the code stopped")
    assert "'find'" in early.recorded

    def once_more(thread, model):
        agent_with(lambda run: run.checkpoint("step"))(thread, model)
        model([])

    assert diverges(thread, once_more).recorded == "nothing more"


@pytest.mark.parametrize("skipped", ["refund", "email"])
def test_a_tool_that_is_no_longer_run_is_noticed(memory, skipped):
    def agent(thread, model):
        for _ in range(3):
            thread.add_message(model([]))
            for each in reversed(thread.open_calls()):
                if each.name != skipped:
                    thread.run_tool(each.id, print)

    found = diverges(record(memory), agent)
    assert (found.iteration, f"from {skipped!r}" in found.recorded) == (2, True)


def test_a_call_that_was_refused_and_would_now_run_is_noticed(memory):
    def agent(thread, model, allowed):
        with thread.run() as run:
            run.add_message(model([]))
            run.run_tool("c1", print) if allowed else run.finish_tool("c1", error="refused")

    thread = memory.thread("t")
    agent(thread, scripted([call()]), allowed=False)
    thread.replay().check(partial(agent, allowed=False))
    assert diverges(thread, partial(agent, allowed=True)).actual == "running the tool 'charge'"


def test_a_loop_that_swallows_exceptions_is_still_stopped(memory):
    def stubborn(thread, model):
        while True:
            try:
                thread.append("x.retry")
            except Exception:
                continue

    assert "x.retry" in diverges(record(memory), stubborn).actual


def test_a_failed_tool_fails_again_and_what_tools_wrote_is_there(memory):
    def agent(thread, model):
        def charge():
            thread.append("x.charging")
            raise ValueError("declined")

        thread.add_message(model([]))
        with pytest.raises(ToolFailed, match="ValueError: declined"):
            thread.run_tool("c1", charge)
        assert thread.events()[-2].type == "x.charging"
        thread.add_message(model([]))

    agent(memory.thread("t"), scripted([call(), reply("Sorry")]))
    memory.thread("t").replay().check(agent)


def test_a_loop_that_calls_tools_itself_gets_stand_ins_that_check_arguments(memory):
    ran = []

    def charge(cents):
        ran.append(cents)
        return {"paid": cents}

    def agent(thread, model, functions, tip=0):
        history = [user("Pay")]
        while (message := model(history)).get("tool_calls"):
            given = json.loads(message["tool_calls"][0]["function"]["arguments"])
            paid = functions["charge"](given["cents"] + tip)
            history += [message, result("c1", json.dumps(paid))]
        thread.add_messages([*history, message])

    thread = memory.thread("t")
    agent(thread, scripted([call(cents=5), call(cents=6), reply("Paid")]), {"charge": charge})
    with thread.replay() as replay:
        agent(replay.thread, replay.model, replay.tools({"charge": charge}))
    with pytest.raises(Divergence, match=r"arguments\.cents"), thread.replay() as replay:
        agent(replay.thread, replay.model, replay.tools({"charge": charge}), tip=1)
    assert ran == [5, 6]


def test_async_stand_ins_take_free_text_and_end_a_task_group_quietly(memory):
    async def shell(text):
        pytest.fail("the tool ran")

    async def main(replay):
        stand_in = replay.tools({"shell": shell})["shell"]
        replay.thread.add_message(replay.model())
        assert await stand_in("ls") == "a.txt"
        async with asyncio.TaskGroup() as group:
            group.create_task(stand_in("rm a.txt"))

    thread = memory.thread("t")
    thread.add_message(calls(("c1", "shell", "ls"), ("c2", "shell", "rm a.txt")))
    thread.finish_tool("c1", "a.txt")
    with thread.replay() as replay:
        asyncio.run(main(replay))
    assert replay.broke_off


def test_a_runtime_that_starts_and_finishes_tools_is_held_to_the_outcome(memory):
    def agent(thread, model, outcome):
        thread.add_message(model([]))
        thread.start_tool("c1")
        thread.finish_tool("c1", outcome)
        thread.add_message(result("c1", "as the provider words it"))

    thread = memory.thread("t")
    agent(thread, scripted([call()]), {"paid": 5})
    thread.replay().check(partial(agent, outcome={"paid": 5}))
    assert diverges(thread, partial(agent, outcome={"paid": 6})).field == "result.paid"


def test_splices_keys_and_batches_rerun(log):
    def agent(thread, model, text="Polite"):
        with thread.batch():
            first = thread.add_message(user("Rude"), key="first")
            thread.add_message(model([]))
        assert thread.add_message(user("Rude"), key="first") == first
        thread.edit(first, user(text))
        with pytest.raises(ZeroDivisionError), thread.batch():
            thread.append("x.never", 1 / thread.version)
            raise ZeroDivisionError
        thread.hide(thread.state().messages[-1], expected_version=thread.version)
        thread.add_message(model([]))
        thread.rewind(iteration=1)
        assert texts(thread) == [text]

    thread = log.thread("t")
    agent(thread, scripted([reply("A"), reply("B")]))
    with thread.replay() as replay:
        agent(replay.thread, replay.model)
    with pytest.raises(Divergence, match=r"spliced\.message\.content"), thread.replay() as replay:
        agent(replay.thread, replay.model, "Other")


def test_values_read_as_they_stood_and_no_scope_is_written(log):
    seen = []

    def count(run):
        for scope in ("run", "thread", "user", "shared"):
            values = run.values(scope)
            values.set("n", values.get("n", 0) + 1)
            seen.append(values.get("n"))

    thread = record(log, after_tools=count)
    log.values("user", user_id="u1").set("n", 100)
    before = log.feed()
    thread.replay().check(agent_with(count))
    assert seen == [1, 1, 1, 1, 2, 2, 2, 2] * 2
    assert log.feed() == before


def test_many_turns_rerun_whoever_adds_the_prompts(memory):
    def answer(thread, model):
        with thread.run() as run:
            run.add_message(model([]))

    thread, model = memory.thread("t"), scripted([reply("1"), reply("2")])
    for text in ("one", "two"):
        thread.add_message(user(text))
        answer(thread, model)
        thread.checkpoint(text)
    thread.replay().check(answer)
    with thread.replay() as replay:
        for message in replay.inputs():
            replay.thread.add_message(user(message.content))
            answer(replay.thread, replay.model)
            replay.thread.checkpoint(message.content)


def test_ignored_types_and_fields_may_differ(memory):
    thread = record(memory, after_tools=lambda run: run.append("x.step", {"at": 1, "n": 1}))
    later = agent_with(lambda run: run.append("x.step", {"at": 2, "n": 1}))
    assert diverges(thread, later, ignore=["x.step.n"]).field == "x.step.at"
    thread.replay(ignore=["x.step.at"]).check(later)
    thread.replay(ignore="x.*").check(agent_with(lambda run: run.append("x.other")))


def test_a_replay_starts_at_any_iteration_also_of_a_fork(log):
    thread = record(log, after_tools=checkpoint_once)
    thread.replay(start=2).check(agent_with())
    fork = thread.fork("f", iteration=1)
    loop(fork, scripted([reply("Otherwise")]), {})
    fork.replay().check(agent_with(checkpoint_once))


def test_a_crashed_recording_reruns_as_far_as_it_goes(memory):
    replay = crash_inside_refund(memory).replay()
    replay.check(agent_with(checkpoint_once))
    assert (replay.broke_off, replay.iteration) == (True, 2)


@pytest.mark.parametrize("settled", ["by hand", "by a retry"])
def test_a_thread_that_crashed_and_resumed_reruns_in_one_pass(memory, settled):
    thread = crash_inside_refund(memory)
    with pytest.raises(OutcomeUnknown):
        loop(thread, None, tools([]))
    if settled == "by hand":
        thread.finish_tool("c1refund", "refunded")
    else:
        thread.retry_tool("c1refund", tools([])["refund"])
    loop(thread, scripted([reply("Done")]), {})
    replay = thread.replay()
    replay.check(agent_with(checkpoint_once))
    assert (replay.broke_off, replay.iteration) == (False, 3)


def test_the_codes_own_error_passes_only_if_it_is_the_recorded_one(memory):
    def agent(thread, model, error):
        with thread.run() as run:
            run.add_message(model([]))
            raise error

    thread = memory.thread("t")
    with pytest.raises(KeyError):
        agent(thread, scripted([reply("A")]), KeyError("a"))
    thread.replay().check(partial(agent, error=KeyError("a")))
    with pytest.raises(KeyError, match="b"):
        thread.replay().check(partial(agent, error=KeyError("b")))


def test_going_live_continues_on_a_fork_with_the_real_model_and_tools(log):
    thread, ran, asked = record(log), [], []
    before, replies = thread.events(), scripted([calls(("n1", "email", {})), reply("Live")])

    def model(messages):
        asked.append(len(messages))
        return replies(messages)

    replay = thread.replay(live_from=2, model=model, fork="retry")
    replay.check(partial(loop, functions=tools(ran)))
    assert (ran, asked, thread.events()) == (["email"], [3, 5], before)
    info = replay.fork.info()
    assert (info.parent, info.forked_at) == ("t", thread.state(iteration=1).version)
    assert (info.status, info.user_id, texts(replay.fork)[-1]) == ("finished", "u1", "Live")
    log.verify()


def test_a_live_run_is_fenced_and_an_open_batch_stays_one_commit(memory):
    replay = record(memory).replay(live_from=1, model=lambda: reply("Live"), fork="f")
    with pytest.raises(RunSuperseded), replay:
        replay.thread.add_message(PROMPT)
        with replay.thread.run() as run:
            with run.batch():
                run.add_message(replay.model())
                assert texts(replay.fork) == [PROMPT["content"]]
            assert texts(replay.fork)[-1] == "Live"
            with replay.fork.run():
                run.add_message(user("lost"))
    assert texts(replay.fork) == [PROMPT["content"], "Live"]


def test_going_live_after_a_crash_does_not_repeat_the_unknown_call(memory):
    ran = []
    replay = crash_inside_refund(memory).replay(live_from=3, model=print, fork="f")
    with pytest.raises(OutcomeUnknown):
        replay.check(partial(loop, functions=tools(ran), after_tools=checkpoint_once))
    assert (ran, statuses(replay.fork)) == ([], ["succeeded", "unknown", "succeeded"])


def test_an_async_replay_goes_live(url):
    async def model(messages):
        return reply("Live")

    async def main():
        async with threadlog.open_async(url) as log:
            replay = log.thread("t").replay(live_from=3, model=model, fork="f")
            await replay.check(partial(async_loop, functions={}))
            state = await replay.fork.state()
            assert (state.messages[-1].content, state.status) == ("Live", "finished")

    with threadlog.open(url) as log:
        record(log)
    asyncio.run(main())


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"live_from": 2}, InvalidEvent),
        ({"live_from": 0, "model": print, "fork": "f"}, InvalidEvent),
        ({"live_from": 5, "model": print, "fork": "f"}, NotFound),
        ({"live_from": 2, "model": print, "fork": "t"}, VersionConflict),
        ({"start": -1}, InvalidEvent),
        ({"ignore": [1]}, InvalidEvent),
    ],
)
def test_bad_options_are_refused_before_anything_runs(memory, options, error):
    with pytest.raises(error):
        record(memory).replay(**options)


def test_a_replay_needs_a_recording_is_used_once_and_forks_nothing(memory):
    with pytest.raises(NotFound, match="nothing to replay"):
        memory.thread("t").replay()
    replay = record(memory).replay()
    with pytest.raises(IllegalTransition, match="forked"), replay:
        replay.thread.fork("f")
    with pytest.raises(IllegalTransition, match="once"), replay:
        pass
