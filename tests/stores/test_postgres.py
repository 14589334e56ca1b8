from contextlib import closing

import pytest

import threadlog
from tests.core.behind_the_back import execute
from tests.services import Postgres
from threadlog import StoreUnavailable
from threadlog.engine.stores import open_store, postgres_connections
from threadlog.stores import Register


def test_an_outage_is_reported_by_its_cause_and_ends_when_the_server_is_back(monkeypatch):
    with Postgres() as server, threadlog.open(server.address) as log:
        log.thread("t").append("x.a")
        server.stop()
        with monkeypatch.context() as patch:
            patch.setattr(postgres_connections, "RETRY_SECONDS", 1.0)
            with pytest.raises(StoreUnavailable, match="Connection refused"):
                log.thread("t").append("x.b")
        server.start()
        assert log.thread("t").append("x.c") == 2


def test_a_register_survives_a_crash_of_a_server_that_commits_asynchronously():
    with (
        Postgres(synchronous_commit="off", wal_writer_delay="10s") as server,
        closing(open_store(server.address)) as store,
    ):
        for revision in range(3):
            assert store.swap_register("lease", revision, b"held")
        server.restart()
        assert store.registers("") == [Register("lease", 3, b"held")]


def test_logs_in_two_schemas_of_one_database_do_not_mix(postgres_url):
    execute(postgres_url, "CREATE SCHEMA other")
    other_url = f"{postgres_url}?options=-csearch_path%3Dother"
    with threadlog.open(postgres_url) as one, threadlog.open(other_url) as other:
        one.thread("t").append("x.a")
        other.thread("t").append("x.b")
        assert [event.type for event in one.feed() + other.feed()] == ["x.a", "x.b"]
        assert one.id != other.id
