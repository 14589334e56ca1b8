import pytest

from tests.faults.checker import Attempt, Ledger, Seen, check
from tests.faults.run import run, run_without
from tests.faults.safeguards import SAFEGUARDS
from tests.faults.targets import TARGETS

KINDS_OF_FAULT = {"sqlite": 5, "postgres": 8, "pgbouncer": 9, "redis": 8}


@pytest.mark.parametrize("target", TARGETS)
def test_nothing_acknowledged_is_lost_doubled_or_skipped_under_faults(target):
    outcome = run(target, appends=600, faults=KINDS_OF_FAULT[target], seed=1, writers=4)
    assert outcome.findings == {}
    assert len(outcome.faults) == KINDS_OF_FAULT[target]
    assert len(outcome.ledger.followed) >= len(outcome.ledger.acknowledged) >= 600


def test_a_file_size_limit_stands_in_where_nothing_can_be_mounted(monkeypatch):
    monkeypatch.setattr("tests.faults.disks.shutil.which", lambda _: None)
    outcome = run("sqlite", appends=300, faults=KINDS_OF_FAULT["sqlite"], seed=2, writers=4)
    assert (outcome.note, outcome.findings) == ("file size limit", {})
    assert outcome.ledger.errors


@pytest.mark.parametrize("safeguard", SAFEGUARDS)
def test_the_checker_fails_when_a_safeguard_is_switched_off(safeguard):
    assert SAFEGUARDS[safeguard].finding in run_without(safeguard, seed=1).findings


ONE, TWO = Seen(1, "t", 1, "a", 0), Seen(2, "t", 2, "b", 0)


@pytest.mark.parametrize(
    ("stored", "followed", "findings"),
    [
        ([ONE, TWO], [ONE, TWO], set()),
        ([ONE], [ONE], set()),
        ([ONE], [ONE, TWO], {"followed and not stored"}),
        ([ONE, TWO], [TWO, ONE], {"followed out of order"}),
        ([ONE, TWO], [ONE, ONE, TWO], {"followed out of order"}),
        ([ONE._replace(version=5)], [ONE._replace(version=5)], {"misplaced"}),
        ([ONE, TWO._replace(attempt="c")], [ONE], {"never written", "skipped by the follower"}),
    ],
)
def test_the_checker_names_what_no_safeguard_provokes(stored, followed, findings):
    tried = {id: Attempt(id, "t", 1, keyed=False) for id in "ab"}
    assert set(check(Ledger(tried, {"a": 1}, followed=followed), stored)) == findings
