"""Reads the conversations in a transcript file, one at a time."""

from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from threadlog.transcripts.records import Record, read_records
from threadlog.transcripts.wrappers import NotATranscript, Transcript, id_of, is_message, unwrap


class Conversation(NamedTuple):
    """`number` counts the file's records from 1, broken ones too, so a repair renames nothing."""

    line: int
    number: int
    id: str | None
    transcript: Transcript


class Problem(NamedTuple):
    """Why a part of a file cannot be imported."""

    line: int
    reason: str


def read_conversations(file: BinaryIO) -> Iterator[Conversation | Problem]:
    """Yield each conversation, or the reason why it cannot be read. Memory holds one at a time."""
    loose: list[Record] = []
    conversations = problems = previous_line = 0
    for number, record in enumerate(read_records(file, is_message), 1):
        if is_message(record.value):
            loose.append(record)
        else:
            found = _conversation(record, number)
            if isinstance(found, Problem) and record.line == previous_line:
                found = Problem(found.line, f"record {number}: {found.reason}")
            previous_line = record.line
            conversations += isinstance(found, Conversation)
            problems += isinstance(found, Problem)
            yield found
        if conversations:
            yield from (Problem(each.line, "a message outside any conversation") for each in loose)
            loose.clear()
    if loose and problems:
        yield Problem(loose[0].line, "the conversation that starts here has a broken message")
    elif loose:
        yield _conversation(Record(loose[0].line, [each.value for each in loose]), 1)
    elif not conversations and not problems:
        yield Problem(1, "the file is empty")


def _conversation(record: Record, number: int) -> Conversation | Problem:
    if record.fault is not None:
        return Problem(record.line, record.fault)
    try:
        return Conversation(record.line, number, id_of(record.value), unwrap(record.value))
    except NotATranscript as error:
        return Problem(record.line, str(error))
