"""The components that can be looked up, their pictures, and the legend."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from games.yak.components import BonusCard
from games.yak.game import stone_key
from games.yak.kinds import CARD_KEYS, CARDS, CART_START_FOOD, CRYSTAL, FOODS, FOURTH_CART
from games.yak.state import State
from rendering.kit.canvas import INK, WIDTH, Canvas
from rendering.kit.geometry import Box
from rendering.kit.seats import SEAT_EMOJI
from rendering.presenter import Card
from rendering.yak import art, scenery
from rendering.yak.painter import paint_cart, spot_boxes, stone_art
from rendering.yak.terms import Terms

_CARD_WIDTH, _CARD_HEIGHT = 524, 760


class Entry(NamedTuple):
    card: Card
    illustrate: Callable[[Canvas, Box], None]


def _emblem(emoji: str, canvas: Canvas, box: Box) -> None:
    canvas.icon(emoji, box.cx, box.cy, 220)


def _cart(kind: int, canvas: Canvas, box: Box) -> None:
    side = paint_cart(canvas, kind, box.cx - art.CART_WIDTH / 2, box.bottom - 14 - art.CART_HEIGHT, True)
    canvas.panel(side, art.PAPER, radius=12)
    for food, cell in zip(FOODS, side.grid(len(FOODS), 1), strict=True):
        canvas.icon(art.FOOD_EMOJI[food], cell.cx - (20 if food == kind else 0), cell.cy, 48)
        if food == kind:
            canvas.icon(art.REFUSED_EMOJI, cell.cx + 24, cell.cy, 36)


def _bonus(terms: Terms, bonus: BonusCard, canvas: Canvas, box: Box) -> None:
    stone = stone_art(terms, terms.components.stone_of(bonus.colour))
    if bonus.kind == "missing":
        canvas.sprite(stone, Box.around(box.cx - 80, box.cy, 190, 190))
        canvas.icon(art.REFUSED_EMOJI, box.cx + 110, box.cy, 130)
        return
    spots = [position.spot for position in bonus.positions] if bonus.kind == "placed" else (1, 2, 3, 6, 7, 10)
    for spot, place in enumerate(spot_boxes(box.cx, box.bottom - 18, 84)):
        if spot in spots or bonus.kind == "placed":
            canvas.sprite(stone if spot in spots else art.EMPTY_SPOT, place)


def _bonus_entry(terms: Terms, index: int) -> Entry:
    bonus = terms.components.bonus_cards[index]
    card = Card(f"bonus-{index}", terms.words.name(bonus.name), terms.words("kind-bonus"), terms.bonus(bonus))
    return Entry(card, partial(_bonus, terms, bonus))


def entries(terms: Terms) -> Iterator[Entry]:
    words, components = terms.words, terms.components

    def plain(key: str, name: str, kind: str, text: str, emoji: str) -> Entry:
        return Entry(Card(key, name, words(kind), text), partial(_emblem, emoji))

    for card in CARDS:
        key = f"card-{CARD_KEYS[card]}"
        yield plain(key, words(key), "kind-card", words(f"{key}.text"), art.CARD_EMOJI[card])
    for kind in range(FOURTH_CART + 1):
        text = words("cart.text", rule=terms.cart_rule(kind), food=CART_START_FOOD)
        yield Entry(Card(f"cart-{kind}", terms.cart(kind), words("kind-cart"), text), partial(_cart, kind))
    for stone in (*range(len(components.colours)), CRYSTAL):
        fewest = next((n for n in (2, 3, 4) if stone < components.bag.for_players(n).colours), 0)
        text = words("crystal.text") if stone == CRYSTAL else words("stone-text", players=fewest)
        key = stone_key(components, stone)
        yield plain(key, terms.stone_name(stone), "kind-stone", text, terms.stone_emoji(stone))
    yield plain("fog", words("fog"), "kind-stone", words("fog.text"), art.FOG_EMOJI)
    yield plain("baby-yak", words("baby-yak"), "kind-marker", words("baby-yak.text"), art.BABY_YAK_EMOJI)
    stupa = words("stupa.text", points=components.scoring.stupa)
    yield plain("stupa", words("stupa"), "kind-marker", stupa, art.STUPA_EMOJI)
    for index in range(len(components.bonus_cards)):
        yield _bonus_entry(terms, index)


def _paint_card(canvas: Canvas, entry: Entry, left: float) -> None:
    box = Box(left, 10, _CARD_WIDTH, _CARD_HEIGHT)
    canvas.panel(box, art.MAROON, outline=art.SAFFRON, line=5, radius=28)
    title = entry.card.name
    canvas.text(title, box.cx, box.y + 52, 50, "#fff", bold=True, align="center", width=480, may_cut=True)
    window = Box(box.x + 16, box.y + 98, _CARD_WIDTH - 32, 300)
    canvas.sprite(scenery.terrace(_CARD_WIDTH - 32, 300, 280, scenery.SKY), window)
    entry.illustrate(canvas, window)
    sheet = Box(window.x, window.bottom + 34, window.width, box.bottom - window.bottom - 50)
    canvas.panel(sheet, art.PAPER)
    canvas.pill(entry.card.kind, box.cx, sheet.y - 4, 32, INK, art.SAFFRON, outline=INK, width=440)
    canvas.paragraph(
        entry.card.text, Box(sheet.x + 16, sheet.y + 26, sheet.width - 32, sheet.height - 34), 40
    )


def draw_card(terms: Terms, key: str) -> Canvas:
    canvas = Canvas(_CARD_HEIGHT + 20, scenery.DUSK, art.ICONS, _CARD_WIDTH + 20)
    _paint_card(canvas, {entry.card.key: entry for entry in entries(terms)}[key], 10)
    return canvas


def draw_bonus_cards(terms: Terms, state: State) -> Canvas:
    canvas = Canvas(_CARD_HEIGHT + 20, scenery.DUSK, art.ICONS)
    for card, left in zip(state.bonus_cards, (10, WIDTH - 10 - _CARD_WIDTH), strict=True):
        _paint_card(canvas, _bonus_entry(terms, card), left)
    return canvas


def legend(terms: Terms) -> list[tuple[str, str]]:
    words = terms.words
    stones = range(len(terms.components.colours))
    meanings = {
        art.CRYSTAL_EMOJI: "crystal",
        art.FOG_EMOJI: "fog",
        art.CLOUD_EMOJI: "cloud",
        art.CART_EMOJI: "cart",
        art.REFUSED_EMOJI: "refused",
        art.BAG_EMOJI: "bag",
        art.BABY_YAK_EMOJI: "baby-yak",
        art.STUPA_EMOJI: "stupa",
        art.CHOOSING_EMOJI: "choosing",
        art.FACE_DOWN_EMOJI: "face-down",
        art.CHANGED_EMOJI: "changed",
    }
    return [
        *((terms.stone_emoji(stone), terms.short_name(stone)) for stone in stones),
        *((art.FOOD_EMOJI[food], words("legend-food", food=terms.food_name(food))) for food in FOODS),
        *((art.CARD_EMOJI[card], words("legend-card", card=terms.card_name(card))) for card in CARDS),
        *((emoji, words(f"legend-{key}")) for emoji, key in meanings.items()),
        *((emoji, words("legend-seat", seat=words(f"seat-{seat}"))) for seat, emoji in enumerate(SEAT_EMOJI)),
    ]
