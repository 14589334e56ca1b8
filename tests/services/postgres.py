"""A PostgreSQL server with password authentication and full durability."""

import contextlib
import os
import shutil
import signal
import subprocess
from pathlib import Path
from typing import ClassVar

from tests.services import programs
from tests.services.server import HOST, Server

USER = "threadlog"


class Postgres(Server):
    """Keyword arguments override server settings: `Postgres(max_connections=20)`."""

    name = "postgres"
    packages: ClassVar = {"initdb": "postgresql"}
    stop_signal = signal.SIGINT  # SIGTERM would wait for every client to leave
    refuses_root = True

    def __init__(self, **config: object) -> None:
        super().__init__(config=config)

    @property
    def address(self) -> str:
        return f"postgresql://{USER}:{self.settings['password']}@{HOST}:{self.port}/postgres"

    @property
    def _data(self) -> Path:
        return self.folder / "data"

    def _prepare(self) -> list:
        initdb = self._program("initdb").resolve()
        if not self._data.exists():
            password = self._write("password", self.settings["password"])
            login = [f"--username={USER}", f"--pwfile={password}", "--auth=scram-sha-256"]
            programs.check(
                [initdb, "--no-sync", "--encoding=UTF8", "--locale=C", *login, self._data],
                **self._process_options(),
            )
        # Left by a crash; it would make `_ready` answer for the dead server.
        (self._data / "postmaster.pid").unlink(missing_ok=True)
        config = {
            "listen_addresses": HOST,
            "port": self.port,
            "unix_socket_directories": "",
            "max_connections": 300,
            "fsync": "on",
            "synchronous_commit": "on",
            **self.settings["config"],
        }
        options = [f"--{name}={value}" for name, value in config.items()]
        return [initdb.with_name("postgres"), "-D", self._data, *options]

    def _ready(self) -> bool:
        # The port opens before recovery ends; this status line is what pg_ctl waits for.
        with contextlib.suppress(FileNotFoundError):
            return "ready" in (self._data / "postmaster.pid").read_text().split()
        return False

    def _crash(self, pid: int) -> None:
        # Each backend leads its own process group, so a signal to the group would miss them.
        # Without pgrep they still end, as soon as they notice that the postmaster is gone.
        children = []
        if shutil.which("pgrep"):
            found = subprocess.run(["pgrep", "-P", str(pid)], capture_output=True)
            children = [int(child) for child in found.stdout.split()]
        for process in [pid, *children]:
            with contextlib.suppress(ProcessLookupError):
                os.kill(process, signal.SIGKILL)
