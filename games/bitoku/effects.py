"""Reading a list of effects: `or` parts it into ways, and a price is for the rest of its way."""

from collections.abc import Sequence
from itertools import takewhile

from msgspec import Struct

from games.bitoku.components import DOUBLE_PURCHASES, PRICES, RESOURCES, SHOPS, Cost, Effect

Effects = tuple[Effect, ...]

_MARKS = frozenset({"or", *PRICES})


class Way(Struct, frozen=True):
    """One side of an `or`, or the whole of a list that has none."""

    # The `pay_` entries that it begins with, and all that follows them, which may hold a further price.
    price: Effects
    gains: Effects

    @property
    def cost(self) -> Cost:
        """The part of the price that names its resources."""
        return Cost(*(sum(e.amount for e in self.price if PRICES[e.kind] == kind) for kind in RESOURCES))

    @property
    def total(self) -> int:
        return sum([effect.amount for effect in self.price])


def is_plain(effects: Sequence[Effect]) -> bool:
    """Whether the list has neither a choice nor a price."""
    return _MARKS.isdisjoint([effect.kind for effect in effects])


def ways(effects: Sequence[Effect]) -> list[Way]:
    sides: list[list[Effect]] = [[]]
    for effect in effects:
        if effect.kind == "or":
            sides.append([])
        else:
            sides[-1].append(effect)
    prices = [tuple(takewhile(lambda effect: effect.kind in PRICES, side)) for side in sides]
    return [Way(price, tuple(side[len(price) :])) for price, side in zip(prices, sides, strict=True)]


def split(effects: Sequence[Effect]) -> tuple[Sequence[Effect], Effects]:
    """What is given in any case, and the rest, which the player is asked about."""
    if is_plain(effects):
        return effects, ()
    if any(effect.kind == "or" for effect in effects):
        return (), tuple(effects)
    given = tuple(takewhile(lambda effect: effect.kind not in PRICES, effects))
    return given, tuple(effects[len(given) :])


def _includes(better: Effect, worse: Effect) -> bool:
    if better.kind in SHOPS and worse.kind in SHOPS:
        as_many = better.kind in DOUBLE_PURCHASES or worse.kind not in DOUBLE_PURCHASES
        wider = set(SHOPS[better.kind]) >= set(SHOPS[worse.kind])
        return as_many and wider and better.discount >= worse.discount
    same = better.kind == worse.kind or (better.kind == "resource" and worse.kind in RESOURCES)
    return same and better.amount >= worse.amount and better.track in (worse.track, "any")


def gives_all_of(better: Effects, worse: Effects) -> bool:
    """Whether nothing is lost by taking `better`. With a choice or a price, only equal lists are compared."""
    if not is_plain(better + worse):
        return better == worse
    # In order, since an earlier effect may pay for a later one.
    left = iter(better)
    return all(any(_includes(mine, effect) for mine in left) for effect in worse)
