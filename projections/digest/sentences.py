"""Picks the sentences of a text that say the most."""

import re
from collections.abc import Sequence

from threadlog.projections.digest.identifiers import excerpt, has_identifier

_LONGEST_SENTENCE = 200
_BREAK = re.compile(r"(?<=[.!?])\s+|(?<=[\u3002\uff01\uff1f])|\n")
_SMALL_TALK = re.compile(
    r"(?:\W*\b(?:hi|hello|hey|there|good (?:morning|afternoon|evening)|thanks?|you|so|very|much"
    r"|for|your|help|ok|okay|sure|yes|no|great|please|bye|alright)\b)*\W*",
    re.IGNORECASE,
)
_ABOUT_ONESELF = re.compile(r"\b(?:my|our|i am|i'm|i have|i live|we are|call me)\b", re.IGNORECASE)
_WISH = re.compile(
    r"\b(?:want|need|like to|prefer|must|never|always|only|not|don't|can't|allergic|remember"
    r"|budget|deadline|instead|actually|error|failed)\b",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"\d")
_NAME = re.compile(r"[a-z,] [A-Z][a-z]")


def clip(text: str, length: int) -> str:
    """One line of at most `length` characters, ended at a word if there is one near."""
    line = " ".join(text[: length * 8].split())
    if len(line) <= length:
        return line
    kept = line[: max(length - 1, 0)]
    return (kept.rpartition(" ")[0] if " " in kept[-20:] else kept) + "…"


def statements(text: str) -> list[str]:
    """The sentences of a text, without greetings and thanks."""
    found = (clip(each, _LONGEST_SENTENCE) for each in _BREAK.split(excerpt(text)))
    return [each for each in found if not _SMALL_TALK.fullmatch(each)]


def _weight(sentence: str) -> float:
    signs = sum(bool(sign.search(sentence)) for sign in (_ABOUT_ONESELF, _WISH, _NUMBER, _NAME))
    return signs + has_identifier(sentence) - sentence.endswith("?") / 2


def ranked(sentences: Sequence[str]) -> list[str]:
    """The most telling first; of equals, the newest."""
    return sorted(sentences, key=_weight)[::-1]


def gist(text: str, length: int) -> str:
    """The first real sentence, and the most telling of the others that fit."""
    found = list(dict.fromkeys(statements(text))) or [clip(text, length)]
    chosen, room = {found[0]}, length - len(found[0])
    for sentence in sorted(found[1:], key=_weight, reverse=True):
        if len(sentence) < room:
            chosen.add(sentence)
            room -= len(sentence) + 1
    return clip(" ".join(each for each in found if each in chosen), length)
