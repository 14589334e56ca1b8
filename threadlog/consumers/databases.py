"""Where a projection's tables live."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Literal, TypeVar

from threadlog.consumers.projection import Transaction
from threadlog.engine.errors import StoreUnavailable
from threadlog.engine.extras import needs_extra
from threadlog.engine.stores import addresses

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

    kind, place = addresses.parse(url, _FORMS)
    if kind == "postgres":
        with needs_extra("postgres", "PostgreSQL"):
            from threadlog.consumers.postgres import PostgresDatabase
        return PostgresDatabase(place)
    if kind == "redis":
        raise StoreUnavailable(f"tables cannot be kept in Redis: {_FORMS}")
    return SQLiteDatabase(None if kind == "memory" else place)
