"""One seat's land and town, with the hero market or the seat's own heroes below."""

from games.core import Option
from games.settlement.catalogue import piece_at
from games.settlement.kinds import (
    EXPLORE_SITES,
    REGION_SITES,
    STREET_SITES,
    ActionSite,
    Move,
    TaskKind,
    option,
)
from games.settlement.rules.spaces import OPEN_SITES, Occupancy
from games.settlement.state import Player
from rendering.kit.canvas import OPTION_COLOR, WIDTH, Canvas
from rendering.kit.geometry import Box
from rendering.settlement.art import buildings, portraits, scenery, terrain
from rendering.settlement.art.palette import CREAM, GOLD, INK, PAPER, RUST, TIMBER, TIMBER_DARK
from rendering.settlement.art.pieces import artifact_medal, monster_token, star, tile_card, write_name
from rendering.settlement.pages.market import hero_row
from rendering.settlement.pages.painter import MARGIN, Painter
from rendering.settlement.text import symbols
from rendering.settlement.text.names import artifact_waits

_LAND_ROWS = Box(186, 152, 882, 354).grid(3, 3, 6)
# Region I is the lowest row, next to the town.
PLOTS = [*_LAND_ROWS[6:], *_LAND_ROWS[3:6], *_LAND_ROWS[:3]]
LOTS = Box(186, 572, 882, 324).grid(3, 3, 6)
_FENCE_Y = 539
_SHELF_Y = 925
HERO_ROW = Box(MARGIN, 956, WIDTH - 2 * MARGIN, 278)
_MOST_DOTS = 5
_RIVAL_WIDTH = 140
_PLOT_MOVES = (Move.PLACE_TILE, Move.FIGHT, Move.BUILD_OUTPOST, Move.OUTPOST)


def draw_turn(painter: Painter) -> Canvas:
    canvas = _BoardPage(painter, painter.state.active).draw()
    hero_row(canvas, painter, painter.state.active, HERO_ROW)
    return canvas


def draw_board(painter: Painter, seat: int) -> Canvas:
    homestead = _BoardPage(painter, seat)
    canvas = homestead.draw()
    homestead.invited_heroes()
    return canvas


class _BoardPage:
    def __init__(self, painter: Painter, seat: int) -> None:
        self.painter = painter
        self.seat = seat
        self.player: Player = painter.state.players[seat]
        self.acting = seat == painter.state.active
        self.task = painter.state.tasks[-1] if self.acting and painter.state.tasks else None
        self.occupancy = Occupancy(painter.catalogue, painter.state, seat)
        self.canvas = painter.canvas(scenery.HOMESTEAD_HEIGHT, scenery.homestead())

    def draw(self) -> Canvas:
        self._header()
        self._signposts()
        self._land()
        self._town()
        self._shelf()
        return self.canvas

    def _offers(self, move: Move, index: int) -> bool:
        return self.acting and self.painter.offers(move, index)

    def _header(self) -> None:
        canvas, painter = self.canvas, self.painter
        canvas.seat(self.seat, 46, 40, 64)
        orders = painter.state.rival_orders
        rivals = [seat for seat in range(len(painter.state.players)) if seat != self.seat]
        width = 360 if orders else 640 - _RIVAL_WIDTH * len(rivals)
        for place, seat in enumerate(rivals):
            plate = Box(748 - _RIVAL_WIDTH * (len(rivals) - place), 16, _RIVAL_WIDTH - 6, 48)
            canvas.panel(plate, PAPER, outline=TIMBER, line=2, radius=24)
            canvas.seat(seat, plate.x + 22, plate.cy, 48)
            points = painter.names.points(painter.total(seat))
            canvas.text(points, plate.right - 4, plate.cy, 28, bold=True, align="right", width=84)
        canvas.text(
            painter.seat_names[self.seat], 88, 40, 44, INK, bold=True, width=width, halo=CREAM, may_cut=True
        )
        if orders:
            site = painter.catalogue.order_sites[orders[0]]
            plan = (
                [] if painter.state.personal_spaces else [symbols.SITE_ICONS[site] + symbols.SITE_ROWS[site]]
            )
            plan += [f"−{symbols.HERO}"] if painter.catalogue.orders[orders[0]].takes_hero else []
            text = f"{symbols.RIVAL}: {' '.join(plan) or '–'}"
            canvas.pill(text, 740, 40, 38, INK, PAPER, align="right", outline=TIMBER, width=280)
        painter.round_track(canvas)
        painter.purse(canvas, self.seat, 78)

    def _price_tag(self, site: ActionSite, reachable: bool, x: float, y: float) -> None:
        cheapest = self.occupancy.cheapest(site)
        if (site, None) in self.occupancy.used and site in (*REGION_SITES, *STREET_SITES):
            price = symbols.DONE
        else:
            price = f"{cheapest[0]}{symbols.SETTLER}" if cheapest else symbols.CLOSED
        plate = Box.around(x, y, 116, 54)
        self.canvas.panel(plate, OPTION_COLOR if reachable else PAPER, outline=TIMBER_DARK, radius=12)
        self.canvas.icon(symbols.SITE_ICONS[site], plate.x + 28, y, 46)
        self.canvas.text(price, plate.x + 82, y, 32, INK, bold=True, align="center", width=62)
        if site not in OPEN_SITES and price != symbols.DONE and not self.painter.state.personal_spaces:
            for place in range(min(self.occupancy.free(site), _MOST_DOTS)):
                self.canvas.disc(plate.right - 14 - 19 * place, plate.y + 1, 18, RUST, outline=PAPER, line=2)

    def _reaches(self, wanted: Option) -> bool:
        return self.acting and wanted in self.painter.within_reach

    def _signposts(self) -> None:
        canvas = self.canvas
        for row in range(3):
            y = PLOTS[3 * row].cy
            canvas.text(
                symbols.NUMERALS[row], 32, y, 40, CREAM, bold=True, align="center", width=52, halo=INK
            )
            self._price_tag(EXPLORE_SITES[row], self._reaches(option(Move.EXPLORE, row)), 122, y - 29)
            self._price_tag(REGION_SITES[row], self._reaches(option(Move.REGION, row)), 122, y + 29)
            y = LOTS[3 * row].cy
            canvas.text(str(row + 1), 32, y, 44, CREAM, bold=True, align="center", halo=INK)
            self._price_tag(STREET_SITES[row], self._reaches(option(Move.STREET, row)), 122, y)
        sites = (
            (ActionSite.BUILD, Move.BUILD),
            (ActionSite.BUILD_OUTPOST, Move.BUILD_OUTPOST),
            (ActionSite.OUTPOST, Move.OUTPOST),
        )
        for column, (site, move) in enumerate(sites):
            reachable = any(self._reaches(option(move, index)) for index in range(9))
            self._price_tag(site, reachable, 122 + column * 124, _FENCE_Y)
        live_monsters(canvas, self.painter, Box(560, _FENCE_Y - 29, 508, 58))

    def _land(self) -> None:
        canvas, painter, player = self.canvas, self.painter, self.player
        changed = painter.changed_plots(self.seat)
        for plot, box in enumerate(PLOTS):
            tile = player.land[plot]
            if tile is None and self.task and self._offers(Move.PLACE_TILE, plot):
                tile_card(canvas, painter.names, self.task.subject, box)
                canvas.panel(box, outline=OPTION_COLOR, line=7, radius=14)
            elif tile is None:
                canvas.sprite(terrain.mist(plot % 3), box)
            else:
                tile_card(canvas, painter.names, tile, box, overrun=plot in player.monsters)
                self._occupant(plot, painter.catalogue.tile_colours[tile], box)
            if plot in changed:
                canvas.changed(box.inset(4), 10)
        for plot, box in enumerate(PLOTS):
            if any(self._offers(move, plot) for move in _PLOT_MOVES):
                canvas.mark(symbols.mark(plot), box.right - 28, box.y + 28, 38)

    def _occupant(self, plot: int, colour: int, box: Box) -> None:
        canvas, x, y = self.canvas, box.right - 66, box.cy + 12
        if plot in self.player.monsters:
            monster_token(canvas, colour, x, y, 82)
        elif plot in self.player.outposts:
            canvas.icon(symbols.OUTPOST, x, y, 86)
            if (ActionSite.OUTPOST, plot) in self.occupancy.used:
                canvas.icon(symbols.DONE, x + 38, y + 24, 40)
        else:
            monster_token(canvas, colour, box.right - 30, box.bottom - 30, 42)

    def _town(self) -> None:
        canvas, changed = self.canvas, self.painter.changed_lots(self.seat)
        for lot, box in enumerate(LOTS):
            if self.player.town[lot] is None:
                canvas.sprite(scenery.vacant_lot(lot % 3), box)
            else:
                self._building(lot, box)
            if lot in changed:
                canvas.changed(box.inset(4), 10)
            if self.task and self.task.kind is TaskKind.WORK and self.task.subject == lot:
                canvas.panel(box.inset(-3), outline=OPTION_COLOR, line=8, radius=16)
            if self._offers(Move.PLACE_BUILDING, lot):
                canvas.mark(symbols.mark(lot), box.cx, box.cy, 46)

    def _building(self, lot: int, box: Box) -> None:
        canvas, catalogue, player = self.canvas, self.painter.catalogue, self.player
        index = piece_at(player.town, lot)
        building = catalogue.buildings[index]
        canvas.panel(Box(box.x + 56, box.y, box.width - 56, box.height), PAPER, outline=TIMBER, radius=12)
        canvas.sprite(buildings.house(index), Box(box.x, box.y + 2, 112, 102))
        write_name(canvas, self.painter.names.building(index), box.x + 112, box.y + 20, box.width - 120, 30)
        star(canvas, catalogue.building_points(player, lot), box.x + 24, box.y + 24, 62)
        if building.effect == "none":
            effect = symbols.AT_END * bool(building.end)
        elif building.effect == "produce":
            effect = f"+{symbols.icons(catalogue.production(player, lot))}"
        else:
            reward = f"{building.worth}{symbols.POINTS}" if building.worth else None
            pay, gain = (symbols.tight_icons(goods.amounts) for goods in (building.pay, building.gain))
            effect = f"{pay} →{reward or gain}"
            if building.limit > 1:
                x, width = box.x + 108 + (box.width - 112) / 2, box.width - 116
                canvas.text(effect, x, box.y + 54, 34, bold=True, align="center", width=width)
                often = self.painter.words("effect-times", n=building.limit)
                canvas.text(often, x, box.y + 86, 28, align="center", width=width)
                return
        canvas.paragraph(effect, Box(box.x + 110, box.y + 36, box.width - 114, 66), 40, bold=True)

    def _shelf(self) -> None:
        canvas, painter, player = self.canvas, self.painter, self.player
        if player.artifact is not None:
            artifact_medal(canvas, player.artifact, 42, _SHELF_Y, 56)
            effect = painter.names.artifact_effect(painter.catalogue.artifacts[player.artifact])
            if artifact_waits(painter.state, player):
                effect = painter.words("artifact-waits", effect=painter.names.artifact(player.artifact))
            canvas.text(effect, 80, _SHELF_Y, 30, CREAM, width=600, may_cut=len(effect) > 60)
        canvas.icon(symbols.TROPHY, 712, _SHELF_Y, 50)
        for colour, count in enumerate(player.trophies):
            x = 764 + colour * 82
            monster_token(canvas, colour, x, _SHELF_Y, 44)
            canvas.text(str(count), x + 25, _SHELF_Y, 30, CREAM, bold=True, width=36)

    def invited_heroes(self) -> None:
        canvas, painter, heroes = self.canvas, self.painter, self.player.heroes
        if not heroes:
            canvas.paragraph(painter.words("no-heroes"), HERO_ROW.inset(MARGIN * 3), 36, CREAM)
            return
        columns, rows = (4, max(2, -(-len(heroes) // 4))) if len(heroes) <= 16 else (8, 4)
        with_rules = rows == 2
        cells = HERO_ROW.grid(columns, rows, 6)
        for index, cell in zip(heroes, cells, strict=False):
            hero = painter.catalogue.heroes[index]
            canvas.panel(cell, PAPER, outline=GOLD, radius=12)
            side = 64 if with_rules else cell.height - 8
            face = Box(cell.x + 4, cell.y + 4, side, side)
            canvas.panel(face, portraits.backing(index), radius=9)
            canvas.sprite(portraits.portrait(index), face)
            points = painter.names.points(painter.catalogue.hero_points(self.player, index))
            x, width = face.right + 6, cell.right - face.right - 10
            if columns > 4:
                canvas.text(points.removesuffix(symbols.POINTS), x, cell.cy, 32, bold=True, width=width)
                continue
            write_name(canvas, painter.names.hero(index), x, face.y + face.height * 0.25, width, 28)
            signs = "" if with_rules else symbols.hero_signs(hero)
            canvas.text(f"{points} {signs}", x, face.y + face.height * 0.75, 30, bold=True)
            if with_rules:
                rule = Box(cell.x + 6, face.bottom, cell.width - 12, cell.bottom - face.bottom)
                canvas.paragraph(painter.names.lasting_effect(hero), rule, 30)
        if len(heroes) > len(cells):
            canvas.pill(f"+{len(heroes) - len(cells)}", WIDTH - 60, HERO_ROW.y - 4, 28)


def live_monsters(canvas: Canvas, painter: Painter, box: Box) -> None:
    """Which monsters the heroes in the market would wake. The others' places stay empty."""
    live = painter.catalogue.live_colours(painter.state)
    canvas.panel(box, TIMBER_DARK, radius=box.height / 2)
    size = box.height - 4
    canvas.text(
        painter.words("title-live"), box.x + 22, box.cy, 32, CREAM, bold=True, width=box.width - 4 * size - 50
    )
    for colour in range(4):
        x = box.right - (3.5 - colour) * (size + 4) - 2
        if colour in live:
            monster_token(canvas, colour, x, box.cy, size)
        else:
            canvas.disc(x, box.cy, size * 0.6, TIMBER)
