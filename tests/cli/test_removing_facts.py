"""`threadlog memory delete` and `erase`."""

import pytest


@pytest.fixture
def fact(cli):
    added = cli("memory", "add", "I keep bees.", "--user", "u", "--keywords", "--json")
    return added.json["results"][0]["id"]


def statuses(cli):
    listed = cli("memory", "list", "--user", "u", "--hidden", "--json").json
    return [each["status"] for each in listed["results"]]


def test_delete_hides_a_fact(cli, fact):
    assert cli("memory", "delete", fact, "--json").json == {"memory_id": fact}
    assert statuses(cli) == ["deleted"]
    assert "no fact 'absent'" in cli("memory", "delete", "absent", status=1).err


def test_erase_shows_the_fact_and_needs_a_yes(cli, fact, tmp_path):
    refusal = cli("memory", "erase", fact, status=1).err
    assert "I keep bees." in refusal
    assert statuses(cli) == ["current"]
    assert f"Erased fact {fact}" in cli("memory", "erase", fact, "--yes").out
    assert statuses(cli) == []
    assert b"bees" not in (tmp_path / "threadlog.db").read_bytes()
