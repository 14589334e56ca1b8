"""An event-sourced state engine for AI agents."""

import importlib
from typing import TYPE_CHECKING, Any

from threadlog.commands.erasure import Erasure
from threadlog.commands.forks import Ancestor
from threadlog.commands.listing import ThreadInfo
from threadlog.commands.pruning import Pruning
from threadlog.commands.scopes import AccessDenied
from threadlog.commands.tool_runner import current_call
from threadlog.engine.errors import (
    Corrupted,
    IllegalTransition,
    InvalidEvent,
    NotFound,
    OutcomeUnknown,
    RunSuperseded,
    StoreUnavailable,
    ThreadlogError,
    ToolFailed,
    VersionConflict,
)
from threadlog.engine.recorded import RecordedEvent
from threadlog.engine.verify import Verified
from threadlog.log import Log, open
from threadlog.projections.calls import CallStatus, ToolCall
from threadlog.projections.confidence import ConfidenceRule
from threadlog.projections.context.model import BudgetTooSmall, Context, RepairKind
from threadlog.projections.custom import Projection
from threadlog.projections.diagnosis import Diagnosis
from threadlog.projections.diff import Diff, diff
from threadlog.projections.digest import ExtractiveSummarizer
from threadlog.projections.formats import Role, Usage
from threadlog.projections.machines import Machine
from threadlog.projections.messages import Message
from threadlog.projections.state import AgentState, ThreadStatus
from threadlog.projections.summaries import Summary
from threadlog.projections.tasks import TaskState
from threadlog.projections.tokens import estimate_tokens
from threadlog.projections.values import ValueEntry
from threadlog.replay.divergence import Divergence
from threadlog.replay.session import Replay
from threadlog.task import Task
from threadlog.thread import Thread
from threadlog.values import Values

if TYPE_CHECKING:
    from threadlog.aio.log import AsyncLog, open_async
    from threadlog.aio.replay import AsyncReplay
    from threadlog.aio.task import AsyncTask
    from threadlog.aio.thread import AsyncThread
    from threadlog.aio.values import AsyncValues
    from threadlog.chat import ChatEndpoint, ModelError
    from threadlog.model_summarizer import ModelSummarizer

__all__ = [
    "AccessDenied",
    "AgentState",
    "Ancestor",
    "AsyncLog",
    "AsyncReplay",
    "AsyncTask",
    "AsyncThread",
    "AsyncValues",
    "BudgetTooSmall",
    "CallStatus",
    "ChatEndpoint",
    "ConfidenceRule",
    "Context",
    "Corrupted",
    "Diagnosis",
    "Diff",
    "Divergence",
    "Erasure",
    "ExtractiveSummarizer",
    "IllegalTransition",
    "InvalidEvent",
    "Log",
    "Machine",
    "Message",
    "ModelError",
    "ModelSummarizer",
    "NotFound",
    "OutcomeUnknown",
    "Projection",
    "Pruning",
    "RecordedEvent",
    "RepairKind",
    "Replay",
    "Role",
    "RunSuperseded",
    "StoreUnavailable",
    "Summary",
    "Task",
    "TaskState",
    "Thread",
    "ThreadInfo",
    "ThreadStatus",
    "ThreadlogError",
    "ToolCall",
    "ToolFailed",
    "Usage",
    "ValueEntry",
    "Values",
    "Verified",
    "VersionConflict",
    "current_call",
    "diff",
    "estimate_tokens",
    "open",
    "open_async",
]

# Blocking programs need not pay for importing asyncio.
_LAZY = {
    "AsyncLog": "threadlog.aio.log",
    "AsyncReplay": "threadlog.aio.replay",
    "AsyncTask": "threadlog.aio.task",
    "AsyncThread": "threadlog.aio.thread",
    "AsyncValues": "threadlog.aio.values",
    "ChatEndpoint": "threadlog.chat",
    "ModelError": "threadlog.chat",
    "ModelSummarizer": "threadlog.model_summarizer",
    "open_async": "threadlog.aio.log",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _LAZY:
            raise AttributeError(f"module 'threadlog' has no attribute {name!r}")
        return getattr(importlib.import_module(_LAZY[name]), name)

    def __dir__() -> list[str]:
        return [*__all__, *(name for name in globals() if name.startswith("__"))]
