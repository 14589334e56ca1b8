"""Commands that a user can paste into a POSIX shell, whatever the names in them hold."""

import shlex
from collections.abc import Mapping, Sequence

from threadlog.cli.terminal import safe
from threadlog.engine.stores.addresses import without_passwords


def pasteable(
    command: str, arguments: Sequence[str], options: Mapping[str, str], db: str | None
) -> str:
    if db is not None:
        options = {**options, "db": without_passwords(db)}
    named = [word for name, value in options.items() for word in (f"--{name}", value)]
    if any(argument.startswith("-") for argument in arguments):
        words = [*named, "--", *arguments]
    else:
        words = [*arguments, *named]
    return " ".join(["threadlog", command, *map(_quoted, words)])


def _quoted(word: str) -> str:
    if safe(word) == word:
        return shlex.quote(word)
    # It holds a character that must not reach the terminal, so the shell has to make it.
    encoded = word.encode(errors="surrogateescape")
    spelled = "".join(chr(b) if bytes([b]).isalnum() else f"\\{b:03o}" for b in encoded)
    return f"\"$(printf '{spelled}')\""
