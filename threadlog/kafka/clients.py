"""Opens kafka-python's clients, and says why when that fails."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from kafka import KafkaAdminClient, KafkaConsumer, errors
from kafka.admin import ConfigResource

from threadlog.engine.errors import InvalidEvent, StoreUnavailable
from threadlog.kafka import settings

_USUAL_LIMIT = 1024 * 1024
_HANGS_UP = "; a broker hangs up on a wrong password or security_protocol"


class TopicState(NamedTuple):
    #: Differs if the topic is deleted and made again. Empty before Kafka 2.8.
    id: str
    partitions: list[int]


class TopicConfig(NamedTuple):
    #: The most bytes that the topic takes at once.
    size_limit: int
    is_compacted: bool


class _LastFailure(logging.Handler):
    """A refused connection or certificate is raised as a timeout. Only the log has the cause."""

    cause = ""

    def emit(self, record: logging.LogRecord) -> None:
        for argument in record.args or ():
            if isinstance(argument, Exception) and not isinstance(
                argument, errors.KafkaTimeoutError
            ):
                hint = _HANGS_UP if "disconnected" in str(argument) else ""
                self.cause = f" ({argument}{hint})"


class Clients:
    def __init__(self, brokers: list[str], topic: str, given: dict[str, Any]) -> None:
        self.topic = topic
        self.given = given
        self.location = f"topic {topic!r} at {','.join(brokers)}"
        self._brokers = brokers

    def unavailable(self, problem: object) -> StoreUnavailable:
        return StoreUnavailable(f"cannot use {self.location}: {problem}")

    @contextmanager
    def translating(self) -> Iterator[None]:
        try:
            yield
        except errors.InvalidSessionTimeoutError:
            raise InvalidEvent(
                "the Kafka setting session_timeout_ms is outside the range that the brokers allow"
            ) from None
        except errors.KafkaError as error:
            raise self.unavailable(error) from error

    def open(self, kind: Any, **own: Any) -> Any:
        chosen = settings.PREFERRED | self.given | own | settings.FIXED
        if kind is KafkaConsumer:
            # Its fetches would fill the one place, and it would never learn of new partitions.
            del chosen["max_in_flight_requests_per_connection"]
        config = {name: value for name, value in chosen.items() if name in kind.DEFAULT_CONFIG}
        client, failure = kind.__new__(kind), _LastFailure(logging.WARNING)
        logging.getLogger("kafka.net").addHandler(failure)
        try:
            client.__init__(bootstrap_servers=self._brokers, **config)
        except (errors.KafkaError, OSError, ValueError, AssertionError, RuntimeError) as error:
            # A client that fails to start leaves its network thread running.
            with suppress(AttributeError):
                client._client.close()
            if isinstance(error, errors.KafkaConfigurationError) or not isinstance(
                error, errors.KafkaError
            ):
                raise InvalidEvent(f"the Kafka settings are not usable: {error}") from None
            timed_out = isinstance(error, errors.KafkaTimeoutError)
            problem = "no broker accepts a connection" if timed_out else error
            raise self.unavailable(f"{problem}{failure.cause}") from None
        finally:
            logging.getLogger("kafka.net").removeHandler(failure)
        return client

    @contextmanager
    def admin(self) -> Iterator["Admin"]:
        client = self.open(KafkaAdminClient)
        try:
            with self.translating():
                yield Admin(client, self)
        finally:
            client.close()


class Admin:
    def __init__(self, client: Any, clients: Clients) -> None:
        self._client = client
        self._clients = clients
        self._topic = clients.topic

    def state(self) -> TopicState | None:
        (found,) = self._client.describe_topics([self._topic])
        if found["error_code"] == errors.UnknownTopicOrPartitionError.errno:
            return None
        if found["error_code"]:
            raise errors.for_code(found["error_code"])()
        partitions = sorted(each["partition_index"] for each in found["partitions"])
        return TopicState(found.get("topic_id") or "", partitions)

    def create(self, partitions: int, replicas: int | None) -> TopicState:
        # Compaction, if it is the cluster's default, would keep one event of each thread.
        wanted = {
            "num_partitions": partitions,
            "replication_factor": replicas or -1,
            "configs": {"cleanup.policy": "delete"},
        }
        # Its own error would bury the reason in a dump of the request and the response.
        (result,) = self._client.create_topics({self._topic: wanted}, raise_errors=False)["topics"]
        if result["error_code"] not in (0, errors.TopicAlreadyExistsError.errno):
            reason = result.get("error_message") or errors.for_code(result["error_code"])()
            raise self._clients.unavailable(f"it cannot be created: {reason}")
        self._client.wait_for_topics([self._topic])
        if (state := self.state()) is None:
            raise errors.UnknownTopicOrPartitionError(self._topic)
        return state

    def config(self) -> TopicConfig:
        """Kafka's defaults stand in if we may not ask."""
        resource = ConfigResource("TOPIC", self._topic, ["max.message.bytes", "cleanup.policy"])
        found = self._client.describe_configs([resource], config_filter="all")
        values = {name: entry["value"] for name, entry in found["topic"][self._topic].items()}
        return TopicConfig(
            int(values.get("max.message.bytes") or _USUAL_LIMIT),
            "compact" in (values.get("cleanup.policy") or ""),
        )
