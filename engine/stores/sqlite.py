"""The SQLite store: a file in WAL mode with a full sync on each commit, or a database in memory.

Positions are rowids. SQLite would reuse the highest one if its row were deleted, which never
happens: erasure adds its tombstone before it deletes.
"""

import os
import sqlite3
import time
import uuid
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

from eventsourcing.sqlite import SQLiteRecorder

from threadlog.engine.errors import NotFound, StoreUnavailable, ThreadlogError
from threadlog.engine.forking import ForkAware, no_forks
from threadlog.engine.records import Append, Load, Register, Snapshot, Stream
from threadlog.engine.store import FORMAT_VERSION, Outcome, SharesCommits, check_format
from threadlog.engine.stores import sql, sql_copy, sqlite_append
from threadlog.engine.stores.sqlite_append import queries_on
from threadlog.engine.stores.sqlite_commits import SharedCommits
from threadlog.engine.stores.sqlite_connections import (
    BUSY_SECONDS,
    FileConnections,
    MemoryConnections,
    translated,
)

T = TypeVar("T")

_OLDEST_SQLITE = (3, 35)


class SQLiteStore(sql.SqlStore, SharesCommits, SQLiteRecorder, ForkAware):
    datastore: FileConnections

    @classmethod
    def on_file(cls, path: str, *, create: bool) -> Self:
        try:
            file = Path(path).expanduser().absolute()
            if file.is_dir():
                raise StoreUnavailable(f"{path} is a folder, not a database file")
            if create:
                _create_private(file.resolve())
            elif not file.exists():
                raise NotFound(f"there is no database at {path}")
        except (OSError, ValueError, RuntimeError) as error:
            reason = getattr(error, "strerror", None) or error
            raise StoreUnavailable(f"cannot open {path}: {reason}") from None
        return cls(FileConnections(f"{file.as_uri()}?mode=rw", path), create=create)

    @classmethod
    def in_memory(cls) -> Self:
        return cls(MemoryConnections(), create=True)

    def __init__(self, datastore: FileConnections, *, create: bool) -> None:
        if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            raise StoreUnavailable(f"SQLite 3.35 or newer is needed, not {sqlite3.sqlite_version}")
        SQLiteRecorder.__init__(self, datastore)
        self.location = datastore.location
        self._commits = SharedCommits(self.datastore, self._commit)
        try:
            self.log_id = self._open(create)
        except BaseException:
            datastore.close()
            raise
        self.watch_forks()

    def construct_create_table_statements(self) -> list[str]:
        return sql.schema(
            serial="INTEGER PRIMARY KEY",
            integer="INTEGER",
            text="TEXT",
            blob="BLOB",
            clustered=" WITHOUT ROWID",
        )

    def _open(self, create: bool) -> str:
        deadline = time.monotonic() + BUSY_SECONDS
        while True:
            try:
                return self._check_or_create(create)
            except sqlite3.Error as error:
                # Switching to WAL does not wait for other processes, as statements do.
                if "locked" not in str(error) or time.monotonic() > deadline:
                    raise translated(error, self.location) from None
                time.sleep(0.01)

    def _check_or_create(self, create: bool) -> str:
        log_id = self._stored_log_id(self.datastore.query)
        if log_id is not None:
            if create:  # A file that was restored from a dump is not in WAL mode.
                self.datastore.query("PRAGMA journal_mode = WAL", ())
            return log_id
        if not create:
            raise NotFound(f"there is no log in {self.location}")
        with self.datastore.write_lock:
            writer = self.datastore.writer()
            # A commit writes a few pages with little in each, so small pages make it quicker.
            writer.executescript("PRAGMA page_size = 2048; PRAGMA journal_mode = WAL;")
            return _in_transaction(writer, self._create_schema)

    def _stored_log_id(self, query: sql.Query) -> str | None:
        names = {name for (name,) in query("SELECT name FROM sqlite_master", ())}
        if not names:
            return None
        if "threadlog_meta" not in names:
            raise StoreUnavailable(f"{self.location} is not a threadlog database")
        meta = dict(query("SELECT name, value FROM threadlog_meta", ()))
        check_format(meta.get("format_version", "unknown"), self.location)
        return str(meta["log_id"])

    def _create_schema(self, connection: sqlite3.Connection) -> str:
        if log_id := self._stored_log_id(queries_on(connection)):
            return log_id
        for statement in self.create_table_statements:
            connection.execute(statement)
        log_id = str(uuid.uuid4())
        connection.execute(
            "INSERT INTO threadlog_meta VALUES ('format_version', ?), ('log_id', ?)",
            (str(FORMAT_VERSION), log_id),
        )
        return log_id

    def append(self, append: Append) -> int | None:
        (outcome,) = self.append_together([append])
        if isinstance(outcome, ThreadlogError):
            raise outcome
        return outcome

    def append_together(self, appends: Sequence[Append]) -> Sequence[Outcome]:
        # A thread that was interrupted may have committed them, and left them to be tried again.
        outcomes = zip(appends, self._commits.join(appends), strict=True)
        return [outcome or self._checked_conflict(append) for append, outcome in outcomes]

    def _checked_conflict(self, append: Append) -> Outcome:
        try:
            return self._key_if_stored(append)
        except ThreadlogError as error:  # The others are stored, and must not fail with it.
            return error

    def _commit(self, appends: Sequence[Append]) -> Sequence[Outcome]:
        try:
            return self._transact(partial(sqlite_append.insert, appends=appends))
        except ThreadlogError as error:
            if len(appends) == 1 or _is_busy(error):
                return [error] * len(appends)
        # The cause may be one append alone, such as one too large for the disk's free space.
        return [outcome for append in appends for outcome in self._commit([append])]

    def _transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return _in_transaction(self.datastore.writer(), work)
        except sqlite3.Error as error:
            raise translated(error, self.location) from error

    def _query(self, sql: str, parameters: Sequence[Any]) -> list[Any]:
        try:
            return self.datastore.query(sql, parameters)
        except sqlite3.Error as error:
            raise translated(error, self.location) from error

    def _change(self, sql: str, parameters: Sequence[Any]) -> list[Any]:
        with self.datastore.write_lock:
            return self._transact(lambda db: queries_on(db)(sql, parameters))

    def save_snapshots(self, stream: Stream, snapshots: Sequence[Snapshot]) -> None:
        def save(connection: sqlite3.Connection) -> None:
            query = queries_on(connection)
            if sql.unerased(query, stream):
                sql.insert_snapshots(query, stream.key, snapshots)

        with self.datastore.write_lock:
            self._transact(save)

    def scrub(self) -> None:
        # secure_delete is not enough: when SQLite moves a row to another page, it may leave a
        # copy in the first page's free space, and deleting the row later does not reach that.
        if isinstance(self.datastore, MemoryConnections):
            return
        try:
            reason = None if self._rebuild() else "a reader holds on to its write-ahead log"
        except StoreUnavailable as error:
            reason = str(error.__cause__ or error)
        if reason:
            raise StoreUnavailable(
                f"the content is erased, but traces may be left in {self.location} ({reason}): "
                "erase again later"
            )

    def reclaim(self) -> None:
        # Freeing whole pages would not do: a stream's rows share theirs with other streams' rows.
        self._rebuild()

    def _rebuild(self) -> bool:
        """Write the file anew, and return whether its write-ahead log could then be emptied."""
        with self.datastore.write_lock:
            try:
                writer = self.datastore.writer()
                writer.execute("VACUUM")
                return not writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()[0][0]
            except sqlite3.Error as error:
                raise translated(error, self.location) from error

    def begin_copy(self, log_id: str, claim: Register) -> bool:
        def begin(connection: sqlite3.Connection) -> bool:
            return sql_copy.begin(queries_on(connection), log_id, claim, "DELETE FROM")

        with self.datastore.write_lock:
            if begun := self._transact(begin):
                self.log_id = log_id
        return begun

    def load(self, load: Load, claim: Register) -> bool:
        def insert(connection: sqlite3.Connection) -> bool:
            if held := sql_copy.holds(queries_on(connection), claim):
                for statement, records in sql_copy.inserts(load):
                    connection.executemany(statement, records)
            return held

        with self.datastore.write_lock:
            return self._transact(insert)

    def close(self) -> None:
        self.datastore.close()

    def after_fork_in_child(self) -> None:
        self._commits = SharedCommits(self.datastore, self._commit)


def _is_busy(error: ThreadlogError) -> bool:
    return getattr(error.__cause__, "sqlite_errorname", "").startswith("SQLITE_BUSY")


def _create_private(file: Path) -> None:
    # SQLite gives the WAL the same permissions. Closing a descriptor drops every lock that the
    # process holds on the file, so no other thread may connect until this one is closed.
    with no_forks(), suppress(FileExistsError):
        if not file.exists():
            os.close(os.open(file, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))


def _in_transaction(connection: sqlite3.Connection, work: Callable[[sqlite3.Connection], T]) -> T:
    try:
        # A deferred transaction that reads first fails at once when another process writes.
        connection.execute("BEGIN IMMEDIATE")
        result = work(connection)
        connection.execute("COMMIT")
    except BaseException:
        with suppress(sqlite3.Error):
            connection.rollback()
        raise
    return result
