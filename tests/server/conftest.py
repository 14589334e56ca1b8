import pytest

from tests.server.serving import Client, serving


@pytest.fixture
def any_url(request, new_url):
    """The server is the same on every store, so tests use SQLite unless they ask for others."""
    return new_url(getattr(request, "param", "sqlite"))


@pytest.fixture
def api(log):
    with serving(log) as url, Client(url) as client:
        yield client
