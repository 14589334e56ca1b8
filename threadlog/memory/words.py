"""Splits text into the terms that keyword search matches."""

import re
import unicodedata

# Scripts that put no space between words: Thai, kana, Han and Hangul.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff"
# Indic vowel signs are part of a word, though `\w` does not match them.
_WORD = re.compile(rf"([{_UNSPACED}]+)|((?:[^\W_{_UNSPACED}]|[\u0900-\u0963\u0966-\u0dff])+)")
_ACCENT = re.compile("[\u0300-\u036f]")
_CLITIC = re.compile(r"(?<=\w)(?:n['\u2019]t|['\u2019](?:s|m|d|re|ve|ll))\b")
_VOWEL = re.compile("[aeiouy]")
_SHORT = re.compile("[^aeiou]+[aeiou][^aeiouwxy]")

_FILLER = """
a about after again all also am an and any are as at be because been before being both but by can
could did do does doing during each for from had has have having he her here hers him his how i if
in into is it its just me more most my no nor not of off on once only or other our out over own she
should so some such than that the their them then there these they this those through to too up us
very was we were what when where which while who whom whose why will with would you your
"""
_STOP_WORDS = frozenset(_FILLER.split())
_ENDINGS = ("ation", "ment", "ness", "ing", "ion", "ed", "ly")


def terms(text: str) -> list[str]:
    """Stems of English words without the commonest, other words whole, and CJK as pairs."""
    if not text.isascii():
        bare = _ACCENT.sub("", unicodedata.normalize("NFKD", text))
        text = unicodedata.normalize("NFC", bare)
    found: list[str] = []
    for run, word in _WORD.findall(_CLITIC.sub("", text.casefold())):
        if run:
            found += [run[start : start + 2] for start in range(len(run) - 1)]
            found += [each for each in run if each >= "\u3400" or len(run) == 1]
        elif word not in _STOP_WORDS:
            found.append(_stem(word) if len(word) > 3 and word.isalpha() else word)
    return found


def _stem(word: str) -> str:
    if word.endswith(("ies", "ied")) and len(word) > 4:
        word = word[:-3] + "y"
    elif word[-1] == "s" and not word.endswith(("ss", "us", "is")):
        word = word[:-1]
    if word.endswith(_ENDINGS) and not word.endswith("eed"):
        ending = next(filter(word.endswith, _ENDINGS))
        stem = word.removesuffix(ending)
        if len(stem) >= (3 if ending in ("ing", "ed") else 5) and _VOWEL.search(stem):
            if len(stem) > 3 and stem[-1] == stem[-2] and stem[-1] not in "aeioulsz":
                return stem[:-1]
            word = stem + "e" if _SHORT.fullmatch(stem) else stem
    # "care" is not "car", but "dance" is what is left of "dancing".
    if word[-1] == "e" and len(word) > 3 and not _SHORT.fullmatch(word[:-1]):
        word = word[:-1]
    return word[:-1] + "i" if word[-1] == "y" and len(word) > 3 else word
