"""One player's board, and the rows of it that other pages borrow."""

from games.bitoku import board
from games.bitoku.ascension import best_assignment
from games.bitoku.components import DRAGONFLY, MITAMA, TILE_KINDS
from games.bitoku.scoring import VIRTUE_VP, virtue_count
from games.bitoku.state import SLOTS, Player
from games.bitoku.vocabulary import Do, Told
from games.core import HIDDEN
from rendering.bitoku import art, cards, icons
from rendering.bitoku.faces import face
from rendering.bitoku.icons import EMOJI, REGION_EMOJI
from rendering.bitoku.palette import BANDS, FADED, FERN, GOLD, INK, MIST, OWNER_COLORS, PAPER
from rendering.bitoku.shapes import drawing
from rendering.bitoku.sheet import INNER, MARGIN, Sheet
from rendering.kit.geometry import Box
from rendering.kit.seats import letter

SLOTS_HEIGHT = 250
_MOST_SPIRITS = 6
_MOST_BITOKU = 6


def draw_board(sheet: Sheet, seat: int) -> None:
    player = sheet.state.players[seat]
    sheet.header(sheet.t.drawn_name(seat), seat)
    slots(sheet, seat, 86)
    _crystals(sheet, seat, 368)
    _buildings(sheet, seat, 526)
    _spirits(sheet, seat, 684)
    rock_row(sheet, seat, 936)
    bitoku_path(sheet, seat, 1110)
    _footer(sheet, player, 1306)


def _mine(sheet: Sheet, seat: int, kind: str, *start: int) -> bool:
    return sheet.actor == seat and sheet.offered(kind, *start)


def slots(sheet: Sheet, seat: int, y: float) -> None:
    """The three card slots, each with its die and its pink crystal."""
    player = sheet.state.players[seat]
    for slot, box in enumerate(Box(MARGIN, y, INNER, SLOTS_HEIGHT).grid(SLOTS, 1, 20)):
        sheet.panel(box.inset(-5), FERN, opacity=0.6, radius=20)
        place, card = Box(box.x, box.y, 212, box.height), player.slots[slot]
        if card is None:
            sheet.hollow(place)
            sheet.paragraph(sheet.t("draw-slot", n=slot + 1), place.inset(12), 40, MIST, bold=True)
            if sheet.actor == seat and sheet.offered(Do.PLAY_CARD):
                sheet.offer(place)
        else:
            retiring = _mine(sheet, seat, Do.RETIRE, slot)
            cards.yokai(sheet, card, place, letter(slot) if retiring else "")
            if (card, slot) in sheet.lately(Told.PLAYED, seat):
                sheet.spark(place.right - 4, place.y + 4)
        _slot_die(sheet, seat, slot, Box.around(box.right - 62, box.y + 56, 88, 88))
        socket = Box(box.right - 118, box.bottom - 126, 118, 126)
        _crystal_space(sheet, seat, slot, socket)
        if _mine(sheet, seat, Do.SOCKET, slot):
            sheet.offer(socket, letter(slot))


def _slot_die(sheet: Sheet, seat: int, slot: int, box: Box) -> None:
    die = sheet.state.players[seat].dice[slot]
    if die.status in ("placed", "crossed"):
        sheet.hollow(box)
        sheet.pips(die.value, box.cx - 14, box.cy - 14, 48, seat)
        sheet.icon("⛰️" if die.status == "crossed" else REGION_EMOJI[die.region], box.cx + 18, box.cy + 18, 46)
        return
    sheet.pips(die.value, box.cx, box.cy, box.width, seat if die.status == "ready" else None)
    if _mine(sheet, seat, Do.UNLOCK, slot):
        sheet.offer(box)
        sheet.mark(letter(slot), box.x, box.y + 8, 36)
    if die.status == "locked":
        sheet.icon("🔒", box.right - 2, box.bottom - 8, 44)


def _crystal_space(sheet: Sheet, seat: int, space: int, box: Box) -> None:
    crystal, printed = sheet.state.players[seat].crystals[space], sheet.c.board.crystal_spaces[space]
    if crystal is None:
        sheet.hollow(box)
        sheet.icon(EMOJI[printed.colour], box.cx - 22, box.y + 36, 40)
        sheet.icon("🚶", box.cx + 22, box.y + 36, 40)
        sheet.text(f"{printed.vp}⭐", box.cx, box.bottom - 26, 28, MIST, align="center")
        return
    shown = face(sheet.t, "crystal", crystal)
    if box.width < box.height:
        sheet.panel(box, PAPER, radius=14, outline=BANDS[shown.band], line=4)
        sheet.sprite(shown.art, Box.around(box.cx, box.y + 28, 44, 44))
        sheet.signs(shown.signs, Box(box.x + 5, box.y + 50, box.width - 10, 72), 32)
    else:
        cards.chip(sheet, shown, box)
    if (crystal, space) in sheet.lately(Told.SOCKETED, seat):
        sheet.spark(box.right - 4, box.y + 4)


def _crystals(sheet: Sheet, seat: int, y: float) -> None:
    spaces = range(SLOTS, len(sheet.c.board.crystal_spaces))
    sheet.heading(sheet.t("display-crystal"), y, sheet.t("draw-crystal-rule"))
    for space, box in zip(spaces, Box(MARGIN, y + 26, INNER, 104).grid(len(spaces), 1, 10), strict=True):
        _crystal_space(sheet, seat, space, box)


def _buildings(sheet: Sheet, seat: int, y: float) -> None:
    built, points = sheet.state.players[seat].buildings, sheet.c.board.marker_vp
    sheet.heading(sheet.t("title-buildings"), y, f"{sum(points[: len(built)])}⭐")
    for place, box in enumerate(Box(MARGIN, y + 26, INNER, 104).grid(len(points), 1, 10)):
        if place < len(built):
            cards.chip(sheet, face(sheet.t, "building", built[place]), box)
            if any(args[0] == built[place] for args in sheet.lately(Told.BUILT, seat)):
                sheet.spark(box.right - 4, box.y + 4)
        else:
            sheet.hollow(box)
            sheet.token(seat, box.cx, box.y + 36, 44)
            sheet.text(f"{points[place]}⭐", box.cx, box.bottom - 26, 28, MIST, align="center")


def _spirits(sheet: Sheet, seat: int, y: float) -> None:
    """Two tiles to a column. Unpaired ones come first, since only they can still do something."""
    t, player = sheet.t, sheet.state.players[seat]
    colours = [sheet.c.mitama[piece].colour for piece in player.mitama]
    tally = "  ".join(f"{colours.count(colour)}{EMOJI[colour]}" for colour in sorted(set(colours)))
    sheet.heading(t("page-spirits"), y, f"{tally}  {len(player.dragonflies)}🦋".strip())
    loose = [(DRAGONFLY, piece) for piece in board.unpaired_dragonflies(player)]
    loose += [(MITAMA, piece) for piece in board.unpaired_mitama(player)]
    columns = [(loose[start : start + 2], False) for start in range(0, len(loose), 2)]
    columns += [([(MITAMA, pair.mitama), (DRAGONFLY, pair.dragonfly)], True) for pair in player.pairs]
    boxes = Box(MARGIN, y + 26, INNER, 198).grid(_MOST_SPIRITS, 1, 10)
    shown = columns if len(columns) <= _MOST_SPIRITS else columns[: _MOST_SPIRITS - 1]
    if left_out := sum(len(tiles) for tiles, _ in columns[len(shown) :]):
        sheet.paragraph(f"+{left_out}", boxes[-1], 44, PAPER, bold=True)
    if not player.mitama and len(columns) <= 2:
        sheet.paragraph(t("draw-no-spirits"), Box(boxes[2].x, y + 26, 680, 198), 32, MIST)
    joins = [option.args for option in sheet.options if option.kind == Do.JOIN and sheet.actor == seat]
    for (tiles, paired), box in zip(shown, boxes, strict=False):
        if paired:
            sheet.panel(box.inset(-3), GOLD)
        for (kind, piece), half in zip(tiles, box.grid(1, 2, 0 if paired else 6), strict=False):
            cards.chip(sheet, face(t, TILE_KINDS[kind], piece), half, spent=paired)
            if any(pair[kind - MITAMA] == piece for pair in joins):
                sheet.offer(half.inset(3))
        if paired and (tiles[0][1], tiles[1][1]) in sheet.lately(Told.JOINED, seat):
            sheet.spark(box.right - 4, box.cy)


def rock_row(sheet: Sheet, seat: int, y: float) -> None:
    player = sheet.state.players[seat]
    scores = best_assignment(sheet.c, player).rocks
    sheet.heading(sheet.t("score-rocks"), y, f"{sum(scores)}⭐")
    middle = y + 86
    for space, seated in enumerate(player.rock_pilgrims):
        x = MARGIN + 38 + space * 243
        spot = Box.around(x, middle, 72, 72)
        sheet.hollow(spot, 36)
        if seated:
            sheet.disc(x, middle, 72, FADED)
            sheet.sprite(drawing(art.pilgrim(OWNER_COLORS[seat])), spot.inset(5))
            if (space,) in sheet.lately(Told.SEATED_PILGRIM, seat):
                sheet.spark(spot.right - 4, spot.y)
        elif _mine(sheet, seat, Do.SEAT_PILGRIM, space):
            sheet.mark(letter(space), x, middle)
        if space == sheet.c.board.rock_spaces:
            break
        box = Box(x + 42, y + 26, 159, 120)
        if space < len(player.rocks):
            cards.chip(sheet, face(sheet.t, "rock", player.rocks[space]), box)
            if (player.rocks[space],) in sheet.lately(Told.TOOK_ROCK, seat):
                sheet.spark(box.right - 4, box.y + 4)
        else:
            sheet.hollow(box)


def bitoku_path(sheet: Sheet, seat: int, y: float) -> None:
    """The cards in a row, with the marker on the last one reached. A long row starts near the marker."""
    t, player = sheet.t, sheet.state.players[seat]
    virtues = dict.fromkeys(sheet.c.bitoku_cards[card].virtue for card in player.bitoku)
    points = VIRTUE_VP[virtue_count(sheet.c, player)]
    sheet.heading(t("title-bitoku"), y, f"{icons.things(list(virtues))} {points}⭐".strip())
    marker = player.bitoku_marker
    first = max(0, min(marker - 1, len(player.bitoku) - _MOST_BITOKU))
    row = Box(MARGIN + 66, y + 28, INNER - 126, 112)
    sheet.panel(Box(MARGIN + 20, row.cy - 7, INNER - 90, 14), "#7a6238", radius=7)
    if not marker:
        sheet.token(seat, MARGIN + 28, row.cy, 54)
    if (beyond := len(player.bitoku) - first - _MOST_BITOKU) > 0:
        sheet.text(f"+{beyond}", row.right + 8, row.cy, 32, PAPER, bold=True)
    for place, box in enumerate(row.grid(_MOST_BITOKU, 1, 10), first):
        if place >= len(player.bitoku):
            sheet.disc(box.cx, box.cy, 30, "#7a6238")
            continue
        cards.chip(sheet, face(t, "bitoku", player.bitoku[place]), box, spent=place < marker)
        if place == marker - 1:
            sheet.token(seat, box.x + 22, box.y + 26, 50)
        if _mine(sheet, seat, Do.FOLLOW_BITOKU, place - marker + 1):
            sheet.offer(box)
        if any(args[0] == player.bitoku[place] for args in sheet.lately(Told.TOOK_BITOKU, seat)):
            sheet.spark(box.right - 4, box.y + 4)


def _footer(sheet: Sheet, player: Player, y: float) -> None:
    """The face-up vision and the counts of cards. Secret visions are on the hand's page."""
    symbols = [sheet.c.yokai[card].symbol for card in player.yokai]
    owned = " ".join(f"{symbols.count(symbol)}{EMOJI[symbol]}" for symbol in sorted(set(symbols)))
    plate = sheet.pill(owned, MARGIN, y, 32, INK, PAPER, align="left", width=380)
    vision = sheet.c.visions[player.visions[0]] if player.visions and player.visions[0] != HIDDEN else None
    if vision:
        more = f"  +{len(player.visions) - 1}🔮" if len(player.visions) > 1 else ""
        shown = f"🔮 {icons.things(vision.needs)} {vision.vp}⭐{more}"
        sheet.pill(shown, plate.right + 12, y, 32, "#fff", BANDS["vision"], align="left", width=470)
    sheet.pill(f"{player.vp + player.retired_vp}⭐", MARGIN + INNER, y, 40, INK, PAPER, align="right")
