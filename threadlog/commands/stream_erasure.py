"""Replaces one stream, of any kind, with a tombstone."""

from typing import Any

from threadlog.engine.catalog import forks_of
from threadlog.engine.draft import Draft
from threadlog.engine.errors import IllegalTransition
from threadlog.engine.events.erasure import ThreadErased
from threadlog.engine.records import Stream
from threadlog.engine.store import Store


class Forked(IllegalTransition):
    """A fork was made after the threads were listed."""


def events_in(store: Store, stream: Stream) -> int:
    """A pruned thread counts, since analytics keeps its figures until it is erased."""
    if stream.status == "erased" and not stream.ancestry:
        last = store.read(stream.key, stream.version, stream.version, types=[ThreadErased.TYPE])
        return 0 if last else 1
    return stream.version - stream.first + 1


def erase_stream(listed: Stream, draft: Draft[Any]) -> None:
    store, stream = draft.history.store, draft.history.stream
    if stream.first != listed.first and stream.user_id not in (None, listed.user_id):
        return  # It has been erased since, and its id has gone to another user.
    if not events_in(store, stream):
        return
    if forks_of(store, stream):
        raise Forked(f"thread {stream.id!r} was forked while it was being erased")
    draft.erase(ThreadErased())
