"""What a user gets for a mistake, and for text that a terminal would obey."""

import json
import os
import pty
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest

import threadlog
from tests.cli.conftest import strict_json

READS = [("threads",), ("verify",), ("show", "t"), ("export", "t"), ("events", "t")]

ACTIVE = "\x1b]0;title\x07\x1b[2J\x9b2J\r\x08\u202e\u2066\ud83d"
MARKUP = "[/x][red]:smile:\u202e"


@pytest.mark.parametrize("command", READS, ids=lambda command: command[0])
def test_reading_a_mistyped_database_or_some_other_file_changes_nothing(cli, command):
    Path("notes.txt").write_text("not a database\n" * 20)
    assert "typo.db" in cli(*command, "--db", "typo.db", status=1).err
    assert "notes.txt" in cli(*command, "--db", "notes.txt", status=1).err
    assert os.listdir() == ["notes.txt"]
    assert Path("notes.txt").read_text() == "not a database\n" * 20


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (("show", "tick"), 1, "These contain that text:\n    ticket"),
        (("export", "nope"), 1, "no thread 'nope'"),
        (("events", "nope", "--follow"), 1, "no thread 'nope'"),
        (("show", ""), 1, "1 to 512 characters"),
        (("show", "ticket", "--iteration", "99"), 1, "no iteration 99"),
        (("show", "ticket", "--checkpoint", "x"), 1, "no checkpoint 'x'"),
        (("show", "ticket", "--iteration", "-1"), 2, "--iteration"),
        (("show", "ticket", "--version", "9" * 30), 2, "--version"),
        (("show", "ticket", "--time", "noon"), 2, "not a time such as"),
        (("show", "ticket", "--version", "1", "--iteration", "1"), 2, "give only one"),
        (("threads", "--db", ""), 2, "empty"),
        (("threads", "--db", "mysql://localhost/x"), 1, "mysql"),
        (("threads", "--db", "."), 1, "is a folder"),
        (("shwo",), 2, "Did you mean 'show'"),
    ],
)
def test_a_mistake_gets_one_error_that_names_it(cli, ticket, arguments, status, cause):
    ran = cli(*arguments, status=status)
    assert ran.out == ""
    assert ran.err.startswith("error: ")
    assert cause in ran.err


def test_no_message_holds_a_password(cli, postgres_url):
    server = urlsplit(postgres_url)
    wrong = f"postgresql://nobody:hunter2@{server.hostname}:{server.port}/none"
    for arguments, status in [
        (("threads", "--db", wrong), 1),
        (("threads", "--db", wrong.replace("postgresql", "postgress")), 1),
        (("threads", wrong), 2),
        (("import", wrong), 2),
        ((wrong,), 2),
    ]:
        assert "hunter2" not in cli(*arguments, status=status).err
    Path("a.json").write_text('[{"role": "user"}]')
    hint = cli("import", "a.json", "--db", postgres_url).out
    assert f":{server.password}@" not in hint


@pytest.fixture
def hostile(cli):
    """Commands that between them print every piece of text in a thread full of escapes."""
    text = ACTIVE + MARKUP + "日本"
    call = {"id": "c", "function": {"name": text, "arguments": json.dumps({text: text})}}
    with threadlog.open() as log:
        thread = log.thread(MARKUP, agent_id=MARKUP, user_id=MARKUP)
        thread.add_message({"role": text, "content": [{"type": text}], "n": float("inf")})
        thread.add_message({"role": "assistant", "content": text, "tool_calls": [call]})
        thread.finish_tool("c", error=text)
        thread.set_confidence(0.5, reason=text)
        thread.checkpoint(MARKUP)
        thread.append("x.note", {text: 10**5000})
    name = "\x1b[2J\udcff[red].jsonl"
    Path(name).write_text(f"{json.dumps({text: 1})}\n{json.dumps([{'role': text}])}\n")
    return [
        ("import", name),
        ("threads",),
        ("show", MARKUP, "--full"),
        ("events", MARKUP),
        ("export", MARKUP),
        ("show", "\x1b[2J" + MARKUP),
    ]


def read_terminal(spawn, command):
    ours, theirs = pty.openpty()
    terminal = {"TERM": "xterm-256color", "COLUMNS": "200", "PYTHONIOENCODING": "utf-8"}
    spawn(*command, stdout=theirs, stderr=theirs, env=terminal)
    os.close(theirs)
    printed = b""
    with open(ours, "rb", buffering=0) as screen, suppress(OSError):
        while chunk := screen.read(65536):
            printed += chunk
    return printed.decode()


def test_nothing_recorded_acts_on_a_real_terminal(spawn, hostile):
    # Colours, and the progress bar's cursor movements.
    our_own = re.compile(r"\x1b\[([0-9;]*m|\?25[lh]|2K|1A)|\r\n|\r(?=\x1b\[)")
    for command in hostile:
        printed = our_own.sub("", read_terminal(spawn, command))
        assert not re.search(r"[\x00-\x1f\x7f-\x9f\u202e\u2066]", printed), command
        assert "[/x][red]:smile:" in printed, command
        assert "Traceback" not in printed, command


def test_json_is_strict_and_well_formed_whatever_was_recorded(cli, hostile):
    for command in hostile[:4]:
        printed = cli(*command, "--json", status=int(command[0] == "import")).out
        for document in printed.splitlines() if command[0] == "events" else [printed]:
            assert json.dumps(strict_json(document), ensure_ascii=False).encode()


def test_a_terminal_that_lacks_characters_still_gets_everything(cli, spawn, hostile):
    def printed(*command):
        out, err = spawn(*command, env={"PYTHONIOENCODING": "ascii"}).communicate()
        assert err == b""
        return out.decode("ascii")

    assert r"\u65e5\u672c" in printed("show", MARKUP, "--full")
    assert json.loads(printed("export", MARKUP)) == cli("export", MARKUP).json


@pytest.mark.parametrize("command", ["show", "export"])
def test_a_reader_that_leaves_early_causes_no_noise(ticket, spawn, command):
    reader, writer = os.pipe()
    os.close(reader)
    process = spawn(command, "ticket", stdout=writer)
    os.close(writer)
    assert (process.communicate()[1], process.returncode) == (b"", 141)


def test_closed_standard_streams_are_read_as_empty(cli, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("sys.stdin", None)
        patch.setattr("sys.stdout", None)
        assert "stdin:1: the file is empty" in cli("import", status=1).err
