"""The command line's commands, arguments and flags."""

import click


def describe():
    from threadlog.cli.app import _threadlog

    return dict(_command("threadlog", _threadlog))


def _command(name, command):
    yield name, "command"
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    for number, argument in enumerate(arguments, 1):
        yield f"{name} <{number}>", _parameter(argument)
    for option in command.params:
        if option not in arguments:
            for flag in (*option.opts, *option.secondary_opts):
                yield f"{name} {flag}", _parameter(option)
    if isinstance(command, click.Group):
        context = click.Context(command)
        for each in command.list_commands(context):
            yield from _command(f"{name} {each}", command.get_command(context, each))


def _parameter(parameter):
    facts = parameter.to_info_dict()
    if facts.get("is_flag"):
        return "flag"
    default = facts["default"]
    words = [
        facts["required"] and "required",
        (facts["multiple"] or facts["nargs"] == -1) and "repeated",
        "|".join(map(str, facts["type"].get("choices", ()))) or _type_name(parameter.type),
        default is not None and f"= {'computed' if callable(default) else repr(default)}",
        facts["envvar"] and f"or ${facts['envvar']}",
    ]
    return " ".join(filter(None, words))


def _type_name(kind):
    return "integer" if kind.name == "n" else kind.name.removesuffix(" range")
