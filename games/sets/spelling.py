"""Recognising a word however it was typed, and naming the nearest valid one when it is unknown."""

import unicodedata
from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache

from games.core import Wording

_MAX_QUOTED = 40
_MAX_LISTED = 12
_JOINTS = str.maketrans("", "", "_-‐–\u200b\ufeff")


@lru_cache(maxsize=1024)
def fold(word: str) -> str:
    """The same for `Bonus Cards`, `bonus-cards`, `bonusCards` and `bonus_cards`."""
    folded = "".join(unicodedata.normalize("NFKC", word).casefold().split())
    # A leading hyphen is a minus sign, which does matter.
    return folded[:1] + folded[1:].translate(_JOINTS)


def recognise(word: str, valid: Sequence[str]) -> str | None:
    if word in valid:
        return word
    folded = fold(word)
    matches = [each for each in valid if fold(each) == folded]
    return matches[0] if len(matches) == 1 else None


def nearest(word: str, valid: Sequence[str]) -> str | None:
    folded = {fold(each): each for each in valid}
    close = get_close_matches(fold(word[:_MAX_QUOTED]), folded, n=1, cutoff=0.55)
    return folded[close[0]] if close else None


def advice(word: str, valid: Sequence[str]) -> Wording:
    """A sentence or two on what could have been meant."""
    choices = Wording("file-choose-from", words=valid)
    if (close := nearest(word, valid)) is None:
        return choices
    guess = Wording("file-did-you-mean", word=close)
    return (
        Wording("file-guess-and-choices", guess=guess, choices=choices)
        if 1 < len(valid) <= _MAX_LISTED
        else guess
    )


def quoted(text: str) -> str:
    """Somebody's text, short and with control characters spelled out, so that it is safe in a log."""
    return repr(text if len(text) <= _MAX_QUOTED else f"{text[:_MAX_QUOTED]}...")
