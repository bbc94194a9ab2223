"""The overview: four regions around the Home, the river, the hills and the players."""

from games.bitoku import board, previews
from games.bitoku.components import HOME
from games.bitoku.kinds import DecisionKind, EventKind, Move
from games.bitoku.rules.tengu import turns_left
from games.bitoku.state import TENGU, Area
from rendering.bitoku import marks, notation
from rendering.bitoku.art import icons, pieces
from rendering.bitoku.art.palette import (
    BANDS,
    FADED,
    GOLD,
    INK,
    MIST,
    NIGHT,
    OWNER_COLORS,
    OWNER_TINTS,
    PAPER,
    SOFT_INK,
)
from rendering.bitoku.art.scenery import HILL_BOXES, HOME_BOX, REGION_BOXES
from rendering.bitoku.notation import EMOJI, REGION_EMOJI
from rendering.bitoku.pages.painter import Painter
from rendering.kit.geometry import Box


def draw_forest(painter: Painter) -> None:
    painter.header(painter.t.status(painter.state))
    for region, area in enumerate(painter.state.areas):
        _region(painter, region, area)
        _hill(painter, region, area)
    _home(painter)
    order = painter.state.order
    for owner, box in zip(order, Box(8, 1250, 1064, 94).grid(len(order), 1, 8), strict=True):
        _player(painter, owner, box)


def just_placed(painter: Painter, region: int, space: int) -> bool:
    placings = painter.lately(EventKind.PLACED) + painter.lately(EventKind.TENGU_PLACED)
    return any(args[-2:] == (region, space) for args in placings)


def just_built(painter: Painter, region: int, space: int) -> bool:
    return any(
        args[1:] == (region, space)
        for args in painter.lately(EventKind.BUILT) + painter.lately(EventKind.TENGU_BUILT)
    )


def die_spaces(painter: Painter, region: int, x: float, y: float, size: float) -> None:
    """A region's row of spaces, from the middle of the first."""
    for space, placed in enumerate(board.dice_at(painter.c, painter.state, region)):
        box = Box.around(x + space * (size + 26), y, size, size)
        if placed:
            owner, die = placed
            if owner == painter.shown_seat and painter.offered(
                Move.CROSS, painter.state.players[owner].dice.index(die)
            ):
                painter.offer(box)
            painter.die(owner, die.value, box.cx, y, size)
            if just_placed(painter, region, space):
                painter.spark(box.right, box.y + 4)
        else:
            _free_space(painter, region, space, box)


def _free_space(painter: Painter, region: int, space: int, box: Box) -> None:
    painter.hollow(box)
    if painter.offered(Move.PLACE, region, space):
        painter.offer(box)
        painter.mark(marks.die_space(region, space), box.cx, box.cy)
    elif region == HOME:
        painter.text(f"{space + 1}.", box.cx, box.cy, 30, MIST, align="center")


def _region(painter: Painter, region: int, area: Area) -> None:
    box = REGION_BOXES[region]
    name = f"{REGION_EMOJI[region]} {painter.t.region(region)}"
    painter.title(name, Box(box.x + 14, box.y + 8, 330, 42), 34, PAPER, "left")
    die_spaces(painter, region, box.x + 54, box.y + 88, 68)
    plots = Box(box.x + 10, box.y + 247, box.width - 20, 138).grid(3, 2, 4)
    if area.ancient is not None:
        ancient = painter.c.ancient_buildings[area.ancient]
        beside_dice = box.x + 14 + 94 * board.space_count(painter.c, painter.state, region)
        plot = plots[0]._replace(x=beside_dice, y=box.y + 57)
        _building(painter, plot, "ancient", ancient.die, notation.effects(ancient.action), None)
    # While one row holds the buildings, the forest actions get the room of the other.
    if sum(site is not None for site in area.sites) <= 3 and painter.asked != DecisionKind.SITE:
        plots = plots[3:]
    actions = Box(box.x + 10, box.y + 130, box.width - 20, plots[0].y - box.y - 135)
    if painter.asked == DecisionKind.PLACE:
        _placements(painter, region, actions, _in_hand(painter))
    elif 0 < len(values := _placeable(painter)) <= actions.height // 56:
        _placements(painter, region, actions, values)
    else:
        _table(painter, region, actions)
    _village(painter, region, area, plots)


def _village(painter: Painter, region: int, area: Area, plots: list[Box]) -> None:
    """The buildings, and then the free spaces in whatever room is left."""
    built = [(space, site) for space, site in enumerate(area.sites) if site]
    for (space, site), plot in zip(built, plots, strict=False):
        tile = painter.c.buildings[site.building]
        _building(painter, plot, tile.colour, tile.die, notation.effects(tile.action), site.owner)
        if just_built(painter, region, space):
            painter.changed(plot, 10)
    free = [space for space, site in enumerate(area.sites) if site is None]
    room = plots[len(built) :]
    if room and len(free) > len(room):
        room = room[0]._replace(width=room[-1].right - room[0].x).grid(len(free), 1)
    for space, plot in zip(free, room, strict=False):
        colour = painter.c.regions[region].building_spaces[space]
        painter.sprite(icons.plot(colour), Box.around(plot.cx, plot.cy, min(plot.width + 6, 76), plot.height))
        if painter.offered(Move.BUILD, region, space):
            painter.offer(plot.inset(4), marks.die_space(region), 10)


def _placeable(painter: Painter) -> dict[int, str]:
    """Each value that an unlocked die can be placed with now, and the amulets that it takes."""
    values: dict[int, str] = {}
    dice = [] if painter.shown_seat is None else painter.state.players[painter.shown_seat].dice
    takings = [option.args for option in painter.options if option.kind == Move.TAKE_DIE]
    for index, value, *amulets in sorted(takings, key=lambda args: sum(args[2:])):
        if dice[index].status == "ready":
            values.setdefault(value, notation.amulet_values(amulets))
    return dict(sorted(values.items()))


def _in_hand(painter: Painter) -> dict[int, str]:
    """The value of the die being placed, and what the smallest amulet left would have made of it."""
    player = painter.state.players[painter.state.active]
    value = player.dice[painter.state.tasks[-1].args[0]].value
    spare = [
        (raised, notation.amulet_values(used)) for raised, *used in previews.raises(value, player.amulets)
    ]
    return dict(spare[:2])


def _table(painter: Painter, region: int, box: Box) -> None:
    """The forest action for each value. A value below the highest die here is struck out."""
    painter.panel(box, NIGHT, opacity=0.55, radius=12)
    to_match, placeable = board.highest_dice(painter.state)[region], _placeable(painter)
    painter.panel(Box(box.x + 224, box.y + 8, 3, box.height - 16), MIST, opacity=0.35, radius=1)
    step = (box.height - 4) // 3
    size = min(46, step - 2)
    for row, action in enumerate(painter.c.regions[region].forest):
        value, x, y = row + 1, box.x + 6 + 229 * (row // 3), box.y + 2 + step * (row % 3 + 0.5)
        if value < to_match:
            painter.sprite(pieces.barred_die(value), Box.around(x + size / 2, y, size, size))
        else:
            painter.pips(value, x + size / 2, y, size, painter.shown_seat if value in placeable else None)
        room = Box(x + size + 5, y - step / 2, (266 if row >= 3 else 212) - size, step)
        painter.signs(notation.effects(action, region), room, 40, PAPER, "left")


def _placements(painter: Painter, region: int, box: Box, values: dict[int, str]) -> None:
    """In place of the whole table, and larger: what one or two values would get here."""
    placements = {value: previews.placement(painter.c, painter.state, region, value) for value in values}
    if not any(placement.free for placement in placements.values()):
        painter.panel(box, NIGHT, opacity=0.55, radius=12)
        painter.paragraph(painter.t("draw-full"), box.inset(8), 40, MIST)
        return
    painter.panel(box, PAPER, radius=12)
    lone, *others = placements.values()
    if lone.forest and not others and box.height > 160:
        words = Box(box.x + 12, box.y + 94, box.width - 24, box.height - 100)
        painter.note([painter.t.effects(lone.forest, region)], words, 32, SOFT_INK, "left")
        box = box._replace(height=100)
    for (value, amulets), row in zip(values.items(), box.inset(4).grid(1, len(values)), strict=True):
        painter.pips(value, row.x + 32, row.cy, min(58, row.height - 4), painter.shown_seat)
        room = Box(row.x + 70, row.y, row.width - 74, row.height)
        if amulets:
            tag = painter.pill(f"🧧{amulets}", room.right, row.cy, 28, INK, FADED, align="right", width=170)
            room = room._replace(width=tag.x - room.x - 6)
        if forest := placements[value].forest:
            painter.signs(notation.effects(forest, region), room, 50, INK, "left")
        else:
            painter.note(
                [painter.t("draw-too-low", n=placements[value].to_match), notation.NONE],
                room,
                36,
                SOFT_INK,
                "left",
            )


def _building(painter: Painter, box: Box, colour: str, die: int, action: str, owner: int | None) -> None:
    painter.sprite(pieces.house(BANDS[colour]), box)
    painter.pips(die, box.x + 44, box.y + 16, 32)
    painter.disc(box.cx, box.y + 15, 36, PAPER)
    painter.icon(EMOJI[colour], box.cx, box.y + 15, 30)
    if owner is not None:
        painter.token(owner, box.right - 42, box.y + 15, 36)
    painter.signs(action, Box(box.x + 10, box.y + 33, box.width - 20, 34), 28)


def _hill(painter: Painter, region: int, area: Area) -> None:
    """The three favours. A die that has crossed stands where one is gone."""
    c, box = painter.c, HILL_BOXES[region]
    favours = (
        None if area.bitoku is None else "📜" + EMOJI[c.bitoku_cards[area.bitoku].virtue],
        None if area.yokai is None else "🎴" + EMOJI[c.yokai[area.yokai].symbol],
        "🎁" if area.gifts else None,
    )
    dice = board.dice_on_hill(painter.state, region)
    for place, favour in enumerate(favours):
        card = Box.around(box.cx + 120 * (place - 1), box.cy + 3, 108, 62)
        if favour:
            painter.panel(card, PAPER, radius=10, outline=BANDS["bitoku"])
            painter.signs(favour, card.inset(4), 38)
        elif dice:
            owner, die = dice.pop(0)
            painter.die(owner, die.value, card.cx - 6, card.cy, 62)
            crossings = [args[1] for args in painter.lately(EventKind.CROSSED, owner)]
            if region in crossings + [args[0] for args in painter.lately(EventKind.TENGU_CROSSED, owner)]:
                painter.spark(card.cx + 26, card.y + 4)


def _home(painter: Painter) -> None:
    box = HOME_BOX
    painter.icon(REGION_EMOJI[HOME], box.x + 76, box.y + 42, 70)
    painter.text(
        painter.t("draw-home"), box.x + 82, box.y + 94, 28, GOLD, bold=True, align="center", width=116
    )
    spaces = board.dice_at(painter.c, painter.state, HOME)
    cells = Box(box.x + 146, box.y, box.width - 170, box.height).grid(len(spaces), 1)
    for space, (placed, cell) in enumerate(zip(spaces, cells, strict=True)):
        spot = Box.around(cell.cx, cell.y + 43, 64, 64)
        painter.signs(
            notation.effects(painter.c.home[space].reward, HOME),
            Box(cell.x, cell.y + 78, cell.width, 38),
            30,
            PAPER,
        )
        if placed:
            painter.die(placed[0], placed[1].value, spot.cx, spot.cy, 64)
            if just_placed(painter, HOME, space):
                painter.spark(spot.right, spot.y + 4)
        else:
            _free_space(painter, HOME, space, spot)


def _player(painter: Painter, owner: int, box: Box) -> None:
    """In turn order: points so far, the dice still at home and the cards still to play."""
    state, t = painter.state, painter.t
    active = state.phase not in ("spring", "winter", "over") and owner == state.active
    painter.panel(
        box,
        OWNER_TINTS[owner],
        radius=14,
        outline=GOLD if active else OWNER_COLORS[owner],
        line=6 if active else 3,
    )
    painter.token(owner, box.x + 30, box.y + 28, 44)
    low, room = box.y + 70, box.width - 66
    if owner == TENGU:
        painter.text(
            t("draw-tengu-turns", n=turns_left(painter.c, state)), box.x + 14, low, 30, width=box.width - 28
        )
    else:
        player = state.players[owner]
        points = f"{player.vp + player.retired_vp}⭐"
        room -= painter.text(points, box.right - 10, box.y + 28, 32, bold=True, align="right").width + 8
        if player.draft.done or (player.passed and state.phase == "summer"):
            done = t("draw-ready" if player.draft.done else "draw-passed")
            painter.text(f"✅ {done}", box.x + 14, low, 30, width=box.width - 28)
        else:
            at_home = [die for die in player.dice if die.status in ("locked", "ready")]
            for place, die in enumerate(at_home):
                x = box.x + 30 + 50 * place
                painter.pips(die.value, x, low, 38, owner if die.status == "ready" else None)
                if die.status == "locked":
                    painter.icon("🔒", x + 19, low + 9, 24)
            painter.text(f"{player.slots.count(None)}🎴", box.right - 10, low, 30, bold=True, align="right")
    painter.text(t.drawn_name(owner), box.x + 56, box.y + 28, 30, bold=True, width=room, may_cut=True)
