"""`python -m tests.fuzz [TARGET...] --examples 20000 --seed 7`: fuzzes under caps."""

import argparse
import resource
import signal

from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from tests.fuzz.targets import TARGETS

# Processor time, so that a busy machine fails nothing.
SECONDS_FOR_AN_INPUT = 10
MEMORY_BYTES = 2 * 2**30


def _out_of_time(*_):
    raise AssertionError(f"one input took more than {SECONDS_FOR_AN_INPUT} s")


def fuzz(target, examples, start):
    @seed(start)
    @settings(
        max_examples=examples, deadline=None, database=None, suppress_health_check=list(HealthCheck)
    )
    @given(st.data())
    def capped(data):
        signal.setitimer(signal.ITIMER_PROF, SECONDS_FOR_AN_INPUT)
        try:
            target(data)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)

    capped()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=", ".join(TARGETS))
    parser.add_argument("--examples", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    signal.signal(signal.SIGPROF, _out_of_time)
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    for name in options.targets or TARGETS:
        fuzz(TARGETS[name], options.examples, options.seed)
        print(f"{name}: passed")
