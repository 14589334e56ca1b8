"""What every command on a thread goes through: its identity and its run's fence."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from threadlog.engine.draft import Draft
from threadlog.engine.errors import InvalidEvent, RunSuperseded
from threadlog.engine.events.threads import ThreadAssigned
from threadlog.engine.heads import Target
from threadlog.engine.journal import Journal
from threadlog.engine.transaction import Key
from threadlog.engine.values import checked_name
from threadlog.projections.outline import Outline

T = TypeVar("T")

ThreadDraft = Draft[Outline]


def thread_target(thread_id: object) -> Target[Outline]:
    return Target("thread", checked_name(thread_id, "a thread id"), Outline)


@dataclass(frozen=True, slots=True)
class Handle:
    journal: Journal
    target: Target[Outline]
    agent_id: str | None = None
    user_id: str | None = None
    #: The run that must be the thread's current one for a write to go through.
    run: int | None = None

    def write(
        self,
        command: Callable[[ThreadDraft], T],
        key: Key | None = None,
        expected_version: int | None = None,
    ) -> T:
        def admitted(draft: ThreadDraft) -> T:
            if self.run is not None and self.is_superseded(draft):
                raise self.superseded()
            if self.agent_id or self.user_id:
                self._assign(draft)
            return command(draft)

        return self.journal.write(self.target, admitted, key, expected_version)

    def write_unfenced(self, command: Callable[[ThreadDraft], T]) -> T:
        """For a tool's outcome, which is recorded even if its run has been superseded."""
        return self.journal.write(self.target, command)

    def read(self, reader: Callable[[ThreadDraft], T]) -> T:
        return self.journal.read(self.target, reader)

    def refuse_in_batch(self, what: str) -> None:
        self.journal.refuse_in_batch(self.target, what)

    def is_superseded(self, draft: ThreadDraft) -> bool:
        return self.run is not None and draft.view.run != self.run

    def superseded(self) -> RunSuperseded:
        return RunSuperseded(self.target.id, self.run or 0)

    def _assign(self, draft: ThreadDraft) -> None:
        view = draft.view
        agent_id, user_id = self.agent_id or view.agent_id, self.user_id or view.user_id
        if view.user_id not in (None, user_id):
            # Erasing a user must find every thread that holds their words.
            raise InvalidEvent(f"thread {draft.id!r} belongs to another user, not to {user_id!r}")
        if (agent_id, user_id) != (view.agent_id, view.user_id):
            draft.emit(ThreadAssigned(agent_id, user_id))
