"""Writes one store's fixture: the database, its events, and what is read from it."""

import json
from pathlib import Path
from unittest import mock

import threadlog
from tests.compatibility import dumps, frameworks, readings, story
from threadlog.analytics import Analytics
from threadlog.consumers import Consumer
from threadlog.event_files import export_events
from threadlog.kafka import Relay, Topic

EVENT_FILE = "event-file.jsonl"


def write_fixture(kind: str, url: str, topic: Topic | None, folder: Path) -> None:
    """`url` is an empty store. On SQL stores, consumers keep their tables beside the log's."""
    has_tables = kind != "redis"
    folder.mkdir(parents=True)
    with mock.patch("socket.gethostname", return_value="host"), threadlog.open(url) as log:
        story.write(log, url)
        frameworks.write(log)
        if topic:
            Relay(log, topic, name="relay").catch_up()
        if has_tables:
            catch_up(log, url)
        story.erase(log)
        if has_tables:
            catch_up(log, url)
        log.thread("keyed").append("x.refunded", {"cents": 30})  # No follower has read this.

        _write_lines(folder / "events.jsonl", readings.plain(log.feed(limit=100_000)))
        reader = readings.Reader(log, url)
        answers = (
            {"read": name, "of": arguments, "gives": reader.answer(name, arguments)}
            for name, arguments in readings.questions(log, has_tables=has_tables)
        )
        _write_lines(folder / "readings.jsonl", answers)
        if kind == "sqlite":
            with (folder / EVENT_FILE).open("wb") as file:
                for thread in log.threads():
                    export_events(log.thread(thread.id), file)
    dumps.save(kind, url, folder)


def catch_up(log: threadlog.Log, url: str) -> list[int]:
    with Analytics(url) as analytics, Consumer(story.Refunds(), url) as refunds:
        return [analytics.catch_up(log), refunds.catch_up(log)]


def _write_lines(path: Path, values) -> None:
    lines = (f"{json.dumps(value, ensure_ascii=False)}\n" for value in values)
    path.write_bytes("".join(lines).encode())
