"""Real conversations on disk, indexes included, against the bytes of their JSON Lines file.

The file is openai-chat.jsonl, from the public data beside the checkout. Each message is a write.
"""

import json
from collections.abc import Iterator

import threadlog
from benchmarks.contenders import bytes_on_disk
from benchmarks.harness import STORES, Bench, CannotRun
from benchmarks.tables import Row, Table
from tests.environment import SHARED_DATA

AGAINST_JSON = 1.1


def run(bench: Bench) -> Iterator[Table]:
    lines = conversations(bench)
    table = Table(f"{len(lines)} conversations on disk, MB", baseline="JSON")
    for kind, name in STORES.items():
        url = bench.new_url(kind)
        store(url, lines)
        sizes = bytes_on_disk(url) / 1e6, sum(map(len, lines)) / 1e6
        table.rows.append(Row(name, *sizes, at_most=AGAINST_JSON))
    yield table


def conversations(bench: Bench) -> list[bytes]:
    source = SHARED_DATA / "openai-chat.jsonl"
    if not source.exists():
        raise CannotRun(f"there is no {source}")
    return source.read_bytes().splitlines(keepends=True)[: 10 if bench.quick else None]


def store(url: str, lines: list[bytes]) -> None:
    with threadlog.open(url) as log:
        for chat in map(json.loads, lines):
            thread = log.thread(chat["id"])
            for message in chat["messages"]:
                thread.add_message(message)
            if [message.raw for message in thread.state().messages] != chat["messages"]:
                raise AssertionError(f"{chat['id']} does not read back as it was given")
