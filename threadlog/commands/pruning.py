"""Retention: removes the threads that have been idle for long, and that nothing still needs."""

import os
from datetime import timedelta
from functools import partial
from typing import Literal

import msgspec

from threadlog.commands.archives import archive_path, write_archive
from threadlog.commands.handle import ThreadDraft, thread_target
from threadlog.engine import times
from threadlog.engine.catalog import each_stream, forks_of
from threadlog.engine.errors import InvalidEvent
from threadlog.engine.events.erasure import ThreadPruned
from threadlog.engine.followers import followers
from threadlog.engine.journal import Journal
from threadlog.engine.records import Stream, StreamQuery
from threadlog.engine.values import optional_name

STATUSES = ("idle", "finished", "failed")

Reason = Literal["running", "tool", "forks", "unread", "written"]


class Spared(msgspec.Struct, frozen=True):
    """A thread that was idle for long enough, and why it stays."""

    thread_id: str
    reason: Reason


class Pruning(msgspec.Struct, frozen=True):
    """What `prune` removed, or with `dry_run` would remove."""

    threads: tuple[str, ...]
    events: int
    spared: tuple[Spared, ...]
    #: The file that was written, if any.
    archive: str | None
    dry_run: bool


def prune(
    journal: Journal,
    idle: timedelta,
    agent_id: str | None,
    status: str | None,
    archive: str | os.PathLike[str] | None,
    dry_run: bool,
) -> Pruning:
    doomed, spared = _choose(journal, _query(idle, agent_id, status))
    path = None if archive is None else archive_path(archive)
    written = None
    if not dry_run:
        if path is not None and doomed:
            doomed = write_archive(journal.store, doomed, path)
            written = str(path) if doomed else None
        for stream in reversed(doomed):
            if reason := journal.write(thread_target(stream.id), partial(_prune_if_still, stream)):
                spared[stream.key] = Spared(stream.id, reason)
        if doomed := [stream for stream in doomed if stream.key not in spared]:
            journal.store.reclaim()
    return Pruning(
        tuple(stream.id for stream in doomed),
        sum(stream.version - stream.first + 1 for stream in doomed),
        tuple(spared[key] for key in sorted(spared)),
        written,
        dry_run,
    )


def _query(idle: object, agent_id: str | None, status: str | None) -> StreamQuery:
    if not isinstance(idle, timedelta) or idle < timedelta(0):
        raise InvalidEvent(f"idle must be a timedelta of zero or more, not {idle!r}")
    if status is not None and status not in STATUSES:
        raise InvalidEvent(f"status must be one of {', '.join(STATUSES)}, not {status!r}")
    return StreamQuery(
        limit=1000,
        kind="thread",
        agent_id=optional_name(agent_id, "an agent id"),
        status=None if status is None else str(status),
        updated_before=max(times.now() - idle // timedelta(microseconds=1), 0),
        newest_first=True,
    )


def _choose(journal: Journal, query: StreamQuery) -> tuple[list[Stream], dict[int, Spared]]:
    """The threads to remove, oldest first. A fork is newer than its parent, so is judged first."""
    store = journal.store
    read_by_all = min((follower.position for follower in followers(store)), default=None)
    doomed: dict[int, Stream] = {}
    spared: dict[int, Spared] = {}

    def reason_to_spare(stream: Stream) -> Reason | None:
        if stream.status == "running":
            return "running"
        if any(fork.key not in doomed for fork in forks_of(store, stream)):
            return "forks"
        if read_by_all is not None and any(
            last.position > read_by_all for last in store.stamps(stream.key, [stream.version])
        ):
            return "unread"
        return "tool" if journal.read(thread_target(stream.id), _is_inside_a_tool) else None

    for stream in each_stream(store, query):
        if stream.status != "erased":
            journal.refuse_in_batch(thread_target(stream.id), "pruning")
            if reason := reason_to_spare(stream):
                spared[stream.key] = Spared(stream.id, reason)
            else:
                doomed[stream.key] = stream
    return list(doomed.values())[::-1], spared


def _is_inside_a_tool(draft: ThreadDraft) -> bool:
    return any(call.started for call in draft.view.calls.values())


def _prune_if_still(chosen: Stream, draft: ThreadDraft) -> Reason | None:
    if draft.version != chosen.version:
        return "written"
    if forks_of(draft.history.store, chosen):
        return "forks"
    draft.erase(ThreadPruned())
    return None
