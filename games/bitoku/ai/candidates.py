"""A quick guess at each option's worth, so that the search tries only the likely ones."""

from collections.abc import Callable, Sequence
from functools import cached_property
from operator import gt

from games.bitoku import board, previews
from games.bitoku.ai import guesses
from games.bitoku.ai.rates import Rates
from games.bitoku.collection import count_things
from games.bitoku.components import (
    BUILDING,
    CRYSTAL,
    DOUBLE_PURCHASES,
    HOME,
    MITAMA,
    RESOURCES,
    SHOPS,
    TILE_KINDS,
    Effect,
)
from games.bitoku.effects import Way, ways
from games.bitoku.kinds import ANCIENT, AT_ENLIGHTENMENT, GIFTS, NEW_PILGRIM, ON_PATH, Move
from games.bitoku.rules import alternatives
from games.bitoku.scoring import FIRST_PLAYER_VP, VIRTUE_VP
from games.bitoku.state import SLOTS, TOP_PIPS, State
from games.core import Option


class OptionRanker:
    """One seat's guesses in one position. Skipping is worth 0, and anything better is worth more."""

    def __init__(self, rates: Rates, state: State, seat: int) -> None:
        self.rates = rates
        self.c = rates.c
        self.state = state
        self.seat = seat
        self.player = state.players[seat]
        self._bargains: dict[tuple[int, int], float] = {}

    def worth(self, option: Option) -> float:
        guess = _GUESSES.get(option.kind)
        return guess(self, *option.args) if guess else 0.0

    @cached_property
    def counts(self) -> dict[str, int]:
        return count_things(self.c, self.player)

    @cached_property
    def highest(self) -> list[int]:
        return board.highest_dice(self.state)

    @cached_property
    def lone_dragonflies(self) -> list[float]:
        return [self.rates.dragonflies[piece] for piece in board.unpaired_dragonflies(self.player)]

    @cached_property
    def sought(self) -> dict[str, float]:
        """What one more of a thing would add to the seat's rocks and visions."""
        sought: dict[str, float] = {}
        player = self.player
        for space, rock in enumerate(player.rocks):
            for symbol in self.c.rocks[rock].symbols:
                sought[symbol] = sought.get(symbol, 0) + 0.3 + sum(player.rock_pilgrims[space : space + 2])
        for vision in player.visions:
            card = self.c.visions[vision]
            needs, stake = card.needs, (card.vp + card.penalty) / 3
            for thing in needs:
                if self.counts[thing] < needs.count(thing):
                    sought[thing] = sought.get(thing, 0) + stake / needs.count(thing)
        return sought

    @property
    def amount(self) -> int:
        effect = self.state.tasks[-1].effect
        return effect.amount if effect else 0

    def reward(self, effects: Sequence[Effect]) -> float:
        """Like `Rates.reward`, but a purchase is worth only what can be afforded now."""
        return self.rates.total(effects, self.effect, self.payable)

    def effect(self, effect: Effect) -> float:
        player = self.player
        if shops := SHOPS.get(effect.kind):
            best = [self.bargain(tile, effect.discount) for tile in shops]
            return max(best) + (0.7 * min(best) if effect.kind in DOUBLE_PURCHASES else 0)
        if effect.kind == "move" and not (player.awake or player.walkers):
            return self.rates.move * min(effect.amount, len(player.bitoku) - player.bitoku_marker)
        if effect.kind == "rock_pilgrim" and not (player.awake and board.free_pilgrim_spaces(player)):
            return 0.0
        return self.rates.effect(effect)

    def payable(self, way: Way) -> bool:
        return not alternatives.missing(way, self.player.resources)

    def bargain(self, tile: int, discount: int) -> float:
        if (tile, discount) not in self._bargains:
            short, best = self.rates.shortfalls(tuple(self.player.resources))[tile], 0.0
            for piece in self.state.displays[tile]:
                if piece is not None and short[piece] <= discount:
                    best = max(best, self.surplus(tile, piece, discount))
            self._bargains[tile, discount] = best
        return self._bargains[tile, discount]

    def surplus(self, tile: int, piece: int, discount: int) -> float:
        price = max(0, sum(self.rates.costs[tile][piece]) - discount)
        return self.tile(tile, piece) + self.sought.get(TILE_KINDS[tile], 0) - price * self.rates.resource

    def tile(self, tile: int, piece: int) -> float:
        c, rates, player = self.c, self.rates, self.player
        if tile == BUILDING:
            if len(player.buildings) == len(c.board.marker_vp) or not rates.w.builds:
                return 0.0
            worth = c.board.marker_vp[len(player.buildings)] + rates.building_bonuses[piece]
            worth += rates.collecting + rates.building_incomes[piece] + rates.w.building_bias
            return worth + self.sought.get(c.buildings[piece].colour, 0)
        if tile == CRYSTAL:
            colour = c.crystals[piece].colour
            if not (free := board.free_crystal_spaces(c, player, colour)):
                return 0.0
            slot_open = any(space < SLOTS and player.slots[space] is None for space in free)
            worth = guesses.crystal_income(rates, self.state, player, piece, slot_open)
            return (
                worth
                + c.board.crystal_spaces[free[0]].vp
                + rates.pilgrims[1] / 2
                + self.sought.get(colour, 0)
            )
        if tile == MITAMA:
            waiting = self.lone_dragonflies
            pairing = max(waiting) * (1 - rates.pairing) if waiting else 2.2 * rates.pairing
            worth = rates.mitama[piece] + pairing + rates.collecting + rates.w.spirit_bias
            return worth + self.sought.get(c.mitama[piece].colour, 0)
        if len(player.mitama) > len(player.pairs):
            return rates.dragonflies[piece] - 2.2 * rates.pairing + rates.w.spirit_bias
        queue = len(player.dragonflies) - len(player.pairs)
        return rates.dragonflies[piece] * rates.pairing ** (1 + queue) + rates.w.spirit_bias

    def wanted_resources(self, amount: int) -> list[tuple[int, ...]]:
        """One at a time, the resource that brings the best tiles nearest. Then the same with another last."""
        held, taken = self.player.resources[:], [0] * len(RESOURCES)
        wishes = [
            (cost, surplus**2)
            for tile, display in enumerate(self.state.displays)
            for piece in display
            if piece is not None
            and any(map(gt, cost := self.rates.costs[tile][piece], held))
            and (surplus := self.surplus(tile, piece, 0)) > 0
        ]
        for left in reversed(range(amount)):
            pull = [4.0 / (1 + count) ** 2 for count in held]
            for cost, wish in wishes:
                lacking = [kind for kind, count in enumerate(held) if cost[kind] > count]
                short = sum([cost[kind] - held[kind] for kind in lacking])
                for kind in lacking:
                    pull[kind] += wish / (1 + short)
            ranked = sorted(range(len(pull)), key=pull.__getitem__, reverse=True)
            if left:
                held[ranked[0]] += 1
                taken[ranked[0]] += 1
        return [(*taken[:kind], taken[kind] + 1, *taken[kind + 1 :]) for kind in ranked]

    def _buy(self, tile: int, piece: int) -> float:
        effect = self.state.tasks[-1].effect
        return self.surplus(tile, piece, effect.discount if effect else 0)

    def _pay(self, *goods: int) -> float:
        return -sum((held - paid - 4) ** 2 for held, paid in zip(self.player.resources, goods, strict=True))

    def _choose(self, index: int, *goods: int) -> float:
        way = ways(self.state.tasks[-1].effects)[index]
        return self.reward(way.gains) - way.total * self.rates.resource + 0.001 * self._pay(*goods)

    def _pay_card(self, card: int) -> float:
        yokai = self.c.yokai[card]
        return self.reward(yokai.action) - sum(yokai.cost.amounts) * self.rates.resource

    def _arrange(self, *values: int) -> float:
        """The slots with crystals are played first, so they get the high dice."""
        return sum([value for slot, value in enumerate(values) if self.player.crystals[slot] is not None])

    def _play_card(self, card: int, slot: int) -> float:
        die, crystal = self.player.dice[slot], self.player.crystals[slot]
        beside = 0.1 * die.value * (die.status == "locked") + 0.25 * (crystal is not None)
        # Among the cards that will all be played, the one that does best against its usual worth goes first.
        usual = self.rates.yokai[card] * (
            0.8 if len(self.player.hand) <= self.player.slots.count(None) else 0.3
        )
        return self.reward(self.c.yokai[card].action) - usual + beside

    def _take_die(self, index: int, value: int, ones: int, twos: int, threes: int) -> float:
        die, rates = self.player.dice[index], self.rates
        gained = (
            value - die.value - 0.7 * (value == TOP_PIPS and rates.years > 0) + 0.5 * (die.value == 1 < value)
        )
        spent = (ones + 2 * twos + 3 * threes) * rates.amulet - 0.05 * (twos + 2 * threes)
        return 1 + gained * rates.pip[rates.years + 1] - spent + 0.1 * value - 4 * (die.status == "locked")

    def _place(self, region: int, space: int) -> float:
        if region == HOME:
            first = self.rates.w.first if self.rates.years else FIRST_PLAYER_VP
            return self.reward(self.c.home[space].reward) + first / (1 + space)
        die = self.player.dice[self.state.tasks[-1].args[0]]
        area = self.state.areas[region]
        worth = self._forest(region, die.value) if die.value >= self.highest[region] else 0.0
        usable = [site for site, needed in board.standing_buildings(self.c, area) if needed <= die.value]
        worth += max([self._use(region, site) for site in usable], default=0)
        favours = area.gifts + (area.bitoku is not None) + (area.yokai is not None)
        if die.value > 1 and favours:
            worth += (0.5 + 0.1 * favours) * max(
                0, self.rates.w.favour - guesses.crossing_loss(self.rates, die)
            )
        return worth

    def _forest(self, region: int, value: int) -> float:
        return self.reward(self.c.regions[region].forest[value - 1])

    def _use(self, region: int, space: int) -> float:
        site = None if space == ANCIENT else self.state.areas[region].sites[space]
        toll = 0.4 if site and site.owner != self.seat else 0.0
        return self.reward(previews.building_action(self.c, self.state, region, space)) - toll

    def _cross(self, index: int) -> float:
        die = self.player.dice[index]
        return self.rates.w.favour - guesses.crossing_loss(self.rates, die)

    def _take_bitoku(self, card: int) -> float:
        virtue, rates = self.c.bitoku_cards[card].virtue, self.rates
        held = {self.c.bitoku_cards[other].virtue for other in self.player.bitoku}
        new = 0 if virtue in held else VIRTUE_VP[len(held) + 1] - VIRTUE_VP[len(held)] + 0.8 * rates.time
        return new + 0.4 * rates.bitoku[card] * rates.usable + self.sought.get(virtue, 0) + rates.w.card_bias

    def _take_yokai(self, card: int) -> float:
        rates, deck = self.rates, self.player.yokai
        better = rates.yokai[card] - sum([rates.yokai[other] for other in deck]) / len(deck)
        return better * rates.time * 0.6 + 12 * rates.usable / len(deck) + rates.w.card_bias

    def _take_gifts(self, *gifts: int) -> float:
        return sum([self.rates.effect(Effect(GIFTS[gift])) for gift in gifts])

    def _walk(self, path: int, start: int, space: int, end: int, used: int) -> float:
        rates = self.rates
        bias = 1.35 * rates.w.pilgrim_bias * space
        standing = rates.w.under_way * min(1.0, rates.time) * rates.move
        before = rates.pilgrims[1] / 2 if start == NEW_PILGRIM else standing * (start + 1)
        if end == ON_PATH:
            after = standing * (space + 1) * (0.6 if start == NEW_PILGRIM and self.player.walkers else 1)
        elif end == AT_ENLIGHTENMENT:
            after = self.reward(self.c.paths[path].spaces[space].enlightenment) + bias
        else:
            gate = self.state.gates[path][space]
            assert gate is not None
            after = self.reward(self.c.gates[gate].reward) + 0.25 * rates.time * space + bias
        return after - before + 0.5 * standing * (self.amount - used)

    def _follow_bitoku(self, steps: int) -> float:
        reached = self.player.bitoku[self.player.bitoku_marker :][:steps]
        gained = sum([self.rates.bitoku[card] for card in reached])
        return 0.75 * gained + 0.7 * self.rates.move * (self.amount - steps)

    def _climb(self, track: int) -> float:
        old = self.player.kodama[track]
        new = min(old + self.amount, self.c.board.kodama_track)
        prizes = [guesses.kodama(self.rates, self.state, self.seat, track, space) for space in (old, new)]
        return prizes[1] - prizes[0] + 0.01

    def _push(self, rival: int, track: int) -> float:
        mine = self.player.kodama[track]
        lead = board.kodama_of(self.state, rival)[track] - mine
        return (2 if mine else 1) / (1 + abs(lead - 0.5 * self.amount))

    def _take_rock(self, rock: int) -> float:
        return guesses.rock_matches(self.rates, rock, self.counts) + 0.01

    def _seat_pilgrim(self, space: int) -> float:
        beside = self.player.rocks[max(0, space - 1) : space + 1]
        room_for_next = space == len(self.player.rocks) < self.c.board.rock_spaces
        return sum([self._take_rock(rock) for rock in beside]) + 0.4 * self.rates.time * room_for_next

    def _keep_vision(self, vision: int) -> float:
        return guesses.visions(self.rates, [*self.player.visions, vision], self.counts)

    def _build(self, region: int, space: int) -> float:
        return -len(board.standing_buildings(self.c, self.state.areas[region]))

    def _socket(self, slot: int) -> float:
        return self.c.board.crystal_spaces[slot].vp + 2 * (self.player.slots[slot] is None)

    def _join(self, mitama: int, dragonfly: int) -> float:
        # A reward that is of no use now can wait for the next partner.
        later = 0.5 * self.rates.pairing * self.rates.dragonflies[dragonfly]
        return self.reward(self.c.dragonflies[dragonfly].reward) - later + 0.01

    def _take_bonus(self, amulets: int, vp: int) -> float:
        return amulets * self.rates.amulet + vp

    def _unlock(self, index: int) -> float:
        return self.player.dice[index].value

    def _welcome(self, *args: int) -> float:
        return 1.0


_GUESSES: dict[str, Callable[..., float]] = {
    Move.BUY: OptionRanker._buy,
    Move.PAY: OptionRanker._pay,
    Move.CHOOSE: OptionRanker._choose,
    Move.PAY_CARD: OptionRanker._pay_card,
    Move.ARRANGE: OptionRanker._arrange,
    Move.PLAY_CARD: OptionRanker._play_card,
    Move.TAKE_DIE: OptionRanker._take_die,
    Move.PLACE: OptionRanker._place,
    Move.FOREST: OptionRanker._forest,
    Move.USE: OptionRanker._use,
    Move.CROSS: OptionRanker._cross,
    Move.TAKE_BITOKU: OptionRanker._take_bitoku,
    Move.TAKE_YOKAI: OptionRanker._take_yokai,
    Move.TAKE_GIFTS: OptionRanker._take_gifts,
    Move.WALK: OptionRanker._walk,
    Move.FOLLOW_BITOKU: OptionRanker._follow_bitoku,
    Move.CLIMB: OptionRanker._climb,
    Move.PUSH: OptionRanker._push,
    Move.TAKE_ROCK: OptionRanker._take_rock,
    Move.SEAT_PILGRIM: OptionRanker._seat_pilgrim,
    Move.KEEP_VISION: OptionRanker._keep_vision,
    Move.BUILD: OptionRanker._build,
    Move.SOCKET: OptionRanker._socket,
    Move.JOIN: OptionRanker._join,
    Move.TAKE_BONUS: OptionRanker._take_bonus,
    Move.UNLOCK: OptionRanker._unlock,
    **dict.fromkeys(
        (Move.PLAY_YOKAI, Move.DRAW_VISIONS, Move.DRAW_YOKAI, Move.DRAW_BITOKU), OptionRanker._welcome
    ),
}
