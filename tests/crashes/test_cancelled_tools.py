import asyncio
import threading

import pytest

import threadlog
from tests.core.chat import call, statuses
from threadlog.aio.log import AsyncLog


class Abort(BaseException):
    pass


def plain():
    raise Abort


async def coroutine():
    raise Abort


@pytest.mark.parametrize("tool", [plain, coroutine])
def test_a_tool_that_is_aborted_under_the_async_api_is_unknown(tool):
    with threadlog.open("memory://") as log:
        log.thread("t").add_message(call())
        with pytest.raises(Abort):
            asyncio.run(AsyncLog(log).thread("t").run_tool("c1", tool))
        assert statuses(log.thread("t")) == ["unknown"]


def test_a_call_cancelled_while_its_start_commits_is_not_left_started():
    committing, go_on = threading.Event(), threading.Event()

    async def main(log):
        task = asyncio.create_task(AsyncLog(log).thread("t").run_tool("c1", pytest.fail))
        await asyncio.to_thread(committing.wait)
        task.cancel()
        await asyncio.sleep(0)
        go_on.set()
        with pytest.raises(asyncio.CancelledError):
            await task

    with threadlog.open("memory://") as log:
        log.thread("t").add_message(call())
        append = log._store.append
        log._store.append = lambda change: (committing.set(), go_on.wait(), append(change))[-1]
        asyncio.run(main(log))
        assert statuses(log.thread("t")) == ["unknown"]
