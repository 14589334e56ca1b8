from tests.cli.conftest import cli, spawn  # noqa: F401
