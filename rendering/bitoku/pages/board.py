"""One player's grove: shrine, crystal cave, village, pond, rock garden and trail."""

from collections import Counter

from games.bitoku import board
from games.bitoku.assignment import best_assignment
from games.bitoku.kinds import EventKind, Move
from games.bitoku.scoring import VIRTUE_VP, crystal_vp, virtue_count
from games.bitoku.state import SLOTS
from rendering.bitoku import notation
from rendering.bitoku.art import icons, pieces, scenery
from rendering.bitoku.art.palette import BANDS, FADED, GOLD, INK, OWNER_COLORS, PAPER
from rendering.bitoku.notation import EMOJI
from rendering.bitoku.pages.painter import INNER, MARGIN, Painter
from rendering.bitoku.pages.shrine import crystal_space, draw_slots
from rendering.bitoku.pages.village import building
from rendering.bitoku.public_score import public_score
from rendering.kit.geometry import Box
from rendering.kit.seats import letter

_MOST_DRAGONFLIES = 5
_MOST_BITOKU = 6


def draw_board(painter: Painter, seat: int) -> None:
    painter.header(painter.t.drawn_name(seat), seat)
    draw_slots(painter, seat, scenery.HEADER)
    _cave(painter, seat, scenery.CAVE)
    _village(painter, seat, scenery.VILLAGE)
    _pond(painter, seat, scenery.POND)
    rock_row(painter, seat, scenery.GARDEN)
    bitoku_trail(painter, seat, scenery.TRAIL)
    _footer(painter, seat, 1316)


def _below_heading(strip: Box) -> Box:
    return Box(strip.x, strip.y + 46, strip.width, strip.height - 50)


def _cave(painter: Painter, seat: int, strip: Box) -> None:
    spaces = range(SLOTS, len(painter.c.board.crystal_spaces))
    vp = crystal_vp(painter.c, painter.state.players[seat])
    painter.heading(f"{painter.t('display-crystal')} {vp}⭐", strip.y + 20)
    for space, box in zip(
        spaces, Box(strip.x, strip.y + 38, strip.width, 140).grid(len(spaces), 1, 10), strict=True
    ):
        crystal_space(painter, seat, space, box)


def _village(painter: Painter, seat: int, strip: Box) -> None:
    """The buildings, and a marker's flag for each that is still to come."""
    built, points = painter.state.players[seat].buildings, painter.c.board.marker_vp
    painter.heading(f"{painter.t('title-buildings')} {sum(points[: len(built)])}⭐", strip.y + 24)
    for place, box in enumerate(Box(strip.x, strip.y + 50, strip.width, 120).grid(len(points), 1, 6)):
        if place < len(built):
            tile = painter.c.buildings[built[place]]
            building(painter, box, tile.colour, tile.die, notation.effects(tile.action))
            if any(args[0] == built[place] for args in painter.lately(EventKind.BUILT, seat)):
                painter.spark(box.right - 10, box.y + 4)
        else:
            painter.sprite(pieces.pennant(OWNER_COLORS[seat]), Box.around(box.cx, box.cy, 110, 110))
            painter.text(f"{points[place]}⭐", box.cx - 16, box.cy + 30, 32, bold=True)


def _pond(painter: Painter, seat: int, strip: Box) -> None:
    """Unpaired dragonflies with their rewards, then the mitama. A paired one carries its dragonfly."""
    c, player = painter.c, painter.state.players[seat]
    painter.heading(painter.t("page-spirits"), strip.y + 28)
    water = _below_heading(strip).moved(0, 4)
    if not player.mitama and len(player.dragonflies) <= 1:
        painter.note([painter.t("draw-no-spirits")], Box(water.x + 240, water.y, 740, water.height), 32)
    joins = [o.args for o in painter.options if o.kind == Move.JOIN and painter.shown_seat == seat]
    loose = sorted(board.unpaired_dragonflies(player), key=lambda fly: all(fly != pair[1] for pair in joins))
    shown = loose[:_MOST_DRAGONFLIES]
    width = min(200, (water.width - min(330, 84 * len(player.mitama))) // max(1, len(shown)))
    for place, fly in enumerate(shown):
        box = Box(water.x + width * place, water.y, width - 6, water.height)
        painter.icon(EMOJI["dragonfly"], box.cx, box.y + 32, 68)
        painter.tag(notation.effects(c.dragonflies[fly].reward), Box(box.x, box.bottom - 72, box.width, 72))
        if any(pair[1] == fly for pair in joins):
            painter.offer(box.inset(3))
    if len(loose) > len(shown):
        painter.pill(f"+{len(loose) - len(shown)}{EMOJI['dragonfly']}", 780, strip.y + 28, 28, INK, PAPER)
    left = water.x + width * len(shown)
    _mitama(painter, seat, Box(left, water.y, water.right - left, water.height), {pair[0] for pair in joins})


def _mitama(painter: Painter, seat: int, water: Box, offered: set[int]) -> None:
    player = painter.state.players[seat]
    unpaired = board.unpaired_mitama(player)
    souls = unpaired + [pair.mitama for pair in player.pairs]
    rows = 1 if len(souls) * 72 <= water.width else 2
    columns = max(1, -(-len(souls) // rows))
    cells = Box.around(water.cx, water.cy, min(water.width, 116 * columns), water.height).grid(columns, rows)
    joined = [args[0] for args in painter.lately(EventKind.JOINED, seat)]
    for soul, cell in zip(souls, cells, strict=False):
        side = 88 if cell.width >= 100 else 62 if cell.width >= 62 else 44
        spot = Box.around(cell.cx, cell.cy + (8 if rows == 1 else 0), side, side)
        painter.sprite(pieces.GLOW, spot.inset(-10))
        painter.icon(EMOJI[painter.c.mitama[soul].colour], spot.cx, spot.cy, side)
        if soul not in unpaired:
            painter.icon(EMOJI["dragonfly"], spot.right - side / 6, spot.y + side / 10, side * 0.56)
        if soul in offered:
            painter.offer(spot, radius=side / 2)
        if soul in joined:
            painter.spark(spot.x + 6, spot.y + 6)


def rock_row(painter: Painter, seat: int, strip: Box) -> None:
    """The rocks, and between them the cushions of the pilgrims."""
    player, spaces = painter.state.players[seat], painter.c.board.rock_spaces
    scores = best_assignment(painter.c, player).rocks
    painter.heading(f"{painter.t('score-rocks')} {sum(scores)}⭐", strip.y + 26)
    middle, step = strip.y + 112, (strip.width - 84) / 4
    for space, seated in enumerate(player.rock_pilgrims):
        x = strip.x + 42 + space * step
        if space <= len(player.rocks):
            painter.sprite(pieces.CUSHION, Box.around(x, middle + 30, 84, 40))
        if seated:
            painter.pilgrim(seat, x, middle - 6, 88, seated=True)
            if (space,) in painter.lately(EventKind.SEATED_PILGRIM, seat):
                painter.spark(x + 34, middle - 40)
        elif painter.mine(seat, Move.SEAT_PILGRIM, space):
            painter.mark(letter(space), x, middle)
        if space < len(player.rocks):
            rock(painter, player.rocks[space], Box.around(x + step / 2, middle - 8, 160, 132))
            if (player.rocks[space],) in painter.lately(EventKind.TOOK_ROCK, seat):
                painter.spark(x + step / 2 + 40, middle - 60)
        elif space < spaces:
            painter.sprite(pieces.RAKED_RINGS, Box.around(x + step / 2, middle + 8, 140, 84))


def rock(painter: Painter, index: int, box: Box) -> None:
    """A rock, with its symbols at its foot."""
    painter.sprite(icons.ICONS[EMOJI["rock"]], box._replace(height=box.height - 30))
    symbols = notation.things(painter.c.rocks[index].symbols)
    painter.tag(symbols, Box(box.x, box.bottom - 54, box.width, 54), 40, outline=BANDS["rock"])


def bitoku_trail(painter: Painter, seat: int, strip: Box) -> None:
    """The cards in a row, with the marker on the last one reached. A long row starts near the marker."""
    c, player = painter.c, painter.state.players[seat]
    virtues = notation.things(list(dict.fromkeys(c.bitoku_cards[card].virtue for card in player.bitoku)))
    name = f"{painter.t('title-bitoku')} {virtues} {VIRTUE_VP[virtue_count(c, player)]}⭐"
    painter.heading(name.replace("  ", " "), strip.y + 24)
    gained = painter.lately(EventKind.TOOK_BITOKU, seat) + painter.lately(EventKind.DREW_BITOKU, seat)
    marker = player.bitoku_marker
    first = max(0, min(marker - 1, len(player.bitoku) - _MOST_BITOKU))
    row = Box(strip.x + 60, strip.y + 48, strip.width - 60, 128)
    if not marker:
        painter.token(seat, strip.x + 28, row.cy, 54)
    if (beyond := len(player.bitoku) - first - _MOST_BITOKU) > 0:
        painter.pill(f"+{beyond}{EMOJI['bitoku']}", row.right, strip.y + 24, 28, INK, PAPER, align="right")
    for place, (card, box) in enumerate(
        zip(player.bitoku[first:], row.grid(_MOST_BITOKU, 1, 8), strict=False), first
    ):
        printed, reached = c.bitoku_cards[card], place < marker
        painter.scroll(box, FADED if reached else PAPER)
        if reached:
            painter.icon(EMOJI[printed.virtue], box.cx, box.cy, 72)
        else:
            painter.icon(EMOJI[printed.virtue], box.cx, box.y + 24, 48)
            painter.signs(
                notation.effects(printed.reward), Box(box.x + 10, box.y + 46, box.width - 20, 68), 36
            )
        if place == marker - 1:
            painter.token(seat, box.right - 24, box.cy, 54)
        if painter.mine(seat, Move.FOLLOW_BITOKU, place - marker + 1):
            painter.offer(box.inset(3))
        if any(args[0] == card for args in gained):
            painter.spark(box.right - 4, box.y + 4)


def _footer(painter: Painter, seat: int, y: float) -> None:
    """The yokai by family, the face-up vision and the score. Secret visions are on the hand's page."""
    player = painter.state.players[seat]
    families = Counter(painter.c.yokai[card].symbol for card in player.yokai)
    owned = " ".join(f"{count}{EMOJI[symbol]}" for symbol, count in sorted(families.items()))
    plate = painter.pill(owned, MARGIN, y, 32, INK, PAPER, align="left", width=380)
    vision = painter.c.visions[player.visions[0]]
    more = f"  +{len(player.visions) - 1}🔮" if len(player.visions) > 1 else ""
    shown = f"🔮 {notation.things(vision.needs)} {vision.vp}⭐{more}"
    painter.pill(shown, plate.right + 12, y, 32, "#fff", BANDS["vision"], align="left", width=470)
    total = f"{public_score(painter.c, painter.state, seat).total}⭐".replace("-", "−")
    painter.pill(total, MARGIN + INNER, y, 38, INK, GOLD, align="right")
