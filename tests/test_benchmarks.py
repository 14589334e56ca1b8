"""The benchmarks still run, and judge their targets the right way round."""

import json
import os
import subprocess
import sys

import pytest

from benchmarks.tables import Row
from tests.environment import CHECKOUT


@pytest.mark.parametrize("name", ["step", "load", "fork", "importing"])
def test_a_quick_run_reports_figures(name, postgres_server, tmp_path):
    report = tmp_path / "report.json"
    done = subprocess.run(
        [sys.executable, "-m", "benchmarks", name, "--quick", "--json", report],
        cwd=CHECKOUT,
        env=os.environ | {"THREADLOG_TEST_POSTGRES": postgres_server},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    rows = [row for table in json.loads(report.read_text()) for row in table["rows"]]
    assert rows
    assert all(row["value"] > 0 and row["name"] in done.stdout for row in rows)


@pytest.mark.parametrize(
    ("row", "met"),
    [
        (Row("ratio on its limit", 4, 2, at_most=2), True),
        (Row("ratio over its limit", 1, 0.4, at_most=2), False),
        (Row("ratio under its floor", 6, 10, at_least=0.7), False),
        (Row("value over its limit", 201, at_most=200), False),
        (Row("no target", 1, 1), None),
    ],
)
def test_a_target_is_for_the_ratio_where_there_is_one(row, met):
    assert row.met is met
