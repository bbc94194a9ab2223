"""A seat's secrets: the yokai in hand, and the visions with the progress toward each."""

from games.bitoku.assignment import vision_progress, vision_shares
from games.bitoku.kinds import Move
from games.bitoku.state import Player
from games.core import HIDDEN
from rendering.bitoku.art import scenery
from rendering.bitoku.art.palette import INK, NIGHT, PAPER
from rendering.bitoku.pages import tiles
from rendering.bitoku.pages.painter import INNER, MARGIN, Painter, rows_of
from rendering.bitoku.pages.shrine import draw_slots
from rendering.kit.canvas import MAX_HEIGHT, WIDTH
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
            tiles.vision(painter, vision, box, vision_progress(t.c, player, vision), letter(place))
        y = 340.0
    else:
        y = _cards(painter, player, 94) + 16
        painter.scenery(scenery.shrine(), Box(0, y, WIDTH, scenery.SHRINE_HEIGHT))
        draw_slots(painter, seat, y)
        y += scenery.SHRINE_HEIGHT
    painter.trim(_visions(painter, player, y + 32))


def _cards(painter: Painter, player: Player, y: float) -> float:
    hand = player.hand
    if not hand:
        painter.text(
            painter.t("draw-empty-hand"), MARGIN + 6, y + 24, 32, PAPER, width=INNER - 12, halo=NIGHT
        )
        return y + 44
    boxes = rows_of(min(len(hand), _MOST_CARDS), 5, Box(MARGIN, y, INNER, 580), 500, 340)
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
    return boxes[-1].bottom


def _visions(painter: Painter, player: Player, y: float) -> float:
    """As many as there is room for, the newest first. Returns where they end."""
    room = 2 * int((MAX_HEIGHT - y - 28) // (_VISION_HEIGHT + _GAP))
    shown = player.visions[::-1][:room]
    left_out = len(player.visions) - len(shown)
    aside = painter.t("draw-more-visions", n=left_out) if left_out else painter.t("draw-vision-rule")
    painter.heading(painter.t("score-visions"), y, aside)
    boxes = rows_of(len(shown), 2, Box(MARGIN, y + 30, INNER, MAX_HEIGHT), _VISION_HEIGHT, 640, _GAP)
    shares = vision_shares(painter.c, player)
    for vision, box in zip(shown, boxes, strict=True):
        tag = painter.t("draw-face-up") if vision == player.visions[0] else ""
        tiles.vision(painter, vision, box, shares[vision].met, tag=tag)
    return boxes[-1].bottom + MARGIN
