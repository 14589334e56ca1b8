"""kafka-python's settings, as a user gives them."""

import difflib
import os
import re
from collections.abc import Mapping
from typing import Annotated, Any

import msgspec
from kafka import KafkaAdminClient, KafkaConsumer, KafkaProducer

from threadlog.engine.errors import InvalidEvent

_ENVIRONMENT_PREFIX = "THREADLOG_KAFKA_"
LARGEST_NUMBER = 2**31 - 1

FIXED = {
    "acks": "all",
    "enable_idempotence": True,
    # A batch that the client gives up on could be overtaken by the next. So it never does: the
    # relay drops the whole producer instead.
    "delivery_timeout_ms": LARGEST_NUMBER,
    "retries": float("inf"),
    "max_in_flight_requests_per_connection": 1,
    "transactional_id": None,
    "allow_auto_create_topics": False,
    "enable_auto_commit": False,
    "auto_offset_reset": "earliest",
    **dict.fromkeys(("key_serializer", "value_serializer")),
    **dict.fromkeys(("key_deserializer", "value_deserializer")),
}
"""The guarantees rest on these."""

PREFERRED = {
    "client_id": "threadlog",
    "bootstrap_timeout_ms": 10_000,
    "max_block_ms": 10_000,
    "reconnect_backoff_max_ms": 2000,
    "linger_ms": 50,
    "metrics_enabled": False,
    "isolation_level": "read_committed",
    "max_poll_records": 1000,
}

_DEFAULTS: dict[str, Any] = {
    **KafkaAdminClient.DEFAULT_CONFIG,
    **KafkaConsumer.DEFAULT_CONFIG,
    **KafkaProducer.DEFAULT_CONFIG,
}
# Another partitioner could scatter a thread's events.
_OURS = {*FIXED, "bootstrap_servers", "group_id", "partitioner"}
_OBJECTS = {"ssl_context", "sasl_oauth_token_provider"} | {
    name for name, value in _DEFAULTS.items() if not isinstance(value, str | int | float | None)
}
_PROTOCOLS = ("PLAINTEXT", "SSL", "SASL_PLAINTEXT", "SASL_SSL")
_ADDRESS = re.compile(r"(\[[0-9a-fA-F:.]+\]|[\w.-]+)(:(?P<port>\d{1,5}))?")


def checked_brokers(brokers: str) -> list[str]:
    addresses = [address.strip() for address in str(brokers).split(",")]
    for address in addresses:
        found = _ADDRESS.fullmatch(address)
        if found is None or not 0 < int(found["port"] or 9092) < 2**16:
            raise InvalidEvent("brokers are given as HOST:PORT, with commas between them")
    return addresses


def checked_settings(given: Mapping[str, Any]) -> dict[str, Any]:
    """Add the environment's settings to those given, and read text as the type that is wanted."""
    from_environment = {
        name.removeprefix(_ENVIRONMENT_PREFIX).lower(): value
        for name, value in os.environ.items()
        if name.startswith(_ENVIRONMENT_PREFIX) and value
    }
    named = {name.replace(".", "_").replace("-", "_"): value for name, value in given.items()}
    settings = {name: _checked(name, value) for name, value in (from_environment | named).items()}
    _check_security(settings)
    return settings


def _check_security(settings: dict[str, Any]) -> None:
    """Given a mistyped or forgotten protocol, kafka-python would send everything in the clear."""
    protocol = settings.get("security_protocol", "PLAINTEXT")
    if protocol not in _PROTOCOLS:
        raise InvalidEvent(f"security_protocol is one of {', '.join(_PROTOCOLS)}, not {protocol!r}")
    for name in settings:
        layer = name.partition("_")[0].upper()
        if layer in ("SSL", "SASL") and layer not in protocol:
            raise InvalidEvent(f"{name} has no effect while security_protocol is {protocol}")
    if "SASL" in protocol and not settings.get("sasl_mechanism"):
        raise InvalidEvent(f"{protocol} needs a sasl_mechanism, such as SCRAM-SHA-512 or PLAIN")
    if settings.get("sasl_mechanism", "").startswith(("PLAIN", "SCRAM")):
        for name in ("sasl_plain_username", "sasl_plain_password"):
            if not settings.get(name):
                raise InvalidEvent(f"{settings['sasl_mechanism']} needs {name}")


def _checked(name: str, value: Any) -> Any:
    if name in _OURS:
        raise InvalidEvent(f"the Kafka setting {name} is threadlog's to choose")
    if name not in _DEFAULTS:
        similar = difflib.get_close_matches(name, set(_DEFAULTS) - _OURS, n=1)
        hint = f": did you mean {similar[0]}?" if similar else ""
        raise InvalidEvent(f"kafka-python has no setting {name!r}{hint}")
    if name.startswith("ssl_") and name.endswith("file") and value and not os.path.isfile(value):
        raise InvalidEvent(f"the Kafka setting {name} names no file: {value}")
    if name in _OBJECTS and isinstance(value, str):
        raise InvalidEvent(f"the Kafka setting {name} takes a Python object, and not text")
    default = _DEFAULTS[name]
    if value is None and default is None:
        return None
    if isinstance(default, bool):
        return _converted(name, value, bool, "true or false")
    if isinstance(default, int) or name.endswith(("_bytes", "_ms")):
        lowest = 1 if name in ("max_poll_records", "max_request_size") else 0
        wanted = Annotated[int, msgspec.Meta(ge=lowest, le=LARGEST_NUMBER)]
        return _converted(name, value, wanted, f"a whole number from {lowest} to {LARGEST_NUMBER}")
    return value


def _converted(name: str, value: Any, wanted: Any, described: str) -> Any:
    try:
        return msgspec.convert(value, wanted, strict=False)
    except msgspec.ValidationError:
        raise InvalidEvent(f"the Kafka setting {name} must be {described}, not {value!r}") from None
