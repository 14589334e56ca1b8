"""Finds the commands and runs the one asked for."""

import difflib
import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from typing import Any, NoReturn

import click

from threadlog.cli import commands
from threadlog.cli.errors import exit_status_of, reader_left
from threadlog.cli.terminal import tolerate_any_text


def _command_modules() -> dict[str, str]:
    found = pkgutil.iter_modules(commands.__path__)
    return {module.name.rstrip("_"): module.name for module in found}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_command_modules())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = _command_modules().get(cmd_name)
        if module is None:
            return None
        command: click.Command = importlib.import_module(f"{commands.__name__}.{module}").command
        command.name = cmd_name
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        names = self.list_commands(ctx)
        close = [] if args[0] in names else difflib.get_close_matches(args[0], names, n=1)
        if close and not ctx.resilient_parsing:
            ctx.fail(f"No such command {args[0]!r}. Did you mean {close[0]!r}?")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            # Left to click, this would get the same status as a failure.
            return reader_left()


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--db", hidden=True)
@click.version_option(package_name="threadlog", message="threadlog %(version)s")
@click.pass_context
def _threadlog(context: click.Context, db: str | None) -> None:
    """Record what an agent does, and rebuild its state at any point.

    New here? Run `threadlog demo`.
    """
    # A command's options are parsed after this, so `--db` works on either side of its name.
    context.meta["threadlog.db"] = db


def _replace_closed_streams() -> None:
    """A service manager may start us without some, and Python then makes them None."""
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, io.TextIOWrapper(io.FileIO(os.devnull, "r+"), "utf-8"))


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run the command line, and exit with its status."""
    _replace_closed_streams()
    with tolerate_any_text():
        status = exit_status_of(
            lambda: _threadlog.main(arguments, prog_name="threadlog", standalone_mode=False)
        )
    sys.exit(status)
