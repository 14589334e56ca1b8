"""The opt-in rule by which tool outcomes move a thread's confidence."""

from threadlog.engine.events import Event


class ConfidenceRuleSet(Event, frozen=True):
    """The rule from here on, as the fields of a `ConfidenceRule`; none switches it off."""

    TYPE = "confidence.rule_set"
    rule: dict[str, float] | None = None
