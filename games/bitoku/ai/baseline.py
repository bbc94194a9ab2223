"""The player to measure against, whose evaluation is set by hand. It must go on playing as it does."""

from collections.abc import Sequence
from typing import ClassVar

from games.ai.strategy import Effort
from games.bitoku import board
from games.bitoku.ai.guesses import (
    Counts,
    crossing_loss,
    crystal_income,
    going_first,
    kodama,
    retirement,
    rock_matches,
    visions,
)
from games.bitoku.ai.player import BitokuStrategy
from games.bitoku.ai.rates import Rates
from games.bitoku.collection import count_things
from games.bitoku.components import HOME, VIRTUES
from games.bitoku.kinds import DecisionKind
from games.bitoku.scoring import FIRST_PLAYER_VP, VIRTUE_VP
from games.bitoku.state import FEWEST_YOKAI_TO_RETIRE, SLOTS, TOP_PIPS, YEARS, Player, State
from games.core import Chance, Option, View


class BaselineStrategy(BitokuStrategy):
    efforts: ClassVar[dict[str, Effort]] = {"normal": Effort(leaves=12)}
    widths: ClassVar[dict[str, int]] = {
        DecisionKind.TURN: 2,
        DecisionKind.CARD: 4,
        DecisionKind.PLACE: 4,
        DecisionKind.VISIT: 3,
        DecisionKind.FAVOUR: 5,
        DecisionKind.BUY: 4,
        DecisionKind.MOVE: 4,
        DecisionKind.VISION: 2,
        DecisionKind.CHOOSE: 3,
    }

    def think(self, view: View[State], seat: int, effort: Effort, chance: Chance) -> Sequence[Option]:
        return self.lines(view, seat, effort, chance)[0].settled

    def judge_draft(self, trial: State, seat: int, option: Option) -> float:
        return self.evaluate(trial, seat)

    def evaluate(self, state: State, seat: int) -> float:
        if state.phase == "over":
            return self.game.scores(state)[seat].total
        return prospects(self.rates(state, seat), state, seat)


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
        + (FIRST_PLAYER_VP if state.year == YEARS else rates.w.first) * going_first(rates, state, seat)
    )


def _goods(rates: Rates, player: Player) -> float:
    stock, most = rates.stock, len(rates.stock) - 1
    total = rates.pilgrims[min(player.awake, len(rates.pilgrims) - 1)] - rates.w.haste * player.departed
    for held in player.resources:
        total += stock[held] if held <= most else stock[most] + 0.25 * (held - most)
    return total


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
        vp, retiring = max([(retirement(rates, player, counts, card, 0), card) for card in playing])
        total += vp * (rates.w.retirement if years else 1.0)
        spare -= 1
    if years:
        # Three of four cards drawn are played, so the worst quarter of the deck hardly counts.
        deck = sorted([worth[card] for card in player.yokai])
        played = deck[len(deck) // 4 :]
        total += rates.w.deck * years * SLOTS * sum(played) / len(played)
        kept = [card for card in player.yokai if card != retiring]
        later = sorted([retirement(rates, player, counts, card, 0.6 * years) for card in kept], reverse=True)
        for rank, vp in enumerate(later[:years]):
            total += vp * rates.w.later_retirement * (1.0 if rank < spare else 0.6)
        if open_slots == 0 and player.hand:
            total += 0.3 * len(player.hand)
    return total + rates.w.card_bias * (len(player.yokai) + len(player.retired) + len(player.bitoku))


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


def _rocks(rates: Rates, player: Player, counts: Counts) -> float:
    total, seated, hope = 0.0, player.rock_pilgrims, min(0.3, 0.15 * rates.time)
    for space, rock in enumerate(player.rocks):
        pilgrims = seated[space] + seated[space + 1]
        total += rock_matches(rates, rock, counts) * (pilgrims + hope * (2 - pilgrims))
    return total
