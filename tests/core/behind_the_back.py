"""Reaches a SQL store's tables without the engine."""

import sqlite3
from contextlib import closing

import psycopg
import pytest

on_sql_stores = pytest.mark.parametrize("url", ["sqlite", "postgres"], indirect=True)


def execute(url, *statements):
    """Run the statements in one transaction, and return the last one's rows."""
    connect = psycopg.connect if url.startswith("postgres") else sqlite3.connect
    with closing(connect(url)) as connection:
        for statement in statements:
            cursor = connection.execute(statement)
        rows = cursor.fetchall() if cursor.description else []
        connection.commit()
        return rows
