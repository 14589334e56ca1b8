"""The stores, and the choice among them by URL."""

import os
import re

from threadlog.engine.errors import StoreUnavailable
from threadlog.engine.extras import needs_extra
from threadlog.engine.store import Store, refuse_unfinished_copy
from threadlog.engine.stores.sqlite import SQLiteStore

_SCHEME = re.compile(r"([A-Za-z][A-Za-z0-9+.-]+)://")
# A mistyped address must not become a file, with a password in its name.
_MISTYPED = re.compile(r"\s*(postgres(ql)?|rediss?|sqlite|memory)[:/]+/|.*\bpassword=|.*:.*@", re.I)
_FORMS = (
    "use a file path, sqlite:///path, postgresql://user:password@host/database, "
    "redis://:password@host/0 or memory://"
)


def open_store(url: str | os.PathLike[str] | Store, *, create: bool = True) -> Store:
    """Return a store that holds a whole log."""
    store = url if isinstance(url, Store) else connect(url, create=create)
    try:
        refuse_unfinished_copy(store)
    except BaseException:
        store.close()
        raise
    return store


def connect(url: str | os.PathLike[str], *, create: bool) -> Store:
    if isinstance(url, os.PathLike):
        return SQLiteStore.on_file(os.fspath(url), create=create)
    if not isinstance(url, str) or not url.strip():
        raise StoreUnavailable(f"no database was named: {_FORMS}")
    if url in (":memory:", "sqlite:///:memory:"):
        return SQLiteStore.in_memory()
    found = _SCHEME.match(url)
    if found is None:
        if _MISTYPED.match(url):
            raise StoreUnavailable(f"the database's address is not a valid URL: {_FORMS}")
        return SQLiteStore.on_file(url, create=create)
    scheme, rest = found[1].lower().partition("+")[0], url[found.end() :]
    if scheme == "memory":
        return SQLiteStore.in_memory()
    if scheme == "sqlite" and rest.startswith("/") and len(rest) > 1:
        return SQLiteStore.on_file(rest[1:], create=create)
    if scheme in ("postgresql", "postgres"):
        with needs_extra("postgres", "PostgreSQL"):
            from threadlog.engine.stores.postgres import PostgresStore
        return PostgresStore(f"postgresql://{rest}", create=create)
    if found[1].lower() in ("redis", "rediss"):
        with needs_extra("redis", "Redis"):
            from threadlog.engine.stores.redis import RedisStore
        return RedisStore(f"{scheme}://{rest}", create=create)
    raise StoreUnavailable(f"this {found[1]}:// address is not supported: {_FORMS}")
