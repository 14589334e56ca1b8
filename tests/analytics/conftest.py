import pytest

import threadlog
from tests.cli.conftest import cli, spawn  # noqa: F401
from threadlog.analytics import Analytics


@pytest.fixture(params=["sqlite", "postgres"])
def into(request, new_url):
    """An empty database for a projection's tables."""
    return new_url(request.param)


@pytest.fixture
def analytics(into):
    with Analytics(into) as opened:
        yield opened


@pytest.fixture
def source():
    with threadlog.open("memory://") as log:
        yield log
