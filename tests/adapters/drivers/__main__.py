"""`FRAMEWORK URL EFFECTS PROMPT...`: turns on thread "t". The charge kills this process."""

import asyncio
import os
import signal
import sys

import threadlog
from tests.adapters.drivers import driver


async def main(framework, url, effects, *prompts):
    def take_effect(name):
        with open(effects, "a") as file:
            print(name, file=file)

    async def note() -> str:
        """Take a note."""
        take_effect("note")
        return "noted"

    async def charge() -> str:
        """Charge the card."""
        take_effect("charge")
        while any(call.name == "note" for call in await log.thread("t").open_calls()):
            await asyncio.sleep(0.01)
        os.kill(os.getpid(), signal.SIGKILL)

    async with threadlog.open_async(url) as log:
        agent = driver(framework, log, [note, charge])
        for prompt in prompts:
            await agent.turn("t", prompt)


asyncio.run(main(*sys.argv[1:]))
