"""A seat's secrets: the yokai in hand, and the visions with the progress toward each."""

from games.bitoku.kinds import Move
from games.bitoku.state import Player
from games.core import HIDDEN
from rendering.bitoku.art.palette import INK, MIST, PAPER
from rendering.bitoku.pages import tiles
from rendering.bitoku.pages.board import SLOTS_HEIGHT, slots
from rendering.bitoku.pages.painter import INNER, MARGIN, Painter
from rendering.kit.canvas import MAX_HEIGHT
from rendering.kit.geometry import Box
from rendering.kit.seats import letter

_VISION_HEIGHT = 134
_GAP = 12
_MOST_CARDS = 10


def draw_hand(painter: Painter, seat: int) -> None:
    t, state = painter.t, painter.state
    player = state.players[seat]
    painter.header(t("page-hand"), seat)
    drawn = [vision for vision in state.drawn_visions if vision != HIDDEN]
    if drawn:
        painter.heading(t("title-drawn-visions"), 112)
        for place, (vision, box) in enumerate(
            zip(drawn, Box(MARGIN, 150, INNER, 170).grid(2, 1, 18), strict=False)
        ):
            tiles.vision(painter, vision, box, player, letter(place))
        y = 340.0
    else:
        y = _cards(painter, player, 92) + 20
        slots(painter, seat, y)
        y += SLOTS_HEIGHT + 4
    painter.trim(_visions(painter, player, y + 32))


def _cards(painter: Painter, player: Player, y: float) -> float:
    hand = player.hand
    if not hand:
        painter.text(painter.t("draw-empty-hand"), MARGIN + 6, y + 24, 32, MIST, width=INNER - 12)
        return y + 44
    rows = 1 if len(hand) <= 4 else 2
    columns = min(_MOST_CARDS // 2, max(3, -(-len(hand) // rows)))
    area = Box(MARGIN, y, INNER, 500 if rows == 1 else 580)
    # A short hand lies in the middle.
    boxes = [
        box.moved(max(0, columns - len(hand)) * (box.width + 16) / 2, 0)
        for box in area.grid(columns, rows, 16)
    ]
    shown = hand if len(hand) <= _MOST_CARDS else hand[: _MOST_CARDS - 1]
    if shown != hand:
        painter.paragraph(f"+{len(hand) - len(shown)}", boxes[-1], 44, PAPER, bold=True)
    for place, (card, box) in enumerate(zip(shown, boxes, strict=False)):
        offered = painter.offered(Move.DISCARD, card) or painter.offered(Move.PLAY_CARD, card)
        tiles.yokai(painter, card, box, letter(place) if offered else "")
        if card in player.draft.discards:
            painter.pill(
                f"❌ {painter.t('draw-discarded')}", box.cx, box.y + 92, 32, INK, PAPER, width=box.width - 16
            )
    return area.bottom


def _visions(painter: Painter, player: Player, y: float) -> float:
    """As many as there is room for, the newest first. Returns where they end."""
    room = 2 * int((MAX_HEIGHT - y - 28) // (_VISION_HEIGHT + _GAP))
    shown = player.visions[::-1][:room]
    left_out = len(player.visions) - len(shown)
    aside = painter.t("draw-more-visions", n=left_out) if left_out else painter.t("draw-vision-rule")
    painter.heading(painter.t("score-visions"), y, aside)
    rows = max(1, -(-len(shown) // 2))
    area = Box(MARGIN, y + 28, INNER, rows * (_VISION_HEIGHT + _GAP) - _GAP)
    for vision, box in zip(shown, area.grid(2, rows, _GAP), strict=False):
        face_up = vision == player.visions[0]
        tiles.vision(painter, vision, box, player, tag=painter.t("draw-face-up") if face_up else "")
    return area.bottom + MARGIN
