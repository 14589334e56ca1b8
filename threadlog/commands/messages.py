"""Adding messages: each is stamped with its iteration, and its calls and results become events."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from threadlog.commands import call_records, confidence
from threadlog.commands.handle import Handle, ThreadDraft
from threadlog.engine.errors import InvalidEvent
from threadlog.engine.events.messages import MessageAdded
from threadlog.engine.events.tools import ToolAnswered, ToolFinished, ToolRequested
from threadlog.engine.transaction import key_for
from threadlog.engine.values import optional_text, plain
from threadlog.projections import formats, spans
from threadlog.projections.calls import CallStatus
from threadlog.projections.formats import FORMATS, Format, Request, Result, Role
from threadlog.projections.messages import format_of


def add_messages(
    handle: Handle,
    raws: Sequence[dict[str, Any]],
    format: str | None,
    model: str | None,
    usage: object,
    key: str | None,
    expected_version: int | None,
) -> int:
    known, model = checked_format(format), optional_text(model, "model")
    counts = None if usage is None else plain(usage, "usage")
    if not isinstance(counts, dict | None):
        raise InvalidEvent(f"usage must be a dict of token counts, not {type(usage).__name__}")

    def command(draft: ThreadDraft) -> int:
        replies: Sequence[int] = ()
        if model is not None or counts is not None:
            replies = _replies_among(raws, known or draft.view.format)
        for index, raw in enumerate(raws):
            emit_message(
                draft,
                raw,
                known,
                model=model if index in replies else None,
                usage=counts if index in replies[-1:] else None,
            )
        return draft.version

    return handle.write(
        command, key_for(key, MessageAdded.TYPE, raws, known, model, counts), expected_version
    )


def checked_format(format: object) -> Format | None:
    if format is not None and format not in FORMATS:
        raise InvalidEvent(f"format must be one of {', '.join(FORMATS)}, not {format!r}")
    return None if format is None else format_of(str(format))


def checked_messages(messages: object) -> list[dict[str, Any]]:
    if (
        isinstance(messages, str | bytes | Mapping)
        or not isinstance(messages, Iterable)
        or hasattr(messages, "model_dump")
    ):
        raise InvalidEvent(f"messages must be a list of messages, not {type(messages).__name__}")
    return [checked_message(item, f"messages[{index}]") for index, item in enumerate(messages)]


def checked_message(message: object, what: str = "message") -> dict[str, Any]:
    raw = plain(message, what)
    if not isinstance(raw, dict):
        raise InvalidEvent(f"{what} must be a dict or an SDK object, not {type(message).__name__}")
    if not (isinstance(raw.get("role"), str) or isinstance(raw.get("type"), str)):
        hint = ""
        if "choices" in raw:
            hint = ": pass response.choices[0].message"
        elif isinstance(raw.get("output"), list):
            hint = ": pass response.output to add_messages()"
        raise InvalidEvent(f"{what} has neither a 'role' nor a 'type'{hint}")
    return raw


def _replies_among(raws: Sequence[dict[str, Any]], format: str | None) -> list[int]:
    """Where `model` and `usage` belong: on what the model wrote, or else on the last message."""
    return [
        index
        for index, raw in enumerate(raws)
        if formats.role_of(raw, format_of(formats.detect(raw) or format)) is Role.assistant
    ] or [len(raws) - 1]


def emit_message(
    draft: ThreadDraft,
    raw: dict[str, Any],
    format: Format | None = None,
    *,
    model: str | None = None,
    usage: dict[str, Any] | None = None,
    extra: Any = None,
) -> int:
    """Emit a plain message and the events of its calls and results. Returns its version."""
    stored = format or formats.detect(raw) or draft.view.format
    format = format_of(stored)
    is_reply = formats.role_of(raw, format) is Role.assistant
    if is_reply:
        # A whole Anthropic response is a message, and brings these along.
        if model is None and isinstance(raw.get("model"), str):
            model = raw["model"]
        if usage is None and isinstance(raw.get("usage"), dict):
            usage = raw["usage"]
    requests, results = formats.calls_in(raw, format), formats.results_in(raw, format)
    answers = _pair(draft, requests, results) if results else []
    version = draft.emit(
        MessageAdded(
            raw,
            stored,
            model,
            usage,
            tuple(answer.derived for answer in answers if answer and answer.derived),
            None in answers,
            extra,
        ),
        new_iteration=is_reply and not (format == "responses" and draft.view.in_reply),
    )
    emit_requests(draft, requests, version, format)
    for part, (result, answer) in enumerate(zip(results, answers, strict=True)):
        if answer is None:
            continue
        if answer.has_outcome:
            draft.emit(ToolAnswered(answer.ref, version, result.id))
        else:
            status = CallStatus.failed if result.failed else CallStatus.succeeded
            draft.emit(
                ToolFinished(answer.ref, answer.name, status.value, result.id, version, part)
            )
    confidence.judge_outcomes(draft, version)
    return version


def emit_requests(
    draft: ThreadDraft, requests: Iterable[Request], message: int, format: Format
) -> None:
    for call in requests:
        draft.emit(
            ToolRequested(
                call.name, message, format, call.id, call.arguments, call.kind, call.hosted
            )
        )


class _Answer(NamedTuple):
    """The call that a result belongs to."""

    ref: int
    name: str
    has_outcome: bool = False
    # The version of the message that was derived from that outcome.
    derived: int | None = None


def _pair(
    draft: ThreadDraft, requests: Sequence[Request], results: Sequence[Result]
) -> list[_Answer | None]:
    """Find each result's call before its message is emitted. None marks a stray result."""
    answers: list[_Answer | None] = []
    taken: set[int] = set()
    for result in results:
        answer = next((a for a in _candidates(draft, requests, result) if a.ref not in taken), None)
        answers.append(answer)
        if answer is not None:
            taken.add(answer.ref)
    return answers


def _candidates(
    draft: ThreadDraft, requests: Sequence[Request], result: Result
) -> Iterable[_Answer]:
    """The calls that `result` could answer, best first, reading the store only if it must."""

    def matches(id: str | None, name: str) -> bool:
        return id == result.id and (id is not None or result.name in (None, name))

    for ref, request in enumerate(requests, start=draft.version + 2):
        if matches(request.id, request.name):
            yield _Answer(ref, request.name)
    view = draft.view
    if view.derived_in != draft.iteration:
        for ref in view.open_refs_of(draft.iteration):
            if matches(view.calls[ref].id, view.calls[ref].name):
                yield _Answer(ref, view.calls[ref].name)
    for record in call_records.of_latest_reply(draft, result.id, matches):
        if record.outcome is None:
            yield _Answer(record.ref, record.request.name)
        elif not any(spans.shows(view.spans, spans.single(at)) for at in record.answers):
            yield _Answer(record.ref, record.request.name, True, record.derived)
