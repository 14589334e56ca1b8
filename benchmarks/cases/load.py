"""A cold load, which opens a new connection on a warm OS cache and reads every message's content,
and the bytes that the same thread takes on disk.
"""

from collections.abc import Iterator
from functools import partial
from statistics import median

from benchmarks import workload
from benchmarks.contenders import BARE, Threadlog, bytes_on_disk
from benchmarks.harness import STORES, Bench
from benchmarks.tables import Row, Table

AGAINST_BARE = {"sqlite": 2.0}


def run(bench: Bench) -> Iterator[Table]:
    length = bench.size(1_000, quick=20)
    steps = workload.take(length)
    points = {"latest": None, "middle": length // 2}
    loads = Table(f"median cold load of {length:,} iterations, ms")
    disk = Table(f"{length:,} iterations on disk, MB")
    for kind, store in STORES.items():
        ours, bare = pair = Threadlog(bench.new_url(kind)), BARE[kind](bench.new_url(kind))
        for contender in pair:
            with contender:
                contender.fill("thread", steps)
        disk.rows.append(Row(store, *(bytes_on_disk(contender.url) / 1e6 for contender in pair)))
        for point, iteration in points.items():
            actions = {
                contender: partial(contender.load, "thread", iteration) for contender in pair
            }
            for contender in pair:
                contender.check("thread", steps, iteration)
            times = bench.interleave(actions, rounds=bench.size(40, quick=2))
            medians = median(times[ours]), median(times[bare])
            loads.rows.append(Row(f"{store}, {point}", *medians, at_most=AGAINST_BARE.get(kind)))
    yield loads
    yield disk
