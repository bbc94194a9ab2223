"""One seat's land and town, with the hero market or the seat's own heroes below."""

from games.core import Option
from games.settlement.catalogue import piece_at
from games.settlement.moves import Move, option
from games.settlement.spaces import Occupancy
from games.settlement.state import EXPLORE_SITES, REGION_SITES, STREET_SITES, Board, Job, Site
from rendering.kit.canvas import MAX_HEIGHT, OPTION_COLOR, WIDTH, Canvas
from rendering.kit.geometry import Box
from rendering.kit.seats import letter
from rendering.settlement import symbols
from rendering.settlement.art import buildings, portraits, scenery, terrain
from rendering.settlement.art.palette import CREAM, GOLD, INK, PAPER, TIMBER, TIMBER_DARK
from rendering.settlement.cards import artifact_medal, monster_token, star, tile_card, write_name
from rendering.settlement.market import HERO_ROW, hero_row
from rendering.settlement.scene import MARGIN, Scene

_LAND_ROWS = Box(186, 152, 882, 390).grid(3, 3, 6)
# Region I is the lowest row, next to the town.
PLOTS = [*_LAND_ROWS[6:], *_LAND_ROWS[3:6], *_LAND_ROWS[:3]]
LOTS = Box(186, 612, 882, 378).grid(3, 3, 6)
_FENCE_Y = 577
_SHELF_Y = 1030
_PLOT_MOVES = (Move.PLACE_TILE, Move.FIGHT, Move.BUILD_OUTPOST, Move.OUTPOST)


def draw_turn(scene: Scene) -> Canvas:
    canvas = _Homestead(scene, scene.state.active).draw()
    hero_row(canvas, scene, scene.state.active)
    return canvas


def draw_board(scene: Scene, seat: int) -> Canvas:
    homestead = _Homestead(scene, seat)
    canvas = homestead.draw()
    homestead.invited_heroes()
    return canvas


class _Homestead:
    def __init__(self, scene: Scene, seat: int) -> None:
        self.scene = scene
        self.seat = seat
        self.board: Board = scene.state.boards[seat]
        self.acting = seat == scene.state.active
        self.task = scene.state.tasks[-1] if self.acting and scene.state.tasks else None
        self.occupancy = Occupancy(scene.catalogue, scene.state, seat)
        self.canvas = scene.canvas(MAX_HEIGHT, scenery.homestead())

    def draw(self) -> Canvas:
        self._header()
        self._signposts()
        self._land()
        self._town()
        self._shelf()
        return self.canvas

    def _offers(self, move: Move, index: int) -> bool:
        return self.acting and self.scene.offers(move, index)

    def _header(self) -> None:
        canvas, scene = self.canvas, self.scene
        canvas.seat(self.seat, 46, 40, 64)
        orders = scene.state.rival_orders
        width = 360 if orders else 640
        canvas.text(scene.names[self.seat], 88, 40, 44, INK, bold=True, width=width, halo=CREAM, may_cut=True)
        if orders:
            site = scene.catalogue.order_sites[orders[0]]
            plan = [] if scene.state.personal_spaces else [symbols.SITE_ICONS[site] + symbols.SITE_ROWS[site]]
            plan += [symbols.HERO] if scene.catalogue.orders[orders[0]].takes_hero else []
            text = f"{symbols.RIVAL}→{' '.join(plan) or symbols.PASS}"
            canvas.pill(text, 740, 40, 38, INK, PAPER, align="right", outline=TIMBER, width=280)
        scene.round_track(canvas)
        scene.purse(canvas, self.seat, 78)

    def _price_tag(self, site: Site, reachable: bool, x: float, y: float) -> None:
        cheapest = self.occupancy.cheapest(site)
        if (site, None) in self.occupancy.used and site in (*REGION_SITES, *STREET_SITES):
            price = symbols.DONE
        else:
            price = f"{cheapest[0]}{symbols.SETTLER}" if cheapest else symbols.CLOSED
        plate = Box.around(x, y, 116, 54)
        self.canvas.panel(plate, OPTION_COLOR if reachable else PAPER, outline=TIMBER_DARK, radius=12)
        self.canvas.icon(symbols.SITE_ICONS[site], plate.x + 28, y, 46)
        self.canvas.text(price, plate.x + 82, y, 32, INK, bold=True, align="center", width=62)

    def _reaches(self, wanted: Option) -> bool:
        return self.acting and wanted in self.scene.within_reach

    def _signposts(self) -> None:
        canvas = self.canvas
        for row in range(3):
            y = PLOTS[3 * row].cy
            canvas.text(
                symbols.NUMERALS[row], 32, y, 40, CREAM, bold=True, align="center", width=52, halo=INK
            )
            self._price_tag(EXPLORE_SITES[row], self._reaches(option(Move.EXPLORE, row)), 122, y - 30)
            self._price_tag(REGION_SITES[row], self._reaches(option(Move.REGION, row)), 122, y + 30)
            y = LOTS[3 * row].cy
            canvas.text(str(row + 1), 32, y, 44, CREAM, bold=True, align="center", halo=INK)
            self._price_tag(STREET_SITES[row], self._reaches(option(Move.STREET, row)), 122, y)
        sites = (
            (Site.BUILD, Move.BUILD),
            (Site.BUILD_OUTPOST, Move.BUILD_OUTPOST),
            (Site.OUTPOST, Move.OUTPOST),
        )
        for column, (site, move) in enumerate(sites):
            reachable = any(self._reaches(option(move, index)) for index in range(9))
            self._price_tag(site, reachable, 122 + column * 124, _FENCE_Y)
        live_monsters(canvas, self.scene, Box(560, _FENCE_Y - 29, 508, 58))

    def _land(self) -> None:
        canvas, scene, board = self.canvas, self.scene, self.board
        changed = scene.changed_plots(self.seat)
        for plot, box in enumerate(PLOTS):
            tile = board.land[plot]
            if tile is None and self.task and self._offers(Move.PLACE_TILE, plot):
                tile_card(canvas, scene.wording, self.task.subject, box)
                canvas.panel(box, outline=OPTION_COLOR, line=7, radius=14)
            elif tile is None:
                canvas.sprite(terrain.mist(plot % 3), box)
            else:
                tile_card(canvas, scene.wording, tile, box, overrun=plot in board.monsters)
                self._occupant(plot, scene.catalogue.tile_colours[tile], box)
            if plot in changed:
                canvas.changed(box.inset(4), 10)
        for plot, box in enumerate(PLOTS):
            if any(self._offers(move, plot) for move in _PLOT_MOVES):
                canvas.mark(letter(plot), box.right - 28, box.y + 28, 38)

    def _occupant(self, plot: int, colour: int, box: Box) -> None:
        canvas, x, y = self.canvas, box.right - 66, box.cy + 14
        if plot in self.board.monsters:
            monster_token(canvas, colour, x, y, 90)
        elif plot in self.board.outposts:
            canvas.icon(symbols.OUTPOST, x, y, 94)
            if (Site.OUTPOST, plot) in self.occupancy.used:
                canvas.icon(symbols.DONE, x + 38, y + 24, 40)
        else:
            monster_token(canvas, colour, box.right - 30, box.bottom - 30, 42)

    def _town(self) -> None:
        canvas, changed = self.canvas, self.scene.changed_lots(self.seat)
        for lot, box in enumerate(LOTS):
            if self.board.town[lot] is None:
                canvas.sprite(scenery.vacant_lot(lot % 3), box)
            else:
                self._building(lot, box)
            if lot in changed:
                canvas.changed(box.inset(4), 10)
            if self.task and self.task.job is Job.WORK and self.task.subject == lot:
                canvas.panel(box.inset(-3), outline=OPTION_COLOR, line=8, radius=16)
            if self._offers(Move.PLACE_BUILDING, lot):
                canvas.mark(letter(lot), box.cx, box.cy, 46)

    def _building(self, lot: int, box: Box) -> None:
        canvas, catalogue, board = self.canvas, self.scene.catalogue, self.board
        index = piece_at(board.town, lot)
        building = catalogue.buildings[index]
        canvas.panel(
            Box(box.x + 56, box.y + 4, box.width - 56, box.height - 8), PAPER, outline=TIMBER, radius=12
        )
        canvas.sprite(buildings.house(index), Box(box.x - 6, box.y + 6, 122, 112))
        write_name(canvas, self.scene.wording.building(index), box.x + 112, box.y + 27, box.width - 120, 30)
        points = (
            building.points
            + building.worth * board.collected[lot]
            + catalogue.end_points(board, building.end)
        )
        star(canvas, points, box.x + 22, box.y + 24, 52)
        if building.effect == "none":
            return
        if building.effect == "produce":
            effect = f"+{symbols.icons(catalogue.production(board, lot))}"
        else:
            reward = f"{building.worth}{symbols.POINTS}" if building.worth else None
            pay, gain = (symbols.tight_icons(goods.amounts) for goods in (building.pay, building.gain))
            effect = f"{pay} →{reward or gain}" + (f" ×{building.limit}" if building.limit > 1 else "")
        canvas.paragraph(effect, Box(box.x + 110, box.y + 44, box.width - 114, 72), 40, bold=True)

    def _shelf(self) -> None:
        canvas, scene, board = self.canvas, self.scene, self.board
        if board.artifact is not None:
            artifact_medal(canvas, board.artifact, 42, _SHELF_Y, 56)
            effect = scene.wording.artifact_effect(scene.catalogue.artifacts[board.artifact])
            canvas.text(effect, 80, _SHELF_Y, 30, CREAM, width=600, may_cut=len(effect) > 60)
        canvas.icon(symbols.TROPHY, 716, _SHELF_Y, 50)
        for colour, count in enumerate(board.trophies):
            x = 764 + colour * 82
            monster_token(canvas, colour, x, _SHELF_Y, 44)
            canvas.text(str(count), x + 25, _SHELF_Y, 30, CREAM, bold=True, width=36)

    def invited_heroes(self) -> None:
        canvas, scene, heroes = self.canvas, self.scene, self.board.heroes
        if not heroes:
            canvas.paragraph(scene.words("no-heroes"), HERO_ROW.inset(MARGIN * 3), 36, CREAM)
            return
        columns, rows = (4, 3) if len(heroes) <= 12 else (4, 4) if len(heroes) <= 16 else (8, 4)
        cells = HERO_ROW.grid(columns, rows, 6)
        for index, cell in zip(heroes, cells, strict=False):
            hero = scene.catalogue.heroes[index]
            canvas.panel(cell, PAPER, outline=GOLD, radius=12)
            face = Box(cell.x + 4, cell.y + 4, cell.height - 8, cell.height - 8)
            canvas.panel(face, portraits.backing(index), radius=9)
            canvas.sprite(portraits.portrait(index), face)
            points = scene.wording.points(hero.points + scene.catalogue.end_points(self.board, hero.end))
            x, width = face.right + 6, cell.right - face.right - 10
            if columns > 4:
                canvas.text(points.removesuffix(symbols.POINTS), x, cell.cy, 32, bold=True, width=width)
                continue
            write_name(canvas, scene.wording.hero(index), x, cell.y + cell.height * 0.28, width, 28)
            canvas.text(points + ("+" if hero.end else ""), x, cell.y + cell.height * 0.73, 30, bold=True)
        if len(heroes) > len(cells):
            canvas.pill(f"+{len(heroes) - len(cells)}", WIDTH - 60, HERO_ROW.y - 4, 28)


def live_monsters(canvas: Canvas, scene: Scene, box: Box) -> None:
    """Which monsters the heroes in the market would wake. The others are shown asleep."""
    live = scene.catalogue.live_colours(scene.state)
    canvas.panel(box, TIMBER_DARK, radius=box.height / 2)
    size = box.height - 4
    canvas.text(
        scene.words("title-live"), box.x + 22, box.cy, 32, CREAM, bold=True, width=box.width - 4 * size - 50
    )
    for colour in range(4):
        x = box.right - (3.5 - colour) * (size + 4) - 2
        monster_token(canvas, colour, x, box.cy, size)
        if colour not in live:
            canvas.panel(Box.around(x, box.cy, size + 2, size + 2), TIMBER_DARK, radius=size / 2, opacity=0.8)
            canvas.icon(symbols.PASS, x, box.cy, size * 0.5)
