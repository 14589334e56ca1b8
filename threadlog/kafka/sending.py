"""Sends rows, and tells how far the broker has acknowledged them."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Self

import msgspec
from kafka import KafkaProducer, errors

from threadlog.engine.records import Row
from threadlog.kafka.clients import Clients
from threadlog.kafka.records import Encoder

BATCH_BYTES = 256 * 1024
_UNACKNOWLEDGED_BYTES = 16 * 1024 * 1024
_WAIT_SECONDS = 0.1
_TOO_LARGE = (errors.MessageSizeTooLargeError, errors.RecordListTooLargeError)


class TooLarge(Exception):
    """The broker refused a record that was within the limit as we knew it."""

    def __init__(self, size: int) -> None:
        self.size = size


class _Sent(msgspec.Struct, frozen=True, gc=False):
    position: int
    size: int
    future: Any


class Sender:
    """After any failure it must be closed, so that nothing later overtakes what failed."""

    def __init__(self, clients: Clients, encoder: Encoder, limit: int) -> None:
        self._clients = clients
        self._encoder = encoder
        self._limit = min(limit, clients.given.get("max_request_size", limit))
        batch = min(clients.given.get("batch_size", BATCH_BYTES), self._limit)
        self._producer = clients.open(KafkaProducer, max_request_size=self._limit, batch_size=batch)
        self._pending: deque[_Sent] = deque()
        #: Every row sent, up to this position, has been acknowledged.
        self.position = 0
        self.count = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        # `close` alone gives up, and leaves its thread retrying, if anything is unsent.
        self._producer._sender.force_close()
        self._producer._sender.join(self._producer.config["max_block_ms"] / 1000)
        with suppress(errors.KafkaError):
            self._producer.close(timeout=0)

    def send(self, rows: Sequence[tuple[str, str, Row]], keep_waiting: Callable[[], bool]) -> None:
        """Send `rows`, or as many as fill the buffer, and wait until they are acknowledged."""
        topic, buffered = self._clients.topic, 0
        for kind, stream_id, row in rows:
            record = self._encoder.record(kind, stream_id, row, self._limit)
            future = self._producer.send(topic, record.value, record.key, record.headers)
            self._pending.append(_Sent(row.position, size := record.size, future))
            buffered += size
            if buffered > _UNACKNOWLEDGED_BYTES or future.failed():
                break
        while True:
            # It does not raise for a record that failed, so each one is looked at.
            with suppress(errors.KafkaTimeoutError):
                self._producer.flush(_WAIT_SECONDS)
            self._take_acknowledged()
            if not self._pending or not keep_waiting():
                return

    @property
    def is_settled(self) -> bool:
        return not self._pending

    def _take_acknowledged(self) -> None:
        while self._pending and (sent := self._pending[0]).future.is_done:
            if isinstance(sent.future.exception, _TOO_LARGE):
                raise TooLarge(sent.size)
            if sent.future.failed():
                raise self._clients.unavailable(sent.future.exception)
            self.position = self._pending.popleft().position
            self.count += 1
