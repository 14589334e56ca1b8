"""The events, as Structs with stable wire names. Each capability has a module here.

A field left at its default is not stored. So a default is always the empty value of its type,
and never changes: another default would rewrite history.
"""

import importlib
import pkgutil
from typing import ClassVar

import msgspec


class Event(msgspec.Struct, frozen=True, omit_defaults=True):
    TYPE: ClassVar[str]

    def label(self) -> str | None:
        """The name under which the store indexes this event within its stream, if any."""
        return None


def known_events() -> dict[str, type[Event]]:
    """Every event of this release, by wire name."""
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    return {
        event.TYPE: event
        for event in Event.__subclasses__()
        if event.__module__.startswith(__name__)
    }
