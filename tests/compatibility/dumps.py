"""Saves a database to a file and loads it again, knowing nothing of threadlog's tables or keys."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import redis

from tests.services import programs

FILES = {"sqlite": "log.sqlite3", "postgres": "log.sql", "redis": "log.commands.jsonl"}
# Comments, psql's own commands, and settings that only some versions of PostgreSQL know.
_NOT_PORTABLE = ("--", "\\", "SET ")


def save(kind: str, url: str, folder: Path) -> None:
    path = folder / FILES[kind]
    match kind:
        case "sqlite":
            with closing(sqlite3.connect(url)) as database:
                database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            shutil.copyfile(url, path)
        case "postgres":
            options = ["--rows-per-insert=1000", "--no-owner", "--no-privileges", "--encoding=UTF8"]
            programs.check([programs.require("pg_dump", "postgresql"), *options, "-f", path, url])
            lines = path.read_bytes().decode().split("\n")
            kept = [f"{line}\n" for line in lines if line and not line.startswith(_NOT_PORTABLE)]
            path.write_bytes("".join(kept).encode())
        case "redis":
            with redis.Redis.from_url(url) as server:
                commands = [c for key in sorted(server.keys()) for c in _commands(server, key)]
            path.write_text("".join(f"{json.dumps(list(map(_text, c)))}\n" for c in commands))


def load(kind: str, url: str, folder: Path) -> None:
    path = folder / FILES[kind]
    match kind:
        case "sqlite":
            shutil.copyfile(path, url)
        case "postgres":
            with psycopg.connect(url) as database:
                database.execute(path.read_bytes())
        case "redis":
            with redis.Redis.from_url(url) as server, server.pipeline() as commands:
                for line in path.read_text().splitlines():
                    commands.execute_command(*(word.encode("latin-1") for word in json.loads(line)))
                commands.execute()


def _commands(server: redis.Redis, key: bytes):
    """Plain commands that make the key again: a `DUMP` loads only on a server at least as new."""
    match kind := server.type(key):
        case b"string":
            yield ["SET", key, server.get(key)]
        case b"list":
            yield ["RPUSH", key, *server.lrange(key, 0, -1)]
        case b"set":
            yield ["SADD", key, *sorted(server.smembers(key))]
        case b"hash":
            yield ["HSET", key, *_flat(sorted(server.hgetall(key).items()))]
        case b"zset":
            members = server.zrange(key, 0, -1, withscores=True)
            yield ["ZADD", key, *_flat((score, member) for member, score in members)]
        case b"stream":
            for id, fields in server.xrange(key):
                yield ["XADD", key, id, *_flat(fields.items())]
            about = server.xinfo_stream(key)
            added = ["ENTRIESADDED", about["entries-added"]]
            deleted = ["MAXDELETEDID", about["max-deleted-entry-id"]]
            yield ["XSETID", key, about["last-generated-id"], *added, *deleted]
        case _:
            raise NotImplementedError(f"{key!r} is a {kind!r}, which cannot be saved yet")


def _flat(pairs) -> list:
    return [item for pair in pairs for item in pair]


def _text(word: object) -> str:
    """One character for each byte."""
    return word.decode("latin-1") if isinstance(word, bytes) else str(word)
