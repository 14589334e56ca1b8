import json
import os
import signal
import subprocess
import sys
from typing import NamedTuple

import pytest

import threadlog
from threadlog.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return strict_json(self.out)


def strict_json(text):
    return json.loads(text, parse_constant=lambda name: pytest.fail(f"{name} is not JSON"))


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Runs `threadlog ARGUMENTS` in this process and in an empty folder, and checks its status."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        capsys.readouterr()
        with pytest.raises(SystemExit) as exit:
            main([str(argument) for argument in arguments])
        ran = Ran(exit.value.code, *capsys.readouterr())
        assert ran.status == status, ran.err
        return ran

    return run


@pytest.fixture
def spawn(tmp_path):
    """Starts `threadlog ARGUMENTS` as a process with pipes, in the same folder as `cli`."""
    started = []
    # A test run in the background ignores Ctrl-C, and its children would inherit that.
    on_interrupt = signal.signal(signal.SIGINT, signal.default_int_handler)

    def start(*arguments, env=None, **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [sys.executable, "-m", "threadlog", *map(str, arguments)]
        environment = {**os.environ, **(env or {})}
        started.append(subprocess.Popen(command, cwd=tmp_path, env=environment, **pipes | options))
        return started[-1]

    yield start
    signal.signal(signal.SIGINT, on_interrupt)
    for process in started:
        with process:
            process.kill()


@pytest.fixture
def write(tmp_path):
    """Writes records as JSON Lines. A string is written as it is."""

    def write_file(name, *records):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        lines = (each if isinstance(each, str) else json.dumps(each) for each in records)
        path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        return name

    return write_file


@pytest.fixture
def ticket(cli):
    """A finished run in the default database, with a failed call and a successful one."""
    with threadlog.open() as log:
        thread = log.thread("ticket", agent_id="support")
        thread.add_message({"role": "user", "content": "My kettle leaks."})
        with thread.run() as run:
            for amount, error, confidence in ((64.0, "too much", 0.3), (59.0, None, 0.8)):
                arguments = json.dumps({"order": 7, "amount": amount})
                call = {"id": "c", "function": {"name": "refund", "arguments": arguments}}
                run.add_message({"role": "assistant", "tool_calls": [call]})
                run.finish_tool("c", error=error)
                run.set_confidence(confidence)
            run.checkpoint("refunded")
        yield thread
