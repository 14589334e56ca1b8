"""Facts as text: their ids, when two are the same, and the line that a model is shown."""

import re
import unicodedata

from threadlog.engine.events.facts import ConflictFound
from threadlog.engine.records import Row
from threadlog.engine.times import to_datetime

_ID = re.compile(r"([0-9]{1,15})-([0-9]{1,15})-[0-9a-f]{8}")
_ANNOTATION = re.compile(r" \(noted \d{4}-\d\d-\d\d[;)]")


def id_of(stream_key: int, row: Row) -> str:
    """It says where the event is. The hash keeps a typo, or another log's id, from matching."""
    return f"{stream_key}-{row.version}-{row.hash[:4].hex()}"


def place_of(id: str) -> tuple[int, int] | None:
    """The stream's key and the version that an id names, if it is well formed."""
    match = _ID.fullmatch(id)
    return (int(match[1]), int(match[2])) if match else None


def fingerprint(text: str) -> str:
    """Texts are the same fact if they differ only in case, spacing or a closing full stop."""
    folded = " ".join(unicodedata.normalize("NFC", text).casefold().split())
    return folded.rstrip(".!。 ") or folded


def recalled_line(text: str, time: int, role: str | None, doubt: ConflictFound | None) -> str:
    notes = [f"noted {to_datetime(time):%Y-%m-%d}"]
    if role == "assistant":
        notes.append("said by the assistant")
    if doubt is not None and doubt.kind == "partial":
        notes.append("needs context: it holds only in some cases")
    elif doubt is not None:
        notes.append(f"in doubt, so ask the user: {doubt.question}")
    return " ".join(f"{text} ({'; '.join(notes)})".split())


def text_in_line(line: str) -> str | None:
    """The fact's own text, if this has the form of a recalled line."""
    match = _ANNOTATION.search(line)
    return line[: match.start()].strip().removeprefix("- ") if match else None
