"""Has a judge compare a new fact with older ones. The fact is already stored, whatever it says."""

from itertools import chain, islice

from threadlog.memory import writes
from threadlog.memory.indexes import User
from threadlog.memory.ranking import Ranking
from threadlog.memory.searching import Searcher, warn
from threadlog.memory.verdicts import Judge, checked_verdicts
from threadlog.memory.writes import Wording
from threadlog.projections.facts import Fact, Revision

_NEAREST = 8
# Filled up with the latest facts, since a contradiction need not share a word with its fact.
_CANDIDATES = 12


def judge_fact(
    judge: Judge, searcher: Searcher, user: User, number: int, problems: list[str]
) -> None:
    fact = user.read(lambda index: index.facts.by_number.get(number))
    if fact is None or fact.ending is not None:
        return
    newest = fact.latest
    in_conflict = {
        side.number
        for conflict in fact.conflicts
        if conflict.resolution is None
        for side in (conflict.old, conflict.new)
    }

    def may_conflict(other: Fact, revision: Revision) -> bool:
        # Of two writers, the later one sees the earlier, so each pair is judged once.
        is_older = revision.text_place < newest.text_place
        keys_decide = newest.key is not None and revision.key is not None
        return is_older and not keys_decide and other.number not in in_conflict

    def candidates_in(ranking: Ranking) -> list[Wording]:
        nearest = [hit.fact for hit in ranking.best(_NEAREST, 0.0)]
        latest = (
            other
            for other in reversed(ranking.index.facts.by_number.values())
            if other.ending is None and other not in nearest and may_conflict(other, other.latest)
        )
        chosen = islice(chain(nearest, latest), _CANDIDATES)
        return [Wording(other.number, other.latest.text) for other in chosen]

    candidates = searcher.rank(user, newest.text, may_conflict, None, problems, candidates_in)
    if not candidates:
        return
    try:
        answer = judge(newest.text, [candidate.text for candidate in candidates])
        verdicts = checked_verdicts(answer, len(candidates))
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        warn(problems, f"the fact was kept without a verdict: the judge failed ({cause})")
        return
    new = Wording(number, newest.text)
    user.write(lambda draft, facts: writes.record_verdicts(draft, facts, new, candidates, verdicts))
