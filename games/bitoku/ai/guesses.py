"""Rough guesses, in VP, at what one of a seat's things will bring."""

from collections.abc import Mapping, Sequence

from games.bitoku import board
from games.bitoku.ai.rates import Rates
from games.bitoku.assignment import demand
from games.bitoku.collection import SHINIGAMI
from games.bitoku.components import HOME, MITAMA_COLOURS, Vision
from games.bitoku.state import SLOTS, TENGU, Die, Player, State

Counts = dict[str, int]


def crossing_loss(rates: Rates, die: Die) -> float:
    return (die.value - board.after_crossing(die.value)) * rates.pip[rates.years]


def retirement(rates: Rates, player: Player, counts: Counts, card: int, growth: float) -> float:
    printed = rates.c.yokai[card].retirement
    per = printed.per
    if per == "once":
        return printed.vp
    if per == "best_die":
        return printed.vp * max(die.value for die in player.dice)
    if per == "two_dice":
        values = [die.value for die in player.dice]
        return printed.vp * (sum(values) - min(values))
    return printed.vp * (counts[per] + growth)


def crystal_income(rates: Rates, state: State, player: Player, piece: int, slot_open: bool) -> float:
    crystal, once = rates.c.crystals[piece], rates.crystals[piece]
    if crystal.colour == "purple":
        last = rates.last_incomes[piece]
        return once * (rates.years + (state.phase == "spring")) + last * (state.phase != "ascension")
    if crystal.colour == "pink":
        return once * (rates.years + slot_open)
    share = sum(map(rates.deeds[crystal.deed].__getitem__, player.yokai)) / len(player.yokai)
    return (
        once * (share + 0.04) * (SLOTS * rates.years + player.slots.count(None) * (state.phase != "winter"))
    )


def matching(symbols: Sequence[str], counts: Counts) -> float:
    found, wild = 0, 0
    for symbol in symbols:
        found += counts[symbol]
        if symbol in MITAMA_COLOURS:
            wild = counts[SHINIGAMI]
    return found + 0.8 * wild


def rock_matches(rates: Rates, rock: int, counts: Counts) -> float:
    """The VP that each pilgrim beside the rock is likely to score."""
    symbols = rates.c.rocks[rock].symbols
    return matching(symbols, counts) + rates.w.rock_growth * len(symbols) * rates.time


def vision_gaps(rates: Rates, held: Sequence[int], counts: Counts) -> list[tuple[Vision, float]]:
    """Each vision with about how many finds it lacks.

    Things go to the most valuable vision first, which is nearly always best and much quicker.
    """
    c, left, gaps = rates.c, counts.copy(), []
    for vision in sorted([c.visions[index] for index in held], key=lambda vision: -vision.vp):
        wanted = demand(vision.needs)
        missing = _missing(rates, wanted, left)
        if not missing:
            for thing, count in wanted.items():
                left[SHINIGAMI] -= max(0, count - left[thing])
                left[thing] = max(0, left[thing] - count)
        gaps.append((vision, missing))
    return gaps


def visions(rates: Rates, held: Sequence[int], counts: Counts) -> float:
    gaps = vision_gaps(rates, held, counts)
    return sum([rates.finding**missing * (card.vp + card.penalty) - card.penalty for card, missing in gaps])


def _missing(rates: Rates, wanted: Mapping[str, int], left: Counts) -> float:
    missing, wild = 0.0, left[SHINIGAMI]
    for thing, count in wanted.items():
        short = count - left[thing]
        if short > 0 and wild > 0 and thing in MITAMA_COLOURS:
            short, wild = short - wild, wild - short
        if short > 0:
            missing += short * rates.rarity[thing]
    return missing


def rival_kodamas(rates: Rates, state: State, seat: int) -> list[list[int]]:
    rivals = [state.players[who].kodama for who in state.order if who not in (seat, TENGU)]
    if state.tengu:
        # The Tengu climbs steadily, so it is counted where it is going to be.
        climb, top = round(0.6 * rates.time), rates.c.board.kodama_track
        rivals.append([min(space + climb, top) for space in state.tengu.kodama])
    return rivals


def lake_prize(rates: Rates, treasure: int, space: int, rivals: Sequence[int]) -> float:
    """What a kodama on the space can expect from a track's treasure, given the spaces of its rivals."""
    place = rates.behind_neutral[space] if len(rivals) == 1 else 0.0
    for theirs in rivals:
        place += rates.behind[theirs - space]
    prizes = (*rates.c.lake_treasures[treasure].vp, 0, 0, 0, 0)
    whole = int(place)
    prize = prizes[whole] + (prizes[whole + 1] - prizes[whole]) * (place - whole)
    return prize if space else prize * min(0.75, 0.3 * rates.time)


def kodama(rates: Rates, state: State, seat: int, track: int, space: int) -> float:
    rivals = [spaces[track] for spaces in rival_kodamas(rates, state, seat)]
    return lake_prize(rates, state.treasures[track], space, rivals)


def going_first(rates: Rates, state: State, seat: int) -> float:
    """The seat's chance of leading the turn order after this year's autumn."""
    first, chance = state.order[0], 1.0
    if state.phase == "summer":
        dice = board.all_dice(state)
        space, first = min([(d.space, who) for who, d in dice if d.region == HOME], default=(1, first))
        if space and any(who != first and d.status in ("locked", "ready") for who, d in dice):
            chance = rates.w.holding
    return chance * (first == seat)
