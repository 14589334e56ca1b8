"""The servers that `make services` leaves running for a checkout, recorded in .services/."""

import json
import os
import shutil
from pathlib import Path

from tests.services import Kafka, PgBouncer, Postgres, Redis, Server
from tests.services.server import variable_of

SERVERS = {server.name: server for server in (Postgres, PgBouncer, Redis, Kafka)}
STATE = Path(__file__).resolve().parents[2] / ".services"


def address(name: str) -> str | None:
    """The address in the environment, else that of this checkout's server if it is running."""
    if configured := os.environ.get(variable_of(name)):
        return configured
    server = recorded().get(name)
    if not server or not server.running:
        return None
    if name == "pgbouncer" and server.settings["upstream"] != address("postgres"):
        return None
    return server.address


def recorded() -> dict[str, Server]:
    """This checkout's servers, without those whose folder is gone (as after a reboot)."""
    index = STATE / "folders.json"
    folders = json.loads(index.read_text()) if index.exists() else {}
    return {
        name: SERVERS[name].attach(Path(folder))
        for name, folder in folders.items()
        if Path(folder, "settings.json").exists()
    }


def start(name: str) -> Server:
    """Install what is missing and start the server, unless it is running."""
    SERVERS[name].install()
    server = recorded().get(name)
    if name == "pgbouncer":
        upstream = address("postgres") or start("postgres").address
        if not server or server.settings["upstream"] != upstream:
            stop(name)
            server = PgBouncer(upstream)
    server = server or SERVERS[name]()
    _record({**recorded(), name: server})
    server.start()
    return server


def stop(name: str) -> None:
    """End the server, if there is one, and delete its data."""
    servers = recorded()
    if server := servers.pop(name, None):
        server.remove()
    _record(servers)


def _record(servers: dict[str, Server]) -> None:
    if not servers:
        shutil.rmtree(STATE, ignore_errors=True)
        return
    STATE.mkdir(mode=0o700, exist_ok=True)
    folders = {name: str(server.folder) for name, server in servers.items()}
    (STATE / "folders.json").write_text(json.dumps(folders, indent=2))
    (STATE / "env").write_text("".join(f"{s.variable}={s.address}\n" for s in servers.values()))
