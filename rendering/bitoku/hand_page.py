"""A seat's secrets: the yokai in hand, and the visions with the progress toward each."""

from games.bitoku.state import Player
from games.bitoku.vocabulary import Do
from games.core import HIDDEN
from rendering.bitoku import board_page, cards
from rendering.bitoku.palette import INK, MIST, PAPER
from rendering.bitoku.sheet import INNER, MARGIN, Sheet
from rendering.kit.canvas import MAX_HEIGHT
from rendering.kit.geometry import Box
from rendering.kit.seats import letter

_VISION_HEIGHT = 134
_GAP = 12
_MOST_CARDS = 10


def draw_hand(sheet: Sheet, seat: int) -> None:
    t, state = sheet.t, sheet.state
    player = state.players[seat]
    sheet.header(t("page-hand"), seat)
    drawn = [vision for vision in state.drawn_visions if vision != HIDDEN]
    if drawn:
        sheet.heading(t("title-drawn-visions"), 112)
        for place, (vision, box) in enumerate(
            zip(drawn, Box(MARGIN, 150, INNER, 170).grid(2, 1, 18), strict=False)
        ):
            cards.vision(sheet, vision, box, player, letter(place))
        y = 340.0
    else:
        y = _cards(sheet, player, 92) + 20
        board_page.slots(sheet, seat, y)
        y += board_page.SLOTS_HEIGHT + 4
    sheet.trim(_visions(sheet, player, y + 32))


def _cards(sheet: Sheet, player: Player, y: float) -> float:
    hand = player.hand
    if not hand:
        sheet.text(sheet.t("draw-empty-hand"), MARGIN + 6, y + 24, 32, MIST, width=INNER - 12)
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
        sheet.paragraph(f"+{len(hand) - len(shown)}", boxes[-1], 44, PAPER, bold=True)
    for place, (card, box) in enumerate(zip(shown, boxes, strict=False)):
        offered = sheet.offered(Do.DISCARD, card) or sheet.offered(Do.PLAY_CARD, card)
        cards.yokai(sheet, card, box, letter(place) if offered else "")
        if card in player.draft.discards:
            sheet.pill(
                f"❌ {sheet.t('draw-discarded')}", box.cx, box.y + 92, 32, INK, PAPER, width=box.width - 16
            )
    return area.bottom


def _visions(sheet: Sheet, player: Player, y: float) -> float:
    """As many as there is room for, the newest first. Returns where they end."""
    room = 2 * int((MAX_HEIGHT - y - 28) // (_VISION_HEIGHT + _GAP))
    shown = player.visions[::-1][:room]
    left_out = len(player.visions) - len(shown)
    aside = sheet.t("draw-more-visions", n=left_out) if left_out else sheet.t("draw-vision-rule")
    sheet.heading(sheet.t("score-visions"), y, aside)
    rows = max(1, -(-len(shown) // 2))
    area = Box(MARGIN, y + 28, INNER, rows * (_VISION_HEIGHT + _GAP) - _GAP)
    for vision, box in zip(shown, area.grid(2, rows, _GAP), strict=False):
        face_up = vision == player.visions[0]
        cards.vision(sheet, vision, box, player, tag=sheet.t("draw-face-up") if face_up else "")
    return area.bottom + MARGIN
