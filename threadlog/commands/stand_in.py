"""The steps that reach outside the log, and that a replay therefore answers from its recording."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ParamSpec

from threadlog.commands.call_records import CallId
from threadlog.commands.handle import Handle
from threadlog.engine.journal import Journal
from threadlog.projections.calls import ToolCall

P = ParamSpec("P")


class StandIn(Journal, ABC):
    """A journal that plays a recording back, until it goes live on a fork."""

    #: The id of the thread that writes go to, once they go anywhere.
    fork_id: str | None = None

    @abstractmethod
    def start_run(self, handle: Handle) -> Handle: ...

    @abstractmethod
    def end_run(self, handle: Handle, error: str | None) -> None: ...

    @abstractmethod
    def run_tool(self, call_id: CallId) -> ToolCall | None:
        """The call with its recorded outcome, or None if the replay has just gone live."""

    @abstractmethod
    def finish_tool(self, call_id: CallId, result: object, error: str | None) -> ToolCall | None:
        """Like `run_tool`, for an outcome that the code gives and that must be the recorded one."""

    @abstractmethod
    def summary(self) -> str | None:
        """The text that the summariser gave, or None if the replay has just gone live."""


def standing_in(handle: Handle) -> StandIn | None:
    journal = handle.journal
    return journal if isinstance(journal, StandIn) and journal.fork_id is None else None


def summarizer_for(handle: Handle, summarizer: Callable[P, str]) -> Callable[P, str]:
    """A summariser may be a model, so a replay gives the recorded summary in its place."""

    def recorded_or_real(*arguments: P.args, **options: P.kwargs) -> str:
        replay = standing_in(handle)
        return (replay and replay.summary()) or summarizer(*arguments, **options)

    return recorded_or_real
