import itertools

import click
from rich.rule import Rule
from rich.text import Text

import threadlog
from threadlog.cli import demo_agent
from threadlog.cli.layout import View
from threadlog.cli.options import db_option
from threadlog.cli.reading import command_line
from threadlog.cli.sections import render_state
from threadlog.cli.terminal import console

_PAST_ITERATION = 1


@click.command()
@db_option
def command(db: str | None) -> None:
    """Run a small scripted agent, and look back at its state.

    It needs no key and no network. It adds one new thread to the database.
    """
    out = console()
    with threadlog.open(db) as log:
        names = itertools.chain(["demo"], (f"demo-{number}" for number in itertools.count(2)))
        name = next(name for name in names if not log.thread(name).version)
        thread = log.thread(name, agent_id="support", user_id="customer-1")
        demo_agent.handle_ticket(thread)
        out.print("A support agent handled a refund. Its model is scripted; its tools are real.")
        for title, state in (
            ("Its state now", thread.state()),
            (
                f"The same thread, rebuilt at iteration {_PAST_ITERATION}",
                thread.state(iteration=_PAST_ITERATION),
            ),
        ):
            out.print(
                "",
                Rule(Text(title, "bold"), style="dim"),
                render_state(View(thread, state)),
                sep="\n",
            )
    out.print("\nLook for yourself:")
    for arguments in (("events", name), ("show", name, "--iteration", "2"), ("verify",)):
        out.print(f"  {command_line(*arguments, db=db)}", style="cyan", soft_wrap=True)
