"""Shortening text to a limit."""

from collections.abc import Callable


def clip(text: str, limit: int, length: Callable[[str], int] = len) -> str:
    """The text, or if it is longer than the limit, as much of it as fits before an ellipsis."""
    if length(text) <= limit:
        return text
    kept = text[: limit - 1]
    while kept and length(kept) >= limit:
        kept = kept[:-1]
    return f"{kept.rstrip()}…"
