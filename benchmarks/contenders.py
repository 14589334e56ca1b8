"""threadlog and the bare databases behind one interface, at equal durability.

The bare ones are the floor: one table, JSON from msgspec, one commit a step, and nothing checked.
"""

import contextlib
import itertools
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Self

import msgspec
import psycopg

import threadlog
from benchmarks.workload import PROMPT, Step

Writer = Callable[[Step], object]


class Contender(ABC):
    """An open store at `url`, closed on leaving its context."""

    def __init__(self, url: str) -> None:
        self.url = url

    @abstractmethod
    def begin(self, thread_id: str) -> Writer:
        """Store the prompt of a new thread, and return what stores each step durably."""

    @abstractmethod
    def load(self, thread_id: str, iteration: int | None = None) -> list[object]:
        """On a new connection, read the content of every message up to an iteration."""

    @abstractmethod
    def close(self) -> None: ...

    def fill(self, thread_id: str, steps: Iterable[Step]) -> Writer:
        """Begin a thread and store these steps one by one, as an agent would have."""
        write = self.begin(thread_id)
        for step in steps:
            write(step)
        return write

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


class Threadlog(Contender):
    """A step is one `batch()`."""

    def __init__(self, url: str) -> None:
        super().__init__(url)
        self.log = threadlog.open(url)

    def begin(self, thread_id: str) -> Writer:
        thread = self.log.thread(thread_id)
        thread.add_message(PROMPT)
        return lambda step: self._write(thread, step)

    def load(self, thread_id: str, iteration: int | None = None) -> list[object]:
        with threadlog.open(self.url) as log:
            state = log.thread(thread_id).state(iteration=iteration)
            return [message.content for message in state.messages]

    def close(self) -> None:
        self.log.close()

    def _write(self, thread: threadlog.Thread, step: Step) -> None:
        with thread.batch():
            _add(thread, step)


class Unbatched(Threadlog):
    """The same three calls without `batch()`: three commits."""

    def _write(self, thread: threadlog.Thread, step: Step) -> None:
        _add(thread, step)


class DurableToolStart(Threadlog):
    """The tool goes through `run_tool`, which commits its start and its outcome: four commits."""

    def _write(self, thread: threadlog.Thread, step: Step) -> None:
        thread.add_message(step.reply)
        thread.run_tool(step.call_id, lambda query: step.result["content"])
        thread.set_confidence(step.confidence)


def _add(thread: threadlog.Thread, step: Step) -> None:
    thread.add_message(step.reply)
    thread.add_message(step.result)
    thread.set_confidence(step.confidence)


class _Bare(Contender):
    placeholder: str
    binary: str

    def __init__(self, url: str) -> None:
        super().__init__(url)
        self._connection = self._connect()
        self._connection.execute(
            f"CREATE TABLE events (thread text, version integer, data {self.binary},"
            " PRIMARY KEY (thread, version))"
        )

    @abstractmethod
    def _connect(self) -> sqlite3.Connection | psycopg.Connection:
        """A connection on which each statement is a durable transaction."""

    def begin(self, thread_id: str) -> Writer:
        row = f"({', '.join([self.placeholder] * 3)})"
        insert_one = f"INSERT INTO events VALUES {row}"
        insert_three = f"{insert_one}, {row}, {row}"
        execute, encode = self._connection.execute, msgspec.json.encode
        execute(insert_one, (thread_id, 1, encode(PROMPT)))
        versions = itertools.count(2)

        def write(step: Step) -> None:
            values = []
            for data in (step.reply, step.result, {"confidence": step.confidence}):
                values += (thread_id, next(versions), encode(data))
            execute(insert_three, values)

        return write

    def load(self, thread_id: str, iteration: int | None = None) -> list[object]:
        last = 2**31 - 1 if iteration is None else 1 + 3 * iteration
        mark = self.placeholder
        query = f"SELECT data FROM events WHERE thread = {mark} AND version <= {mark}"
        with contextlib.closing(self._connect()) as connection:
            rows = self._read(connection, f"{query} ORDER BY version", (thread_id, last))
        events = [msgspec.json.decode(data) for (data,) in rows]
        return [event["content"] for event in events if "role" in event]

    def _read(self, connection, query: str, values: tuple) -> list[tuple]:
        return connection.execute(query, values).fetchall()

    def close(self) -> None:
        self._connection.close()


class BareSQLite(_Bare):
    placeholder, binary = "?", "blob"

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self.url, isolation_level=None)
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")
        return connection


class BarePostgres(_Bare):
    placeholder, binary = "%s", "bytea"

    def _connect(self) -> psycopg.Connection:
        return psycopg.connect(self.url, autocommit=True)

    def _read(self, connection, query: str, values: tuple) -> list[tuple]:
        return connection.execute(query, values, binary=True).fetchall()


BARE = {"sqlite": BareSQLite, "postgres": BarePostgres}


def bytes_on_disk(url: str) -> int:
    """Tables and indexes of a store that nobody has open, without PostgreSQL's own WAL."""
    if not url.startswith("postgres"):
        path = Path(url)
        return sum(file.stat().st_size for file in path.parent.glob(f"{path.name}*"))
    with psycopg.connect(url) as connection:
        query = "SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables"
        return int(connection.execute(query).fetchone()[0])
