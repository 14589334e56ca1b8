import click
from rich.text import Text

from threadlog.cli import phrases
from threadlog.cli.options import db_option, json_option, thread_argument
from threadlog.cli.reading import existing_thread
from threadlog.cli.terminal import console, print_json


@click.command()
@thread_argument
@click.argument("call")
@click.option("--result", metavar="TEXT", help="It took effect. The model will read this text.")
@click.option("--error", metavar="TEXT", help="It did not. The model will read this reason.")
@json_option
@db_option
def command(
    thread_id: str, call: str, result: str | None, error: str | None, as_json: bool, db: str | None
) -> None:
    """Record the outcome of a tool call that has none.

    CALL is its ref, as `diagnose` prints it, or its id.
    """
    if (result is None) == (error is None):
        raise click.UsageError("give either --result or --error")
    with existing_thread(db, thread_id) as thread:
        refs = {str(each.ref): each.ref for each in thread.state().tool_history}
        settled = thread.finish_tool(refs.get(call, call), result, error=error)
    if as_json:
        print_json(settled)
    else:
        asked = phrases.call(settled.name, settled.arguments)
        console().print(Text.assemble(("✓ ", "green"), asked, " ", phrases.status(settled.status)))
