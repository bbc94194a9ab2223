"""What the features need of a component set at one stage of the game, worked out once."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import sqrt

from msgspec import Struct

from games.bitoku.ai import guesses
from games.bitoku.ai.rates import Rates
from games.bitoku.components import (
    BUILDING,
    CRYSTAL,
    DOUBLE_PURCHASES,
    DRAGONFLY,
    MITAMA,
    RESOURCES,
    SHOPS,
    Cost,
    Effect,
)
from games.bitoku.effects import split, ways
from games.bitoku.state import NEUTRAL_KODAMA_SPACE, TOP_PIPS, OwnedBuilding, Spot

# What a reward is made of. "other" is in VP.
GAINS = ("vp", "resources", "amulet_pips", "moves", "kodama", "purchases", "discounts", "other")
_GAIN_OF = {
    **dict.fromkeys((*RESOURCES, "resource"), "resources"),
    "vp": "vp",
    "amulet": "amulet_pips",
    "move": "moves",
    "kodama": "kodama",
}
# How many answers each of a stage's tables keeps.
_KEPT = 128

# For each display, the best gain from buying there: at the full price, and with a discount of one.
Bargains = list[tuple[float, float]]


class Action(Struct, frozen=True):
    """A reward whose purchases are worth what the displays offer."""

    fixed: float
    # Each with its displays, its discount up to one, and whether it may buy from both.
    purchases: list[tuple[tuple[int, ...], int, bool]]

    def bargain(self, bargains: Bargains) -> float:
        total = 0.0
        for shops, discount, double in self.purchases:
            one, other = bargains[shops[0]][discount], bargains[shops[-1]][discount]
            if other > one:
                one, other = other, one
            total += one + 0.5 * other * double
        return total

    def worth(self, bargains: Bargains) -> float:
        return self.fixed + self.bargain(bargains) if self.purchases else self.fixed


class Hand(Struct, frozen=True):
    # The best cards, as many as there are open slots, and the rest.
    played: list[int]
    kept: list[int]
    # What the played ones add up to: in the order of GAINS, and for yellow crystals.
    gains: list[float]
    deeds: dict[str, float]


class Deck(Struct, frozen=True):
    """An average card, of those likely to be played."""

    mean: float
    gains: list[float]
    deeds: dict[str, float]
    # The VP that its retirements gain when there is one more of everything.
    growing: float


class Tables:
    def __init__(self, rates: Rates, seats: int) -> None:
        self.rates = rates
        self.c = c = rates.c
        self.die_spaces = c.board.die_spaces[seats - 1]
        self.home = [rates.reward(space.reward) for space in c.home[: c.board.home_spaces[seats - 1]]]
        self.forest = [[self._action(reward) for reward in region.forest] for region in c.regions]
        self.yokai = [self._action(card.action) for card in c.yokai]
        self._card_gains = [self._gains(card.action, card.cost) for card in c.yokai]
        self._building_actions = [rates.reward(piece.action) for piece in c.buildings]
        # The lower the die that a building needs, the more it is used.
        reach = [rates.time * (1 - (piece.die - 1) / TOP_PIPS) for piece in c.buildings]
        visitors = sqrt(seats - 1 or 0.5 * c.tengu.uses_buildings)
        self.owner_bonuses = [
            visitors * often * (2.0 if piece.owner_bonus == "both" else 1.1)
            for piece, often in zip(c.buildings, reach, strict=True)
        ]
        self.own_uses = [
            often * worth / seats for often, worth in zip(reach, self._building_actions, strict=True)
        ]
        # What each tile is worth above its price: a building without its marker, and spirits with no partner.
        self.surpluses = [
            self._less_price(
                BUILDING, map(sum, zip(rates.building_bonuses, rates.building_incomes, strict=True))
            ),
            self._less_price(
                CRYSTAL, [2 + rates.pilgrims[1] / 2 + once * rates.time for once in rates.crystals]
            ),
            self._less_price(MITAMA, [worth + 2.2 * rates.pairing for worth in rates.mitama]),
            self._less_price(DRAGONFLY, [worth * rates.pairing for worth in rates.dragonflies]),
        ]
        self.joined = self._less_price(
            DRAGONFLY, [worth - 2.2 * rates.pairing for worth in rates.dragonflies]
        )
        remember = lru_cache(_KEPT)
        self.hand, self.deck = remember(self._hand), remember(self._deck)
        self.income, self.lake = remember(self._income), remember(self._lake)
        self.prizes_ahead = remember(self._prizes_ahead)
        self.buildings_by_die = remember(self._buildings_by_die)

    def _less_price(self, tile: int, worths: Iterable[float]) -> list[float]:
        rates = self.rates
        return [
            worth + rates.collecting - rates.resource * sum(piece.cost.amounts)
            for piece, worth in zip(self.c.tiles(tile), worths, strict=True)
        ]

    def _likely(self, reward: Sequence[Effect]) -> tuple[list[Effect], int]:
        """A reward's effects when it is taken in its best way, and their price."""
        given, asked = split(reward)
        rates = self.rates
        if not asked or rates.reward(asked) <= 0:
            return list(given), 0
        way = max(ways(asked), key=lambda way: rates.reward(way.gains) - way.total * rates.resource)
        effects, price = self._likely(way.gains)
        return [*given, *effects], way.total + price

    def _action(self, reward: Sequence[Effect]) -> Action:
        effects, price = self._likely(reward)
        fixed, purchases = -price * self.rates.resource, []
        for effect in effects:
            if shops := SHOPS.get(effect.kind):
                purchases.append((shops, min(1, effect.discount), effect.kind in DOUBLE_PURCHASES))
            else:
                fixed += self.rates.effect(effect)
        return Action(fixed, purchases)

    def _gains(self, reward: Sequence[Effect], cost: Cost | None = None) -> list[float]:
        effects, price = self._likely(reward)
        gains = dict.fromkeys(GAINS, 0.0)
        gains["resources"] -= price + (sum(cost.amounts) if cost else 0)
        for effect in effects:
            if effect.kind in SHOPS:
                gains["purchases"] += 1.5 if effect.kind in DOUBLE_PURCHASES else 1
                gains["discounts"] += min(effect.discount, 2)
            elif effect.kind in _GAIN_OF:
                gains[_GAIN_OF[effect.kind]] += effect.amount
            else:
                gains["other"] += self.rates.effect(effect)
        return list(gains.values())

    def _sum_of(self, cards: Sequence[int], share: float) -> tuple[list[float], dict[str, float]]:
        columns = zip([0.0] * len(GAINS), *[self._card_gains[card] for card in cards], strict=True)
        deeds = {deed: share * sum(map(each.__getitem__, cards)) for deed, each in self.rates.deeds.items()}
        return [share * sum(each) for each in columns], deeds

    def _hand(self, cards: tuple[int, ...], open_slots: int) -> Hand:
        ranked = sorted(cards, key=self.rates.yokai.__getitem__, reverse=True)
        return Hand(ranked[:open_slots], ranked[open_slots:], *self._sum_of(ranked[:open_slots], 1))

    def _deck(self, cards: tuple[int, ...]) -> Deck:
        worth = self.rates.yokai
        # Three of four cards drawn are played, so the worst quarter of the deck hardly counts.
        ranked = sorted(cards, key=worth.__getitem__)
        played = ranked + 2 * ranked[len(ranked) // 4 :]
        printed = [self.c.yokai[card].retirement for card in cards]
        growing = sum([each.vp for each in printed if each.per not in ("once", "best_die", "two_dice")])
        share = 1 / len(played)
        return Deck(share * sum([worth[card] for card in played]), *self._sum_of(played, share), growing)

    def _income(self, payments: tuple[tuple[int, int], ...]) -> list[float]:
        """For crystals, each with how often it will still pay."""
        total = [0.0] * len(GAINS)
        for piece, times in payments:
            for index, gain in enumerate(self._gains(self.c.crystals[piece].reward)):
                total[index] += times * gain
        return total

    def _lake(self, treasure: int, space: int, *rivals: int) -> tuple[float, float, float]:
        """A track's likely prize, its prize as things stand, and what two more steps would add to that."""
        prizes = self.c.lake_treasures[treasure].vp
        others = (*rivals, NEUTRAL_KODAMA_SPACE) if len(rivals) == 1 else rivals

        def present(own: int) -> float:
            place, tied = sum([other > own for other in others]), 1 + others.count(own)
            return sum(prizes[place : place + tied]) / tied if own else 0.0

        farther = min(space + 2, self.c.board.kodama_track)
        return (
            guesses.lake_prize(self.rates, treasure, space, rivals),
            present(space),
            present(farther) - present(space),
        )

    def _buildings_by_die(self, ancient: int | None, sites: tuple[OwnedBuilding | None, ...]) -> list[float]:
        """For a region, by a die's value: the best building action that it reaches."""
        c = self.c
        found = [(c.buildings[s.building].die, self._building_actions[s.building]) for s in sites if s]
        if ancient is not None:
            found.append(
                (c.ancient_buildings[ancient].die, self.rates.reward(c.ancient_buildings[ancient].action))
            )
        best = [0.0] * (TOP_PIPS + 1)
        for needed, worth in sorted(found, key=lambda each: each[1]):
            best[needed:] = [worth] * (TOP_PIPS + 1 - needed)
        return best

    def _prizes_ahead(
        self,
        walkers: tuple[Spot, ...],
        awake: bool,
        claimed: tuple[Spot, ...],
        taken: tuple[Spot, ...],
        *gates: tuple[int | None, ...],
    ) -> tuple[float, float]:
        """The best reward on the paths within two steps, and the best at any distance less those steps."""
        rates, near, far = self.rates, 0.0, 0.0
        for path, beside in enumerate(gates):
            # A new pilgrim spends a step on entering, as if it stood one space before.
            starts = [spot.space for spot in walkers if spot.path == path]
            entries = [0, *[spot.space for spot in claimed if spot.path == path]] if awake else []
            steps = None
            for space, gate in enumerate(beside):
                steps = 1 if space in starts else 2 if space in entries else steps and steps + 1
                if steps is None:
                    continue
                spot = Spot(path, space)
                worth = 0.0 if spot in taken else rates.enlightenments[path][space]
                if gate is not None and spot not in claimed:
                    worth = max(worth, rates.gates[gate])
                near, far = max(near, worth * (steps <= 2)), max(far, worth - rates.w.move * steps)
        return near, far
