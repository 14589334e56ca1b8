"""Real servers on loopback, without Docker, for `make services`, the tests and the benchmarks.

A test that crashes a server takes a private one:

    with Postgres() as server:
        log = threadlog.open(server.address)
        server.kill()
        server.start()  # same port, same data

Importing this package needs only the standard library.
"""

from tests.services.kafka import Kafka
from tests.services.pgbouncer import PgBouncer
from tests.services.postgres import Postgres
from tests.services.redis import Redis
from tests.services.server import Server, ServiceError, free_port

__all__ = ["Kafka", "PgBouncer", "Postgres", "Redis", "Server", "ServiceError", "free_port"]
