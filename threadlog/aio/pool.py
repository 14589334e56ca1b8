"""Passes work from event loops to threads and back, waking each side as seldom as it can.

Waking a thread costs about as much as recording a message, and `run_in_executor` wakes two for each
call. Here a thread takes job after job, and a loop collects all the results that are ready.
"""

import asyncio
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Generic, TypeVar

T = TypeVar("T")

# Appends that wait together share a commit, so more threads than cores pay off.
_THREADS = 32


class Job(Generic[T]):
    """Work that is skipped if its future is cancelled before it begins."""

    def __init__(self, work: Callable[[], T]) -> None:
        self.future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._work = work
        self._error: BaseException | None = None
        self._unfinished = threading.Lock()
        self._unfinished.acquire()

    def done(self) -> bool:
        return not self._unfinished.locked()

    def wait(self) -> None:
        with self._unfinished:
            pass

    def run(self) -> None:
        try:
            if not self.future.cancelled():
                self._result = self._work()
        except StopIteration as error:  # A future refuses this one.
            self._error = RuntimeError("the call raised StopIteration")
            self._error.__cause__ = error
        except BaseException as error:
            self._error = error
        finally:
            del self._work
            self._unfinished.release()

    def settle(self) -> None:
        if self.future.cancelled():
            return
        if self._error is None:
            self.future.set_result(self._result)
        else:
            self.future.set_exception(self._error)


class Pool:
    """Jobs begin in order, and none waits for another while a thread is free."""

    def __init__(self) -> None:
        self._executor = _new_executor()
        self._queue: deque[Job[Any]] = deque()
        self._thread_on_its_way = False
        # Jobs of one loop, which has been told to settle them and has not yet begun to.
        self._ended: list[Job[Any]] = []
        self._ended_lock = threading.Lock()

    def submit(self, job: Job[Any]) -> None:
        self._queue.append(job)
        try:
            self._call_a_thread()
        except BaseException as error:
            # A thread that was at work already may have taken the job, which then needs no other.
            if self._withdraw(job) or not isinstance(error, RuntimeError):
                job.future.cancel()
                raise

    def _withdraw(self, job: Job[Any]) -> bool:
        try:
            self._queue.remove(job)
        except ValueError:
            return False
        return True

    def release(self) -> None:
        """Let the threads go once they are idle. Later jobs get new ones."""
        old, self._executor = self._executor, _new_executor()
        old.shutdown(wait=False)

    def _call_a_thread(self) -> None:
        if not self._thread_on_its_way:
            self._thread_on_its_way = True
            try:
                self._executor.submit(self._work)
            except BaseException:
                self._thread_on_its_way = False
                raise

    def _work(self) -> None:
        self._thread_on_its_way = False
        while True:
            try:
                job = self._queue.popleft()
            except IndexError:
                return
            if self._queue:
                # This job may block. At exit no thread can be had, and this one does the rest.
                with suppress(RuntimeError):
                    self._call_a_thread()
            job.run()
            self._hand_back(job)

    def _hand_back(self, job: Job[Any]) -> None:
        loop = job.future.get_loop()
        with self._ended_lock:
            if self._ended and self._ended[0].future.get_loop() is loop:
                self._ended.append(job)
                return
            ended = self._ended = [job]
        with suppress(RuntimeError):  # The loop has closed.
            loop.call_soon_threadsafe(self._settle, ended)

    def _settle(self, ended: list[Job[Any]]) -> None:
        with self._ended_lock:
            if self._ended is ended:
                self._ended = []
        for job in ended:
            job.settle()


def _new_executor() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(_THREADS, thread_name_prefix="threadlog")
