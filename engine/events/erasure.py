"""The events that erasure leaves behind, in a stream of any kind."""

from threadlog.engine.events import Event


class ThreadErased(Event, frozen=True):
    """All earlier events of the stream are gone. This one starts a new hash chain."""

    TYPE = "thread.erased"


class ThreadPruned(Event, frozen=True):
    """Like `thread.erased`, but for age, so analytics may keep its counts."""

    TYPE = "thread.pruned"


class EventsErased(Event, frozen=True):
    """The earlier events at `versions` have been turned into `event.erased`."""

    TYPE = "events.erased"
    versions: tuple[int, ...]


class EventErased(Event, frozen=True):
    """What stands in an erased event's place, with its version, position, time and hash."""

    TYPE = "event.erased"


TOMBSTONES = frozenset({ThreadErased.TYPE, ThreadPruned.TYPE})
