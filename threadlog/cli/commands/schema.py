import click
import msgspec

from threadlog.cli.terminal import print_json_text
from threadlog.projections.schema import event_schema


@click.command()
def command() -> None:
    """Print the JSON Schema of the events, as Kafka and `events --json` carry them."""
    # Not `print_json`, which would escape the schema's own mentions of `$tl`.
    text = msgspec.json.format(msgspec.json.encode(event_schema()), indent=2)
    print_json_text(text.decode())
