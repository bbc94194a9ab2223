"""Plain text into Discord's Markdown, so that nobody's name can format, link or ping."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from rendering import clipping

MAX_NAME = 32

_SPECIAL = re.compile(r"[\\*_~`|<\[\]]|^[#>-]", re.MULTILINE)
# Discord finds mentions and links even behind a backslash, so a zero-width space breaks them.
_LIVE = re.compile(r"(@(?=everyone|here|[!&]?\d)|:(?=//)|\.(?=gg/))")
# Letters and symbols that are drawn as nothing: the Hangul fillers, the empty Braille cell and notehead.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"


@lru_cache(maxsize=4096)
def escape(text: str) -> str:
    return _LIVE.sub("\\1\u200b", _SPECIAL.sub(r"\\\g<0>", text))


def bold(text: str) -> str:
    return f"**{escape(text)}**"


def small(text: str) -> str:
    return f"-# {escape(text)}"


def heading(text: str) -> str:
    return f"### {escape(text)}"


def lines(plain: Iterable[str]) -> str:
    return "\n".join(map(escape, plain))


def length(text: str) -> int:
    """As Discord may count it, in UTF-16 units."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, limit: int) -> str:
    return clipping.clip(text, limit, length)


def _takes_ink(character: str) -> bool:
    return unicodedata.category(character) not in ("Cc", "Cf", "Mn", "Me", "Zs")


def clean_name(*names: str) -> str:
    """The first that shows anything: on one line, and without the characters that reverse the text."""
    for name in names:
        kept = (c for c in name if unicodedata.category(c) not in ("Cf", "Cs") or c == "\u200d")
        cleaned = " ".join("".join(" " if c in _BLANKS else c for c in kept).split())[:MAX_NAME]
        if any(map(_takes_ink, cleaned)):
            return cleaned
    return "?"
