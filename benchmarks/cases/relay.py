"""The relay beside a bare kafka-python producer of the same records, and its memory."""

import contextlib
import itertools
import json
import subprocess
import sys
import time
import uuid
from collections.abc import Iterator

from kafka import KafkaAdminClient, KafkaProducer

import threadlog
from benchmarks import workload
from benchmarks.harness import Bench
from benchmarks.tables import Row, Table
from threadlog.analytics import Analytics
from threadlog.kafka import Relay, Topic
from threadlog.kafka.records import Encoder
from threadlog.kafka.sending import BATCH_BYTES
from threadlog.kafka.settings import PREFERRED

AGAINST_BARE = 0.7
MEMORY_GROWTH = 1.2
STEPS_PER_THREAD = 50

# In a process of its own. Linux's getrusage would count the parent's memory too.
WATCHED_RELAY = """
import json, re, sys, threading, threadlog, threadlog.kafka
url, brokers, topic, total = *sys.argv[1:4], int(sys.argv[4])
stop, sent, peaks = threading.Event(), 0, []

def watch(count):
    global sent
    sent += count
    if sent >= total / 10:
        peaks.append(int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]))
    if sent >= total:
        stop.set()

with threadlog.open(url) as log:
    relay = threadlog.kafka.Relay(log, threadlog.kafka.Topic(brokers, topic))
    relay.follow(stop=stop, on_progress=watch)
print(json.dumps([peaks[-1] / 1024, peaks[0] / 1024]))
"""


def run(bench: Bench) -> Iterator[Table]:
    brokers, url = bench.server("kafka"), bench.new_url("sqlite")
    log = bench.enter_context(threadlog.open(url))
    topics = [f"bench.{uuid.uuid4().hex}" for _ in range(3)]
    admin = bench.enter_context(contextlib.closing(KafkaAdminClient(bootstrap_servers=brokers)))
    admin.create_topics({name: {"num_partitions": 6} for name in topics}, wait_for_metadata=True)
    bench.callback(admin.delete_topics, topics)
    writer = _writer(log, workload.take(bench.size(5000, quick=50)))

    sent, seconds = _race(bench, log, writer, brokers, *topics[:2])
    table = Table("events a second", baseline="bare producer")
    speeds = sent / seconds["relay"], sent / seconds["bare"]
    table.rows.append(Row(f"relay, {sent:,} events", *speeds, at_least=AGAINST_BARE))
    for source, name in ((log, "the log"), (Topic(brokers, topics[0]), "Kafka")):
        with Analytics(bench.new_url("sqlite")) as analytics:
            start = time.perf_counter()
            speed = analytics.catch_up(source) / (time.perf_counter() - start)
        table.rows.append(Row(f"analytics from {name} into SQLite", speed))
    yield table

    if sys.platform == "linux":
        total = _grow(writer, bench.size(1_000_000, quick=3000))
        command = [sys.executable, "-c", WATCHED_RELAY, url, brokers, topics[2], str(total)]
        row = Row("relay", *json.loads(subprocess.check_output(command)), at_most=MEMORY_GROWTH)
        yield Table("peak memory, MiB", [row], f"after {total:,} events", "after a tenth")


def _race(
    bench: Bench, log: threadlog.Log, writer: Iterator[int], brokers: str, ours: str, theirs: str
) -> tuple[int, dict[str, float]]:
    """Both connect in each round. Only the relay has to read and encode the events."""
    relay, encoder = Relay(log, Topic(brokers, ours)), Encoder(log.id, text=True)
    sent, seconds = 0, {"relay": 0.0, "bare": 0.0}
    for _ in range(bench.size(8, quick=1)):
        total = _grow(writer, sent + bench.size(25_000, quick=500))
        records = [encoder.record(*entry, 2**20) for entry in log._store.feed(sent, total)]
        actions = {"relay": relay.catch_up, "bare": lambda r=records: _produce(brokers, theirs, r)}
        for name, (milliseconds,) in bench.interleave(actions, rounds=1).items():
            seconds[name] += milliseconds / 1000
        sent = total
    return sent, seconds


def _produce(brokers: str, topic: str, records: list) -> None:
    tuned = {name: PREFERRED[name] for name in ("linger_ms", "metrics_enabled")}
    producer = KafkaProducer(bootstrap_servers=brokers, batch_size=BATCH_BYTES, **tuned)
    with contextlib.closing(producer):
        for record in records:
            last = producer.send(topic, record.value, record.key, record.headers)
        producer.flush()
        last.get()


def _writer(log: threadlog.Log, steps: list[workload.Step]) -> Iterator[int]:
    """Write a thread each time, and yield the number of events in the log."""
    total, endless = 0, itertools.cycle(steps)
    for number in itertools.count():
        thread = log.thread(f"thread-{number}", agent_id="bench")
        with thread.batch():
            for step in itertools.islice(endless, STEPS_PER_THREAD):
                thread.add_messages([step.reply, step.result])
                thread.set_confidence(step.confidence)
        total += thread.version
        yield total


def _grow(writer: Iterator[int], events: int) -> int:
    return next(total for total in writer if total >= events)
