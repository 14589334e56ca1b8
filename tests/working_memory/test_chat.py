import threading

import pytest

from tests.core.chat import user
from tests.scripted_endpoint import ScriptedEndpoint
from threadlog import ChatEndpoint, InvalidEvent, ModelError

AT_ONCE = {"Retry-After": "0"}


def test_a_request_carries_the_model_the_key_and_the_options():
    with ScriptedEndpoint("hello") as server:
        endpoint = ChatEndpoint("m", server.url + "/", api_key="sk-1", options={"temperature": 0})
        assert endpoint.complete([user("half \ud83d")], seed=1) == "hello"
    assert server.paths == ["/v1/chat/completions"]
    assert server.headers[0]["Authorization"] == "Bearer sk-1"
    assert server.requests == [
        {"model": "m", "messages": [user("half \ufffd")], "temperature": 0, "seed": 1}
    ]


def test_passing_failures_are_tried_again_and_then_reported():
    with ScriptedEndpoint((429, "", AT_ONCE), (503, "", AT_ONCE), "at last") as server:
        assert ChatEndpoint("m", server.url).complete([user("hi")]) == "at last"
    with (
        ScriptedEndpoint((503, "busy", AT_ONCE)) as server,
        pytest.raises(ModelError, match="503: 'busy'"),
    ):
        ChatEndpoint("m", server.url).complete([user("hi")])
    assert len(server.requests) == 3


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ((401, "bad key sk-1"), r"401: 'bad key \[key\]'"),
        ((302, "", {"Location": "/elsewhere"}), "302"),
        ((200, "<html>"), "not answer with a chat completion"),
        ((200, {"choices": []}), "not answer with a chat completion"),
        ((200, {"choices": [{"message": {}, "finish_reason": "length"}]}), "ran out of tokens"),
        (" ", "no text"),
    ],
)
def test_other_failures_are_reported_at_once(answer, message):
    with ScriptedEndpoint(answer) as server, pytest.raises(ModelError, match=message):
        ChatEndpoint("m", server.url, api_key="sk-1").complete([user("hi")])
    assert len(server.requests) == 1


def test_a_silent_endpoint_times_out():
    released = threading.Event()
    with ScriptedEndpoint(lambda _: released.wait(60) and "late") as server:
        with pytest.raises(ModelError, match="cannot be reached"):
            ChatEndpoint("m", server.url, timeout=0.05, retries=0).complete([user("hi")])
        released.set()


def test_the_key_in_the_environment_goes_only_to_the_address_beside_it(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-env")
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    with pytest.raises(InvalidEvent, match="needs a base_url"):
        ChatEndpoint("m")
    with ScriptedEndpoint("ok") as server:
        ChatEndpoint("m", server.url).complete([user("hi")])
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        ChatEndpoint("m").complete([user("hi")])
    assert [each["Authorization"] for each in server.headers] == [None, "Bearer sk-env"]
