"""The opening position."""

from games.core import Chance, Event
from games.yak import kinds
from games.yak.components import Components
from games.yak.kinds import CRYSTAL, FOG, FOODS, NO_CARD
from games.yak.rules.rounds import dawn
from games.yak.state import Cart, Player, State
from games.yak.tower import EMPTY, SPOT_COUNT


def set_up(
    components: Components, players: int, with_bonus: bool, chance: Chance, events: list[Event]
) -> State:
    cut = components.bag.for_players(players)
    bag = list(range(cut.colours)) * kinds.STONES_PER_COLOUR + [CRYSTAL] * cut.crystals
    carts = [
        Cart(
            kind,
            [0 if food == kind else kinds.CART_START_FOOD for food in FOODS],
            sorted(chance.draw_blind(bag) for _ in range(kinds.CART_LOAD)),
        )
        for kind in range(max(players, len(FOODS)))
    ]
    chance.shuffle(carts)
    start = chance.below(players)
    deck = components.playable_bonus_cards(players) if with_bonus else []
    chance.shuffle(deck)
    state = State(
        chance=chance,
        players=[Player([1] * len(FOODS), [EMPTY] * SPOT_COUNT, NO_CARD) for _ in range(players)],
        carts=carts,
        market=[kinds.MARKET_START] * len(FOODS),
        bag=bag + [FOG] * kinds.FOG_STONES,
        bonus_cards=sorted(deck[: kinds.BONUS_CARDS_IN_PLAY]),
        baby_yak=start,
        active=start,
        held=[],
        payment=[0] * len(FOODS),
    )
    events.append(dawn(state))
    return state
