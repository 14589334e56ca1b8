"""The difference between two dicts of JSON values, as a list of `[verb, path, value]`."""

from collections.abc import Iterable, Iterator
from typing import Any

from threadlog.adapters._entries import same

Change = list[Any]


def changes(
    old: dict[str, Any], new: dict[str, Any], path: tuple[str, ...] = ()
) -> Iterator[Change]:
    for key in old:
        if key not in new:
            yield ["remove", [*path, key], None]
    for key, value in new.items():
        before = old.get(key)
        if isinstance(before, dict) and isinstance(value, dict):
            yield from changes(before, value, (*path, key))
        elif _starts_with(value, before):
            if len(value) > len(old[key]):
                yield ["extend", [*path, key], value[len(old[key]) :]]
        elif key not in old or not same(before, value):
            yield ["set", [*path, key], value]


def _starts_with(value: Any, before: Any) -> bool:
    are_lists = isinstance(value, list | tuple) and isinstance(before, list | tuple)
    return are_lists and same(value[: len(before)], before)


def apply(fields: dict[str, Any], steps: Iterable[Change]) -> None:
    for verb, (*parents, key), value in steps:
        holder = fields
        for parent in parents:
            holder = holder[parent]
        if verb == "remove":
            del holder[key]
        elif verb == "extend":
            holder[key] += value
        else:
            holder[key] = value
