"""`DeltaChannel`: most checkpoints leave its value out, and it is rebuilt from earlier writes."""

from collections.abc import Sequence
from typing import Any

from langchain_core.messages import RemoveMessage
from langgraph.channels.binop import _get_overwrite
from langgraph.checkpoint.base import DeltaChannelHistory
from langgraph.graph.message import add_messages

from threadlog.adapters.langgraph import _records
from threadlog.adapters.langgraph._memory import KeptList
from threadlog.adapters.langgraph._packing import unpack
from threadlog.adapters.langgraph._shelf import Shelf


def history_of(
    shelf: Shelf, ns: str, id: str | None, channels: Sequence[str]
) -> dict[str, DeltaChannelHistory]:
    """Hidden ancestors count too, so pruning never cuts what a later checkpoint rests on."""
    history = shelf.draft.history
    found: dict[str, DeltaChannelHistory] = {channel: {"writes": []} for channel in channels}
    unseeded, passed = set(channels), set()
    saved = _records.find(history, ns, id or _records.latest_id(history, ns)).visible
    while saved is not None and unseeded and saved.id not in passed:
        passed.add(saved.id)
        record = _records.find(history, ns, saved.parent)
        if (saved := record.saved) is None:
            break
        for write in reversed(record.writes()):
            if write.channel in unseeded:
                value = unpack(shelf, write.value)
                found[write.channel]["writes"].append((write.task, write.channel, value))
        for channel in unseeded & saved.channels.keys():
            found[channel]["seed"] = unpack(shelf, saved.channels[channel])
            unseeded.remove(channel)
    for each in found.values():
        each["writes"].reverse()
    return found


def after_writes(shelf: Shelf, messages: KeptList, values: list[Any]) -> KeptList:
    """The list as `add_messages` would leave it. A saver never sees the channel's own reducer.

    This serves only the thread's view, which the channel's next snapshot sets right.
    """
    for is_overwrite, value in map(_get_overwrite, values):
        if is_overwrite:
            return shelf.keep_all(_merged([], value or []), messages)
    for value in values:
        added = value if isinstance(value, list) else [value]
        if _only_appends(messages, added):
            messages = shelf.revise(messages, len(messages.looks), list(map(shelf.keep, added)))
        else:
            whole = _merged(list(map(shelf.take, messages.messages)), added)
            messages = shelf.keep_all(whole, messages)
    return messages


def _only_appends(messages: KeptList, added: list[Any]) -> bool:
    ids = {getattr(message, "id", None) for message in added}
    return (
        len(ids - {None}) == len(added)
        and not any(isinstance(message, RemoveMessage) for message in added)
        and ids.isdisjoint([kept.id for kept in messages.messages])
    )


def _merged(messages: list[Any], added: Any) -> list[Any]:
    try:
        return list(add_messages(messages, added))
    except (ValueError, TypeError, NotImplementedError):  # They are for some other reducer.
        return messages
