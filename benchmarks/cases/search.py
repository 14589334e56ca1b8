"""Searching one user's facts, beside mem0 with the same embedder and the same vectors."""

import functools
import itertools
import logging
import os
import random
import time
import tracemalloc
import uuid
import warnings
from collections.abc import Callable, Iterator
from statistics import median

import threadlog
from benchmarks.harness import Bench
from benchmarks.tables import Row, Table
from threadlog.memory import Memory, MiniLM

HALF_THE_TIME = 0.5

_WHO = "I|My sister|My boss|My neighbour|My son|Our coach|My doctor|My aunt|A friend|My partner"
_DID = "bought|lost|repaired|borrowed|sold|painted|wants|dislikes|found|ordered"
_WHAT = "a bicycle|a piano|a tent|a camera|a sofa|a kayak|a laptop|a telescope|a kettle|a rug"
_WHERE = "Oslo|Lima|Cairo|Perth|Kyoto|Porto|Quito|Accra|Hanoi|Leeds"


class Sample:
    """MiniLM. Facts past the first thousand get a blend of two of their vectors, to fill quickly.

    An exact search costs the same whatever the vectors are. Queries are always embedded anew.
    """

    name = "sample"

    def __init__(self) -> None:
        self._model, self._random = MiniLM(), random.Random(0)
        self._real: dict[str, object] = {}

    def embed(self, texts):
        for text in texts:
            if text not in self._real and len(self._real) < 1000:
                self._real[text] = self.embed_query(text)
        real = list(self._real.values())
        return [
            self._real[text] if text in self._real else sum(self._random.choices(real, k=2))
            for text in texts
        ]

    def embed_query(self, text):
        return self._model.embed([text])[0]


def run(bench: Bench) -> Iterator[Table]:
    embedder = Sample()
    table = Table("median search with its query's embedding, ms", baseline="mem0")
    for count in (bench.size(1000, quick=20), bench.size(10_000, quick=40)):
        facts = _facts(count)
        vectors = dict(zip(facts, embedder.embed(facts), strict=True))
        ours = Memory(_filled(bench, embedder, facts), embedder=embedder)
        searches = {
            "ours": _asking(functools.partial(ours.search, user_id="u", limit=10)),
            "mem0": _asking(_mem0(bench, embedder, vectors)),
        }
        bench.interleave(searches, rounds=2)
        times = bench.interleave(searches, rounds=bench.size(30, quick=2))
        medians = median(times["ours"]), median(times["mem0"])
        table.rows.append(Row(f"{count:,} facts", *medians, at_most=HALF_THE_TIME))
    yield table
    yield _large(bench, embedder, bench.size(100_000, quick=60))


def _large(bench: Bench, embedder: Sample, count: int) -> Table:
    log = _filled(bench, embedder, _facts(count))

    def fresh() -> Callable[[], object]:
        return _asking(functools.partial(Memory(log, embedder=embedder).search, user_id="u"))

    search, start = fresh(), time.perf_counter()
    search()
    first = time.perf_counter() - start
    later = median(bench.interleave({"search": search}, rounds=20)["search"])
    search = fresh()
    tracemalloc.start()
    search()
    held = tracemalloc.get_traced_memory()[0] / 2**20
    tracemalloc.stop()
    rows = [
        Row("first search, which loads the index, s", first),
        Row("median search after it, ms", later),
        Row("memory that the index holds, MiB", held),
    ]
    return Table(f"{count:,} facts of one user", rows)


def _facts(count: int) -> list[str]:
    choose = random.Random(1).choice
    parts = [each.split("|") for each in (_WHO, _DID, _WHAT, _WHERE)]
    return ["{} {} {} in {} on day {}.".format(*map(choose, parts), day) for day in range(count)]


def _asking(search: Callable[[str], dict]) -> Callable[[], object]:
    pairs = itertools.cycle(itertools.product(_WHAT.split("|"), _WHERE.split("|")))

    def ask() -> None:
        assert search("Who has {} from {}?".format(*next(pairs)))["results"]

    return ask


def _filled(bench: Bench, embedder: Sample, facts: list[str]) -> threadlog.Log:
    log = bench.enter_context(threadlog.open(bench.new_url("sqlite")))
    memory = Memory(log, embedder=embedder)
    for start in range(0, len(facts), 1000):
        memory.add(facts[start : start + 1000], user_id="u", thread_id=f"thread-{start}")
    return log


def _mem0(bench: Bench, embedder: Sample, vectors: dict) -> Callable[[str], dict]:
    """With its default store, Qdrant in this process, filled in bulk."""
    folder = bench.folder / f"mem0-{len(vectors)}"
    os.environ.update(MEM0_TELEMETRY="False", MEM0_DIR=str(folder))
    logging.getLogger("mem0").setLevel(logging.ERROR)
    warnings.filterwarnings("ignore", "Payload indexes have no effect")
    import mem0
    from qdrant_client import QdrantClient

    class Same:
        def embed(self, text, memory_action=None):
            return embedder.embed_query(text).tolist()

    # Its configuration insists on clients for a model and an embedder. Neither is ever called.
    unused = {"provider": "openai", "config": {"api_key": "unused"}}
    store = {"path": str(folder), "embedding_model_dims": 384, "client": QdrantClient(":memory:")}
    theirs = mem0.Memory.from_config(
        {
            "llm": unused,
            "embedder": unused,
            "vector_store": {"provider": "qdrant", "config": store},
            "history_db_path": ":memory:",
        }
    )
    theirs.embedding_model = Same()
    theirs.vector_store.insert(
        [vector.tolist() for vector in vectors.values()],
        [{"data": text, "user_id": "u"} for text in vectors],
        [str(uuid.UUID(int=number)) for number in range(len(vectors))],
    )
    return functools.partial(theirs.search, filters={"user_id": "u"}, top_k=10)
