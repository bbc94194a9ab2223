"""The game's one style: flat colour inside a dark, rounded outline."""

from rendering.bitoku.art.palette import INK
from rendering.kit import svg


def outlined(body: str, width: float = 4) -> str:
    return svg.outlined(body, color=INK, width=width)


def drawing(body: str) -> str:
    """A whole outlined drawing, 100 by 100."""
    return svg.svg(100, 100, outlined(body))
