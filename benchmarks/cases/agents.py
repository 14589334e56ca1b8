"""64 async agents in one process, each on its own thread of one SQLite log, around iteration 1,000.

Bare SQLite takes the same steps in a plain loop, with one commit each and no event loop. The
earlier history is one write for each thread.
"""

import asyncio
import gc
from collections.abc import Iterator
from itertools import islice
from statistics import median

import threadlog
from benchmarks import workload
from benchmarks.contenders import BareSQLite, Threadlog
from benchmarks.harness import Bench
from benchmarks.tables import Row, Table

AGAINST_BARE = 1.5


def run(bench: Bench) -> Iterator[Table]:
    count, history = 64, bench.size(900, quick=2)
    rounds, burst = bench.size(10, quick=2), bench.size(20, quick=2)
    names = [f"agent-{number}" for number in range(count)]
    steps = workload.take(history + rounds * burst)
    ours = bench.enter_context(Threadlog(bench.new_url("sqlite")))
    bare = bench.enter_context(BareSQLite(bench.new_url("sqlite")))
    scripts = [iter(bare.script(name, workload.writes(steps, bulk=history))) for name in names]
    for name, script in zip(names, scripts, strict=True):
        next(script)()
        ours.script(name, [steps[:history]])[0]()
    log, runner = threadlog.AsyncLog(ours.log), bench.enter_context(asyncio.Runner())
    remaining = iter(steps[history:])

    async def all_agents() -> None:
        share = list(islice(remaining, burst))
        await asyncio.gather(*(_agent(log.thread(name), share) for name in names))

    def plain_loop() -> None:
        for script in scripts * burst:
            next(script)()

    gc.freeze()
    times = bench.interleave({ours: lambda: runner.run(all_agents()), bare: plain_loop}, rounds)
    runner.run(log.close())
    for store in ours, bare:
        for name in names:
            store.check(name, steps)
    rates = (count * burst * 1000 / median(times[store]) for store in (ours, bare))
    row = Row("SQLite", *rates, at_least=AGAINST_BARE)
    yield Table(f"{count} async agents, steps a second", [row])


async def _agent(thread: threadlog.AsyncThread, steps: list[workload.Step]) -> None:
    for step in steps:
        async with thread.batch():
            await thread.add_message(step.reply)
            await thread.add_message(step.result)
            await thread.set_confidence(step.confidence)
