"""The OpenAI Agents SDK's session and hooks, under its real runner."""

import asyncio
import contextlib
import math
import threading
from types import SimpleNamespace

import pytest
from agents import (
    Agent,
    GuardrailFunctionOutput,
    OpenAIResponsesCompactionSession,
    OutputGuardrailTripwireTriggered,
    RunConfig,
    RunHooks,
    Runner,
    RunState,
    SessionSettings,
    ShellTool,
    SQLiteSession,
    ToolOutputImage,
    function_tool,
    handoff,
    output_guardrail,
)
from agents.extensions.handoff_filters import remove_all_tools
from agents.extensions.memory import EncryptedSession
from agents.testing import ModelStep, ScriptedModel, assistant_message, function_call
from hypothesis import given, settings
from hypothesis import strategies as st
from openai.types.responses import ResponseFunctionShellToolCall, ResponseReasoningItem

import threadlog
from tests.adapters.test_frameworks import calls, note, one_store, said
from threadlog.adapters.openai_agents import Session

run = asyncio.run


def user(text):
    return {"role": "user", "content": text}


def call(id):
    return {"type": "function_call", "call_id": id, "name": "f", "arguments": "{}"}


def output(id):
    return {"type": "function_call_output", "call_id": id, "output": "done"}


def answer(text):
    return {"role": "assistant", "content": text}


def agent_with(steps, *tools, **options):
    return Agent(name="support", model=ScriptedModel(steps), tools=list(tools), **options)


def test_items_come_back_unchanged(log):
    items = [
        user("a\0b\ud83d"),
        {"type": "reasoning", "id": "r", "summary": [], "encrypted_content": None},
        {**call("a"), "arguments": "{not json", "future": {"$tl": [2**100, math.inf, True, 1.0]}},
        {"type": "unheard_of"},
        output("stray"),
        {"id": "a reference, which has no type"},
    ]
    run(Session(log, "t", agent_id="support", user_id="u").add_items(items))
    assert repr(run(Session(log, "t").get_items())) == repr(items)
    assert (
        run(Session(log, "t", session_settings=SessionSettings(limit=2)).get_items()) == items[-2:]
    )
    assert run(Session(log, "t").get_items(-1)) == []
    assert [info.id for info in log.threads(agent_id="support", user_id="u")] == ["t"]


@one_store
def test_a_bad_item_stores_none_of_its_batch(log):
    with pytest.raises(threadlog.InvalidEvent, match=r"\[1\]\['content'\].*object"):
        run(Session(log, "t").add_items([user("fine"), user(object())]))
    assert log.threads() == []


ITEMS = st.sampled_from([user("q"), answer("a"), call("1"), output("1"), call("2"), output("2")])
STEPS = st.sampled_from(["pop", "pop", "clear"]) | st.lists(ITEMS, max_size=5)


@settings(max_examples=80)
@given(st.lists(STEPS, max_size=10))
def test_it_behaves_like_the_sdks_own_session(steps):
    async def observe(session, step):
        if isinstance(step, list):
            done = await session.add_items(step)
        else:
            done = await (session.pop_item() if step == "pop" else session.clear_session())
        return done, [await session.get_items(limit) for limit in (None, 0, 2)]

    async def compare(ours, theirs):
        for step in steps:
            assert await observe(ours, step) == await observe(theirs, step)

    with threadlog.open("memory://") as log, contextlib.closing(SQLiteSession("t")) as theirs:
        run(compare(Session(log, "t"), theirs))


def test_clear_and_pop_hide_and_what_returns_is_not_counted_again(log):
    session, thread = Session(log, "t"), log.thread("t")
    items = [user("q"), call("a"), output("a"), answer("a")]
    run(session.add_items(items))
    version = thread.version
    popped = [run(session.pop_item()) for _ in range(3)]
    run(session.add_items(popped[::-1]))
    run(session.clear_session())
    assert run(session.get_items()) == []
    run(session.add_items([user("summary"), *items[1:]]))
    assert run(session.get_items()) == [user("summary"), *items[1:]]
    assert (thread.state().iteration, calls(thread)) == (2, [("f", "succeeded")])
    assert [message.raw for message in thread.state(version=version).messages] == items


@one_store
def test_the_sdks_compaction_never_leaves_the_session_empty(log):
    session, thread = Session(log, "t"), log.thread("t")
    compacted = [user("q"), {"type": "compaction", "id": "c", "encrypted_content": "..."}]

    async def compact(**request):
        return SimpleNamespace(output=compacted, usage=None)

    client = SimpleNamespace(responses=SimpleNamespace(compact=compact))
    wrapper = OpenAIResponsesCompactionSession("t", session, client=client, compaction_mode="input")
    run(wrapper.add_items([user("q"), call("a"), output("a"), answer("a")]))
    version = thread.version
    run(wrapper.run_compaction({"force": True}))
    assert run(session.get_items()) == compacted
    assert all(
        thread.state(version=event.version).messages for event in thread.events(after=version)
    )
    assert len(thread.state(version=version).messages) == 4


def thinking():
    return ResponseReasoningItem(id="r1", type="reasoning", summary=[])


def picture() -> ToolOutputImage:
    """Draw."""
    return ToolOutputImage(image_url="data:image/png;base64,AAAA")


def facts() -> dict:
    """Tell."""
    return {"paid": True}


async def plain_turn(agent, **options):
    await Runner.run(agent, "go", **options)


async def streamed_turn(agent, **options):
    async for _ in Runner.run_streamed(agent, "go", **options).stream_events():
        pass


async def turn_without_reasoning_ids(agent, **options):
    await Runner.run(agent, "go", run_config=RunConfig(reasoning_item_id_policy="omit"), **options)


@one_store
@pytest.mark.parametrize("turn", [plain_turn, streamed_turn, turn_without_reasoning_ids])
def test_with_hooks_the_session_holds_what_the_sdks_own_would(log, turn):
    def agent():
        reply = [thinking(), assistant_message("One moment.")]
        reply += [function_call(name, {}, call_id=name) for name in ("picture", "facts")]
        handoff = [function_call(name, {}, call_id=name) for name in ("note", "transfer_to_expert")]
        expert = Agent(
            name="expert", model=ScriptedModel([[assistant_message("Done.", item_id="d")]])
        )
        tools = map(function_tool, (picture, facts, note))
        return agent_with([reply, handoff], *tools, handoffs=[expert])

    ours = Session(log, "t")
    with contextlib.closing(SQLiteSession("t")) as theirs:
        run(turn(agent(), session=theirs))
        run(turn(agent(), session=ours, hooks=ours.hooks()))
        assert run(ours.get_items()) == run(theirs.get_items())
    state = log.thread("t").state()
    assert [(c.attempts, c.status) for c in state.tool_history] == [
        (attempts, "succeeded") for attempts in (1, 1, 1, 0)
    ]
    assert state.iteration == 3


def aborted_turn(log, *tools):
    """The last tool raises through the runner, so that nothing of the reply is saved."""

    async def charge() -> str:
        """Charge."""
        while len(await threadlog.AsyncLog(log).thread("t").open_calls()) > 1:
            await asyncio.sleep(0.01)
        raise RuntimeError("lost the line")

    tools = [*map(function_tool, tools), function_tool(charge, failure_error_function=None)]
    reply = [function_call(tool.name, {}, call_id=tool.name) for tool in tools]
    session = Session(log, "t")
    with pytest.raises(Exception, match="lost the line"):
        run(Runner.run(agent_with([reply], *tools), "go", session=session, hooks=session.hooks()))
    return session


@one_store
def test_recovered_outputs_are_worded_as_the_sdk_words_them(log):
    session = aborted_turn(log, picture, facts)
    image, text, unknown = (item["output"] for item in run(session.get_items(3)))
    assert image == [{"type": "input_image", "image_url": "data:image/png;base64,AAAA"}]
    assert text == "{'paid': True}"
    assert unknown.startswith("Outcome unknown")


@one_store
def test_recovered_outputs_can_be_popped(log):
    session = aborted_turn(log, note)
    items = run(session.get_items())
    while items:
        assert run(session.pop_item()) == items.pop()
        assert run(session.get_items()) == items


@one_store
def test_a_compaction_after_a_crash_leaves_the_call_unknown(log):
    session = aborted_turn(log, note)
    items = run(session.get_items())
    run(session.clear_session())
    run(session.add_items(items))
    assert run(session.get_items()) == items
    assert calls(log.thread("t")) == [("note", "succeeded"), ("charge", "unknown")]


@one_store
@pytest.mark.parametrize("sibling", [[], ["note"]], ids=["alone", "beside another"])
def test_a_call_that_waits_for_approval_has_one_result(log, sibling):
    def refund() -> str:
        """Refund."""
        return "refunded"

    async def scenario(new_session, hooks_of):
        tools = function_tool(note), function_tool(refund, needs_approval=True)
        reply = [function_call(name, {}, call_id=name) for name in (*sibling, "refund")]
        session = new_session()
        first = agent_with([reply], *tools)
        paused = await Runner.run(first, "go", session=session, hooks=hooks_of(session))
        waiting = await session.get_items()

        later, session = agent_with([[assistant_message("Done.")]], *tools), new_session()
        state = await RunState.from_string(later, paused.to_state().to_string())
        state.approve(state.get_interruptions()[0])
        await Runner.run(later, state, session=session, hooks=hooks_of(session))
        return waiting, await session.get_items()

    with contextlib.closing(SQLiteSession("t")) as theirs:
        expected = run(scenario(lambda: theirs, lambda session: None))
    assert run(scenario(lambda: Session(log, "t"), Session.hooks)) == expected
    history = log.thread("t").state().tool_history
    assert [(c.name, c.status, c.attempts) for c in history] == [
        (name, "succeeded", 1) for name in (*sibling, "refund")
    ]


@one_store
def test_shell_commands_are_journaled_though_hooks_get_no_id(log):
    seen = []

    def execute(request):
        seen.append([status for _, status in calls(log.thread("t"))])
        return "ok"

    reply = [
        ResponseFunctionShellToolCall(
            id=id, call_id=id, type="shell_call", status="completed", action={"commands": [id]}
        )
        for id in ("ls", "pwd")
    ]
    agent = agent_with([reply, [assistant_message("Done.")]], ShellTool(executor=execute))
    session = Session(log, "t")
    run(Runner.run(agent, "go", session=session, hooks=session.hooks()))
    assert seen == [["started", "requested"], ["succeeded", "started"]]
    assert len(run(session.get_items())) == len(log.thread("t").state().messages) == 6


@one_store
def test_the_users_own_hooks_are_all_called(log):
    names, called = [name for name in vars(RunHooks.__origin__) if name.startswith("on_")], set()

    def noting(name):
        async def hook(self, *args, **kwargs):
            called.add(name)

        return hook

    mine = type("Mine", (RunHooks.__origin__,), {name: noting(name) for name in names})()
    expert = Agent(name="expert", model=ScriptedModel([[assistant_message("Done.")]]))
    reply = [function_call(name, {}, call_id=name) for name in ("note", "transfer_to_expert")]
    session, agent = Session(log, "t"), agent_with([reply], function_tool(note), handoffs=[expert])
    run(Runner.run(agent, "go", session=session, hooks=session.hooks(mine)))
    assert called == set(names)


@one_store
def test_a_step_reads_no_more_of_a_long_thread_than_of_a_short_one(log, monkeypatch):
    rows, read = [], log._store.read

    def counting(*args, **kwargs):
        found = read(*args, **kwargs)
        rows.extend(found)
        return found

    monkeypatch.setattr(log._store, "read", counting)
    counts = []
    for length in (50, 500):
        session = Session(log, str(length), session_settings=SessionSettings(limit=4))
        run(session.add_items([user("q"), answer("a")] * length))
        rows.clear()
        steps = [[function_call("note", {}, call_id="c")], [assistant_message("Done.")]]
        agent = agent_with(steps, function_tool(note))
        run(Runner.run(agent, "go", session=session, hooks=session.hooks()))
        counts.append(len(rows))
    assert counts[0] == counts[1]


@one_store
@pytest.mark.parametrize("before", [[], [thinking()]], ids=["alone", "after reasoning"])
def test_an_output_that_a_guardrail_blocks_is_not_stored(log, before):
    @output_guardrail
    def block(context, agent, output):
        return GuardrailFunctionOutput(None, tripwire_triggered=True)

    async def blocked_turn(session, hooks):
        agent = agent_with(
            [[*before, function_call("note", {}, call_id="c")]],
            function_tool(note),
            tool_use_behavior="stop_on_first_tool",
            output_guardrails=[block],
        )
        with pytest.raises(OutputGuardrailTripwireTriggered):
            await Runner.run(agent, "go", session=session, hooks=hooks)
        return await session.get_items()

    ours = Session(log, "t")
    with contextlib.closing(SQLiteSession("t")) as theirs:
        assert "noted" not in repr(run(blocked_turn(theirs, None)))
    run(blocked_turn(ours, ours.hooks()))
    assert "noted" not in repr(log.thread("t").events())
    assert [call.attempts for call in log.thread("t").state().tool_history] == [1]


@one_store
def test_an_approval_in_the_same_process_does_not_record_the_reply_twice(log):
    async def scenario(session, hooks):
        steps = [[function_call("note", {}, call_id="c")], [assistant_message("Done.")]]
        agent = agent_with(steps, function_tool(note, needs_approval=True))
        state = (await Runner.run(agent, "go", session=session, hooks=hooks)).to_state()
        state.approve(state.get_interruptions()[0])
        await Runner.run(agent, state, session=session, hooks=hooks)
        return await session.get_items()

    session = Session(log, "t")
    assert len(run(scenario(session, session.hooks()))) == 4
    assert [(c.status, c.attempts) for c in log.thread("t").state().tool_history] == [
        ("succeeded", 1)
    ]


@one_store
def test_racing_replies_keep_their_own_outputs(log):
    async def race(session, hooks):
        barrier = asyncio.Barrier(3)

        async def echo(text: str) -> str:
            """Answer once every turn is inside its tool."""
            await barrier.wait()
            return text

        def turn(name):
            steps = [
                [function_call("echo", {"text": name}, call_id=name)],
                [assistant_message(name, item_id=f"m{name}")],
            ]
            agent = agent_with(steps, function_tool(echo))
            return Runner.run(agent, name, session=session, hooks=hooks)

        await asyncio.gather(*map(turn, "abc"))
        return await session.get_items()

    session = Session(log, "t")
    items = run(race(session, session.hooks()))
    assert len(items) == 12
    for index, item in enumerate(items):
        if item.get("type") == "function_call":
            assert items[index + 1]["output"] == item["call_id"]
    state = log.thread("t").state()
    assert sorted((c.id, c.result) for c in state.tool_history) == [(n, n) for n in "abc"]
    assert [message.raw for message in state.messages] == items


@function_tool
def declined() -> str:
    raise ValueError("card declined")


@function_tool(timeout=0.01)
async def stuck() -> str:
    return await asyncio.Future()


@function_tool
def fine() -> str:
    return "done"


@pytest.mark.parametrize("redact", [None, str])
@pytest.mark.parametrize("hooks", [False, True])
def test_errors_and_timeouts_are_failures_with_or_without_the_hooks(hooks, redact):
    tools = [declined, stuck, fine]
    asked = [function_call(tool.name, {}, call_id=tool.name) for tool in tools]
    agent = Agent("a", model=ScriptedModel([asked, [assistant_message("Sorry.")]]), tools=tools)
    with threadlog.open("memory://", redact=redact) as log:
        session = Session(log, "t")
        run(Runner.run(agent, "Go.", session=session, hooks=session.hooks() if hooks else None))
        history = log.thread("t").state().tool_history
    assert [each.status for each in history] == ["failed", "failed", "succeeded"]


@pytest.mark.parametrize("input_filter", [None, remove_all_tools])
@pytest.mark.parametrize("streamed", [False, True])
def test_what_a_handoff_filters_out_stays_out_of_the_session(input_filter, streamed):
    async def items_after_a_turn(session, hooks):
        second = Agent("b", model=ScriptedModel([[assistant_message("Here.")]]))
        reply = [
            assistant_message("One moment."),
            function_call("fine", {}, call_id="c1"),
            function_call("transfer_to_b", {}, call_id="c2"),
        ]
        handoffs = [handoff(second, input_filter=input_filter)]
        first = Agent("a", model=ScriptedModel([reply]), tools=[fine], handoffs=handoffs)
        if streamed:
            result = Runner.run_streamed(first, "Go.", session=session, hooks=hooks)
            assert [event async for event in result.stream_events()]
        else:
            await Runner.run(first, "Go.", session=session, hooks=hooks)
        return await session.get_items()

    with threadlog.open("memory://") as log, contextlib.closing(SQLiteSession("t")) as own:
        session = Session(log, "t")
        expected = run(items_after_a_turn(own, None))
        assert run(items_after_a_turn(session, session.hooks())) == expected
        state = log.thread("t").state()
    assert [message.raw for message in state.messages] == expected
    assert [each.result for each in state.tool_history if each.name == "fine"] == ["done"]


def test_the_sdks_encrypting_wrapper_keeps_its_envelopes_in_a_session():
    replies = [[function_call("fine", {}, call_id="c1")], [assistant_message("Done.")]]
    agent = Agent("a", model=ScriptedModel(replies), tools=[fine])
    with threadlog.open("memory://") as log:
        session = EncryptedSession("t", Session(log, "t"), "a key for this test")
        result = run(Runner.run(agent, "A private matter.", session=session))
        items = result.to_input_list()
        assert run(session.get_items()) == items
        assert run(session.pop_item()) == items[-1]
        assert "A private matter." not in repr(list(log.thread("t").events()))
        assert len(log.thread("t").state().messages) == len(items) - 1


SUMMARY = {"type": "compaction", "id": "c", "encrypted_content": "..."}


def compacting(session, meanwhile=None, *, wanted=True):
    async def compact(**request):
        if meanwhile:
            await meanwhile()
        return SimpleNamespace(output=[SUMMARY], usage=None)

    return OpenAIResponsesCompactionSession(
        "t",
        session,
        client=SimpleNamespace(responses=SimpleNamespace(compact=compact)),
        compaction_mode="input",
        should_trigger_compaction=lambda context: wanted,
    )


async def answered_turn(session, **options):
    agent = agent_with([ModelStep(output=[assistant_message("ok")], response_id="r")])
    await Runner.run(agent, "go", session=session, **options)
    return agent.model.last_call.input


@one_store
def test_a_turn_saved_during_an_automatic_compaction_is_kept(log):
    rival = Session(log, "t")
    run(answered_turn(compacting(Session(log, "t"), lambda: rival.add_items([user("rival")]))))
    assert said(log.thread("t"), "user") == ["go", "rival"]
    run(answered_turn(compacting(Session(log, "t"))))
    assert run(rival.get_items()) == [SUMMARY]


@one_store
@pytest.mark.parametrize("wanted", [True, False], ids=["compacts", "passes"])
@pytest.mark.parametrize("limit", [None, 2, 4])
def test_under_the_compacting_wrapper_a_limit_acts_as_on_the_sdks_own_session(log, limit, wanted):
    """A window of 2 starts at an output, which a provider refuses without its call."""

    async def observe(session):
        await session.add_items([user("old"), user("q"), call("a"), output("a"), answer("a")])
        sent = await answered_turn(compacting(session, wanted=wanted))
        return sent, await session.get_items(100)

    options = {"session_settings": SessionSettings(limit=limit)}
    with contextlib.closing(SQLiteSession("t", **options)) as theirs:
        sent, stored = run(observe(Session(log, "t", **options)))
        assert (sent, stored) == run(observe(theirs))
    assert (SUMMARY in stored) == wanted


@one_store
def test_an_automatic_compaction_works_under_the_encrypting_wrapper(log):
    session = EncryptedSession("t", compacting(Session(log, "t")), encryption_key="key")
    run(answered_turn(session))
    assert run(session.get_items()) == [SUMMARY]
    assert "encrypted_content" not in repr(log.thread("t").events())


@one_store
@pytest.mark.parametrize(
    ("write", "left"),
    [
        (lambda session: session.add_items([user("c")]), "abc"),
        (Session.pop_item, "a"),
        (Session.clear_session, ""),
    ],
    ids=["add", "pop", "clear"],
)
def test_a_cancelled_write_has_landed_before_its_caller_goes_on(log, write, left, monkeypatch):
    session, append = Session(log, "t"), log._store.append
    inside, go_on = threading.Event(), threading.Event()
    run(session.add_items([user("a"), user("b")]))

    def held(*args, **kwargs):
        inside.set()
        go_on.wait()
        return append(*args, **kwargs)

    async def cancel():
        task = asyncio.create_task(write(session))
        await asyncio.to_thread(inside.wait)
        task.cancel()
        for _ in range(10):
            await asyncio.sleep(0)
        ended_early = task.done()
        go_on.set()
        await asyncio.wait([task])
        return ended_early, task.cancelled()

    monkeypatch.setattr(log._store, "append", held)
    assert run(cancel()) == (False, True)
    assert said(log.thread("t"), "user") == list(left)
