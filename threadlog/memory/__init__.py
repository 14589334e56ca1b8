"""Long-term memory: facts about a user, with search, conflicts and history."""

from threadlog.memory.aio import AsyncMemory
from threadlog.memory.embedders import Embedder, MiniLM
from threadlog.memory.memory import Memory
from threadlog.memory.models import ChatExtractor, ChatJudge
from threadlog.memory.tools import AsyncMemoryTools, MemoryTools
from threadlog.memory.verdicts import Verdict

__all__ = [
    "AsyncMemory",
    "AsyncMemoryTools",
    "ChatExtractor",
    "ChatJudge",
    "Embedder",
    "Memory",
    "MemoryTools",
    "MiniLM",
    "Verdict",
]
