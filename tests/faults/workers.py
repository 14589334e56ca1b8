"""The writers and the follower. Each is a process that reports to the run through a pipe."""

import contextlib
import itertools
import os
import random
import signal
import time
import warnings

import threadlog
from tests.faults import safeguards
from tests.faults.checker import Attempt, Seen
from threadlog.stores import DurabilityWarning

#: In the payload of every append, where the proxy looks for it.
MARKER = "attempt"
SLOW_TYPE = "x.slow"
_SHARED_THREADS = 3
_PAUSE = 0.02


class _Worker:
    def __init__(self, pipe, url, without):
        warnings.simplefilter("ignore", DurabilityWarning)
        safeguards.switch_off(without)
        self.pipe = pipe
        self._url = url
        self._log = None
        self._loses_commits = without and safeguards.SAFEGUARDS[without].finding == "lost"

    @property
    def log(self):
        self._log = self._log or threadlog.open(self._url)
        return self._log

    @contextlib.contextmanager
    def surviving_outages(self):
        """Any other error ends the worker, and with it the run."""
        try:
            yield
        except threadlog.StoreUnavailable as error:
            self.pipe.send(("error", str(error)))
            if "no longer there" in str(error):
                self._log = None
            time.sleep(_PAUSE)
        except threadlog.Corrupted as error:
            # A store that is set to lose commits can lose one between two reads of it.
            if not self._loses_commits:
                raise
            self.pipe.send(("error", str(error)))
            self._log = None


class _Writer(_Worker):
    order = None

    def run(self, name, seed, unfinished):
        if unfinished is not None:
            self._attempt(unfinished)
        chance = random.Random(f"{seed} {name}")
        for number in itertools.count():
            self.order = self.pipe.recv() if self.pipe.poll() else self.order
            if self.order == "stop":
                return
            shared = chance.random() < 0.3
            self._attempt(
                Attempt(
                    f"{name}.{number}",
                    f"shared {chance.randrange(_SHARED_THREADS)}" if shared else f"own {name}",
                    size=chance.choice([1, 1, 1, 3]),
                    keyed=chance.random() < 0.5,
                    slow=not shared and chance.random() < 0.03,
                )
            )

    def _attempt(self, attempt):
        """Only a key makes it safe to try again, so a call without one is made once."""
        self.pipe.send(("tried", attempt))
        while True:
            with self.surviving_outages():
                version = self._append(attempt)
                if attempt.keyed:
                    self._die_if_ordered("die after a commit")
                self.pipe.send(("acknowledged", (attempt.id, version)))
                return
            if not attempt.keyed:
                return

    def _append(self, attempt):
        thread = self.log.thread(attempt.thread)

        def append(part):
            return thread.append(
                SLOW_TYPE if attempt.slow else "x.step",
                {MARKER: [attempt.id, part]},
                key=f"{attempt.id} {part}" if attempt.keyed else None,
            )

        if attempt.size == 1:
            return append(0)
        with thread.batch():
            for part in range(attempt.size):
                append(part)
                if not attempt.keyed:
                    self._die_if_ordered("die inside a batch")
        return None

    def _die_if_ordered(self, order):
        if self.order == order:
            os.kill(os.getpid(), signal.SIGKILL)


def write(pipe, url, without, name, seed, unfinished):
    _Writer(pipe, url, without).run(name, seed, unfinished)


def follow(pipe, url, without, after):
    follower = _Worker(pipe, url, without)
    while True:
        with follower.surviving_outages():
            # The order to stop comes once the writers have ended.
            end = follower.log._store.last_position() if pipe.poll() else None
            if events := follower.log.feed(after=after, limit=200):
                pipe.send(("followed", [Seen.of(event) for event in events]))
                after = events[-1].position
            elif end is not None and after >= end:
                return
            else:
                time.sleep(0.005)
