import pytest

import threadlog


@pytest.fixture
def memory():
    with threadlog.open("memory://") as log:
        yield log
