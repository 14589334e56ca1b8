"""A message's look: bytes that change whenever anything inside the message does.

Nodes may edit a message in place, so neither its identity nor its id says that it is unchanged,
and every save looks at every message. This does so without running any Python for each.
"""

import io
import pickle
from collections.abc import Iterable, Sequence
from itertools import compress, count
from operator import attrgetter, ne
from typing import Any

import msgspec
from langchain_core.messages import BaseMessage
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

from threadlog.adapters.langgraph._messages import CLASSES, assemble, stored_parts
from threadlog.engine.errors import InvalidEvent

# Pickles are made here only to be compared: none is stored, and none is ever loaded.
_dump = JsonPlusSerializer(pickle_fallback=True).dumps_typed
_encode = msgspec.msgpack.Encoder(enc_hook=_dump).encode
_decode = msgspec.msgpack.Decoder().decode
_parts = attrgetter("__class__.__name__", "__dict__", "__pydantic_extra__")
_PICKLED = b"\x80"


def unchanged_length(messages: Sequence[object], looks: Sequence[bytes]) -> int:
    """How many of the first messages still have these looks."""

    def first_change(now: Iterable[bytes]) -> int:
        return next(compress(count(), map(ne, now, looks)), min(len(messages), len(looks)))

    try:
        return first_change(map(_encode, map(_parts, messages)))
    except Exception:
        return first_change(map(look_of, messages))


def look_of(message: object) -> bytes:
    is_model = hasattr(message, "__pydantic_extra__")
    return _look(_parts(message) if is_model else (type(message).__name__, message, None))


def stored_look(raw: dict[str, Any], extra: Any) -> bytes:
    """The look of a message that `has_parts`, without the cost of building it."""
    kind, fields, others = stored_parts(raw, extra)
    return _look((kind.__name__, fields, others))


def _look(parts: object) -> bytes:
    try:
        return _encode(parts)
    except Exception:  # Half a surrogate pair, or a very long integer.
        return _pickled(parts)


def _pickled(parts: object) -> bytes:
    buffer = io.BytesIO()
    pickler = pickle.Pickler(buffer)
    pickler.fast = True  # Equal values then give equal bytes, whichever of them are one object.
    try:
        pickler.dump(parts)
    except Exception as error:
        raise InvalidEvent(f"a message cannot be saved: {error}") from error
    return buffer.getvalue()


def is_reversible(look: bytes) -> bool:
    return not look.startswith(_PICKLED)


def from_look(look: bytes) -> BaseMessage | dict[str, Any]:
    """A fresh copy of a message that is a dict or of a standard class, and holds only JSON."""
    name, fields, others = _decode(look)
    return dict(fields) if name == "dict" else assemble(CLASSES[name], fields, others)
