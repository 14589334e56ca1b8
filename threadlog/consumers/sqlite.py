"""A projection's tables in a SQLite file, or in memory."""

import os
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from threadlog.consumers.databases import Access, Database
from threadlog.consumers.projection import ProjectionFailed, Transaction
from threadlog.engine.errors import InvalidEvent, StoreUnavailable
from threadlog.engine.forking import no_forks
from threadlog.engine.stores.sqlite_connections import (
    BUSY_SECONDS,
    FileConnections,
    MemoryConnections,
    translated,
)

T = TypeVar("T")


class _Transaction:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def execute(self, sql: str, parameters: Sequence[Any] = ()) -> list[Any]:
        try:
            return self._connection.execute(sql, parameters).fetchall()
        except (OverflowError, UnicodeEncodeError, sqlite3.DataError) as error:
            raise InvalidEvent(f"a value cannot be stored: {error}") from None
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorname", "SQLITE_ERROR")
            if code.startswith(("SQLITE_ERROR", "SQLITE_CONSTRAINT", "SQLITE_MISMATCH")):
                raise ProjectionFailed(f"{error}, in: {' '.join(sql.split())}") from error
            raise


class SQLiteDatabase(Database):
    blob = "BLOB"

    def __init__(self, path: str | None) -> None:
        self._in_memory = path is None
        self._connections = MemoryConnections() if path is None else _connections_to(path)
        self.location = self._connections.location
        try:
            self._use_write_ahead_log()
        except BaseException:
            self.close()
            raise

    def _use_write_ahead_log(self) -> None:
        """With it, a BI tool's long query does not hold up the consumer."""
        deadline = time.monotonic() + BUSY_SECONDS
        while True:
            try:
                self._connections.writer().execute("PRAGMA journal_mode = WAL").fetchall()
                return
            except sqlite3.Error as error:
                # The switch does not wait for other processes, as statements do.
                if "locked" not in str(error) or time.monotonic() > deadline:
                    raise translated(error, self.location) from None
                time.sleep(0.01)

    def transact(self, access: Access, work: Callable[[Transaction], T]) -> T:
        with self._connections.write_lock:
            try:
                with self._connections.writer() as connection:
                    connection.execute("BEGIN" if access == "read" else "BEGIN IMMEDIATE")
                    return work(_Transaction(connection))
            except sqlite3.Error as error:
                raise translated(error, self.location) from error

    def scrub(self) -> None:
        if self._in_memory:
            return
        with self._connections.write_lock:
            try:
                connection = self._connections.writer()
                # `secure_delete` misses the copies that a row leaves as it moves between pages.
                connection.execute("VACUUM")
                blocked = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()[0][0]
            except sqlite3.Error as error:
                raise translated(error, self.location) from error
        if blocked:
            raise StoreUnavailable(
                "erased rows are deleted, but a reader keeps the write-ahead log of "
                f"{self.location} from being emptied; the next catch-up tries again"
            )

    def close(self) -> None:
        self._connections.close()


def _connections_to(path: str) -> FileConnections:
    try:
        file = Path(path).expanduser().resolve()
        with no_forks(), suppress(FileExistsError):
            os.close(os.open(file, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
    except (OSError, ValueError, RuntimeError) as error:
        raise StoreUnavailable(
            f"cannot open {path}: {getattr(error, 'strerror', None) or error}"
        ) from None
    return FileConnections(f"{file.as_uri()}?mode=rw", path)
