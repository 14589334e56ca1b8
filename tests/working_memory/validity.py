"""The providers' rules for input, written from their documentation. It imports no product code."""

import json
import re

CHAT_KEYS = {
    "system": {"role", "content", "name"},
    "developer": {"role", "content", "name"},
    "user": {"role", "content", "name"},
    "assistant": {"role", "content", "name", "tool_calls", "function_call", "refusal", "audio"},
    "tool": {"role", "content", "tool_call_id"},
    "function": {"role", "content", "name"},
}


def check(messages, format):
    json.dumps(list(messages), ensure_ascii=False, allow_nan=False).encode("utf-8")
    {"openai": _chat, "anthropic": _anthropic, "responses": _responses}[format](list(messages))


def _chat(messages):
    owed = []
    for message in messages:
        role, content = message["role"], message.get("content")
        assert message.keys() <= CHAT_KEYS[role], message
        assert content != []
        if role == "tool":
            assert message["tool_call_id"] in owed, "a result without its call"
            owed.remove(message["tool_call_id"])
        else:
            assert not owed, "a call without its result"
        if "tool_calls" in message:
            owed = [call["id"] for call in message["tool_calls"]]
            assert owed and all(owed) and len(set(owed)) == len(owed)
            for call in message["tool_calls"]:
                assert call.keys() == {"id", "type", call["type"]}
                assert re.fullmatch(r"[\w-]+", call[call["type"]]["name"])
                assert call["type"] == "custom" or isinstance(call["function"]["arguments"], str)
        elif "function_call" not in message:
            assert isinstance(content, str | list), message
    assert not owed, "a call without its result"


def _anthropic(messages):
    while messages and messages[0]["role"] == "system":
        messages.pop(0)
    assert not messages or messages[0]["role"] == "user"
    owed, ids, marks = [], [], 0
    for message in messages:
        role, blocks = message["role"], message["content"]
        assert message.keys() == {"role", "content"} and role in ("user", "assistant", "system")
        blocks = [{"type": "text", "text": blocks}] if isinstance(blocks, str) else blocks
        assert blocks and "thinking" not in blocks[-1]["type"]
        results = [block for block in blocks if block["type"] == "tool_result"]
        assert blocks[: len(results)] == results and (role == "user" or not results)
        assert sorted(block["tool_use_id"] for block in results) == sorted(owed)
        owed = []
        for block in blocks:
            marks += "cache_control" in block
            if block["type"] == "text":
                assert block["text"].strip()
            elif block["type"].endswith("tool_use"):
                assert role == "assistant" and isinstance(block["input"], dict)
                assert re.fullmatch(r"[A-Za-z0-9_-]+", block["id"]) and block["id"] not in ids
                ids.append(block["id"])
                owed += [block["id"]] * (block["type"] == "tool_use")
            elif block["type"].endswith("tool_result"):
                assert block["tool_use_id"] in ids
                assert block.get("content") or not block.get("is_error")
    assert not owed and marks <= 4
    if messages and role == "assistant" and blocks[-1]["type"] == "text":
        assert blocks[-1]["text"] == blocks[-1]["text"].rstrip()


def _responses(items):
    owed, called = set(), set()
    item_ids = [item["id"] for item in items if "id" in item]
    assert len(item_ids) == len(set(item_ids))
    for item, following in zip(items, [*items[1:], {}], strict=False):
        kind = item.get("type", "message")
        assert None not in item.values(), item
        if kind == "reasoning":
            assert "summary" in item and "status" not in item
            after = following.get("type", "")
            assert following.get("role") == "assistant" or after.endswith(("_call", "reasoning"))
        elif kind == "message":
            assert item.keys() <= {"type", "id", "role", "content", "status", "phase"}
            assert item["role"] == "assistant" or not owed, "a turn between a call and its result"
            wanted = ("output_", "refusal") if item["role"] == "assistant" else "input_"
            parts = [] if isinstance(item["content"], str) else item["content"]
            assert all(part["type"].startswith(wanted) for part in parts)
        elif item.get("execution") == "server":
            continue
        elif kind.endswith("_call") and "call_id" in item:
            assert item["call_id"] not in called
            assert kind != "function_call" or isinstance(item["arguments"], str)
            owed.add(item["call_id"])
            called.add(item["call_id"])
        elif kind.endswith("_output"):
            assert item["call_id"] in owed, "a result without its call"
            owed.remove(item["call_id"])
    assert not owed, "a call without its result"
