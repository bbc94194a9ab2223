"""The components that can be looked up, and the legend."""

from collections.abc import Iterator
from typing import NamedTuple

from games.yak.components import BonusCard
from games.yak.game import bonus_key, stone_key
from games.yak.kinds import CARD_KEYS, CARDS, CART_START_FOOD, CRYSTAL, FOOD_KEYS, FOODS, FOURTH_CART
from rendering.kit.seats import SEAT_EMOJI, letter
from rendering.presenter import Card
from rendering.yak.art import icons
from rendering.yak.text.names import Names


class LookupEntry(NamedTuple):
    card: Card
    # What its picture shows: an emoji, a kind of cart, or a bonus card.
    subject: str | int | BonusCard


def bonus_entry(names: Names, index: int) -> LookupEntry:
    bonus = names.components.bonus_cards[index]
    name, kind = names.words.name(bonus.name), names.words("kind-bonus")
    card = Card(bonus_key(index), name, kind, names.bonus(bonus), icons.BONUS_EMOJI)
    return LookupEntry(card, bonus)


def entries(names: Names) -> Iterator[LookupEntry]:
    words, components = names.words, names.components

    def entry(key: str, name: str, kind: str, text: str, subject: str | int) -> LookupEntry:
        emoji = subject if isinstance(subject, str) else icons.CART_EMOJI
        return LookupEntry(Card(key, name, words(kind), text, emoji), subject)

    for card in CARDS:
        key = f"card-{CARD_KEYS[card]}"
        yield entry(key, words(key), "kind-card", words(f"{key}.text"), icons.CARD_EMOJI[card])
    for kind in range(FOURTH_CART + 1):
        text = words("cart.text", rule=names.cart_rule(kind), food=CART_START_FOOD)
        yield entry(f"cart-{kind}", names.cart(kind), "kind-cart", text, kind)
    for stone in (*range(len(components.colours)), CRYSTAL):
        fewest = next((n for n in (2, 3, 4) if stone < components.bag.for_players(n).colours), 0)
        text = (
            words("crystal.text")
            if stone == CRYSTAL
            else words("stone-text", players=fewest, values=names.group_values())
        )
        key = stone_key(components, stone)
        yield entry(key, names.stone_name(stone), "kind-stone", text, names.stone_emoji(stone))
    for food in FOODS:
        text = words("food-text", letter=letter(food), n=components.scoring.food_per_point)
        yield entry(
            FOOD_KEYS[food], names.food_name(food).capitalize(), "score-food", text, icons.FOOD_EMOJI[food]
        )
    for key, emoji in (("mountain", icons.CLOUD_EMOJI), ("bag", icons.BAG_EMOJI)):
        yield entry(key, words(f"piece-{key}"), "kind-board", words(f"piece-{key}.text"), emoji)
    yield entry("fog", words("fog"), "kind-stone", words("fog.text"), icons.FOG_EMOJI)
    yield entry("baby-yak", words("baby-yak"), "kind-marker", words("baby-yak.text"), icons.BABY_YAK_EMOJI)
    stupa = words("stupa.text", points=components.scoring.stupa)
    yield entry("stupa", words("stupa"), "kind-marker", stupa, icons.STUPA_EMOJI)
    for index in range(len(components.bonus_cards)):
        yield bonus_entry(names, index)


def legend(names: Names) -> list[tuple[str, str]]:
    words = names.words
    stones = range(len(names.components.colours))
    meanings = {
        icons.CRYSTAL_EMOJI: "crystal",
        icons.FOG_EMOJI: "fog",
        icons.CLOUD_EMOJI: "cloud",
        icons.CART_EMOJI: "cart",
        icons.REFUSED_EMOJI: "refused",
        icons.BAG_EMOJI: "bag",
        icons.BABY_YAK_EMOJI: "baby-yak",
        icons.STUPA_EMOJI: "stupa",
        icons.CHOOSING_EMOJI: "choosing",
        icons.FACE_DOWN_EMOJI: "face-down",
        icons.CHANGED_EMOJI: "changed",
        icons.DIRECTION_EMOJI: "direction",
        icons.BONUS_EMOJI: "bonus",
        icons.DAWN_EMOJI: "dawn",
    }
    return [
        *((names.stone_emoji(stone), names.short_name(stone)) for stone in stones),
        *((icons.FOOD_EMOJI[food], words("legend-food", food=names.food_name(food))) for food in FOODS),
        *((icons.CARD_EMOJI[card], words("legend-card", card=names.card_name(card))) for card in CARDS),
        *((emoji, words(f"legend-{key}")) for emoji, key in meanings.items()),
        *((emoji, words("legend-seat", seat=words(f"seat-{seat}"))) for seat, emoji in enumerate(SEAT_EMOJI)),
    ]
