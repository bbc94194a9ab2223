"""How many points a seat can expect: what it has banked, and what its things should still bring."""

from collections.abc import Sequence

from games.bitoku import board
from games.bitoku.ai.rates import Rates
from games.bitoku.assignment import demand
from games.bitoku.collection import SHINIGAMI, count_things
from games.bitoku.components import HOME, MITAMA_COLOURS, RESOURCES, SHOPS, TILE_KINDS, VIRTUES, Yokai
from games.bitoku.scoring import FIRST_PLAYER_VP, VIRTUE_VP
from games.bitoku.state import FEWEST_YOKAI_TO_RETIRE, SLOTS, TOP_PIPS, YEARS, Die, Player, State

Counts = dict[str, int]


def prospects(rates: Rates, state: State, seat: int) -> float:
    player = state.players[seat]
    counts = count_things(rates.c, player)
    return (
        player.vp
        + player.retired_vp
        + player.bonuses_owed
        + _goods(rates, player)
        + _dice(rates, state, player)
        + _cards(rates, state, player, counts)
        + _tiles(rates, state, player)
        + _journeys(rates, player, counts)
        + _rocks(rates, player, counts)
        + visions(rates, player.visions, counts)
        + sum([kodama(rates, state, seat, track, space) for track, space in enumerate(player.kodama)])
        + _turn_order(rates, state, seat)
    )


def _goods(rates: Rates, player: Player) -> float:
    stock, most = rates.stock, len(rates.stock) - 1
    total = rates.pilgrims[min(player.awake, len(rates.pilgrims) - 1)] - rates.w.haste * player.departed
    for held in player.resources:
        total += stock[held] if held <= most else stock[most] + 0.25 * (held - most)
    return total


def crossing_loss(rates: Rates, die: Die) -> float:
    return (die.value - board.after_crossing(die.value)) * rates.pip[rates.years]


def _dice(rates: Rates, state: State, player: Player) -> float:
    w, total, room, waiting = rates.w, 0.0, 0, 0
    this_summer = state.phase in ("spring", "income", "summer") and not player.passed
    favour = w.favour + w.card_bias * 0.7
    for die in player.dice:
        room += TOP_PIPS - die.value
        # The sixth pip is lost with two more on crossing, so it is worth less in later years.
        total += (die.value - 0.5 * (die.value == TOP_PIPS and rates.years > 0)) * rates.pip[rates.years]
        if not this_summer or die.status == "crossed":
            continue
        if die.status != "placed":
            waiting += 1
            total += w.die * (rates.placing + (die.value - 1) * w.pip) + 0.3 * (die.status == "ready")
            total += w.crossing * (favour - rates.pip[rates.years]) * (0.7 if die.value > 1 else 0.4)
        elif die.region != HOME and die.value > 1 and board.has_favour(state.areas[die.region]):
            total += w.crossing * max(0.0, favour - crossing_loss(rates, die))
    if waiting or rates.years:
        ones, twos, threes = player.amulets
        pips, room = ones + 2 * twos + 3 * threes, room * (3 if rates.years else waiting) // 3 + rates.years
        total += rates.amulet * (pips if pips <= room else room + 0.35 * (pips - room) * (rates.years > 0))
    return total


def _retirement(rates: Rates, player: Player, counts: Counts, card: int, growth: float) -> float:
    retirement = rates.c.yokai[card].retirement
    per = retirement.per
    if per == "once":
        return retirement.vp
    if per == "best_die":
        return retirement.vp * max(die.value for die in player.dice)
    if per == "two_dice":
        values = [die.value for die in player.dice]
        return retirement.vp * (sum(values) - min(values))
    return retirement.vp * (counts[per] + growth)


def _cards(rates: Rates, state: State, player: Player, counts: Counts) -> float:
    worth, years, total = rates.yokai, rates.years, 0.0
    open_slots = player.slots.count(None) if state.phase in ("spring", "income", "summer") else 0
    if open_slots:
        total += rates.w.hand * sum(sorted([worth[card] for card in player.hand])[-open_slots:])
    spare = len(player.yokai) - FEWEST_YOKAI_TO_RETIRE + 1
    # This winter's retirement comes from the cards played, or still to be played.
    playing = [card for card in player.slots if card is not None] + (player.hand if open_slots else [])
    retiring = None
    if playing and spare > 0:
        vp, retiring = max([(_retirement(rates, player, counts, card, 0), card) for card in playing])
        total += vp * (rates.w.retirement if years else 1.0)
        spare -= 1
    if years:
        # Three of four cards drawn are played, so the worst quarter of the deck hardly counts.
        deck = sorted([worth[card] for card in player.yokai])
        played = deck[len(deck) // 4 :]
        total += rates.w.deck * years * SLOTS * sum(played) / len(played)
        kept = [card for card in player.yokai if card != retiring]
        later = sorted([_retirement(rates, player, counts, card, 0.6 * years) for card in kept], reverse=True)
        for rank, vp in enumerate(later[:years]):
            total += vp * rates.w.later_retirement * (1.0 if rank < spare else 0.6)
        if open_slots == 0 and player.hand:
            total += 0.3 * len(player.hand)
    return total + rates.w.card_bias * (len(player.yokai) + len(player.retired) + len(player.bitoku))


def _does(card: Yokai, deed: str) -> float:
    """How likely the card is to set off a yellow crystal that shows the deed."""
    for effect in card.action:
        if effect.kind == deed or (deed == "resource" and effect.kind in RESOURCES):
            return 1.0
        if deed in TILE_KINDS and TILE_KINDS.index(deed) in SHOPS.get(effect.kind, ()):
            return 0.65
    return 0.0


def crystal_income(rates: Rates, state: State, player: Player, piece: int, slot_open: bool) -> float:
    crystal, once = rates.c.crystals[piece], rates.crystals[piece]
    if crystal.colour == "purple":
        last = rates.last_incomes[piece]
        return once * (rates.years + (state.phase == "spring")) + last * (state.phase != "ascension")
    if crystal.colour == "pink":
        return once * (rates.years + slot_open)
    yokai = rates.c.yokai
    share = sum([_does(yokai[card], crystal.deed) for card in player.yokai]) / len(player.yokai)
    return (
        once * (share + 0.04) * (SLOTS * rates.years + player.slots.count(None) * (state.phase != "winter"))
    )


def _tiles(rates: Rates, state: State, player: Player) -> float:
    c, w = rates.c, rates.w
    built, spirits = len(player.buildings), len(player.mitama) + len(player.dragonflies)
    total = sum(c.board.marker_vp[:built]) + built * w.building_bias + spirits * w.spirit_bias
    total += rates.collecting * (built + len(player.mitama) + 0.5 * len(player.dragonflies))
    total += sum([rates.building_incomes[building] for building in player.buildings])
    for space, crystal in enumerate(player.crystals):
        if crystal is not None:
            slot_open = space < SLOTS and player.slots[space] is None and state.phase != "winter"
            total += c.board.crystal_spaces[space].vp + 0.5 * rates.collecting
            total += crystal_income(rates, state, player, crystal, slot_open)
    chance = rates.pairing
    if len(player.dragonflies) > len(player.pairs):
        for worth in sorted([rates.dragonflies[piece] for piece in board.unpaired_dragonflies(player)])[::-1]:
            total += chance * worth
            chance *= rates.pairing
    chance = rates.pairing
    for _ in range(len(player.mitama) - len(player.pairs)):
        total += chance * 2.2
        chance *= rates.pairing
    return total


def _journeys(rates: Rates, player: Player, counts: Counts) -> float:
    virtues = sum([counts[virtue] > 0 for virtue in VIRTUES])
    total = VIRTUE_VP[virtues] + rates.w.virtue * virtues * min(rates.time, 3) * (1 - virtues / 14)
    total += 0.5 * rates.collecting * len(player.bitoku)
    chance = 0.8 * rates.usable
    for card in player.bitoku[player.bitoku_marker :]:
        total += chance * max(0.3, rates.bitoku[card] - 0.8 * rates.move)
        chance *= 0.9
    chance = rates.w.under_way * min(1.0, rates.time)
    for space in sorted([spot.space for spot in player.walkers], reverse=True):
        total += chance * (rates.move * (space + 1) + 0.5 * rates.w.pilgrim)
        chance *= 0.6
    total += 0.25 * rates.time * sum([spot.space for spot in player.gates])
    for spot in player.gates + player.enlightened:
        total += 0.5 * rates.collecting + 1.35 * rates.w.pilgrim_bias * spot.space
    return total


def rock_matches(rates: Rates, rock: int, counts: Counts) -> float:
    """The VP that each pilgrim beside the rock is likely to score."""
    symbols, found, wild = rates.c.rocks[rock].symbols, 0, 0
    for symbol in symbols:
        found += counts[symbol]
        if symbol in MITAMA_COLOURS:
            wild = counts[SHINIGAMI]
    return found + 0.8 * wild + rates.w.rock_growth * len(symbols) * rates.time


def _rocks(rates: Rates, player: Player, counts: Counts) -> float:
    total, seated, hope = 0.0, player.rock_pilgrims, min(0.3, 0.15 * rates.time)
    for space, rock in enumerate(player.rocks):
        pilgrims = seated[space] + seated[space + 1]
        total += rock_matches(rates, rock, counts) * (pilgrims + hope * (2 - pilgrims))
    return total


def visions(rates: Rates, held: Sequence[int], counts: Counts) -> float:
    """Things go to the most valuable vision first, which is nearly always best and much quicker."""
    c, left, total = rates.c, counts.copy(), 0.0
    for vision in sorted([c.visions[index] for index in held], key=lambda vision: -vision.vp):
        wanted, missing = demand(vision.needs), _missing(rates, vision.needs, left)
        if not missing:
            for thing, count in wanted.items():
                left[SHINIGAMI] -= max(0, count - left[thing])
                left[thing] = max(0, left[thing] - count)
        total += rates.finding**missing * (vision.vp + vision.penalty) - vision.penalty
    return total


def _missing(rates: Rates, needs: tuple[str, ...], left: Counts) -> float:
    """About how many finds are still needed."""
    missing, wild = 0.0, left[SHINIGAMI]
    for thing, count in demand(needs).items():
        short = count - left[thing]
        if short > 0 and wild > 0 and thing in MITAMA_COLOURS:
            short, wild = short - wild, wild - short
        if short > 0:
            missing += short * rates.rarity[thing]
    return missing


def kodama(rates: Rates, state: State, seat: int, track: int, space: int) -> float:
    """The prize that the seat can expect from a track if its kodama stands on the space."""
    place = rates.behind_neutral[space] if len(state.players) <= 2 else 0.0
    for who in state.order:
        if who != seat:
            theirs = board.kodama_of(state, who)[track]
            # The Tengu climbs steadily, so it is counted where it is going to be.
            if who < 0:
                theirs = min(theirs + round(0.6 * rates.time), rates.c.board.kodama_track)
            place += rates.behind[theirs - space]
    prizes = (*rates.c.lake_treasures[state.treasures[track]].vp, 0, 0, 0, 0)
    whole = int(place)
    prize = prizes[whole] + (prizes[whole + 1] - prizes[whole]) * (place - whole)
    return prize if space else prize * min(0.75, 0.3 * rates.time)


def _turn_order(rates: Rates, state: State, seat: int) -> float:
    first, chance = state.order[0], 1.0
    if state.phase == "summer":
        dice = board.all_dice(state)
        space, first = min([(d.space, who) for who, d in dice if d.region == HOME], default=(1, first))
        if space and any(who != first and d.status in ("locked", "ready") for who, d in dice):
            chance = rates.w.holding
    return (FIRST_PLAYER_VP if state.year == YEARS else rates.w.first) * chance * (first == seat)
