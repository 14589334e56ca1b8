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
from threadlog.projections.context.model import BudgetTooSmall, Context, Repair, RepairKind
from threadlog.projections.custom import Projection
from threadlog.projections.diagnosis import Diagnosis
from threadlog.projections.diff import Diff, diff
from threadlog.projections.digest import ExtractiveSummarizer
from threadlog.projections.formats import Role, Usage
from threadlog.projections.machines import TODO, Machine
from threadlog.projections.messages import Message
from threadlog.projections.state import AgentState, ConfidenceUpdate, ThreadStatus
from threadlog.projections.summaries import Summary
from threadlog.projections.tasks import TaskState, TaskStep
from threadlog.projections.tokens import estimate_tokens
from threadlog.projections.values import ValueEntry
from threadlog.replay import Divergence, Replay
from threadlog.task import Task
from threadlog.thread import Thread
from threadlog.values import Values

if TYPE_CHECKING:
    from threadlog.aio.log import AsyncLog, open_async
    from threadlog.aio.task import AsyncTask
    from threadlog.aio.thread import AsyncThread
    from threadlog.aio.values import AsyncValues
    from threadlog.chat import ChatEndpoint, ModelError
    from threadlog.model_summarizer import ModelSummarizer

__all__ = [
    "TODO",
    "AccessDenied",
    "AgentState",
    "Ancestor",
    "AsyncLog",
    "AsyncTask",
    "AsyncThread",
    "AsyncValues",
    "BudgetTooSmall",
    "CallStatus",
    "ChatEndpoint",
    "ConfidenceRule",
    "ConfidenceUpdate",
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
    "Repair",
    "RepairKind",
    "Replay",
    "Role",
    "RunSuperseded",
    "StoreUnavailable",
    "Summary",
    "Task",
    "TaskState",
    "TaskStep",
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
    "AsyncThread": "threadlog.aio.thread",
    "AsyncTask": "threadlog.aio.task",
    "ModelSummarizer": "threadlog.model_summarizer",
    "ChatEndpoint": "threadlog.chat",
    "ModelError": "threadlog.chat",
    "AsyncValues": "threadlog.aio.values",
    "open_async": "threadlog.aio.log",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _LAZY:
            raise AttributeError(f"module 'threadlog' has no attribute {name!r}")
        return getattr(importlib.import_module(_LAZY[name]), name)
