"""How seats and options are told apart, in pictures and in chat alike."""

import unicodedata
from string import ascii_uppercase

from rendering.kit.type import has_glyph, without_emoji

# Fox, whale, frog and owl: a seat is never told by colour alone.
SEAT_EMOJI = ("🦊", "🐳", "🐸", "🦉")
# White text has a contrast of 4.5:1 on the colours, and dark text on the tints.
SEAT_COLORS = ("#b8450b", "#1763ad", "#2a7329", "#7340a8")
SEAT_TINTS = ("#ffd9b8", "#c9e4ff", "#d3efc2", "#e6d4fa")


def letter(index: int) -> str:
    """The mark of the index-th thing on offer: A to Z, then AA, AB and so on."""
    lap, place = divmod(index, len(ascii_uppercase))
    return (ascii_uppercase[lap - 1] if lap else "") + ascii_uppercase[place]


def drawable_name(name: str) -> str:
    """The name without its ornaments, or nothing if the font lacks one of its letters."""
    plain = without_emoji(unicodedata.normalize("NFKC", name))
    if any(character.isalpha() and not has_glyph(character) for character in plain):
        return ""
    kept = " ".join("".join(filter(has_glyph, plain)).split())
    return kept if any(map(str.isalnum, kept)) else ""
