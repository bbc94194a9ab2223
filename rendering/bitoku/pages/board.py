"""One player's board, and the rows of it that other pages borrow."""

from games.bitoku import board
from games.bitoku.assignment import best_assignment
from games.bitoku.components import DRAGONFLY, MITAMA, TILE_KINDS
from games.bitoku.kinds import EventKind, Move
from games.bitoku.scoring import VIRTUE_VP, virtue_count
from games.bitoku.state import SLOTS, Player
from games.core import HIDDEN
from rendering.bitoku import notation
from rendering.bitoku.art import pieces
from rendering.bitoku.art.palette import BANDS, FADED, FERN, GOLD, INK, MIST, OWNER_COLORS, PAPER
from rendering.bitoku.art.shapes import drawing
from rendering.bitoku.faces import face
from rendering.bitoku.notation import EMOJI, REGION_EMOJI
from rendering.bitoku.pages import tiles
from rendering.bitoku.pages.painter import INNER, MARGIN, Painter
from rendering.kit.geometry import Box
from rendering.kit.seats import letter

SLOTS_HEIGHT = 250
_MOST_SPIRITS = 6
_MOST_BITOKU = 6


def draw_board(painter: Painter, seat: int) -> None:
    player = painter.state.players[seat]
    painter.header(painter.t.drawn_name(seat), seat)
    slots(painter, seat, 86)
    _crystals(painter, seat, 368)
    _buildings(painter, seat, 526)
    _spirits(painter, seat, 684)
    rock_row(painter, seat, 936)
    bitoku_path(painter, seat, 1110)
    _footer(painter, player, 1306)


def _mine(painter: Painter, seat: int, kind: str, *start: int) -> bool:
    return painter.shown_seat == seat and painter.offered(kind, *start)


def slots(painter: Painter, seat: int, y: float) -> None:
    """The three card slots, each with its die and its pink crystal."""
    player = painter.state.players[seat]
    for slot, box in enumerate(Box(MARGIN, y, INNER, SLOTS_HEIGHT).grid(SLOTS, 1, 20)):
        painter.panel(box.inset(-5), FERN, opacity=0.6, radius=20)
        place, card = Box(box.x, box.y, 212, box.height), player.slots[slot]
        if card is None:
            painter.hollow(place)
            painter.paragraph(painter.t("draw-slot", n=slot + 1), place.inset(12), 40, MIST, bold=True)
            if painter.shown_seat == seat and painter.offered(Move.PLAY_CARD):
                painter.offer(place)
        else:
            retiring = _mine(painter, seat, Move.RETIRE, slot)
            tiles.yokai(painter, card, place, letter(slot) if retiring else "")
            if (card, slot) in painter.lately(EventKind.PLAYED, seat):
                painter.spark(place.right - 4, place.y + 4)
        _slot_die(painter, seat, slot, Box.around(box.right - 62, box.y + 56, 88, 88))
        socket = Box(box.right - 118, box.bottom - 126, 118, 126)
        _crystal_space(painter, seat, slot, socket)
        if _mine(painter, seat, Move.SOCKET, slot):
            painter.offer(socket, letter(slot))


def _slot_die(painter: Painter, seat: int, slot: int, box: Box) -> None:
    die = painter.state.players[seat].dice[slot]
    if die.status in ("placed", "crossed"):
        painter.hollow(box)
        painter.pips(die.value, box.cx - 14, box.cy - 14, 48, seat)
        painter.icon(
            "⛰️" if die.status == "crossed" else REGION_EMOJI[die.region], box.cx + 18, box.cy + 18, 46
        )
        return
    painter.pips(die.value, box.cx, box.cy, box.width, seat if die.status == "ready" else None)
    if _mine(painter, seat, Move.UNLOCK, slot):
        painter.offer(box)
        painter.mark(letter(slot), box.x, box.y + 8, 36)
    if die.status == "locked":
        painter.icon("🔒", box.right - 2, box.bottom - 8, 44)


def _crystal_space(painter: Painter, seat: int, space: int, box: Box) -> None:
    crystal, printed = painter.state.players[seat].crystals[space], painter.c.board.crystal_spaces[space]
    if crystal is None:
        painter.hollow(box)
        painter.icon(EMOJI[printed.colour], box.cx - 22, box.y + 36, 40)
        painter.icon("🚶", box.cx + 22, box.y + 36, 40)
        painter.text(f"{printed.vp}⭐", box.cx, box.bottom - 26, 28, MIST, align="center")
        return
    shown = face(painter.t, "crystal", crystal)
    if box.width < box.height:
        painter.panel(box, PAPER, radius=14, outline=BANDS[shown.band], line=4)
        painter.sprite(shown.art, Box.around(box.cx, box.y + 28, 44, 44))
        painter.signs(shown.signs, Box(box.x + 5, box.y + 50, box.width - 10, 72), 32)
    else:
        tiles.chip(painter, shown, box)
    if (crystal, space) in painter.lately(EventKind.SOCKETED, seat):
        painter.spark(box.right - 4, box.y + 4)


def _crystals(painter: Painter, seat: int, y: float) -> None:
    spaces = range(SLOTS, len(painter.c.board.crystal_spaces))
    painter.heading(painter.t("display-crystal"), y, painter.t("draw-crystal-rule"))
    for space, box in zip(spaces, Box(MARGIN, y + 26, INNER, 104).grid(len(spaces), 1, 10), strict=True):
        _crystal_space(painter, seat, space, box)


def _buildings(painter: Painter, seat: int, y: float) -> None:
    built, points = painter.state.players[seat].buildings, painter.c.board.marker_vp
    painter.heading(painter.t("title-buildings"), y, f"{sum(points[: len(built)])}⭐")
    for place, box in enumerate(Box(MARGIN, y + 26, INNER, 104).grid(len(points), 1, 10)):
        if place < len(built):
            tiles.chip(painter, face(painter.t, "building", built[place]), box)
            if any(args[0] == built[place] for args in painter.lately(EventKind.BUILT, seat)):
                painter.spark(box.right - 4, box.y + 4)
        else:
            painter.hollow(box)
            painter.token(seat, box.cx, box.y + 36, 44)
            painter.text(f"{points[place]}⭐", box.cx, box.bottom - 26, 28, MIST, align="center")


def _spirits(painter: Painter, seat: int, y: float) -> None:
    """Two tiles to a column. Unpaired ones come first, since only they can still do something."""
    t, player = painter.t, painter.state.players[seat]
    colours = [painter.c.mitama[piece].colour for piece in player.mitama]
    tally = "  ".join(f"{colours.count(colour)}{EMOJI[colour]}" for colour in sorted(set(colours)))
    painter.heading(t("page-spirits"), y, f"{tally}  {len(player.dragonflies)}🦋".strip())
    loose = [(DRAGONFLY, piece) for piece in board.unpaired_dragonflies(player)]
    loose += [(MITAMA, piece) for piece in board.unpaired_mitama(player)]
    columns = [(loose[start : start + 2], False) for start in range(0, len(loose), 2)]
    columns += [([(MITAMA, pair.mitama), (DRAGONFLY, pair.dragonfly)], True) for pair in player.pairs]
    boxes = Box(MARGIN, y + 26, INNER, 198).grid(_MOST_SPIRITS, 1, 10)
    shown = columns if len(columns) <= _MOST_SPIRITS else columns[: _MOST_SPIRITS - 1]
    if left_out := sum(len(stack) for stack, _ in columns[len(shown) :]):
        painter.paragraph(f"+{left_out}", boxes[-1], 44, PAPER, bold=True)
    if not player.mitama and len(columns) <= 2:
        painter.paragraph(t("draw-no-spirits"), Box(boxes[2].x, y + 26, 680, 198), 32, MIST)
    joins = [
        option.args for option in painter.options if option.kind == Move.JOIN and painter.shown_seat == seat
    ]
    for (stack, paired), box in zip(shown, boxes, strict=False):
        if paired:
            painter.panel(box.inset(-3), GOLD)
        for (kind, piece), half in zip(stack, box.grid(1, 2, 0 if paired else 6), strict=False):
            tiles.chip(painter, face(t, TILE_KINDS[kind], piece), half, spent=paired)
            if any(pair[kind - MITAMA] == piece for pair in joins):
                painter.offer(half.inset(3))
        if paired and (stack[0][1], stack[1][1]) in painter.lately(EventKind.JOINED, seat):
            painter.spark(box.right - 4, box.cy)


def rock_row(painter: Painter, seat: int, y: float) -> None:
    player = painter.state.players[seat]
    scores = best_assignment(painter.c, player).rocks
    painter.heading(painter.t("score-rocks"), y, f"{sum(scores)}⭐")
    middle = y + 86
    for space, seated in enumerate(player.rock_pilgrims):
        x = MARGIN + 38 + space * 243
        spot = Box.around(x, middle, 72, 72)
        painter.hollow(spot, 36)
        if seated:
            painter.disc(x, middle, 72, FADED)
            painter.sprite(drawing(pieces.pilgrim(OWNER_COLORS[seat])), spot.inset(5))
            if (space,) in painter.lately(EventKind.SEATED_PILGRIM, seat):
                painter.spark(spot.right - 4, spot.y)
        elif _mine(painter, seat, Move.SEAT_PILGRIM, space):
            painter.mark(letter(space), x, middle)
        if space == painter.c.board.rock_spaces:
            break
        box = Box(x + 42, y + 26, 159, 120)
        if space < len(player.rocks):
            tiles.chip(painter, face(painter.t, "rock", player.rocks[space]), box)
            if (player.rocks[space],) in painter.lately(EventKind.TOOK_ROCK, seat):
                painter.spark(box.right - 4, box.y + 4)
        else:
            painter.hollow(box)


def bitoku_path(painter: Painter, seat: int, y: float) -> None:
    """The cards in a row, with the marker on the last one reached. A long row starts near the marker."""
    t, player = painter.t, painter.state.players[seat]
    virtues = dict.fromkeys(painter.c.bitoku_cards[card].virtue for card in player.bitoku)
    points = VIRTUE_VP[virtue_count(painter.c, player)]
    painter.heading(t("title-bitoku"), y, f"{notation.things(list(virtues))} {points}⭐".strip())
    marker = player.bitoku_marker
    first = max(0, min(marker - 1, len(player.bitoku) - _MOST_BITOKU))
    row = Box(MARGIN + 66, y + 28, INNER - 126, 112)
    painter.panel(Box(MARGIN + 20, row.cy - 7, INNER - 90, 14), "#7a6238", radius=7)
    if not marker:
        painter.token(seat, MARGIN + 28, row.cy, 54)
    if (beyond := len(player.bitoku) - first - _MOST_BITOKU) > 0:
        painter.text(f"+{beyond}", row.right + 8, row.cy, 32, PAPER, bold=True)
    for place, box in enumerate(row.grid(_MOST_BITOKU, 1, 10), first):
        if place >= len(player.bitoku):
            painter.disc(box.cx, box.cy, 30, "#7a6238")
            continue
        tiles.chip(painter, face(t, "bitoku", player.bitoku[place]), box, spent=place < marker)
        if place == marker - 1:
            painter.token(seat, box.x + 22, box.y + 26, 50)
        if _mine(painter, seat, Move.FOLLOW_BITOKU, place - marker + 1):
            painter.offer(box)
        if any(args[0] == player.bitoku[place] for args in painter.lately(EventKind.TOOK_BITOKU, seat)):
            painter.spark(box.right - 4, box.y + 4)


def _footer(painter: Painter, player: Player, y: float) -> None:
    """The face-up vision and the counts of cards. Secret visions are on the hand's page."""
    symbols = [painter.c.yokai[card].symbol for card in player.yokai]
    owned = " ".join(f"{symbols.count(symbol)}{EMOJI[symbol]}" for symbol in sorted(set(symbols)))
    plate = painter.pill(owned, MARGIN, y, 32, INK, PAPER, align="left", width=380)
    vision = painter.c.visions[player.visions[0]] if player.visions and player.visions[0] != HIDDEN else None
    if vision:
        more = f"  +{len(player.visions) - 1}🔮" if len(player.visions) > 1 else ""
        shown = f"🔮 {notation.things(vision.needs)} {vision.vp}⭐{more}"
        painter.pill(shown, plate.right + 12, y, 32, "#fff", BANDS["vision"], align="left", width=470)
    painter.pill(f"{player.vp + player.retired_vp}⭐", MARGIN + INNER, y, 40, INK, PAPER, align="right")
