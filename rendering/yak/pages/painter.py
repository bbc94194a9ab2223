"""Draws the things that several pages have: stones, towers, carts, food and name banners."""

from collections.abc import Sequence
from itertools import combinations

from games.yak.kinds import CART_STONE_LIMIT, CRYSTAL, FOODS, FOURTH_CART
from games.yak.scoring import Appraisal, StoneGroup, appraise
from games.yak.state import Cart, Phase, State
from games.yak.tower import EMPTY, ROW_WIDTHS, SPOTS, TOUCHING
from rendering.kit.canvas import INK, OPTION_COLOR, Canvas
from rendering.kit.geometry import Box
from rendering.kit.seats import SEAT_COLORS, letter
from rendering.presenter import Focus
from rendering.yak.art import icons, palette, pieces
from rendering.yak.pages import marks
from rendering.yak.text.names import Names


def spot_boxes(centre: float, ground: float, pitch: int) -> list[Box]:
    """Where each stone of a tower goes. `pitch` is the distance between neighbours in a row."""
    gap = 2 * round(pitch * 0.04)
    width = pitch - gap
    height = 2 * round(width * pieces.STONE_ASPECT / 2)
    return [
        Box(
            round(centre + (place - ROW_WIDTHS[row] / 2) * pitch + gap / 2),
            ground - height - row * (height + gap),
            width,
            height,
        )
        for row, place in SPOTS
    ]


def _joints(group: StoneGroup, boxes: Sequence[Box]) -> list[Box]:
    """Rectangles that close the gaps between a group's touching stones."""
    joints = []
    for first, second in combinations(group.spots, 2):
        if TOUCHING[first] >> second & 1:
            low, high = boxes[first], boxes[second]
            if low.y == high.y:
                joints.append(Box(low.cx, low.y, high.cx - low.cx, low.height))
            else:
                left = max(low.x, high.x)
                right = min(low.right, high.right)
                if first + 1 in group.spots and TOUCHING[first + 1] >> second & 1 and low.x < high.x:
                    right = high.right
                if second + 1 in group.spots and TOUCHING[second + 1] >> first & 1 and high.x < low.x:
                    right = low.right
                joints.append(Box(left, high.cy, right - left, low.cy - high.cy))
    return joints


def stone_art(names: Names, stone: int) -> str:
    return pieces.crystal() if stone == CRYSTAL else pieces.stone(names.paint(stone))


def paint_cart(canvas: Canvas, kind: int, left: float, top: float, facing_right: bool) -> Box:
    """An empty cart with its letter. Returns the wagon's side."""
    canvas.sprite(pieces.cart(kind, facing_right), Box(left, top, pieces.CART_WIDTH, pieces.CART_HEIGHT))
    along, y = pieces.BLANKET
    x = left + (along if facing_right else pieces.CART_WIDTH - along)
    canvas.text(letter(kind), x, top + y, 46, "#fff", bold=True, align="center")
    wagon = left if facing_right else left + pieces.CART_WIDTH - pieces.WAGON_WIDTH
    return Box(wagon + 8, top + 85, pieces.WAGON_WIDTH - 16, 58)


class Painter:
    """One picture of one position."""

    def __init__(self, names: Names, state: State, focus: Focus, height: int, backdrop: str) -> None:
        self.names = names
        self.words = names.words
        self.state = state
        self.canvas = Canvas(height, backdrop, icons.ICONS)
        self.offered = set(marks.offered(state, focus))
        self.changed = set(marks.changed(focus))

    def stones(self, stones: Sequence[int], centre: float, y: float, pitch: int) -> None:
        for index, stone in enumerate(stones):
            x = centre + (index - (len(stones) - 1) / 2) * pitch
            self.canvas.sprite(stone_art(self.names, stone), Box.around(x, y, pitch - 6, pitch))

    def tower(
        self, seat: int, centre: float, ground: float, pitch: int, *, scored: bool = False
    ) -> Appraisal:
        """Each group is drawn as one slab. With `scored`, it also bears its points."""
        canvas, tower = self.canvas, self.state.players[seat].tower
        boxes = spot_boxes(centre, ground, pitch)
        appraisal = appraise(self.names.components.scoring, tower)
        for group in appraisal.groups:
            self._slab(group, boxes, pitch)
        for spot, (stone, box) in enumerate(zip(tower, boxes, strict=True)):
            within = appraisal.group_at(spot)
            if stone == EMPTY:
                self._empty_spot(seat, spot, box)
            elif within is None:
                canvas.sprite(stone_art(self.names, stone), box)
            else:
                look = pieces.crystal if stone == CRYSTAL else pieces.stone
                canvas.sprite(look(self.names.paint(within.colour), False), box.inset(pitch // 30))
        for spot, box in enumerate(boxes):
            if ("spot", seat, spot) in self.changed and tower[spot] != EMPTY:
                canvas.spark(box.x + 12, box.y + 10, max(36, pitch // 3))
        for group in appraisal.groups if scored else ():
            # In place of the lowest stone's symbol: those that can still be built on keep theirs.
            box = boxes[min(spot for spot in group.spots if tower[spot] != CRYSTAL)]
            size = round(pitch * 0.32)
            canvas.pill(f"+{group.points}", box.cx, box.cy - 2, size, INK, "#fff", width=box.width - 4)
        if self.state.stupa == seat:
            # A small tower has no room above it, so its stupa stands beside the top row.
            top, size = boxes[-1], round(pitch * 0.7)
            x, y = (centre, top.y - size / 2) if scored else (top.right + size * 0.7, top.cy)
            canvas.sprite(pieces.STUPA, Box.around(x, y, size, size))
        return appraisal

    def _slab(self, group: StoneGroup, boxes: Sequence[Box], pitch: int) -> None:
        """The mortar that a group's stones are set in."""
        mortar = palette.PAINTS[self.names.paint(group.colour)].dark
        for fill, margin in ((INK, 0), (mortar, max(2, pitch // 36))):
            for spot in group.spots:
                self.canvas.panel(boxes[spot].inset(margin), fill, radius=pitch // 8 - margin)
            for box in _joints(group, boxes):
                self.canvas.panel(box.inset(margin), fill, radius=0)

    def _empty_spot(self, seat: int, spot: int, box: Box) -> None:
        self.canvas.sprite(pieces.EMPTY_SPOT, box)
        for index in self.state.bonus_cards:
            card = self.names.components.bonus_cards[index]
            if any(position.spot == spot for position in card.positions):
                self.canvas.sprite(pieces.wanted(card.colour), box)
        if ("spot", seat, spot) in self.offered:
            self.canvas.mark(str(spot + 1), box.cx, box.cy, max(28, round(box.height * 0.54)))
        elif box.width > 120:
            self.canvas.text(str(spot + 1), box.cx, box.cy, 36, "#57524a", align="center")

    def _food_chip(self, mark: marks.Mark, amount: int | None, box: Box) -> None:
        """With no amount, the food is shown as refused."""
        canvas, size, offered = self.canvas, box.height - 8, mark in self.offered
        fill = OPTION_COLOR if offered else palette.PAPER
        canvas.panel(box, fill, outline=INK, line=4 if offered else 2, radius=12)
        canvas.icon(icons.FOOD_EMOJI[mark[2]], box.x + box.width * 0.31, box.cy, min(size, box.width * 0.52))
        if amount is None:
            canvas.icon(icons.REFUSED_EMOJI, box.x + box.width * 0.75, box.cy, size * 0.7)
            return
        x, room, ink = box.x + box.width * 0.76, box.width * 0.42, INK if amount else "#6f675c"
        size = round(box.height * 0.76)
        canvas.text(str(amount), x, box.cy, size, ink, bold=amount > 0, align="center", width=room)
        if mark in self.changed:
            canvas.spark(box.right - 4, box.y + 2, 32)

    def own_food(self, seat: int, boxes: Sequence[Box]) -> None:
        for food, box in enumerate(boxes):
            self._food_chip(("own-food", seat, food), self.state.players[seat].food[food], box)

    def market_food(self, row: Box) -> None:
        for food, box in enumerate(row.grid(len(FOODS), 1, 4)):
            self._food_chip(("market-food", 0, food), self.state.market[food], box)

    def bonus_notes(self, boxes: Sequence[Box], size: int) -> None:
        """The bonus cards in a few words each."""
        for index, box in zip(self.state.bonus_cards, boxes, strict=False):
            self.canvas.panel(box, palette.PAPER, outline=palette.MAROON, radius=12)
            brief = self.names.bonus(self.names.components.bonus_cards[index], brief=True)
            self.canvas.paragraph(
                brief, Box.around(box.cx, box.cy, box.width - 16, box.height), size, bold=True
            )

    def cart(self, cart: Cart, left: float, top: float, facing_right: bool, seat: int | None) -> None:
        """It bears the token of the seat at whose stop it stands."""
        canvas = self.canvas
        side = paint_cart(canvas, cart.kind, left, top, facing_right)
        for food, box in zip(FOODS, side.grid(len(FOODS), 1, 4), strict=True):
            self._food_chip(
                ("cart-food", cart.kind, food), None if food == cart.kind else cart.food[food], box
            )
        if cart.kind == FOURTH_CART:
            above_yak = left + pieces.CART_WIDTH / 2 + (160 if facing_right else -160)
            canvas.pill(self.words("two-kinds"), above_yak, top + 22, 28, width=166)
        if seat is not None:
            canvas.seat(seat, side.cx, side.bottom + 36, 72)
        slots = Box(side.x + 2, top + 15, side.width - 4, 54).grid(CART_STONE_LIMIT, 1, 0)
        loaded = list(zip(cart.stones, slots, strict=False))
        for stone, box in loaded:
            if ("cart-stone", cart.kind, stone) in self.offered:
                canvas.panel(box.inset(-7), OPTION_COLOR, outline=INK, line=2, radius=14)
        for stone, box in loaded:
            canvas.sprite(stone_art(self.names, stone), box)
        for stone, box in dict(loaded).items():
            if ("cart-stone", cart.kind, stone) in self.changed:
                canvas.spark(box.right - 8, box.y + 2, 34)
        if ("cart-room", cart.kind, 0) in self.offered:
            free = slots[len(cart.stones)]
            canvas.mark(letter(cart.kind), free.cx, free.cy - 4, 40)

    def banner(self, seat: int, box: Box, points: int) -> None:
        """The seat's token and name, the baby yak if they hold it, and their score."""
        canvas, size = self.canvas, round(box.height * 0.62)
        canvas.panel(box, SEAT_COLORS[seat], radius=18)
        canvas.seat(seat, box.x + box.height * 0.55, box.cy, box.height - 6)
        score = self.words("points-short", n=points)
        plate = canvas.pill(score, box.right - 8, box.cy, size - 4, INK, palette.PAPER, align="right")
        left, right = box.x + box.height * 1.15, plate.x - 8
        if self.state.baby_yak == seat and self.state.phase is not Phase.OVER:
            canvas.icon(icons.BABY_YAK_EMOJI, right - box.height * 0.55, box.cy, box.height * 1.05)
            right -= box.height * 1.15
        name = self.names.drawn_name(seat)
        canvas.text(name, left, box.cy, size, "#fff", bold=True, width=right - left, may_cut=True)
