"""PgBouncer in transaction mode, in front of every database of one PostgreSQL server."""

from typing import ClassVar
from urllib.parse import unquote, urlsplit

from tests.services.server import HOST, Server

CONFIG = """\
[databases]
* = host={upstream_host} port={upstream_port}

[pgbouncer]
listen_addr = {host}
listen_port = {port}
unix_socket_dir =
pool_mode = transaction
auth_type = scram-sha-256
auth_file = users.txt
max_client_conn = 500
default_pool_size = 10
server_login_retry = 1
log_connections = 0
log_disconnections = 0
"""


class PgBouncer(Server):
    """`upstream` is the URL of the PostgreSQL server; clients log in with the same password."""

    name = "pgbouncer"
    packages: ClassVar = {"pgbouncer": "pgbouncer"}
    refuses_root = True

    def __init__(self, upstream: str) -> None:
        super().__init__(upstream=upstream)

    @property
    def address(self) -> str:
        upstream = urlsplit(self.settings["upstream"])
        login = upstream.netloc.rpartition("@")[0]
        return f"postgresql://{login}@{HOST}:{self.port}{upstream.path}"

    def stop(self) -> None:
        # It holds no data, and from 1.23 on a SIGTERM waits for every client to leave.
        self.kill()

    def _prepare(self) -> list:
        upstream = urlsplit(self.settings["upstream"])
        login = [unquote(part or "") for part in (upstream.username, upstream.password)]
        self._write("users.txt", " ".join('"' + p.replace('"', '""') + '"' for p in login) + "\n")
        config = CONFIG.format(
            host=HOST,
            port=self.port,
            upstream_host=upstream.hostname,
            upstream_port=upstream.port or 5432,
        )
        return [self._program("pgbouncer"), self._write("pgbouncer.ini", config)]
