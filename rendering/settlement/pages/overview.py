"""The whole table: the action spaces, and every seat's board in small."""

from games.settlement.kinds import EXPLORE_SITES, REGION_SITES, ROUNDS, STREET_SITES, ActionSite, EventKind
from games.settlement.rules.spaces import OPEN_SITES, Occupancy
from games.settlement.state import Phase, SettlerGroup
from rendering.kit.canvas import WIDTH, Canvas
from rendering.kit.geometry import Box
from rendering.kit.seats import SEAT_COLORS, SEAT_TINTS
from rendering.settlement.art import buildings, scenery, terrain
from rendering.settlement.art.palette import CREAM, GOLD, INK, PAPER, SAND, TIMBER, TIMBER_DARK
from rendering.settlement.art.pieces import artifact_medal, monster_token
from rendering.settlement.pages.board import live_monsters
from rendering.settlement.pages.painter import MARGIN, Painter
from rendering.settlement.text import symbols

_COLUMNS = (
    (ActionSite.BUILD, ActionSite.BUILD_OUTPOST, ActionSite.OUTPOST),
    EXPLORE_SITES,
    REGION_SITES,
    STREET_SITES,
)
_SIGNS = Box(MARGIN, 158, WIDTH - 2 * MARGIN, 354).grid(4, 3, 8)
_SEATS_Y = 528
_SEAT_HEIGHT = 398


def draw_overview(painter: Painter) -> Canvas:
    state = painter.state
    rows = (len(state.players) + 1) // 2
    height = _SEATS_Y + rows * (_SEAT_HEIGHT + MARGIN)
    canvas = painter.canvas(height, scenery.prairie(height))
    painter.title(canvas, painter.status)
    heading = painter.words("title-personal-spaces" if state.personal_spaces else "title-spaces")
    canvas.text(heading, 28, 122, 36, INK, bold=True, width=500, halo=CREAM)
    live_monsters(canvas, painter, Box(560, 86, 508, 62))
    occupancy = Occupancy(painter.catalogue, state, None)
    for column, sites in enumerate(_COLUMNS):
        for row, site in enumerate(sites):
            _sign(canvas, painter, occupancy, site, _SIGNS[4 * row + column])
    cells = Box(MARGIN, _SEATS_Y, WIDTH - 2 * MARGIN, height - _SEATS_Y - MARGIN).grid(2, rows, MARGIN)
    for seat in range(len(state.players)):
        _small_board(canvas, painter, seat, cells[seat])
    if len(state.players) == 1:
        _rival(canvas, painter, cells[1])
    return canvas


def _sign(canvas: Canvas, painter: Painter, occupancy: Occupancy, site: ActionSite, box: Box) -> None:
    """One action: its name, who stands on its spaces, and what it costs now."""
    state, cheapest = painter.state, occupancy.cheapest(site)
    canvas.panel(box, PAPER if cheapest else "#d6c3a0", outline=TIMBER, line=4, radius=12, shadow=True)
    canvas.icon(symbols.SITE_ICONS[site], box.x + 30, box.y + 29, 46)
    canvas.text(painter.names.site(site), box.x + 56, box.y + 29, 30, bold=True, width=box.width - 64)
    price = f"{cheapest[0]}{symbols.SETTLER}" if cheapest else symbols.CLOSED
    canvas.text(price, box.right - 6, box.y + 80, 36, bold=True, align="right", width=66)
    if state.personal_spaces:
        visitors: list[SettlerGroup | None] = [*{g.seat: g for g in state.groups if g.site == site}.values()]
    else:
        visitors = occupancy.occupants(site)
    for place, group in enumerate(visitors):
        x, y = box.x + 30 + place * 45, box.y + 80
        if group is None:
            radius = 21 if site in OPEN_SITES else 6
            canvas.panel(Box.around(x, y, 40, 40), SAND, outline=TIMBER, line=2, radius=radius)
        elif group.seat is None:
            canvas.icon(symbols.RIVAL, x, y, 52)
        else:
            canvas.seat(group.seat, x, y, 46)
    if site in painter.mentioned(EventKind.SENT) | painter.mentioned(EventKind.RIVAL_SENT):
        canvas.spark(box.right - 6, box.y + 4, 36)


def _small_board(canvas: Canvas, painter: Painter, seat: int, box: Box) -> None:
    state, player = painter.state, painter.state.players[seat]
    acting = seat == state.active and state.phase is not Phase.GAME_OVER
    canvas.panel(
        box,
        SEAT_TINTS[seat],
        outline=GOLD if acting else SEAT_COLORS[seat],
        line=8 if acting else 4,
        shadow=True,
    )
    canvas.panel(Box(box.x + 8, box.y + 8, box.width - 16, 60), SEAT_COLORS[seat], radius=12)
    canvas.seat(seat, box.x + 40, box.y + 38, 56)
    canvas.text(
        painter.seat_names[seat], box.x + 76, box.y + 38, 38, "#fff", bold=True, width=240, may_cut=True
    )
    flag = f"{symbols.START} " if seat == state.next_start_seat and state.round < ROUNDS else ""
    points = flag + painter.names.points(painter.total(seat))
    canvas.text(points, box.right - 18, box.y + 38, 40, "#fff", bold=True, align="right", width=180)
    canvas.text(
        symbols.purse_icons(player.goods),
        box.cx,
        box.y + 96,
        36,
        bold=True,
        align="center",
        width=box.width - 28,
    )
    _small_land(canvas, painter, seat, Box(box.x + 14, box.y + 124, 244, 214))
    _small_town(canvas, painter, seat, Box(box.right - 258, box.y + 124, 244, 214))
    settlers = (
        f"{symbols.PASS} {painter.words('passed')}" if player.passed else symbols.SETTLER * player.settlers
    )
    y = box.bottom - 32
    canvas.text(settlers, box.x + 16, y, 32, bold=True, width=244)
    tallies = f"{len(player.heroes)}{symbols.HERO}  {sum(player.trophies)}{symbols.TROPHY}"
    canvas.text(tallies, box.right - 72, y, 34, bold=True, align="right", width=180)
    if player.artifact is not None:
        artifact_medal(canvas, player.artifact, box.right - 40, y, 48)


def _small_land(canvas: Canvas, painter: Painter, seat: int, area: Box) -> None:
    player, cells, changed = painter.state.players[seat], area.grid(3, 3, 2), painter.changed_plots(seat)
    canvas.panel(area, "#7f9c6a", radius=10)
    for plot, tile in enumerate(player.land):
        box = cells[(2 - plot // 3) * 3 + plot % 3]
        if tile is None:
            canvas.sprite(terrain.small_mist(), box)
            continue
        colour = painter.catalogue.tile_colours[tile]
        canvas.sprite(terrain.patch(colour), box)
        if plot in player.monsters:
            monster_token(canvas, colour, box.cx, box.cy, 56)
        elif plot in player.outposts:
            canvas.icon(symbols.OUTPOST, box.cx, box.cy, 60)
        if plot in changed:
            canvas.spark(box.right - 12, box.y + 12, 34)


def _small_town(canvas: Canvas, painter: Painter, seat: int, area: Box) -> None:
    changed = painter.changed_lots(seat)
    canvas.sprite(scenery.small_town(), area)
    for lot, (building, box) in enumerate(
        zip(painter.state.players[seat].town, area.grid(3, 3, 2), strict=True)
    ):
        if building is not None:
            canvas.sprite(buildings.house(building), box)
        if lot in changed:
            canvas.spark(box.right - 12, box.y + 12, 34)


def _rival(canvas: Canvas, painter: Painter, box: Box) -> None:
    canvas.panel(box, PAPER, outline=TIMBER_DARK, line=4, shadow=True)
    canvas.panel(Box(box.x + 8, box.y + 8, box.width - 16, 60), TIMBER_DARK, radius=12)
    title = f"{symbols.RIVAL} {painter.words('title-orders')}"
    canvas.text(title, box.x + 18, box.y + 38, 38, CREAM, bold=True, width=box.width - 36)
    if not painter.state.rival_orders:
        canvas.paragraph(painter.words("no-orders"), Box(box.x + 20, box.y + 80, box.width - 40, 290), 34)
    for row, order in enumerate(painter.state.rival_orders):
        line = Box(box.x + 12, box.y + 76 + row * 78, box.width - 24, 74)
        site, rule = painter.catalogue.order_sites[order], painter.catalogue.orders[order]
        canvas.panel(line, SAND if row else GOLD, radius=12)
        name = painter.words.name(rule.name)
        if painter.state.personal_spaces:
            canvas.text(name, line.x + 20, line.cy, 32, width=380, may_cut=True)
        else:
            canvas.icon(symbols.SITE_ICONS[site], line.x + 40, line.cy, 58)
            canvas.text(name, line.x + 80, line.y + 20, 28, width=340, may_cut=True)
            canvas.text(painter.names.site(site), line.x + 80, line.y + 52, 32, bold=True, width=320)
        if rule.takes_hero:
            canvas.text(f"−{symbols.HERO}", line.right - 10, line.cy, 42, bold=True, align="right")
