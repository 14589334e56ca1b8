"""An inverted index with BM25 scores, on the standard library alone."""

import math
from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from threadlog.memory.words import terms

_SATURATION = 1.2
# Low, since a longer fact says more, where a longer document is often only wordier.
_LENGTH_WEIGHT = 0.1


class Match(NamedTuple):
    """How a query's terms match the texts."""

    #: For the texts that share a term with it. One that has them all scores about 1.
    scores: dict[int, float]
    #: Each term's share of the query, by rarity, with the texts that have it, in order.
    shares: list[tuple[float, Sequence[int]]]

    def covered_by(self, texts: Sequence[int]) -> float:
        """The share of the query that these texts have between them."""
        matching = [text for text in texts if text in self.scores]
        covered = 0.0
        for share, holders in self.shares:
            for text in matching:
                if holders[bisect_left(holders, text) % len(holders)] == text:
                    covered += share
                    break
        return covered


class Keywords:
    """Texts are known by the order in which they were added."""

    def __init__(self) -> None:
        # For each term, the texts that have it, and how often.
        self._postings: dict[str, tuple[array[int], array[int]]] = {}
        self._lengths = array("I")
        self._total = 0

    def __len__(self) -> int:
        return len(self._lengths)

    def add(self, text: str) -> None:
        found = terms(text)
        for term, count in Counter(found).items():
            if (posting := self._postings.get(term)) is None:
                posting = self._postings[term] = (array("I"), array("B"))
            posting[0].append(len(self._lengths))
            posting[1].append(min(count, 255))
        self._lengths.append(len(found))
        self._total += len(found)

    def substance(self, text: int) -> float:
        """From 0.9 to 1.1: a text that is short for this user is more often small talk."""
        usual = math.log1p(self._total / len(self)) or 1.0
        return min(max(math.pow(math.log1p(self._lengths[text]) / usual, 0.4), 0.9), 1.1)

    def match(self, query: str) -> Match:
        if not self._total:
            return Match({}, [])
        rarities = {term: self._rarity(term) for term in terms(query)}
        whole, lengths = sum(rarities.values()), self._lengths
        base = _SATURATION * (1 - _LENGTH_WEIGHT)
        per_term = _SATURATION * _LENGTH_WEIGHT * len(lengths) / self._total
        scores: dict[int, float] = {}
        so_far = scores.get
        for term, rarity in rarities.items():
            weight = rarity / whole * (_SATURATION + 1)
            for text, count in zip(*self._postings.get(term, ((), ())), strict=True):
                gain = weight * count / (count + base + per_term * lengths[text])
                scores[text] = so_far(text, 0.0) + gain
        known = [term for term in rarities if term in self._postings]
        return Match(scores, [(rarities[term] / whole, self._postings[term][0]) for term in known])

    def _rarity(self, term: str) -> float:
        # A word that no fact has counts as one that a single fact has, or it would drown the rest.
        texts = len(self._postings[term][0]) if term in self._postings else 1
        return math.log(1 + (len(self) - texts + 0.5) / (texts + 0.5))
