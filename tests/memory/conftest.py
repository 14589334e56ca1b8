import pytest

import threadlog
from threadlog.memory import Memory, MiniLM


@pytest.fixture
def memory(log):
    """Keyword search, on each store."""
    return Memory(log, embedder=None)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "memory.db"


@pytest.fixture
def local(path):
    """One log, for what does not depend on the store."""
    with threadlog.open(path) as log:
        yield log


@pytest.fixture(scope="session")
def minilm():
    return MiniLM()
