"""Tolerant readers for the fields that all providers share."""

import json
from collections.abc import Sequence
from typing import Any, NoReturn

import msgspec

from threadlog.projections.formats.model import Role

ROLES = {
    "system": Role.system,
    "developer": Role.system,
    "user": Role.user,
    "assistant": Role.assistant,
    "tool": Role.tool,
    "function": Role.tool,
}
_TEXT_KEYS = {"text": "text", "input_text": "text", "output_text": "text", "refusal": "refusal"}

# Deeper arguments stay text: parsed, they could push their event over the log's nesting limit.
_DEEPEST_ARGUMENTS = 150


def stated_role(message: dict[str, Any]) -> Role:
    role = message.get("role")
    return ROLES.get(role, Role.other) if isinstance(role, str) else Role.other


def type_of(item: dict[str, Any]) -> str:
    kind = item.get("type")
    return kind if isinstance(kind, str) else ""


def objects_in(value: Any) -> Sequence[dict[str, Any]]:
    """The objects in a list. An object on its own counts as a list of one."""
    if isinstance(value, list):
        return [item for item in value if isinstance(item, dict)]
    return (value,) if isinstance(value, dict) else ()


def label(value: Any) -> str | None:
    """An id or a name, or None if there is none. Some gateways number their calls."""
    if isinstance(value, str):
        return value or None
    return str(value) if type(value) is int and value.bit_length() <= 128 else None


def content_text(content: Any) -> str | None:
    if content is None or isinstance(content, str):
        return content
    parts = content if isinstance(content, list) else (content,)
    texts = [text for part in parts if (text := part_text(part)) is not None]
    return "\n".join(texts) if texts else None


def part_text(part: Any) -> str | None:
    if isinstance(part, dict):
        key = _TEXT_KEYS.get(type_of(part) or "text")
        part = part.get(key) if key else None
    return part if isinstance(part, str) else None


def parsed_arguments(arguments: Any) -> Any:
    """The object that a JSON string spells; anything else as given."""
    if not isinstance(arguments, str):
        return arguments
    try:
        parsed = _decode(arguments)
    except (ValueError, RecursionError):
        return arguments
    if not isinstance(parsed, dict):
        return arguments
    could_be_deep = len(arguments) > _DEEPEST_ARGUMENTS and (
        arguments.count("{") + arguments.count("[") > _DEEPEST_ARGUMENTS
    )
    return arguments if could_be_deep and _depth(parsed) > _DEEPEST_ARGUMENTS else parsed


def _refuse(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not JSON")


_decode_quickly = msgspec.json.Decoder().decode
_decode_anything = json.JSONDecoder(parse_constant=_refuse).decode


def _decode(text: str) -> Any:
    try:
        return _decode_quickly(text)
    except ValueError:  # It refuses some valid JSON, such as half a surrogate pair.
        return _decode_anything(text)


def _depth(value: Any) -> int:
    depth, level = 0, [value]
    while level:
        depth += 1
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
    return depth
