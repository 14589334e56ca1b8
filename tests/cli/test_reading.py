import json
import os
import signal
import sqlite3
from contextlib import closing

import pytest

import threadlog
from tests.services import Postgres


@pytest.fixture
def demo(cli):
    cli("demo")
    with threadlog.open() as log:
        yield log.thread("demo")


def test_the_demo_runs_real_tools_and_never_reuses_a_thread(cli):
    printed = cli("demo").out
    assert "only 59.00 was paid" in printed
    assert "iteration 1 of 4" in printed
    statuses = [call["status"] for call in cli("show", "demo", "--json").json["tool_history"]]
    assert statuses == ["succeeded", "failed", "succeeded"]
    assert "threadlog events demo-2" in cli("demo").out


def test_show_has_a_section_for_each_part_of_the_state(cli, demo):
    demo.add_message({"role": "assistant", "content": "Bye"}, usage={"prompt_tokens": 1200})
    printed = cli("show", "demo").out
    for expected in ("refund(order=7, amount=64.0)", "0.30", "1,200 in", "Checkpoints", "Bye"):
        assert expected in printed


def test_show_cuts_long_threads_unless_asked_for_all_but_never_an_open_call(cli, demo):
    def ask(name):
        demo.add_message({"role": "assistant", "tool_calls": [{"id": name, "name": name}]})

    ask("forgotten")
    for number in range(12):
        ask(f"c{number}")
        demo.finish_tool(f"c{number}", "word " * 300 + "end")
    short, full = cli("show", "demo").out, cli("show", "demo", "--full").out
    assert ("forgotten()" in short, "kettle" in short, " end" in short) == (True, False, False)
    assert ("kettle" in full, " end" in full) == (True, True)


def test_every_selector_names_the_point_that_the_library_does(cli, demo):
    past = demo.state(iteration=1)
    for selector in (
        {"iteration": 0},
        {"version": 5},
        {"checkpoint": "refunded"},
        {"time": past.time},
    ):
        ((name, value),) = selector.items()
        state = demo.state(**selector)
        assert cli("show", "demo", f"--{name}", value, "--json").json["version"] == state.version
        assert cli("export", "demo", f"--{name}", value).json == [m.raw for m in state.messages]
    naive = past.time.replace(tzinfo=None)
    assert cli("show", "demo", "--time", naive).out == cli("show", "demo", "--time", past.time).out
    assert "version 0 of" in cli("show", "demo", "--version", 0).out


def test_threads_are_filtered_and_paged(cli, demo):
    demo.fork("demo/b", iteration=0)
    demo.fork("other", iteration=0)

    def listed(*options):
        return [thread["id"] for thread in cli("threads", "--json", *options).json]

    assert listed("--prefix", "demo") == ["demo", "demo/b"]
    assert listed("--status", "finished") == ["demo"]
    assert listed("--after", "demo", "--limit", 1) == ["demo/b"]
    assert "fork of demo" in cli("threads").out
    assert cli("threads", "--agent", "nobody").out == "No thread matches.\n"


def test_events_prints_one_line_for_each_event(cli, demo):
    with demo.batch():
        for number in range(250):
            demo.append("x.note", {"text": f"line\n{number}"})
    events = [json.loads(line) for line in cli("events", "demo", "--json").out.splitlines()]
    assert [event["version"] for event in events] == list(range(1, demo.version + 1))
    printed = cli("events", "demo", "--after", demo.version - 2, "--limit", 1).out.splitlines()
    assert len(printed) == 2
    assert printed[1].split()[-2:] == ["x.note", r'text="line\n248"']


def test_following_prints_new_events_at_once_and_ends_quietly_on_ctrl_c(spawn, url):
    with threadlog.open(url) as log:
        thread = log.thread("t")
        thread.checkpoint("before")
        process = spawn("events", "t", "--follow", "--json", "--db", url)
        assert json.loads(process.stdout.readline())["data"] == {"name": "before"}
        thread.checkpoint("after")
        assert json.loads(process.stdout.readline())["data"] == {"name": "after"}
    process.send_signal(signal.SIGINT)
    assert process.communicate()[1].strip() == b""
    assert process.returncode == 130


def test_following_outlasts_a_restart_of_the_database(spawn):
    with Postgres() as server, threadlog.open(server.address) as log:
        log.thread("t").checkpoint("before")
        process = spawn("events", "t", "--follow", "--json", "--db", server.address)
        assert b"before" in process.stdout.readline()
        server.restart()
        log.thread("t").checkpoint("after")
        assert b"after" in process.stdout.readline()


def test_verify_names_the_first_bad_event(cli, demo):
    assert cli("verify", "--json").json == {"ok": True, "streams": 1, "events": demo.version}
    with closing(sqlite3.connect("threadlog.db")) as database, database:
        database.execute("UPDATE threadlog_events SET time = time + 1 WHERE version IN (4, 9)")
    assert "'demo', version 4" in cli("verify", status=1).err
    assert cli("verify", "--json", status=1).json["version"] == 4


def test_the_database_comes_from_either_side_of_the_command_or_the_environment(cli, monkeypatch):
    cli("--db", "a.db", "demo")
    assert "demo" in cli("threads", "--db", "a.db").out
    monkeypatch.setenv("THREADLOG_URL", "a.db")
    assert "demo" in cli("threads").out
    assert not os.path.exists("threadlog.db")
