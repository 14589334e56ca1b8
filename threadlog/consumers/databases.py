"""Where a projection's tables live."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Literal, TypeVar

from threadlog.consumers.projection import Transaction
from threadlog.engine.errors import StoreUnavailable
from threadlog.engine.extras import needs_extra

T = TypeVar("T")

Access = Literal["read", "write", "define"]
"""A reader sees one moment. Writers may run side by side, but not beside one that defines."""

_FORMS = "use a file path, sqlite:///path, postgresql://user:password@host/database or memory://"


class Database(ABC):
    """Safe across threads. Its failures are raised as `StoreUnavailable`."""

    location: str
    #: The column type for bytes.
    blob: str

    @abstractmethod
    def transact(self, access: Access, work: Callable[[Transaction], T]) -> T:
        """Commit all that `work` does, or nothing. It may be called again, even after a commit."""

    @abstractmethod
    def scrub(self) -> None:
        """Clear deleted rows out of the database's files."""

    @abstractmethod
    def close(self) -> None: ...


def open_database(url: str | os.PathLike[str]) -> Database:
    from threadlog.consumers.sqlite import SQLiteDatabase

    if isinstance(url, os.PathLike):
        return SQLiteDatabase(os.fspath(url))
    if not isinstance(url, str):
        raise StoreUnavailable(f"no database was named for the tables: {_FORMS}")
    if url in ("memory://", ":memory:", "sqlite:///:memory:"):
        return SQLiteDatabase(None)
    scheme, _, rest = url.partition("://")
    if rest and scheme.lower().partition("+")[0] in ("postgresql", "postgres"):
        with needs_extra("postgres", "PostgreSQL"):
            from threadlog.consumers.postgres import PostgresDatabase
        return PostgresDatabase(f"postgresql://{rest}")
    path = url.removeprefix("sqlite:///")
    # A mistyped address must not become a file, with a password in its name.
    if not path.strip() or ":/" in path[2:] or "password=" in path or "@" in path.partition(":")[2]:
        raise StoreUnavailable(f"tables cannot be kept at that address: {_FORMS}")
    return SQLiteDatabase(path)
