import pytest

import threadlog
from tests.adapters.langgraph.graphs import STATES


@pytest.fixture
def local(new_url):
    """A log on SQLite alone, for behaviour that no store has a part in."""
    with threadlog.open(new_url("sqlite")) as log:
        yield log


@pytest.fixture(params=STATES)
def state(request):
    """Each kind of channel that a graph may keep its messages in."""
    return STATES[request.param]
