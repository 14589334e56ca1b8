"""`python -m tests.services start|stop [NAME ...]`, or `run COMMAND...` with the servers up."""

import argparse
import contextlib
import signal
import subprocess
import sys

from tests.services import ServiceError, containers, shared


def start(names: list[str]) -> int:
    for name in names:
        print(f"{name} is running on port {shared.start(name).port}")
    print(f"Addresses are in {shared.STATE / 'env'}")
    return 0


def stop(names: list[str]) -> int:
    for name in reversed(names):
        shared.stop(name)
    return 0


def run(names: list[str], command: list[str]) -> int:
    """Run a command with every server available, then end those that were started for it."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
    with contextlib.ExitStack() as cleanup:
        for name in names:
            if shared.address(name) or containers.can_run(name):
                continue
            if name == "pgbouncer" and not shared.address("postgres"):
                continue  # PostgreSQL will be in a container, whose address only a fixture knows
            cleanup.callback(shared.stop, name)
            shared.start(name)
        return subprocess.run(command).returncode


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tests.services")
    actions = parser.add_subparsers(dest="action", required=True)
    for action in ("start", "stop"):
        actions.add_parser(action).add_argument("names", nargs="*", metavar="NAME")
    runner = actions.add_parser("run")
    runner.add_argument("--only", dest="names", action="append", default=[], metavar="NAME")
    runner.add_argument("command", nargs="+")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(shared.SERVERS):
        parser.error(f"no such server: {', '.join(unknown)} (use {', '.join(shared.SERVERS)})")
    names = [name for name in shared.SERVERS if name in (arguments.names or shared.SERVERS)]
    try:
        if arguments.action == "run":
            return run(names, arguments.command)
        return start(names) if arguments.action == "start" else stop(names)
    except ServiceError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
