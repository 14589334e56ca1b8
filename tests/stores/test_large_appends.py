import _sqlite3
import ctypes
import gc
import random
import tracemalloc

import pytest

import threadlog

MEGABYTE = 10**6


def append_megabytes(thread, count):
    text = random.Random(0).randbytes(MEGABYTE).hex()
    with thread.batch():
        for _ in range(count):
            thread.append("x.large", text)
            thread.checkpoint("small")


def test_sqlite_keeps_no_copy_of_a_large_append(tmp_path):
    try:
        used = ctypes.CDLL(_sqlite3.__file__).sqlite3_memory_used
    except (AttributeError, OSError):
        pytest.skip("this Python hides SQLite's count of its memory")
    used.restype = ctypes.c_int64
    with threadlog.open(tmp_path / "log.db") as log:
        before = used()
        append_megabytes(log.thread("t"), 12)
        assert used() - before < 8 * MEGABYTE
        assert [event.type for event in log.feed()] == ["x.large", "checkpoint.created"] * 12


def test_a_postgres_connection_keeps_no_copy_of_a_large_append(postgres_url):
    with threadlog.open(postgres_url) as log:
        log.thread("t").checkpoint("connected")
        tracemalloc.start()
        try:
            append_megabytes(log.thread("t"), 6)
            gc.collect()
            assert tracemalloc.get_traced_memory()[0] < 3 * MEGABYTE
        finally:
            tracemalloc.stop()
        log.verify()
