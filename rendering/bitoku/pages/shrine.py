"""A player's three card slots, each with its die and its pink crystal."""

from games.bitoku.kinds import EventKind, Move
from games.bitoku.state import SLOTS
from rendering.bitoku.art import pieces
from rendering.bitoku.art.palette import BANDS, OWNER_COLORS, PAPER
from rendering.bitoku.faces import face
from rendering.bitoku.notation import EMOJI, REGION_EMOJI
from rendering.bitoku.pages import tiles
from rendering.bitoku.pages.painter import Painter
from rendering.kit.geometry import Box
from rendering.kit.seats import letter


def draw_slots(painter: Painter, seat: int, top: float) -> None:
    """Into the shrine that stands at this height."""
    player = painter.state.players[seat]
    for slot in range(SLOTS):
        place, card = Box(28 + 350 * slot, top + 58, 200, 250), player.slots[slot]
        if card is None:
            painter.sprite(pieces.curtain(OWNER_COLORS[seat]), place)
            painter.text(str(slot + 1), place.cx, place.y + 92, 60, bold=True, align="center")
            if painter.mine(seat, Move.PLAY_CARD):
                painter.offer(place.inset(2))
        else:
            tiles.yokai(painter, card, place, letter(slot) if painter.mine(seat, Move.RETIRE, slot) else "")
            if (card, slot) in painter.lately(EventKind.PLAYED, seat):
                painter.spark(place.right - 4, place.y + 4)
        _die(painter, seat, slot, Box.around(place.right + 64, place.y + 46, 80, 80))
        socket = Box(place.right + 4, place.y + 104, 124, 146)
        crystal_space(painter, seat, slot, socket)
        if painter.mine(seat, Move.SOCKET, slot):
            painter.offer(socket.inset(4), letter(slot))


def _die(painter: Painter, seat: int, slot: int, box: Box) -> None:
    """A die that has left is small, beside the sign of where it is."""
    die = painter.state.players[seat].dice[slot]
    if die.status in ("placed", "crossed"):
        painter.disc(box.cx + 18, box.cy + 8, 66, PAPER)
        painter.icon(
            "🌊" if die.status == "crossed" else REGION_EMOJI[die.region], box.cx + 18, box.cy + 8, 48
        )
        painter.pips(die.value, box.cx - 28, box.cy - 14, 46, seat)
        return
    painter.pips(die.value, box.cx, box.cy, box.width, seat if die.status == "ready" else None)
    if painter.mine(seat, Move.UNLOCK, slot):
        painter.offer(box)
        painter.mark(letter(slot), box.x - 8, box.y + 4, 36)
    if die.status == "locked":
        painter.icon("🔐", box.right, box.bottom - 8, 44)


def crystal_space(painter: Painter, seat: int, space: int, box: Box) -> None:
    """A crystal over what it gives, or a niche where a pilgrim sleeps until one comes."""
    crystal, printed = painter.state.players[seat].crystals[space], painter.c.board.crystal_spaces[space]
    if crystal is None:
        niche = Box.around(box.cx, box.cy, min(box.width - 6, 150), 132)
        painter.sprite(pieces.niche(BANDS[printed.colour], OWNER_COLORS[seat], round(niche.width)), niche)
        painter.icon(EMOJI[printed.colour], niche.cx, niche.y + 30, 36)
        painter.text(f"{printed.vp}⭐", niche.cx, niche.bottom - 20, 28, PAPER, bold=True, align="center")
        return
    shown = face(painter.t, "crystal", crystal)
    painter.sprite(pieces.GLOW, Box.around(box.cx, box.y + 42, 104, 104))
    painter.sprite(shown.art, Box.around(box.cx, box.y + 42, 76, 76))
    painter.tag(shown.signs, Box(box.x, box.bottom - 72, box.width, 72), outline=BANDS[shown.band])
    if (crystal, space) in painter.lately(EventKind.SOCKETED, seat):
        painter.spark(box.cx + 44, box.y + 10)
