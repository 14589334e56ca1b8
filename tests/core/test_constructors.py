"""What a newcomer who calls a class directly is told."""

import pytest

import threadlog


@pytest.mark.parametrize(
    ("kind", "advice"),
    [
        (threadlog.Log, "threadlog.open"),
        (threadlog.AsyncLog, "threadlog.open_async"),
        (threadlog.Thread, "log.thread"),
    ],
)
def test_a_class_that_is_given_a_name_says_what_to_call(kind, advice):
    with pytest.raises(TypeError, match=advice):
        kind("agent.db")


def test_completion_offers_the_public_names_and_no_others():
    assert {name for name in dir(threadlog) if name[0] != "_"} == set(threadlog.__all__)
