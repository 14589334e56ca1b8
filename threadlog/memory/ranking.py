"""Ranks facts by their words, their meaning, and what was said around them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from threadlog.memory.filters import Test
from threadlog.memory.indexes import Index
from threadlog.memory.keywords import Match
from threadlog.projections.facts import Fact, Revision

if TYPE_CHECKING:
    from threadlog.memory.vectors import Similarities

#: The least relevance that a result has by default.
FLOOR = 0.17

_MEANING = 0.7
# An answer often lacks the words of the question before it, so a fact gains a share of its best
# neighbour's relevance, by distance, and of the best in its thread.
_NEIGHBOURS = {-1: 0.25, 1: 0.2, -2: 0.2, 2: 0.15}
_THREAD = 0.5
# And it gains for the query's words that it and its neighbours have between them.
_COVERAGE = 0.15
_CANDIDATES = 40


class Hit(NamedTuple):
    fact: Fact
    revision: Revision
    score: float


@dataclass(frozen=True, slots=True)
class Ranking:
    """One query against the facts that stood at `version`."""

    index: Index
    version: int
    test: Test | None
    words: Match
    meanings: "Similarities | None"

    def best(self, limit: int, floor: float) -> list[Hit]:
        """The floor is for a fact's own relevance: neighbours change only the order."""
        seeds = {text for found in self._sources() for text in self._first(found, limit)}
        facts = {self.index.facts.texts[text][0] for text in seeds}
        facts.update([other for fact in facts for _, other in self._around(fact)])
        known: dict[Fact, float] = {}

        def relevance(fact: Fact) -> float:
            if (value := known.get(fact)) is None:
                value = known[fact] = self._relevance(fact.revision_at(self.version).text_place)
            return value

        peaks: dict[str, float] = {}
        for fact in facts:
            if (source := fact.thread_id) is not None:
                peaks[source] = max(peaks.get(source, 0.0), relevance(fact))
        substance = self.index.keywords().substance

        def score(fact: Fact, text: int) -> float:
            own, around = relevance(fact), list(self._around(fact))
            lift = max((weight * relevance(other) for weight, other in around), default=0)
            texts = [text, *(other.revision_at(self.version).text_place for _, other in around)]
            setting = lift + _COVERAGE * self.words.covered_by(texts)
            peak = peaks.get(fact.thread_id or "", own)
            # Scaled so that no score is under the fact's own relevance.
            return (own * substance(text) + setting + _THREAD * peak) / (0.9 + _THREAD)

        hits = []
        for fact in facts:
            if (own := relevance(fact)) >= floor and own > 0:
                revision = fact.revision_at(self.version)
                if self.test is None or self.test(fact, revision):
                    hits.append(Hit(fact, revision, score(fact, revision.text_place)))
        hits.sort(key=lambda hit: (-hit.score, -hit.fact.number))
        return [hit._replace(score=min(hit.score, 1.0)) for hit in hits[:limit]]

    def _sources(self) -> Iterator[Iterator[int]]:
        yield iter(sorted(self.words.scores, key=self.words.scores.__getitem__, reverse=True))
        if self.meanings is not None:
            yield self.meanings.best_first(1e-6)

    def _first(self, texts: Iterator[int], limit: int) -> Iterator[int]:
        return islice(filter(self._is_wanted, texts), min(limit + _CANDIDATES, 2**62))

    def _is_wanted(self, text: int) -> bool:
        fact = self.index.facts.texts[text][0]
        if not fact.stands_at(self.version):
            return False
        revision = fact.revision_at(self.version)
        return revision.text_place == text and (self.test is None or self.test(fact, revision))

    def _relevance(self, text: int) -> float:
        words = min(self.words.scores.get(text, 0.0), 1.0)
        if self.meanings is None:
            # Words are all there is to go on, so one of a long message's must pass the floor.
            return math.sqrt(words)
        if not (meaning := self.meanings.of(text)):  # It has no vector yet.
            return words
        return _MEANING * min(max(meaning, 0.0), 1.0) + (1 - _MEANING) * words

    def _around(self, fact: Fact) -> Iterator[tuple[float, Fact]]:
        if fact.thread_id is not None:
            siblings = self.index.facts.by_thread[fact.thread_id]
            for distance, weight in _NEIGHBOURS.items():
                place = fact.place + distance
                if 0 <= place < len(siblings) and siblings[place].stands_at(self.version):
                    yield weight, siblings[place]
