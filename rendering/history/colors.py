"""Shades of a game's accent, so that its history looks like the rest of it."""


def _blend(accent: int, toward: int, part: float) -> str:
    channels = (round(value + (toward - value) * part) for value in accent.to_bytes(3, "big"))
    return f"#{bytes(channels).hex()}"


def darkened(accent: int, part: float = 0.62) -> str:
    """By default, dark enough for white text whatever the accent."""
    return _blend(accent, 0, part)


def lightened(accent: int, part: float) -> str:
    return _blend(accent, 255, part)
