import os
import subprocess
import sys
from pathlib import Path

import threadlog
from tests.core.chat import call
from tests.scripted_endpoint import ScriptedEndpoint

EXAMPLE = Path(__file__).parents[2] / "examples" / "agent_loop.py"


def answer(message):
    return 200, {"choices": [{"message": message}]}


def test_the_example_resumes_after_an_outage_refunds_once_and_replays(tmp_path):
    def run(*arguments):
        settings = {"OPENAI_BASE_URL": server.url, "OPENAI_MODEL": "m", "OPENAI_API_KEY": "k"}
        return subprocess.run(
            [sys.executable, EXAMPLE, "ticket", *arguments],
            cwd=tmp_path,
            env={**os.environ, **settings},
            capture_output=True,
            text=True,
        )

    script = [answer(call("c1", name, order=7)) for name in ("find_order", "refund")]
    with ScriptedEndpoint(*script, (503, "down"), "Refunded.", "You are welcome.") as server:
        assert "503" in run("Refund order 7").stderr
        assert run().stdout == "Refunded.\n"
        assert run("Thanks").stdout == "You are welcome.\n"
        assert run("--replay").stdout == "The code does what was recorded.\n"
    assert len(server.requests) == 5
    roles = [message["role"] for message in server.requests[3]["messages"]]
    assert roles == ["system", "user", "assistant", "tool", "assistant", "tool"]
    assert server.headers[0]["Authorization"] == "Bearer k"
    with threadlog.open(tmp_path / "threadlog.db") as log:
        key = log.thread("ticket").state().tool_history[1].key
    assert (tmp_path / "refunds.txt").read_text() == f"{key} 7 59.0\n"
