"""On a broker of this file's own, which gets killed, and has a listener with TLS and SASL."""

import json
import os
import secrets
import subprocess
import threading
from collections import Counter

import jsonschema
import pytest

import threadlog
from tests.analytics.story import tables_of, tell
from tests.relay import plain, transcripts
from tests.services import Kafka, ServiceError
from tests.services.server import HOST, free_port
from tests.waiting import running, until
from threadlog import StoreUnavailable
from threadlog.analytics import Analytics
from threadlog.kafka import Relay, Topic
from threadlog.transcripts.importer import Importer

PASSWORD = secrets.token_hex(8)


class GuardedKafka(Kafka):
    def __init__(self):
        super().__init__()
        self.guarded = f"{HOST}:{free_port()}"
        self.certificate, key = self.folder / "certificate.pem", self.folder / "key.pem"
        make = "openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=broker -addext"
        subprocess.run(
            [*make.split(), f"subjectAltName=IP:{HOST}", "-keyout", key, "-out", self.certificate],
            check=True,
            capture_output=True,
        )
        self._write("keystore.pem", key.read_text() + self.certificate.read_text())

    def _config(self):
        config = super()._config()
        for listeners in ("listeners", "advertised.listeners"):
            config[listeners] += f",GUARDED://{self.guarded}"
        config["listener.security.protocol.map"] += ",GUARDED:SASL_SSL"
        module = "org.apache.kafka.common.security.plain.PlainLoginModule"
        return config | {
            "ssl.keystore.type": "PEM",
            "ssl.keystore.location": "keystore.pem",
            "sasl.enabled.mechanisms": "PLAIN",
            "listener.name.guarded.plain.sasl.jaas.config": (
                f'{module} required user_relay="{PASSWORD}";'
            ),
        }


@pytest.fixture(scope="module")
def own_broker():
    try:
        server = GuardedKafka().__enter__()
    except ServiceError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(error))
    yield server
    server.remove()


@pytest.fixture
def broker(own_broker):
    own_broker.start()
    return own_broker


def test_tls_and_sasl_work_and_their_failures_are_named(broker, name, cli, monkeypatch):
    with threadlog.open() as log:
        tell(log)
    options = ["--brokers", broker.guarded, "--topic", name]
    for setting in ("security_protocol=SASL_SSL", "sasl_mechanism=PLAIN"):
        options += ["-X", setting]
    monkeypatch.setenv("THREADLOG_KAFKA_SASL_PLAIN_USERNAME", "relay")
    monkeypatch.setenv("THREADLOG_KAFKA_SASL_PLAIN_PASSWORD", PASSWORD)
    trusting = [*options, "-X", f"ssl_cafile={broker.certificate}"]
    cli("relay", "--once", *trusting)
    assert cli("analytics", "--json", *trusting).json == cli("analytics", "--json").json

    monkeypatch.setenv("THREADLOG_KAFKA_BOOTSTRAP_TIMEOUT_MS", "5000")
    assert "certificate" in cli("relay", "--once", *options, status=1).err
    monkeypatch.setenv("THREADLOG_KAFKA_SASL_PLAIN_PASSWORD", "mistyped")
    refusal = cli("relay", "--once", *trusting, status=1).err
    assert "wrong password" in refusal
    assert "mistyped" not in refusal


def test_while_the_broker_is_down_agents_write_and_the_cursor_stays(broker, name, source, caplog):
    topic = Topic(broker.address, name, bootstrap_timeout_ms=1000)
    relay, threads = Relay(source, topic, timeout=1), threading.active_count()
    acknowledged = tell(source, "before").version
    with running(relay.follow):
        until(lambda: relay.status().lag == 0)
        broker.kill()
        unsent = tell(source, "during").version
        until(lambda: "nothing acknowledged" in caplog.text and "no broker accepts" in caplog.text)
        with pytest.raises(StoreUnavailable, match="no broker accepts"):
            Relay(source, topic).catch_up()
        assert (relay.status().position, relay.status().lag) == (acknowledged, unsent)
        broker.start()
        until(lambda: relay.status().lag == 0)
    until(lambda: threading.active_count() <= threads)
    positions = [event["position"] for event in plain.events(broker.address, name)]
    assert positions == [event.position for event in source.feed()]


def test_transcripts_count_once_while_relay_consumer_and_broker_are_killed(
    broker, name, new_url, shared_data, spawn, cli
):
    url, into = new_url("postgres"), new_url("postgres")
    kafka = "--brokers", broker.address, "--topic", name
    quiet = {"stdout": subprocess.DEVNULL, "stderr": None}

    def start_relay():
        return spawn("relay", *kafka, "--db", url, "--lease", 2, "--timeout", 5, **quiet)

    def start_consumer():
        quick = [
            "-Xsession_timeout_ms=6000",
            "-Xheartbeat_interval_ms=500",
            "-Xmax_poll_records=50",
        ]
        options = "--into", into, "--group", name, "--follow", "--quiet"
        return spawn("analytics", *kafka, *options, *quick, **quiet)

    def write(*paths):
        for path in paths:
            with path.open("rb") as file:
                for _ in Importer(log).read(file):
                    yield

    with threadlog.open(url) as log, Analytics(into) as relayed, Analytics() as direct:
        relay, consumers = start_relay(), [start_consumer(), start_consumer()]

        def crash_relay():
            nonlocal relay
            assert relay.poll() is None
            relay.kill()
            relay = start_relay()

        def crash_consumer():
            assert consumers[0].poll() is None
            consumers.pop(0).kill()
            consumers.append(start_consumer())

        faults = {30: crash_relay, 70: crash_consumer, 110: broker.restart, 215: crash_relay}
        until(lambda: plain.shares(broker.address, name) == [3, 3])
        for count, _ in enumerate(write(*transcripts.files(shared_data))):
            # Each fault comes while all three are at work: the last has healed, and data flows.
            if count + 8 in faults:
                until(lambda count=count: relayed.report().totals.threads > count)
            if count in faults:
                faults.pop(count)()
        assert not faults

        direct.catch_up(log)
        until(lambda: relayed.report() == direct.report())
        until(lambda: plain.shares(broker.address, name) == [3, 3])
        assert tables_of(relayed) == tables_of(direct)
        for process in (relay, *consumers):
            process.terminate()
            assert process.wait(60) == 0
        report, written = relayed.report(), len(log.feed(limit=10**6))

    counts, totals = transcripts.Counts(shared_data), report.totals
    assert (totals.threads, totals.iterations) == (counts.threads, counts.iterations)
    assert totals.input_tokens == counts.input_tokens
    assert totals.output_tokens == counts.output_tokens
    calls = Counter({tool.tool: tool.calls for tool in report.tools})
    assert calls.total() == counts.calls.total()
    del counts.calls[None]
    assert {tool: calls[tool] for tool in counts.calls} == counts.calls

    validator = jsonschema.Draft202012Validator(cli("schema").json)
    newest, records = Counter(), plain.records(broker.address, name)
    for record in records:
        validator.validate(event := json.loads(record.value))
        assert event["version"] <= newest[record.key] + 1, "an event overtook an earlier one"
        newest[record.key] = max(newest[record.key], event["version"])
    assert newest.total() == written
