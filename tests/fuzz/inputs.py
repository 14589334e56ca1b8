"""Inputs that are nearly right, since random bytes seldom get past a parser's first check."""

import json

from hypothesis import strategies as st

WORDS = (
    *("role", "content", "type", "id", "name", "messages", "input", "output", "request"),
    *("response", "choices", "message", "usage", "model", "system", "user", "assistant", "tool"),
    *("tool_calls", "function", "arguments", "tool_call_id", "tool_use", "tool_result", "text"),
    *("tool_use_id", "function_call", "function_call_output", "call_id", "reasoning", "$tl"),
    *("prompt_tokens", "input_tokens", "stop_reason", "is_error", "float", "int", "str", "dict"),
)
FRAGMENTS = (
    *(b"[" * 5000, b'{"a":' * 5000, b"9" * 5000, b"1e999", b"NaN", b"\\ud800", b"\\u0000", b"\0"),
    *(b"\xff\xfe", b"\xef\xbb\xbf", b"\r", b"\n", b'"', b"\\", b",", b"}", b"]", b"null", b"-1"),
)

words = st.sampled_from(WORDS)
scalars = st.one_of(
    st.sampled_from([None, True, 0, 1, 2, 3, -1, 2**63, 10**30, "", "\ud800", "\0", "{}"]),
    words,
    st.floats(),
    st.text(max_size=8),
)
values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=4),
    max_leaves=8,
)


@st.composite
def damaged_bytes(draw, data):
    for _ in range(draw(st.integers(0, 3))):
        start = draw(st.integers(0, len(data)))
        end = start + draw(st.sampled_from([0, 1, 2, 16, len(data)]))
        data = data[:start] + draw(st.sampled_from(FRAGMENTS) | st.binary(max_size=4)) + data[end:]
    return data


@st.composite
def damaged_value(draw, value):
    """A copy of a JSON value in which a few parts are replaced, added or removed."""
    holder = [json.loads(json.dumps(value))]
    for _ in range(draw(st.integers(1, 3))):
        owner, key = draw(st.sampled_from(list(_places(holder))))
        if not isinstance(owner, dict) or (action := draw(st.integers(0, 3))) < 2:
            owner[key] = draw(values)
        elif action == 2:
            owner[draw(words)] = draw(values)
        else:
            del owner[key]
    return holder[0]


def _places(owner):
    for key in owner if isinstance(owner, dict) else range(len(owner)):
        yield owner, key
        if isinstance(owner[key], dict | list):
            yield from _places(owner[key])
