"""Erasing a thread: its content goes, and a tombstone takes the next version."""

from threadlog.commands.handle import ThreadDraft, thread_target
from threadlog.commands.listing import existing
from threadlog.engine.catalog import descendants
from threadlog.engine.errors import IllegalTransition
from threadlog.engine.events.erasure import ThreadErased
from threadlog.engine.journal import Journal


def erase_thread(journal: Journal, thread_id: str, *, forks: bool) -> None:
    target = thread_target(thread_id)
    journal.refuse_in_batch(target, "an erasure")
    stream = existing(journal.store, target.id)
    if forks:
        # Leaves first, so that an interruption never leaves a fork without its history.
        for fork in reversed(descendants(journal.store, stream)):
            journal.write(thread_target(fork.id), _erase)
    journal.write(target, _erase)
    journal.store.scrub()


def _erase(draft: ThreadDraft) -> None:
    stream = draft.history.stream
    if forks := descendants(draft.history.store, stream):
        names = ", ".join(repr(fork.id) for fork in forks)
        raise IllegalTransition(
            f"thread {stream.id!r} has forks that read its events ({names}): erase them with it"
        )
    if stream.status != "erased" or stream.ancestry:
        draft.erase(ThreadErased())
