"""How SQLite and PostgreSQL take in a copy of another store, each step in one transaction."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import astuple

from threadlog.engine.records import Load, Register, Stream
from threadlog.engine.stores import sql

TABLES = ("threadlog_streams", "threadlog_events", "threadlog_keys", "threadlog_snapshots")

_STREAM = (
    f"INSERT INTO threadlog_streams ({sql.STREAM_COLUMNS}) VALUES (?, {sql.STREAM_VALUE_MARKS})"
    " ON CONFLICT (key) DO UPDATE SET "
    + ", ".join(f"{column} = excluded.{column}" for column in Stream.__struct_fields__[1:])
)
_ROW = (
    f"INSERT INTO threadlog_events (stream, {sql.ROW_COLUMNS})"
    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
)
_KEY = (
    "INSERT INTO threadlog_keys VALUES (?, ?, ?, ?) ON CONFLICT (stream, key)"
    " DO UPDATE SET content = excluded.content, version = excluded.version"
)
_SNAPSHOT = f"INSERT INTO threadlog_snapshots VALUES (?, ?, ?, ?) {sql.REPLACE_SNAPSHOT}"
_REGISTER = (
    "INSERT INTO threadlog_registers VALUES (?, ?, ?) ON CONFLICT (name)"
    " DO UPDATE SET revision = excluded.revision, value = excluded.value"
)


def holds(query: sql.Query, claim: Register, row_lock: str = "") -> bool:
    found = "SELECT 1 FROM threadlog_registers WHERE name = ? AND revision = ? AND value = ?"
    return bool(query(found + row_lock, claim))


def may_begin(query: sql.Query, claim: Register) -> bool:
    return holds(query, claim) or not any(
        query(f"SELECT 1 FROM {table} LIMIT 1", ()) for table in (*TABLES, "threadlog_registers")
    )


def begin(query: sql.Query, log_id: str, claim: Register, empty: str) -> bool:
    """`empty` is the statement that empties a table, up to the table's name."""
    if not may_begin(query, claim):
        return False
    for table in (*TABLES, "threadlog_registers"):
        query(f"{empty} {table}", ())
    query("UPDATE threadlog_meta SET value = ? WHERE name = 'log_id'", (log_id,))
    query(_REGISTER, claim)
    return True


def inserts(load: Load) -> Iterator[tuple[str, Sequence[Sequence[Any]]]]:
    """Yield statements, each with the records to run it on."""
    for statement, records in (
        (_STREAM, [(stream.key, *sql.stream_values(stream)) for stream in load.streams]),
        (_ROW, [(key, *astuple(row)) for key, row in load.rows]),
        (_KEY, [(key, *used) for key, used in load.keys]),
        (_SNAPSHOT, [(key, *snapshot) for key, snapshot in load.snapshots]),
        (_REGISTER, load.registers),
    ):
        if records:
            yield statement, records
