"""How many of the identifiers that later tool calls use survive in the default summary.

Each tau-bench conversation is cut before each of its replies. An identifier is a string argument
of a later call that has a digit and no space, or is in capitals, and that occurs before the cut.
The baselines keep as many characters of the same messages as the summary has, from either end.
"""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from benchmarks.harness import Bench
from benchmarks.tables import Row, Table
from tests.environment import SHARED_DATA
from threadlog import ExtractiveSummarizer

DATA = SHARED_DATA / "tau-bench-airline.json"
MORE_DATA = DATA.with_name("openai-chat.jsonl")


def run(bench: Bench) -> Iterator[Table]:
    title = "identifiers that survive, %"
    table = Table(title if DATA.exists() else f"{title} (not run: no {DATA.name})", baseline="cut")
    if DATA.exists():
        kept: Counter[str] = Counter()
        for messages in _conversations()[: bench.size(1000, quick=5)]:
            kept += _survivors(messages)
        percent = {name: 100 * count / kept["all"] for name, count in kept.items()}
        for ours in ("at once", "rolling"):
            for end in ("first", "last"):
                name = f"summarised {ours}, against the {end} characters ({kept['all']:,} uses)"
                table.rows.append(Row(name, percent[ours], percent[end], at_least=1.25))
    yield table


def _conversations() -> list[list[dict[str, Any]]]:
    found = [each["traj"] for each in json.loads(DATA.read_text("utf-8"))]
    lines = MORE_DATA.read_text("utf-8").splitlines() if MORE_DATA.exists() else []
    found += [each["messages"] for each in map(json.loads, lines) if "tau" in each["id"]]
    distinct = {json.dumps(each, sort_keys=True): each for each in found}.values()
    return [[message for message in each if message["role"] != "system"] for each in distinct]


def _survivors(messages: list[dict[str, Any]]) -> Counter[str]:
    summarize, kept = ExtractiveSummarizer(), Counter[str]()
    rolling, done = None, 0
    for cut, message in enumerate(messages):
        if message["role"] != "assistant" or not cut:
            continue
        rolling, done = summarize(rolling, messages[done:cut]), cut
        before = "\n".join(map(_text, messages[:cut]))
        needed = {
            word for later in messages[cut:] for word in _identifiers(later) if word in before
        }
        if not needed:
            continue
        summary = summarize(None, messages[:cut])
        if len(before) > len(summary):  # Otherwise nothing had to be left out.
            texts = {
                "all": before,
                "at once": summary,
                "rolling": rolling,
                "first": before[: max(len(summary), len(rolling))],
                "last": before[-max(len(summary), len(rolling)) :],
            }
            kept.update(name for name, text in texts.items() for word in needed if word in text)
    return kept


def _arguments(message: dict[str, Any]) -> list[str]:
    return [call["function"]["arguments"] for call in message.get("tool_calls") or ()]


def _text(message: dict[str, Any]) -> str:
    return " ".join([message.get("content") or "", *_arguments(message)])


def _identifiers(message: dict[str, Any]) -> Iterator[str]:
    pending = [json.loads(text) for text in _arguments(message)]
    for value in pending:
        if isinstance(value, dict | list):
            pending += value.values() if isinstance(value, dict) else value
        elif isinstance(value, str) and " " not in value and len(value) >= 3:
            yield from [value] if value.isupper() or any(map(str.isdigit, value)) else []
