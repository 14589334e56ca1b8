"""The `threadlog` command."""

from threadlog.cli.app import main

__all__ = ["main"]
