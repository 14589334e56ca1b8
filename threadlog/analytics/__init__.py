"""Tools, tokens, confidence and tasks across all threads. See docs/analytics.md."""

from threadlog.analytics.consumer import Analytics
from threadlog.analytics.report import (
    ActivityStats,
    ConfidenceStats,
    Report,
    TaskStats,
    ToolStats,
)

__all__ = ["ActivityStats", "Analytics", "ConfidenceStats", "Report", "TaskStats", "ToolStats"]
