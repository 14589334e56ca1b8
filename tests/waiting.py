"""Waiting for what another thread or process does."""

import contextlib
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest


def until(condition, seconds=120):
    """Return the first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            pytest.fail(f"waited {seconds} seconds in vain")
        time.sleep(0.05)
    return found


@contextlib.contextmanager
def running(function, *arguments, **options):
    """Run `function(stop=Event)` beside the block, then stop it and raise what it raised."""
    stop = threading.Event()
    with ThreadPoolExecutor(1) as pool:
        outcome = pool.submit(function, *arguments, stop=stop, **options)
        try:
            yield outcome
        finally:
            stop.set()
        outcome.result()
