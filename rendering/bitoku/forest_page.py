"""The overview: four regions around the Home, the river, the hills and the players."""

from games.bitoku import board, previews
from games.bitoku.components import HOME
from games.bitoku.state import TENGU, Area
from games.bitoku.tengu import turns_left
from games.bitoku.vocabulary import Ask, Do, Told
from rendering.bitoku import art, icons, marks
from rendering.bitoku.icons import EMOJI, REGION_EMOJI
from rendering.bitoku.palette import (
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
from rendering.bitoku.scenery import HILL_BOXES, HOME_BOX, REGION_BOXES
from rendering.bitoku.sheet import Sheet
from rendering.kit.geometry import Box


def draw_forest(sheet: Sheet) -> None:
    sheet.header(sheet.t.status(sheet.state))
    for region, area in enumerate(sheet.state.areas):
        _region(sheet, region, area)
        _hill(sheet, region, area)
    _home(sheet)
    order = sheet.state.order
    for owner, box in zip(order, Box(8, 1250, 1064, 94).grid(len(order), 1, 8), strict=True):
        _player(sheet, owner, box)


def just_placed(sheet: Sheet, region: int, space: int) -> bool:
    placings = sheet.lately(Told.PLACED) + sheet.lately(Told.TENGU_PLACED)
    return any(args[-2:] == (region, space) for args in placings)


def just_built(sheet: Sheet, region: int, space: int) -> bool:
    return any(
        args[1:] == (region, space) for args in sheet.lately(Told.BUILT) + sheet.lately(Told.TENGU_BUILT)
    )


def die_spaces(sheet: Sheet, region: int, x: float, y: float, size: float) -> None:
    """A region's row of spaces, from the middle of the first."""
    for space, placed in enumerate(board.dice_at(sheet.c, sheet.state, region)):
        box = Box.around(x + space * (size + 26), y, size, size)
        if placed:
            owner, die = placed
            if owner == sheet.actor and sheet.offered(Do.CROSS, sheet.state.players[owner].dice.index(die)):
                sheet.offer(box)
            sheet.die(owner, die.value, box.cx, y, size)
            if just_placed(sheet, region, space):
                sheet.spark(box.right, box.y + 4)
        else:
            _free_space(sheet, region, space, box)


def _free_space(sheet: Sheet, region: int, space: int, box: Box) -> None:
    sheet.hollow(box)
    if sheet.offered(Do.PLACE, region, space):
        sheet.offer(box)
        sheet.mark(marks.die_space(region, space), box.cx, box.cy)
    elif region == HOME:
        sheet.text(f"{space + 1}.", box.cx, box.cy, 30, MIST, align="center")


def _region(sheet: Sheet, region: int, area: Area) -> None:
    box = REGION_BOXES[region]
    name = f"{REGION_EMOJI[region]} {sheet.t.region(region)}"
    sheet.title(name, Box(box.x + 14, box.y + 8, 330, 42), 34, PAPER, "left")
    die_spaces(sheet, region, box.x + 54, box.y + 88, 68)
    plots = Box(box.x + 10, box.y + 247, box.width - 20, 138).grid(3, 2, 4)
    if area.ancient is not None:
        ancient = sheet.c.ancient_buildings[area.ancient]
        beside_dice = box.x + 14 + 94 * board.space_count(sheet.c, sheet.state, region)
        plot = plots[0]._replace(x=beside_dice, y=box.y + 57)
        _building(sheet, plot, "ancient", ancient.die, icons.effects(ancient.action), None)
    # While one row holds the buildings, the forest actions get the room of the other.
    if sum(site is not None for site in area.sites) <= 3 and sheet.asked != Ask.SITE:
        plots = plots[3:]
    actions = Box(box.x + 10, box.y + 130, box.width - 20, plots[0].y - box.y - 135)
    if sheet.asked == Ask.PLACE:
        _outlooks(sheet, region, actions, _in_hand(sheet))
    elif 0 < len(values := _placeable(sheet)) <= actions.height // 56:
        _outlooks(sheet, region, actions, values)
    else:
        _table(sheet, region, actions)
    _village(sheet, region, area, plots)


def _village(sheet: Sheet, region: int, area: Area, plots: list[Box]) -> None:
    """The buildings, and then the free spaces in whatever room is left."""
    built = [(space, site) for space, site in enumerate(area.sites) if site]
    for (space, site), plot in zip(built, plots, strict=False):
        tile = sheet.c.buildings[site.building]
        _building(sheet, plot, tile.colour, tile.die, icons.effects(tile.action), site.owner)
        if just_built(sheet, region, space):
            sheet.changed(plot, 10)
    free = [space for space, site in enumerate(area.sites) if site is None]
    room = plots[len(built) :]
    if room and len(free) > len(room):
        room = room[0]._replace(width=room[-1].right - room[0].x).grid(len(free), 1)
    for space, plot in zip(free, room, strict=False):
        colour = sheet.c.regions[region].building_spaces[space]
        sheet.sprite(art.plot(colour), Box.around(plot.cx, plot.cy, min(plot.width + 6, 76), plot.height))
        if sheet.offered(Do.BUILD, region, space):
            sheet.offer(plot.inset(4), marks.die_space(region), 10)


def _placeable(sheet: Sheet) -> dict[int, str]:
    """Each value that an unlocked die can be placed with now, and the amulets that it takes."""
    values: dict[int, str] = {}
    dice = [] if sheet.actor is None else sheet.state.players[sheet.actor].dice
    takings = [option.args for option in sheet.options if option.kind == Do.TAKE_DIE]
    for index, value, *amulets in sorted(takings, key=lambda args: sum(args[2:])):
        if dice[index].status == "ready":
            values.setdefault(value, icons.amulet_values(amulets))
    return dict(sorted(values.items()))


def _in_hand(sheet: Sheet) -> dict[int, str]:
    """The value of the die being placed, and what the smallest amulet left would have made of it."""
    player = sheet.state.players[sheet.state.active]
    value = player.dice[sheet.state.tasks[-1].args[0]].value
    spare = [(raised, icons.amulet_values(used)) for raised, *used in previews.raises(value, player.amulets)]
    return dict(spare[:2])


def _table(sheet: Sheet, region: int, box: Box) -> None:
    """The forest action for each value. A value below the highest die here is struck out."""
    sheet.panel(box, NIGHT, opacity=0.55, radius=12)
    to_match, placeable = board.highest_dice(sheet.state)[region], _placeable(sheet)
    sheet.panel(Box(box.x + 224, box.y + 8, 3, box.height - 16), MIST, opacity=0.35, radius=1)
    step = (box.height - 4) // 3
    size = min(46, step - 2)
    for row, action in enumerate(sheet.c.regions[region].forest):
        value, x, y = row + 1, box.x + 6 + 229 * (row // 3), box.y + 2 + step * (row % 3 + 0.5)
        if value < to_match:
            sheet.sprite(art.barred_die(value), Box.around(x + size / 2, y, size, size))
        else:
            sheet.pips(value, x + size / 2, y, size, sheet.actor if value in placeable else None)
        room = Box(x + size + 5, y - step / 2, (266 if row >= 3 else 212) - size, step)
        sheet.signs(icons.effects(action, region), room, 40, PAPER, "left")


def _outlooks(sheet: Sheet, region: int, box: Box, values: dict[int, str]) -> None:
    """In place of the whole table, and larger: what one or two values would get here."""
    outlooks = {value: previews.outlook(sheet.c, sheet.state, region, value) for value in values}
    if not any(outlook.free for outlook in outlooks.values()):
        sheet.panel(box, NIGHT, opacity=0.55, radius=12)
        sheet.paragraph(sheet.t("draw-full"), box.inset(8), 40, MIST)
        return
    sheet.panel(box, PAPER, radius=12)
    lone, *others = outlooks.values()
    if lone.forest and not others and box.height > 160:
        words = Box(box.x + 12, box.y + 94, box.width - 24, box.height - 100)
        sheet.note([sheet.t.effects(lone.forest, region)], words, 32, SOFT_INK, "left")
        box = box._replace(height=100)
    for (value, amulets), row in zip(values.items(), box.inset(4).grid(1, len(values)), strict=True):
        sheet.pips(value, row.x + 32, row.cy, min(58, row.height - 4), sheet.actor)
        room = Box(row.x + 70, row.y, row.width - 74, row.height)
        if amulets:
            tag = sheet.pill(f"🧧{amulets}", room.right, row.cy, 28, INK, FADED, align="right", width=170)
            room = room._replace(width=tag.x - room.x - 6)
        if forest := outlooks[value].forest:
            sheet.signs(icons.effects(forest, region), room, 50, INK, "left")
        else:
            sheet.note(
                [sheet.t("draw-too-low", n=outlooks[value].to_match), icons.NONE], room, 36, SOFT_INK, "left"
            )


def _building(sheet: Sheet, box: Box, colour: str, die: int, action: str, owner: int | None) -> None:
    sheet.sprite(art.house(BANDS[colour]), box)
    sheet.pips(die, box.x + 44, box.y + 16, 32)
    sheet.disc(box.cx, box.y + 15, 36, PAPER)
    sheet.icon(EMOJI[colour], box.cx, box.y + 15, 30)
    if owner is not None:
        sheet.token(owner, box.right - 42, box.y + 15, 36)
    sheet.signs(action, Box(box.x + 10, box.y + 33, box.width - 20, 34), 28)


def _hill(sheet: Sheet, region: int, area: Area) -> None:
    """The three favours. A die that has crossed stands where one is gone."""
    c, box = sheet.c, HILL_BOXES[region]
    favours = (
        None if area.bitoku is None else "📜" + EMOJI[c.bitoku_cards[area.bitoku].virtue],
        None if area.yokai is None else "🎴" + EMOJI[c.yokai[area.yokai].symbol],
        "🎁" if area.gifts else None,
    )
    dice = board.dice_on_hill(sheet.state, region)
    for place, favour in enumerate(favours):
        card = Box.around(box.cx + 120 * (place - 1), box.cy + 3, 108, 62)
        if favour:
            sheet.panel(card, PAPER, radius=10, outline=BANDS["bitoku"])
            sheet.signs(favour, card.inset(4), 38)
        elif dice:
            owner, die = dice.pop(0)
            sheet.die(owner, die.value, card.cx - 6, card.cy, 62)
            crossings = [args[1] for args in sheet.lately(Told.CROSSED, owner)]
            if region in crossings + [args[0] for args in sheet.lately(Told.TENGU_CROSSED, owner)]:
                sheet.spark(card.cx + 26, card.y + 4)


def _home(sheet: Sheet) -> None:
    box = HOME_BOX
    sheet.icon(REGION_EMOJI[HOME], box.x + 76, box.y + 42, 70)
    sheet.text(sheet.t("draw-home"), box.x + 82, box.y + 94, 28, GOLD, bold=True, align="center", width=116)
    spaces = board.dice_at(sheet.c, sheet.state, HOME)
    cells = Box(box.x + 146, box.y, box.width - 170, box.height).grid(len(spaces), 1)
    for space, (placed, cell) in enumerate(zip(spaces, cells, strict=True)):
        spot = Box.around(cell.cx, cell.y + 43, 64, 64)
        sheet.signs(
            icons.effects(sheet.c.home[space].reward, HOME),
            Box(cell.x, cell.y + 78, cell.width, 38),
            30,
            PAPER,
        )
        if placed:
            sheet.die(placed[0], placed[1].value, spot.cx, spot.cy, 64)
            if just_placed(sheet, HOME, space):
                sheet.spark(spot.right, spot.y + 4)
        else:
            _free_space(sheet, HOME, space, spot)


def _player(sheet: Sheet, owner: int, box: Box) -> None:
    """In turn order: points so far, the dice still at home and the cards still to play."""
    state, t = sheet.state, sheet.t
    active = state.phase not in ("spring", "winter", "over") and owner == state.active
    sheet.panel(
        box,
        OWNER_TINTS[owner],
        radius=14,
        outline=GOLD if active else OWNER_COLORS[owner],
        line=6 if active else 3,
    )
    sheet.token(owner, box.x + 30, box.y + 28, 44)
    low, room = box.y + 70, box.width - 66
    if owner == TENGU:
        sheet.text(
            t("draw-tengu-turns", n=turns_left(sheet.c, state)), box.x + 14, low, 30, width=box.width - 28
        )
    else:
        player = state.players[owner]
        points = f"{player.vp + player.retired_vp}⭐"
        room -= sheet.text(points, box.right - 10, box.y + 28, 32, bold=True, align="right").width + 8
        if player.draft.done or (player.passed and state.phase == "summer"):
            done = t("draw-ready" if player.draft.done else "draw-passed")
            sheet.text(f"✅ {done}", box.x + 14, low, 30, width=box.width - 28)
        else:
            at_home = [die for die in player.dice if die.status in ("locked", "ready")]
            for place, die in enumerate(at_home):
                x = box.x + 30 + 50 * place
                sheet.pips(die.value, x, low, 38, owner if die.status == "ready" else None)
                if die.status == "locked":
                    sheet.icon("🔒", x + 19, low + 9, 24)
            sheet.text(f"{player.slots.count(None)}🎴", box.right - 10, low, 30, bold=True, align="right")
    sheet.text(t.drawn_name(owner), box.x + 56, box.y + 28, 30, bold=True, width=room, may_cut=True)
