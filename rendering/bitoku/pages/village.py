"""A region's die spaces and buildings, as several pages show them."""

from typing import NamedTuple

from games.bitoku import board
from games.bitoku.components import HOME, Components
from games.bitoku.kinds import ANCIENT, EventKind, Move
from games.bitoku.state import Die, State
from rendering.bitoku import marks, notation
from rendering.bitoku.art import pieces
from rendering.bitoku.art.palette import BARK, PAPER
from rendering.bitoku.faces import PieceKind
from rendering.bitoku.pages.painter import Painter
from rendering.kit.geometry import Box


class PlacedBuilding(NamedTuple):
    """A building in the forest. An ancient one has no owner."""

    space: int
    kind: PieceKind
    piece: int
    colour: str
    die: int
    signs: str
    owner: int | None = None


def standing(c: Components, state: State, region: int) -> list[PlacedBuilding]:
    area, found = state.areas[region], []
    if area.ancient is not None:
        ruin = c.ancient_buildings[area.ancient]
        found.append(
            PlacedBuilding(
                ANCIENT, "ancient", area.ancient, "ancient", ruin.die, notation.effects(ruin.action)
            )
        )
    for space, site in enumerate(area.sites):
        if site:
            tile = c.buildings[site.building]
            signs = notation.effects(tile.action)
            found.append(
                PlacedBuilding(space, "building", site.building, tile.colour, tile.die, signs, site.owner)
            )
    return found


def just_built(painter: Painter, region: int, space: int) -> bool:
    builds = painter.lately(EventKind.BUILT) + painter.lately(EventKind.TENGU_BUILT)
    return any(args[1:] == (region, space) for args in builds)


def building(painter: Painter, box: Box, colour: str, die: int, signs: str, owner: int | None = None) -> None:
    """On the roof its kind, the value that it needs and its owner; on the wall its action."""
    painter.house(box, colour, 46)
    left = box.cx - (21 if owner is None else 42)
    painter.disc(left, box.y + 22, 42, PAPER)
    painter.icon(notation.EMOJI[colour], left, box.y + 22, 34)
    painter.pips(die, left + 42, box.y + 22, 38)
    if owner is not None:
        painter.token(owner, left + 84, box.y + 22, 42)
    painter.signs(signs, Box(box.x + 10, box.y + 48, box.width - 20, box.height - 50), 44)


def die_spaces(painter: Painter, region: int, x: float, y: float, size: float) -> None:
    """A region's row of spaces, from the middle of the first."""
    for space, placed in enumerate(board.dice_at(painter.c, painter.state, region)):
        die_space(painter, region, space, placed, Box.around(x + space * (size + 26), y, size, size))


def die_space(painter: Painter, region: int, space: int, placed: tuple[int, Die] | None, box: Box) -> None:
    """A stump, with its die or its mark."""
    painter.sprite(pieces.STUMP, box.inset(-8).moved(0, 6))
    if placed:
        owner, die = placed
        if owner >= 0 and painter.mine(owner, Move.CROSS, painter.state.players[owner].dice.index(die)):
            painter.offer(box.inset(2).moved(0, -4))
        painter.die(owner, die.value, box.cx, box.cy - 4, box.width - 4)
        placings = painter.lately(EventKind.PLACED) + painter.lately(EventKind.TENGU_PLACED)
        if any(args[-2:] == (region, space) for args in placings):
            painter.spark(box.right - 2, box.y)
    elif painter.offered(Move.PLACE, region, space):
        painter.mark(marks.die_space(region, space), box.cx, box.cy, 44)
    elif region == HOME:
        painter.text(f"{space + 1}.", box.cx + 2, box.cy + 1, 34, BARK, bold=True, align="center")
