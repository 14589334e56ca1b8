"""One Kafka node in KRaft mode, run from Apache's own jars."""

import base64
import shutil
import sys
import tempfile
import uuid
from pathlib import Path
from typing import ClassVar

from tests.services import programs
from tests.services.server import HOST, Server, free_port

VERSION = "4.1.2"

POM = f"""\
<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>threadlog</groupId>
  <artifactId>test-broker</artifactId>
  <version>1</version>
  <dependencies>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka_2.13</artifactId>
      <version>{VERSION}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <version>1.7.36</version>
    </dependency>
  </dependencies>
</project>
"""

# A small heap, and no optimising compiler: these brokers live for minutes on few cores.
JVM = ["-Xms64m", "-Xmx512m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"]


class Kafka(Server):
    """Keyword arguments override broker settings: `Kafka(message_max_bytes=10_000)`."""

    name = "kafka"
    packages: ClassVar = {"java": "default-jre-headless", "mvn": "maven"}

    def __init__(self, **config: object) -> None:
        super().__init__(config=config, controller_port=free_port())

    @classmethod
    def install(cls) -> None:
        super().install()
        _jars()

    @property
    def address(self) -> str:
        return f"{HOST}:{self.port}"

    def remove(self) -> None:
        self.kill()  # a clean shutdown takes seconds, to save data that is about to be deleted
        super().remove()

    def _prepare(self) -> list:
        text = "".join(f"{name}={value}\n" for name, value in self._config().items())
        properties = self._write("broker.properties", text)
        java = [self._program("java"), *JVM, "-cp", _jars() / "*"]
        if not (self.folder / "data").exists():
            cluster = base64.urlsafe_b64encode(uuid.uuid4().bytes).decode().rstrip("=")
            storage = ["kafka.tools.StorageTool", "format", f"--cluster-id={cluster}"]
            programs.check([*java, *storage, "--config", properties], cwd=self.folder)
        self.log.write_text("")  # `_ready` must not find the line of an earlier start
        return [*java, "kafka.Kafka", properties]

    def _config(self) -> dict[str, object]:
        controller = f"{HOST}:{self.settings['controller_port']}"
        return {
            "node.id": 1,
            "process.roles": "broker,controller",
            "listeners": f"PLAINTEXT://{self.address},CONTROLLER://{controller}",
            "advertised.listeners": f"PLAINTEXT://{self.address}",
            "listener.security.protocol.map": "PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT",
            "controller.listener.names": "CONTROLLER",
            "controller.quorum.voters": f"1@{controller}",
            "log.dirs": "data",
            "log.cleaner.dedupe.buffer.size": 8 * 2**20,
            "offsets.topic.num.partitions": 1,
            "offsets.topic.replication.factor": 1,
            "transaction.state.log.num.partitions": 1,
            "transaction.state.log.replication.factor": 1,
            "transaction.state.log.min.isr": 1,
            "group.initial.rebalance.delay.ms": 0,
            "group.min.session.timeout.ms": 1000,
            **{name.replace("_", "."): value for name, value in self.settings["config"].items()},
        }

    def _ready(self) -> bool:
        return b"Kafka Server started" in self.log.read_bytes()


def _jars() -> Path:
    """The folder of Kafka's jars in the user's cache, resolved with Maven on first use."""
    cache = programs.cache_folder()
    jars = cache / f"kafka-{VERSION}"
    if jars.exists():
        return jars
    maven = programs.require("mvn", Kafka.packages["mvn"])
    print(f"Fetching Kafka {VERSION} into {jars}", file=sys.stderr)
    cache.mkdir(parents=True, exist_ok=True)
    work = Path(tempfile.mkdtemp(dir=cache))
    try:
        (work / "pom.xml").write_text(POM)
        goal = ["dependency:copy-dependencies", "-DincludeScope=runtime", "-DoutputDirectory=libs"]
        programs.check([maven, "--batch-mode", "--quiet", *goal], cwd=work)
        try:
            (work / "libs").rename(jars)  # all of the jars appear, or none
        except OSError:
            if not jars.exists():  # otherwise another process was quicker
                raise
    finally:
        shutil.rmtree(work)
    return jars
