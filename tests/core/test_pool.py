"""The threads behind the async API."""

import asyncio
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from threadlog.aio.pool import Job, Pool


def start(pool, work):
    job = Job(work)
    pool.submit(job)
    return job.future


def test_jobs_that_wait_for_each_other_all_get_a_thread():
    async def scenario():
        pool, everyone = Pool(), threading.Barrier(32)
        for _ in range(20):
            places = await asyncio.gather(
                *(start(pool, lambda: everyone.wait(60)) for _ in range(32))
            )
            assert sorted(places) == list(range(32))

    asyncio.run(scenario())


def test_loops_that_share_a_pool_each_get_their_own_results():
    pool = Pool()

    async def count(first):
        numbers = range(first, first + 500)
        jobs = asyncio.gather(*(start(pool, lambda n=n: n) for n in numbers))
        return await asyncio.wait_for(jobs, 60) == list(numbers)

    with ThreadPoolExecutor(4) as threads:
        assert all(threads.map(lambda n: asyncio.run(count(n * 500), debug=True), range(4)))


def test_a_job_that_outlives_its_loop_does_not_hold_up_the_next_loop():
    pool, go = Pool(), threading.Event()

    async def abandon():
        job = Job(lambda: go.wait(60))
        pool.submit(job)
        return job

    async def another():
        return await asyncio.wait_for(start(pool, lambda: "next"), 60)

    abandoned = asyncio.run(abandon())
    go.set()
    abandoned.wait()
    assert asyncio.run(another()) == "next"


def test_stop_iteration_reaches_the_caller_as_an_error():
    async def scenario():
        await asyncio.wait_for(start(Pool(), iter(()).__next__), 60)

    with pytest.raises(RuntimeError, match="StopIteration"):
        asyncio.run(scenario())


def test_queued_jobs_end_before_the_process_does():
    program = """
import asyncio, os, time
from threadlog.aio.pool import Job, Pool

async def main():
    pool = Pool()
    for _ in range(100):
        pool.submit(Job(lambda: (time.sleep(0.02), os.write(1, b"."))))

asyncio.run(main())
"""
    assert subprocess.check_output([sys.executable, "-c", program]) == b"." * 100
