"""The overview: where the dice are, what is free and who leads."""

from games.bitoku import board, previews
from games.bitoku.components import FAVOURS, HOME
from games.bitoku.kinds import ANCIENT, DecisionKind, EventKind, Move
from games.bitoku.state import Area
from rendering.bitoku import marks, notation
from rendering.bitoku.art import pieces
from rendering.bitoku.art.map import HILL_BOXES, HOME_BOX, PLAYERS_BOX, REGION_BOXES
from rendering.bitoku.art.palette import BANDS, BARK, FERN, INK, PAPER, SOFT_INK
from rendering.bitoku.notation import EMOJI, REGION_EMOJI
from rendering.bitoku.pages.banners import draw_banners
from rendering.bitoku.pages.painter import PLANK, Painter, spread
from rendering.bitoku.pages.village import PlacedBuilding, die_space, die_spaces, just_built, standing
from rendering.kit.geometry import Box

# A line of a signboard: a die's value or a building's colour, and what it gives.
_Row = tuple[int | str, str]
_ROWS = 168


def draw_forest(painter: Painter) -> None:
    painter.header(painter.t.status(painter.state))
    for region, area in enumerate(painter.state.areas):
        box, south = REGION_BOXES[region], region // 2
        _signboard(painter, region)
        count = board.space_count(painter.c, painter.state, region)
        first = box.right - 68 - 110 * (count - 1) if region % 2 else box.x + 62
        die_spaces(painter, region, first, box.y + (54 if south else 350), 84)
        _village(painter, region, Box(box.x + 14, box.y + (104 if south else 220), box.width - 28, 80))
        _hill(painter, region, area)
    _home(painter)
    draw_banners(painter, PLAYERS_BOX)


def _values(painter: Painter) -> list[int]:
    """The value of the die being placed, or else each that an unlocked die can be placed with."""
    if painter.shown_seat is None:
        return []
    dice = painter.state.players[painter.shown_seat].dice
    if painter.asked == DecisionKind.PLACE:
        return [dice[painter.state.tasks[-1].args[0]].value]
    takings = (option.args for option in painter.options if option.kind == Move.TAKE_DIE)
    return sorted({value for index, value, *_ in takings if dice[index].status == "ready"})


def _rows(painter: Painter, region: int) -> list[_Row]:
    """What the dice at hand would get here. Without any, the board shows the least that the region gives."""
    c, state, t, values = painter.c, painter.state, painter.t, _values(painter)
    if not values:
        return []
    if None not in board.dice_at(c, state, region):
        return [("", t("draw-full"))]
    to_match, table = board.highest_dice(state)[region], c.regions[region].forest
    rows: list[_Row] = [(v, notation.effects(table[v - 1], region)) for v in values if v >= to_match]
    rows = rows or [("", t("draw-too-low", n=to_match))]
    if painter.asked == DecisionKind.PLACE:
        usable = previews.placement(c, state, region, values[0]).buildings
        rows += [(b.colour, b.signs) for b in standing(c, state, region) if b.space in usable]
    return rows


def _signboard(painter: Painter, region: int) -> None:
    box, rows = REGION_BOXES[region], _rows(painter, region)
    columns = 1 if len(rows) <= 4 else 2
    lines = max(1, -(-len(rows) // columns))
    step = min(76, _ROWS // lines)
    # A wide board hides the landmark, which stands at the outer edge.
    width, height = 316 if columns == 1 else 520, PLANK + step * lines + 18
    left = box.x + 10 if region % 2 else box.right - 10 - width
    sign = Box(left, box.y + (180 if region // 2 else -4) + (232 - height) // 2, width, height)
    paper = painter.signboard(sign, f"{REGION_EMOJI[region]} {painter.t.region(region)}")
    if not rows:
        painter.signs(notation.effects(painter.c.regions[region].forest[0], region), paper, 54)
    for place, (lead, text) in enumerate(rows):
        cell = paper.grid(columns, lines)[place % lines * columns + place // lines]
        side = min(54, step - 4)
        if not lead:
            painter.note([text, notation.NONE], cell, 36, SOFT_INK)
            continue
        if isinstance(lead, int):
            painter.pips(lead, cell.x + side / 2, cell.cy, side)
        else:
            painter.panel(Box.around(cell.x + side / 2, cell.cy, side + 4, side + 4), BANDS[lead], radius=6)
            painter.disc(cell.x + side / 2, cell.cy, side, PAPER)
            painter.icon(EMOJI[lead], cell.x + side / 2, cell.cy, side - 8)
        painter.signs(text, Box(cell.x + side + 10, cell.y, cell.width - side - 10, step), 44, INK, "left")


def _village(painter: Painter, region: int, street: Box) -> None:
    """The buildings, and the free plot while one is being chosen."""
    houses = standing(painter.c, painter.state, region)
    plot = painter.offered(Move.BUILD, region)
    boxes = spread(street, len(houses) + plot, 104, 2)
    for house, box in zip(houses, boxes, strict=False):
        _hut(painter, house, box)
        if house.space != ANCIENT and just_built(painter, region, house.space):
            painter.spark(box.right - 8, box.y + 4)
    if plot:
        colour = painter.c.buildings[painter.state.tasks[-1].args[0]].colour
        painter.sprite(pieces.pennant(PAPER), Box.around(boxes[-1].cx - 14, street.cy, 90, 90))
        painter.icon(EMOJI[colour], boxes[-1].cx - 12, street.cy - 14, 36)
        painter.mark(marks.die_space(region), boxes[-1].cx + 30, street.cy + 16)


def _hut(painter: Painter, house: PlacedBuilding, box: Box) -> None:
    painter.house(box, house.colour, 36)
    side = min(36, (box.width - 14) // 2)
    painter.icon(EMOJI[house.colour], box.cx - side / 2 - 1, box.bottom - 22, side)
    painter.pips(house.die, box.cx + side / 2 + 1, box.bottom - 22, side - 2)
    if house.owner is not None:
        painter.token(house.owner, box.cx, box.y + 16, 42)


def _hill(painter: Painter, region: int, area: Area) -> None:
    """The favours that are left, and then the dice that have crossed. Which die took which is not kept."""
    c, box = painter.c, HILL_BOXES[region]
    dice, left = board.dice_on_hill(painter.state, region), board.favours(area)
    # A die that is still choosing its favour makes a fourth.
    count = max(len(FAVOURS), len(left) + len(dice))
    for place, favour in enumerate([*left, *[None] * (count - len(left))]):
        across = place / (count - 1) - 0.5
        card = Box.around(
            box.cx + (156 if count == len(FAVOURS) else 172) * across, box.cy + (4 if across else -2), 70, 82
        )
        if favour == "bitoku" and area.bitoku is not None:
            painter.scroll(card)
            painter.icon(EMOJI[c.bitoku_cards[area.bitoku].virtue], card.cx, card.cy, 48)
        elif favour == "yokai" and area.yokai is not None:
            symbol = c.yokai[area.yokai].symbol
            painter.panel(card.inset(2), PAPER, outline=BANDS[symbol], line=6, radius=9)
            painter.icon(EMOJI[symbol], card.cx, card.cy, 52)
        elif favour:
            painter.icon("🎁", card.cx, card.cy, 84)
        elif dice:
            owner, die = dice.pop(0)
            painter.die(owner, die.value, card.cx - 4, card.cy, 60)
            crossings = [args[1] for args in painter.lately(EventKind.CROSSED, owner)]
            if region in crossings + [args[0] for args in painter.lately(EventKind.TENGU_CROSSED, owner)]:
                painter.spark(card.cx + 26, card.y + 8)


def _home(painter: Painter) -> None:
    box, spaces = HOME_BOX, board.dice_at(painter.c, painter.state, HOME)
    for space, cell in enumerate(spread(box, len(spaces), 170, 0)):
        die_space(painter, HOME, space, spaces[space], Box.around(cell.cx, cell.y + 42, 76, 76))
        if spaces[space]:
            continue
        reward = notation.effects(painter.c.home[space].reward, HOME)
        if len(spaces) > 3:
            reward = reward.replace(" · ", "\n", 1)
        label = Box(cell.x + 1, cell.y + 86, cell.width - 2, 74)
        painter.panel(label, PAPER, outline=FERN, line=2, radius=10)
        painter.signs(reward, label.inset(1), 30)
    name = f"{REGION_EMOJI[HOME]} {painter.t('short-home')}"
    painter.pill(name, box.cx, box.bottom + 30, 30, PAPER, BARK, width=240)
