"""One part of the analytics report as CSV, in which no name can act as a formula."""

import csv
import re
from typing import Any, TextIO

from threadlog.analytics import ConfidenceStats, Report, TaskStats, ToolStats
from threadlog.analytics.report import ACTIVITY_FIGURES, ACTIVITY_KEYS
from threadlog.cli.terminal import safe

_COLUMNS = {
    "tools": ToolStats.__struct_fields__,
    **{part: (*keys, *ACTIVITY_FIGURES) for part, keys in ACTIVITY_KEYS.items()},
    "confidence": ConfidenceStats.__struct_fields__,
    "tasks": TaskStats.__struct_fields__,
}
PARTS = list(_COLUMNS)

# Also after a semicolon, where spreadsheets in many locales start a cell; and in full width.
_FORMULA = re.compile(r"""(^|;)(?=[\s"\ufeff]*[-=+@\uff0d\uff1d\uff0b\uff20])""")


def write(report: Report, part: str, file: TextIO) -> None:
    rows = [report.totals] if part == "totals" else getattr(report, part)
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(_COLUMNS[part])
    writer.writerows([_cell(getattr(row, name)) for name in _COLUMNS[part]] for row in rows)


def _cell(value: Any) -> Any:
    return _FORMULA.sub(r"\1'", safe(value)) if isinstance(value, str) else value
