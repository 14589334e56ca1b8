"""What the providers' rules have in common."""

import re
from collections.abc import Collection
from typing import Any

from threadlog.projections.context.model import Raw
from threadlog.projections.formats.fields import part_text, type_of
from threadlog.projections.formats.outcome import as_text

NO_NAME = "unnamed_tool"
_UNFIT_IN_A_TOOL_NAME = re.compile(r"[^A-Za-z0-9_-]")


def only(raw: Raw, keys: Collection[str], keep: Collection[str] = ()) -> Raw:
    return {key: value for key, value in raw.items() if key in keep or key in keys}


def without_nulls(raw: Raw) -> Raw:
    return {key: value for key, value in raw.items() if value is not None}


def tool_name(name: str) -> str:
    """A model may make up a name that its provider then refuses to read back."""
    return _UNFIT_IN_A_TOOL_NAME.sub("_", name)[:128] or NO_NAME


def arguments_text(arguments: Any) -> str:
    return "{}" if arguments is None else as_text(arguments)


def parts_of(content: Any) -> list[Raw]:
    """Content as a list of typed parts. Anything without a type becomes text."""
    items = content if isinstance(content, list) else [content]
    return [_typed(item) for item in items if item is not None]


def _typed(item: Any) -> Raw:
    if isinstance(item, dict) and type_of(item):
        return item
    text = part_text(item)
    return {"type": "text", "text": as_text(item) if text is None else text}


def left_out(part: Raw) -> str:
    return f"[{type_of(part)} left out]"
