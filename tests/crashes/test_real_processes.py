"""Workers that are killed, frozen or raced, each in a process of its own."""

import signal
import subprocess
import sys
import textwrap

import pytest

import threadlog
from tests.core.chat import call, reply, statuses, texts
from tests.waiting import until
from threadlog import OutcomeUnknown

PRELUDE = """
import os, signal, sys, threadlog
from tests.core.chat import *
thread = threadlog.open(sys.argv[1]).thread("t")
def wait(**arguments):
    print("waiting", flush=True)
    sys.stdin.readline()
    return "by the worker"
"""


@pytest.fixture
def worker(url):
    started = []

    def start(code):
        command = [sys.executable, "-c", PRELUDE + textwrap.dedent(code), url]
        started.append(
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        )
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


@pytest.fixture
def thread(url):
    with threadlog.open(url) as log:
        yield log.thread("t")
        log.verify()


def never(**arguments):
    pytest.fail("the tool ran again")


def test_a_kill_inside_one_of_two_parallel_tools_keeps_the_other(worker, thread):
    process = worker("""
        thread.add_message(user("Pay"))
        with thread.run() as run:
            run.add_message(calls(("c1", "look", {}), ("c2", "charge", {})))
            run.run_tools({"look": lambda: "found", "charge": wait})
    """)
    assert process.stdout.readline() == "waiting\n"
    until(lambda: statuses(thread) == ["succeeded", "started"])
    process.kill()
    assert process.wait() == -signal.SIGKILL
    with thread.run() as run:
        assert (texts(run), statuses(run)) == (["Pay", None, "found"], ["succeeded", "unknown"])
        assert run.run_tool("c1", never) == "found"
        with pytest.raises(OutcomeUnknown):
            run.run_tools({"look": never, "charge": never})


@pytest.mark.parametrize("frozen_in", ["a tool", "the model"])
def test_a_stopped_worker_wakes_after_a_takeover_and_is_fenced_out(worker, thread, frozen_in):
    thread.add_message(call())
    step = "run.run_tool('c1', wait)" if frozen_in == "a tool" else "wait()"
    process = worker(f"""
        try:
            with thread.run() as run:
                {step}
                run.add_message(reply("stale"))
        except threadlog.RunSuperseded:
            print("superseded")
    """)
    assert process.stdout.readline() == "waiting\n"
    process.send_signal(signal.SIGSTOP)
    process.stdin.write("go on\n")
    process.stdin.flush()
    with thread.run() as run:
        run.finish_tool("c1", "by the successor")
        run.add_message(reply("Done"))
    finished = thread.version
    process.send_signal(signal.SIGCONT)
    assert process.communicate()[0] == "superseded\n"
    late = [
        (each.type, each.data["late"], each.data["result"])
        for each in thread.events(after=finished)
    ]
    assert late == ([("tool.finished", True, "by the worker")] if frozen_in == "a tool" else [])
    assert (texts(thread), thread.info().status) == ([None, "by the successor", "Done"], "finished")


def test_a_call_that_awaits_approval_outlives_its_process_and_runs_once(worker, thread, tmp_path):
    asking = worker("""
        with thread.run() as run:
            run.add_message(call(cents=5))
            wait()
    """)
    assert asking.stdout.readline() == "waiting\n"
    asking.kill()
    ledger = tmp_path / "ledger"
    approvers = [
        worker(f"""
            def charge(cents):
                with open({str(ledger)!r}, "a") as file:
                    file.write(f"{{cents}}\\n")
                return "paid"
            thread.state()
            wait()
            try:
                print(thread.run_tool("c1", charge))
            except threadlog.OutcomeUnknown:
                print("taken")
        """)
        for _ in range(3)
    ]
    assert [each.stdout.readline() for each in approvers] == ["waiting\n"] * 3
    for each in approvers:
        each.stdin.write("go\n")
        each.stdin.flush()
    assert {each.communicate()[0] for each in approvers} - {"taken\n"} == {"paid\n"}
    assert (ledger.read_text(), texts(thread)) == ("5\n", [None, "paid"])


def test_a_fork_and_an_undone_turn_read_the_same_after_a_kill(worker, url):
    process = worker("""
        thread.add_messages([user("A"), reply("a")])
        thread.checkpoint("A")
        thread.add_messages([user("B"), reply("b")])
        thread.fork("f", checkpoint="A").add_messages([user("C"), reply("c")])
        thread.rewind(checkpoint="A")
        os.kill(os.getpid(), signal.SIGKILL)
    """)
    assert process.wait() == -signal.SIGKILL
    with threadlog.open(url) as log:
        thread = log.thread("t")
        assert texts(log.thread("f")) == ["A", "a", "C", "c"]
        assert texts(thread) == ["A", "a"]
        assert texts(thread, version=thread.version - 1) == ["A", "a", "B", "b"]
