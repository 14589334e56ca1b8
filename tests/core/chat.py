"""Small messages in the OpenAI chat format."""

import json


def user(text):
    return {"role": "user", "content": text}


def reply(text):
    return {"role": "assistant", "content": text}


def calls(*requests):
    """`calls(("c1", "charge", {"cents": 5}), ...)`"""
    return {
        "role": "assistant",
        "content": None,
        "tool_calls": [
            {
                "id": id,
                "type": "function",
                "function": {
                    "name": name,
                    "arguments": given if isinstance(given, str) else json.dumps(given),
                },
            }
            for id, name, given in requests
        ],
    }


def call(id="c1", name="charge", **arguments):
    return calls((id, name, arguments))


def result(id, text):
    return {"role": "tool", "tool_call_id": id, "content": text}


def texts(thread, **at):
    return [message.content for message in thread.state(**at).messages]


def statuses(thread, **at):
    return [str(each.status) for each in thread.state(**at).tool_history]
