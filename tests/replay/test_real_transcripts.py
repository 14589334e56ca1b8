import json
import random
from functools import partial

import pytest

import threadlog
from threadlog import Divergence, Role
from threadlog.transcripts import Importer


def imported(path):
    log = threadlog.open("memory://")
    with path.open("rb") as file:
        threads = [log.thread(found.thread_id) for found in Importer(log).read(file)]
    return log, threads


@pytest.fixture(scope="module")
def tau_bench(shared_data):
    log, threads = imported(shared_data / "tau-bench-airline.json")
    chats, others = imported(shared_data / "openai-chat.jsonl")
    with log, chats:
        yield threads + [thread for thread in others if thread.id.startswith("tau")]


def never(**arguments):
    pytest.fail("a tool ran")


def plain_loop(thread, model, tamper=lambda message: message):
    while True:
        message = tamper(model([each.raw for each in thread.state().messages]))
        thread.add_message(message)
        if not message.get("tool_calls"):
            return
        for call in message["tool_calls"]:
            thread.run_tool(call["id"], never)


def loop_with_its_own_tools(replay, names, tamper=lambda arguments: arguments):
    functions = replay.tools(dict.fromkeys(names, never))
    for _ in replay.turns():
        while calls := (message := replay.model()).get("tool_calls"):
            replay.thread.add_message(message)
            for call in calls:
                name, arguments = call["function"]["name"], call["function"]["arguments"]
                content = functions[name](**tamper(json.loads(arguments)))
                answer = {"tool_call_id": call["id"], "name": name, "content": content}
                replay.thread.add_message({"role": "tool", **answer})
        replay.thread.add_message(message)


def test_every_tau_bench_conversation_reruns_through_a_plain_loop(tau_bench):
    assert len(tau_bench) >= 98
    for thread in tau_bench:
        replay, state = thread.replay(), thread.state()
        replay.check(plain_loop)
        assert replay.thread.version == state.version or replay.broke_off
        assert replay.iteration == state.iteration
        with thread.replay() as replay:
            loop_with_its_own_tools(replay, {call.name for call in state.tool_history})
        assert replay.iteration == state.iteration
    print(f"{len(tau_bench)} conversations")


def test_one_changed_argument_is_named_with_its_iteration(tau_bench):
    choose, changed = random.Random(3), 0
    for thread in tau_bench:
        calls = thread.state().tool_history
        if not any(call.arguments for call in calls):
            continue
        target = choose.choice([call for call in calls if call.arguments])
        name = choose.choice(list(target.arguments))

        def in_the_reply(message, target=target, name=name):
            if replay.iteration + 1 == target.iteration:
                function = message["tool_calls"][0]["function"]
                function["arguments"] = json.dumps({**target.arguments, name: "changed"})
            return message

        def in_the_call(arguments, target=target, name=name):
            is_target = replay.iteration == target.iteration
            return {**arguments, name: "changed"} if is_target else arguments

        with pytest.raises(Divergence) as first, thread.replay() as replay:
            for _ in replay.turns():
                plain_loop(replay.thread, replay.model, in_the_reply)
        with pytest.raises(Divergence) as second, thread.replay() as replay:
            loop_with_its_own_tools(replay, {call.name for call in calls}, in_the_call)
        assert first.value.field == f"message.tool_calls[0].function.arguments.{name}"
        assert second.value.field == f"arguments.{name}"
        for found in (first.value, second.value):
            assert (found.iteration, found.actual) == (target.iteration, "changed")
            assert found.recorded == target.arguments[name]
        changed += 1
    assert changed > len(tau_bench) * 0.8
    print(f"{changed} conversations with a changed argument")


@pytest.mark.parametrize(
    "name", ["openai-chat.jsonl", "anthropic-messages.jsonl", "openai-responses.jsonl"]
)
def test_transcripts_of_every_format_rerun(shared_data, name):
    def agent(thread, model, roles):
        """Some of these runtimes let the model speak twice in a row."""
        while True:
            reply = model()
            thread.add_messages(reply if isinstance(reply, list) else [reply])
            if roles[len(thread.state().messages) :][:1] == [Role.assistant]:
                continue
            if not thread.run_tools({}):
                return

    log, threads = imported(shared_data / name)
    with log:
        for thread in threads:
            replay, state = thread.replay(), thread.state()
            replay.check(partial(agent, roles=[message.role for message in state.messages]))
            assert replay.iteration == state.iteration
