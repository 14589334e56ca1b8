"""Opens a log for a command that must create nothing."""

from collections.abc import Iterator
from contextlib import contextmanager

import threadlog
from threadlog import Log, NotFound, Thread


def existing_log(db: str | None) -> Log:
    return threadlog.open(db, create=False)


@contextmanager
def existing_thread(db: str | None, thread_id: str) -> Iterator[Thread]:
    with existing_log(db) as log:
        yield find_thread(log, thread_id)


def find_thread(log: Log, thread_id: str) -> Thread:
    """Raises NotFound, with the ids that the user may have meant."""
    thread = log.thread(thread_id)
    if thread.version:
        return thread
    similar = "".join(f"\n  {each.id}" for each in log.threads(contains=thread_id, limit=5))
    hint = f"These contain that text:{similar}" if similar else "`threadlog threads` lists them."
    raise NotFound(f"there is no thread {thread_id!r}\n{hint}")
