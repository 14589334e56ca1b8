"""Asking before something is removed for good."""

import sys

import click

from threadlog.cli.terminal import console

yes_option = click.option("--yes", "-y", is_flag=True, help="Do not ask first.")
dry_run_option = click.option("--dry-run", is_flag=True, help="Only show what would go.")


def confirm(question: str) -> None:
    """Return only if a person at a terminal answers yes."""
    if sys.stdin is None or not sys.stdin.isatty():
        raise click.ClickException(
            "nothing was removed: there is no terminal to ask at, so pass --yes if you mean it"
        )
    console(stderr=True).print(f"{question} [y/N] ", end="", style="bold")
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise click.ClickException("nothing was removed")
