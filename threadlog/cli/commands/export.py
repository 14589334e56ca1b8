import json
from typing import Any

import click

from threadlog.cli.options import Selector, db_option, selector_options, thread_argument
from threadlog.cli.reading import existing_thread
from threadlog.cli.terminal import print_json_text
from threadlog.engine.escapes import escape


@click.command()
@thread_argument
@selector_options
@click.option("--json", is_flag=True, expose_value=False, help="The output is always JSON.")
@db_option
def command(thread_id: str, at: Selector, db: str | None) -> None:
    """Print a thread's messages as a JSON array, as they were given."""
    with existing_thread(db, thread_id) as thread:
        messages = [_strict(message.raw) for message in thread.state(**at).messages]
    print_json_text(json.dumps(messages, indent=2, ensure_ascii=False, allow_nan=False))


def _strict(value: Any) -> Any:
    """Escape only NaN and infinity: JSON has a spelling for everything else that was given."""
    if isinstance(value, dict):
        return {key: _strict(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_strict(item) for item in value]
    return escape(value) if isinstance(value, float) else value
