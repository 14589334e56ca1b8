"""A window on a file's text, whatever its encoding, from which JSON values are taken."""

import codecs
import io
import json
import re
from collections.abc import Callable
from typing import Any, BinaryIO

from threadlog.transcripts.decoder import decode

_CHUNK = 1 << 18

# Stands for bytes that are not text. No decoder yields it, so it spoils only its own record.
_BAD_BYTES = "\udcff"
_MARK_BAD_BYTES = "threadlog.mark"

# Byte-order marks turn up in mid-file when files are joined, and Ctrl-Z ends some DOS files.
_BLANK = re.compile(r"[ \t\n\ufeff\x1a\x1e]*")
_BLANK_IN_LINE = re.compile(r"[ \t\x1a]*")
_REST_OF_LINE = re.compile(r"[^\n]*")
_TRAILING_COMMA = re.compile(r",[ \t\n]*[]}]")

# A token cut by the window's end fails no further back than this: a pair of \uXXXX escapes.
_LONGEST_TOKEN = 12

_NOT_TEXT = {
    b"\x1f\x8b": "a gzip file: unpack it, or pipe it in",
    b"\x28\xb5\x2f\xfd": "a zstd file: unpack it, or pipe it in",
    b"PK\x03\x04": "a zip file: unpack it first",
    b"PAR1": "a Parquet file, not JSON",
    b"SQLite format 3": "a SQLite database, not JSON",
}
_NOT_JSON = {"//": "a comment", "/*": "a comment", "#": "a comment", "```": "a Markdown fence"}


class Unreadable(ValueError):
    """The text at the cursor is not JSON. `line` is where that became clear."""

    def __init__(self, reason: str, line: int) -> None:
        super().__init__(reason)
        self.line = line


def _mark(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return _BAD_BYTES, error.end


codecs.register_error(_MARK_BAD_BYTES, _mark)


class Source:
    """A cursor over text. It holds what lies ahead only as far as the current value needs."""

    def __init__(self, file: BinaryIO) -> None:
        head = file.read(16)
        for magic, kind in _NOT_TEXT.items():
            if head.startswith(magic):
                raise Unreadable(f"this is {kind}", 1)
        self.encoding = json.detect_encoding(head).removesuffix("-sig")
        decoder = codecs.getincrementaldecoder(self.encoding)(_MARK_BAD_BYTES)
        self._decoder = io.IncrementalNewlineDecoder(decoder, translate=True)
        self._file = file
        # From a slow pipe, take what has come: a finished line must not wait for a full chunk.
        self._read_ready: Callable[[int], bytes] = getattr(file, "read1", file.read)
        self._text = self._decoder.decode(head).removeprefix("\ufeff")
        self._at = 0
        self._is_whole = False
        self.line = 1
        self.column = 0

    def skip_blank(self) -> str:
        """Move to the next character that is not blank, and return it. "" is the end."""
        return self._skip(_BLANK)

    def skip_line(self) -> None:
        self._skip(_REST_OF_LINE)

    def advance(self, count: int) -> None:
        end = self._at + count
        if newlines := self._text.count("\n", self._at, end):
            self.line += newlines
            self.column = end - self._text.rindex("\n", self._at, end) - 1
        else:
            self.column += count
        self._at = end

    def peek(self, offset: int = 0, *, in_line: bool = False) -> tuple[str, int]:
        """The first character at or after `offset` that is not blank, and its offset."""
        while True:
            end = self._end_of(_BLANK_IN_LINE if in_line else _BLANK, offset)
            if end < len(self._text) or not self._read_more():
                return self._text[end : end + 1], end - self._at

    def value(self, offset: int = 0) -> tuple[Any, int]:
        """The JSON value at `offset` from the cursor, and the offset of its end."""
        while True:
            try:
                value, end = decode(self._text, self._at + offset)
            except RecursionError:
                raise Unreadable("the JSON is nested too deeply", self.line) from None
            except json.JSONDecodeError as error:
                near_end = error.pos >= len(self._text) - _LONGEST_TOKEN
                if not ((near_end or error.msg.startswith("Unterminated")) and self._read_more()):
                    raise self._explain(error) from None
            else:
                if end < len(self._text) or not self._read_more():
                    return value, end - self._at

    def bad_bytes(self, length: int) -> Unreadable | None:
        """The complaint, if the next `length` characters stand for bytes that are not text."""
        at = self._text.find(_BAD_BYTES, self._at, self._at + length)
        if at < 0:
            return None
        reason = f"the text is not valid {self.encoding.upper()}: save the file as UTF-8"
        return Unreadable(reason, self._line_at(at))

    def _explain(self, error: json.JSONDecodeError) -> Unreadable:
        if (comma := self._trailing_comma(error.pos)) is not None:
            place = f"at column {self._column_at(comma)}"
            return Unreadable(f"not valid JSON: a trailing comma {place}", self._line_at(comma))
        line = self._line_at(error.pos)
        found = self._text[error.pos : error.pos + 1]
        if error.msg.startswith("Unterminated") or not found:
            return Unreadable("not valid JSON: it is cut short", line)
        if found == "\n":
            return Unreadable("not valid JSON: the line ends inside a string", line)
        what = error.msg.removesuffix(" at")
        sample = self._text[error.pos : error.pos + _LONGEST_TOKEN].partition("\n")[0]
        for mark, meaning in _NOT_JSON.items():
            if sample.startswith(mark):
                what = meaning
        place = f"at column {self._column_at(error.pos)}, found {sample!r}"
        return Unreadable(f"not valid JSON: {what[0].lower()}{what[1:]} {place}", line)

    def _trailing_comma(self, fault: int) -> int | None:
        """Its place. The decoder points at the comma or, before Python 3.13, at the bracket."""
        comma = self._text.rfind(",", self._at, fault + 1)
        found = _TRAILING_COMMA.match(self._text, comma) if comma >= 0 else None
        return comma if found and fault in (comma, found.end() - 1) else None

    def _column_at(self, at: int) -> int:
        newline = self._text.rfind("\n", self._at, at)
        return at - newline if newline >= 0 else self.column + at - self._at + 1

    def _line_at(self, at: int) -> int:
        return self.line + self._text.count("\n", self._at, at)

    def _end_of(self, pattern: re.Pattern[str], offset: int) -> int:
        match = pattern.match(self._text, self._at + offset)
        assert match is not None
        return match.end()

    def _skip(self, pattern: re.Pattern[str]) -> str:
        while True:
            self.advance(self._end_of(pattern, 0) - self._at)
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def _read_more(self) -> bool:
        if self._is_whole:
            return False
        pending = len(self._text) - self._at
        # Doubling keeps the repeated attempts at one large value linear in its size.
        data = self._file.read(pending) if pending > _CHUNK else self._read_ready(_CHUNK)
        self._is_whole = not data
        self._text = self._text[self._at :] + self._decoder.decode(data, final=self._is_whole)
        self._at = 0
        return True
