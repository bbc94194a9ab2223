"""What a seat has and can reach, as amounts that the fitted weights turn into points.

They are named for effects and never for pieces, so that they serve any component set.
"""

from collections.abc import Sequence

from games.bitoku import board
from games.bitoku.ai import guesses
from games.bitoku.ai.tables import GAINS, Bargains, Tables
from games.bitoku.collection import count_things
from games.bitoku.components import BUILDING, CRYSTAL, DRAGONFLY, HOME, MITAMA, VIRTUES
from games.bitoku.scoring import VIRTUE_VP
from games.bitoku.state import FEWEST_YOKAI_TO_RETIRE, SLOTS, TOP_PIPS, Die, State

Features = dict[str, float]

# Several features count a tile on sale. Without a bound, a great one would seem better left there.
_BEST_BARGAIN = 9.0
_HAND, _DECK, _INCOME = ([f"{place}_{gain}" for gain in GAINS] for place in ("hand", "deck", "income"))


class Position:
    """One seat's features in one state, in groups. Every group always has the same names, in one order."""

    def __init__(self, tables: Tables, state: State, seat: int) -> None:
        self.tables = tables
        self.rates = tables.rates
        self.c = c = tables.rates.c
        self.state = state
        self.seat = seat
        self.player = player = state.players[seat]
        self.counts = counts = count_things(c, player)
        self.playing = state.phase in ("spring", "income", "summer") and not player.passed
        self.open_slots = player.slots.count(None) if self.playing else 0
        self.waiting = [die for die in player.dice if self.playing and die.status in ("locked", "ready")]
        self.virtues = virtues = len([virtue for virtue in VIRTUES if counts[virtue]])
        self.next_virtue = VIRTUE_VP[min(virtues + 1, len(VIRTUES))] - VIRTUE_VP[virtues]
        self.deck = tables.deck(tuple(player.yokai))
        self.unpaired = sorted([self.rates.dragonflies[each] for each in board.unpaired_dragonflies(player)])
        self.bargains = self._bargains()

    def banked(self) -> float:
        """The points that nothing can take away."""
        player, printed = self.player, self.c.board
        total = player.vp + player.retired_vp + player.bonuses_owed + VIRTUE_VP[self.virtues]
        for space, crystal in enumerate(player.crystals):
            if crystal is not None:
                total += printed.crystal_spaces[space].vp
        return total + sum(printed.marker_vp[: len(player.buildings)])

    def groups(self) -> dict[str, Features]:
        return {
            "table": self._table(),
            "goods": self._goods(),
            "dice": self._dice(),
            "places": self._places(),
            "cards": self._cards(),
            "retirements": self._retirements(),
            "tiles": self._tiles(),
            "journeys": self._journeys(),
            "rocks": self._rocks(),
            "visions": self._visions(),
            "kodama": self._kodama(),
        }

    def _table(self) -> Features:
        state = self.state
        return {
            "constant": 1,
            "rivals": len(state.players) - 1,
            "solo": state.tengu is not None,
            "dice_among_rivals": len(self.waiting) * (len(state.order) - 2),
            "going_first": guesses.going_first(self.rates, state, self.seat),
            "passed": not self.playing,
        }

    def _bargains(self) -> Bargains:
        """For each display, the most that a tile is worth above its price, by the discount."""
        tables, player = self.tables, self.player
        shortfalls = self.rates.shortfalls(tuple(player.resources))
        partnered = len(player.mitama) > len(player.pairs)
        surpluses = (
            *tables.surpluses[:DRAGONFLY],
            tables.joined if partnered else tables.surpluses[DRAGONFLY],
        )
        bargains = []
        for tile, display in enumerate(self.state.displays):
            short, surplus, now, near = shortfalls[tile], surpluses[tile], -9.0, -9.0
            for piece in display:
                if piece is not None and short[piece] < 2:
                    worth = surplus[piece]
                    if worth > near:
                        near = worth
                    if worth > now and not short[piece]:
                        now = worth
            more = 0.0
            if tile == BUILDING:
                markers = self.c.board.marker_vp[len(player.buildings) :]
                more = markers[0] if markers and self.rates.w.builds else -99.0
            elif tile == MITAMA and self.unpaired:
                more = self.unpaired[-1] * (1 - self.rates.pairing) - 2.2 * self.rates.pairing
            now, near = now + more, near + more + self.rates.resource
            bargains.append((_within_bounds(now), _within_bounds(near)))
        return bargains

    def _goods(self) -> Features:
        held, awake, bargains = self.player.resources, self.player.awake, self.bargains
        total, kinds = sum(held), len(held) - held.count(0)
        return {
            "resources": total,
            "resource_kinds": kinds,
            "resource_pairs": kinds - held.count(1),
            "resources_past_three": sum([count - 3 for count in held if count > 3]),
            "resources_past_six": total - 6 if total > 6 else 0,
            "stone": held[1],
            "jade": held[2],
            "sake": held[3],
            "affordable_town": max(bargains[BUILDING][0], bargains[CRYSTAL][0]),
            "affordable_spirits": max(bargains[MITAMA][0], bargains[DRAGONFLY][0]),
            "nearly_affordable_town": max(bargains[BUILDING][1], bargains[CRYSTAL][1]),
            "nearly_affordable_spirits": max(bargains[MITAMA][1], bargains[DRAGONFLY][1]),
            "awake": awake,
            "one_awake": awake > 0,
            "two_awake": awake > 1,
        }

    def _dice(self) -> Features:
        player = self.player
        values, waiting = [die.value for die in player.dice], [die.value for die in self.waiting]
        ones, twos, threes = player.amulets
        amulets, room = ones + 2 * twos + 3 * threes, TOP_PIPS * len(waiting) - sum(waiting)
        later_room = (TOP_PIPS * SLOTS - sum(values) + 2) if self.rates.years else room
        return {
            "pips": sum(values),
            "ones": values.count(1),
            "twos": values.count(2),
            "fives": values.count(5),
            "sixes": values.count(6),
            "waiting_dice": len(waiting),
            "waiting_pips": sum(waiting),
            "waiting_ones": waiting.count(1),
            "waiting_fives": waiting.count(5),
            "waiting_sixes": waiting.count(6),
            "ready_dice": len([die for die in self.waiting if die.status == "ready"]),
            "amulets": ones + twos + threes,
            "amulet_pips": amulets,
            "amulet_pips_for_now": min(amulets, room),
            "amulet_pips_too_many": max(0, amulets - later_room),
            "resources_for_dice": min(sum(player.resources), 3 * len(waiting)),
        }

    def _places(self) -> Features:
        """Where the waiting dice could go, and what the placed ones could get by crossing."""
        standing: list[list[tuple[int, Die]]] = [[] for _ in range(HOME + 1)]
        if self.playing:
            for owner, die in board.all_dice(self.state):
                if die.status == "placed":
                    standing[die.region].append((owner, die))
        return self._placings(standing) | self._crossings(standing)

    def _placings(self, standing: Sequence[Sequence[tuple[int, Die]]]) -> Features:
        worths, blocked, favours = [0.0], 0, 0
        if self.waiting:
            tables, state, bargains = self.tables, self.state, self.bargains
            taken = [die.space for _, die in standing[HOME]]
            home = max([worth for space, worth in enumerate(tables.home) if space not in taken], default=0.0)
            regions = [
                (
                    tables.forest[region],
                    max([die.value for _, die in standing[region]], default=0),
                    tables.buildings_by_die(area.ancient, tuple(area.sites)),
                    area.gifts + (area.bitoku is not None) + (area.yokai is not None),
                )
                for region, area in enumerate(state.areas)
                if len(standing[region]) < tables.die_spaces
            ]
            # The highest die picks first, and no two go to one region.
            for value in sorted([die.value for die in self.waiting], reverse=True):
                best, chosen = home, None
                for region in regions:
                    forest, highest, buildings, _ = region
                    worth = buildings[value]
                    if value >= highest:
                        worth += forest[value - 1].worth(bargains)
                    else:
                        blocked += 1
                    if worth > best:
                        best, chosen = worth, region
                worths.append(best)
                if chosen:
                    regions.remove(chosen)
                    favours += chosen[3] * (value > 1)
                else:
                    home *= 0.7
        return {
            "placings": sum(worths),
            "best_placing": max(worths),
            "regions_blocked": blocked,
            "favours_ahead": favours,
        }

    def _crossings(self, standing: Sequence[Sequence[tuple[int, Die]]]) -> Features:
        count = sixes = virtues = gifts = contested = doubled = 0
        yokai = gain = 0.0
        rates = self.rates
        for area, dice in zip(self.state.areas, standing, strict=False):
            own = [die for owner, die in dice if owner == self.seat and die.value > 1] if dice else ()
            if not own or not board.has_favour(area):
                continue
            worths = [rates.w.favour * area.gifts]
            if area.bitoku is not None:
                new = 0 if self.counts[self.c.bitoku_cards[area.bitoku].virtue] else self.next_virtue
                worths.append(new + rates.time * (new > 0) + 0.4 * rates.bitoku[area.bitoku] * rates.usable)
                virtues += new
            if area.yokai is not None:
                better = rates.yokai[area.yokai] - self.deck.mean
                worths.append(0.6 * better * rates.time + 3 * rates.usable)
                yokai += 2 + better
            for die in own:
                gain += max(0.0, max(worths) - guesses.crossing_loss(rates, die))
                sixes += die.value == TOP_PIPS
            count += len(own)
            doubled += len(own) - 1
            gifts += area.gifts
            contested += len(dice) > len(own)
        return {
            "crossings": count,
            "crossings_by_sixes": sixes,
            "crossings_to_one_hill": doubled,
            "crossings_contested": contested,
            "crossing_gain": gain,
            "crossing_virtues": virtues,
            "crossing_yokai": yokai,
            "crossing_gifts": gifts,
        }

    def _cards(self) -> Features:
        tables, player, deck, worth = self.tables, self.player, self.deck, self.rates.yokai
        hand = tables.hand(tuple(player.hand), self.open_slots)
        gains: Sequence[float] = hand.gains
        # Before spring's draw, the deck stands in for the cards to come.
        if undrawn := self.open_slots - len(hand.played):
            gains = [own + undrawn * usual for own, usual in zip(gains, deck.gains, strict=True)]
        kept = () if self.state.phase == "spring" else hand.kept
        years = self.rates.years
        features: Features = dict(zip(_HAND, gains, strict=True))
        features.update(zip(_DECK, [years * gain for gain in deck.gains], strict=True))
        return features | {
            "open_slots": self.open_slots,
            "hand_bargains": sum([tables.yokai[card].bargain(self.bargains) for card in hand.played])
            + undrawn * deck.gains[GAINS.index("purchases")] * self.rates.w.purchase,
            "resources_for_hand": min(sum(player.resources), 3 * gains[GAINS.index("purchases")]),
            "moves_without_pilgrims": 0 if player.awake or player.walkers else gains[GAINS.index("moves")],
            "kept_cards": len(kept),
            "kept_cards_worth": sum([worth[card] - deck.mean for card in kept]),
            "yokai": len(player.yokai),
        }

    def _retirements(self) -> Features:
        rates, player, years = self.rates, self.player, self.rates.years
        vp = {card: guesses.retirement(rates, player, self.counts, card, 0) for card in player.yokai}
        spare = len(vp) - FEWEST_YOKAI_TO_RETIRE + 1
        # This winter's retirement comes from the cards played, or still to be played.
        playing = [card for card in player.slots if card is not None]
        if self.open_slots:
            playing += player.hand if len(playing) + len(player.hand) >= SLOTS else player.yokai
        now, loss = 0.0, 0.0
        if playing and spare > 0:
            worth, mean = rates.yokai, self.deck.mean
            card = max([(vp[card] - 0.4 * years * (worth[card] - mean), card) for card in playing])[1]
            now, loss = vp.pop(card), years * (worth[card] - mean)
            spare -= 1
        later = sorted(vp.values(), reverse=True)[:years]
        return {
            "retirement": now,
            "retirement_loss": loss,
            "spare_yokai": min(spare, years),
            "best_later_retirement": later[0] if later else 0,
            "later_retirements": sum(later),
            "growing_retirements": years * self.deck.growing,
        }

    def _tiles(self) -> Features:
        c, rates, tables, state, player = self.c, self.rates, self.tables, self.state, self.player
        payments, last, yellow, yellow_now = [], 0.0, 0.0, 0.0
        for space, piece in enumerate(player.crystals):
            if piece is None:
                continue
            crystal = c.crystals[piece]
            if crystal.colour == "purple":
                payments.append((piece, rates.years + _income_to_come(state, self.seat)))
                last += rates.last_incomes[piece] * (state.phase != "ascension")
            elif crystal.colour == "pink":
                payments.append((piece, rates.years + (self.playing and player.slots[space] is None)))
            else:
                vp = crystal.reward[0].amount
                yellow += vp * rates.years * self.deck.deeds[crystal.deed]
                yellow_now += vp * tables.hand(tuple(player.hand), self.open_slots).deeds[crystal.deed]
        unpaired, lone_mitama = self.unpaired, len(player.mitama) - len(player.pairs)
        features: Features = dict(zip(_INCOME, tables.income(tuple(payments)), strict=True))
        return features | {
            "last_income": last,
            "yellow_income": yellow,
            "yellow_income_in_hand": yellow_now,
            "crystals": self.counts["crystal"],
            "buildings": len(player.buildings),
            "owner_bonuses": sum([tables.owner_bonuses[piece] for piece in player.buildings]),
            "own_building_actions": sum([tables.own_uses[piece] for piece in player.buildings]),
            "mitama": len(player.mitama),
            "dragonflies": len(player.dragonflies),
            "one_lone_mitama": lone_mitama > 0,
            "lone_mitama": lone_mitama,
            "best_lone_dragonfly": unpaired[-1] if unpaired else 0,
            "other_lone_dragonflies": sum(unpaired[:-1]),
            "lone_dragonflies": len(unpaired),
        }

    def _journeys(self) -> Features:
        state, player = self.state, self.player
        taken = [spot for each in (*state.players, state.tengu) if each for spot in each.enlightened]
        near, far = self.tables.prizes_ahead(
            tuple(player.walkers),
            player.awake > 0,
            tuple(player.gates),
            tuple(taken),
            *map(tuple, state.gates),
        )
        steps = [spot.space + 1 for spot in player.walkers]
        unread = [self.rates.bitoku[card] for card in player.bitoku[player.bitoku_marker :]]
        moves = self.tables.hand(tuple(player.hand), self.open_slots).gains[GAINS.index("moves")]
        return {
            "walkers": len(steps),
            "steps": sum(steps),
            "leading_steps": max(steps, default=0),
            "near_prize": near,
            "far_prize": far,
            "near_prize_for_hand": near * (moves > 0),
            "far_prize_for_dice": far * bool(self.waiting),
            "gate_steps": sum([spot.space for spot in player.gates]),
            "arrived": len(player.gates) + len(player.enlightened),
            "virtues": self.virtues,
            "next_virtue": self.next_virtue,
            "bitoku": len(player.bitoku),
            "unread_bitoku": len(unread),
            "next_bitoku_reward": unread[0] if unread else 0,
            "unread_bitoku_rewards": sum(unread),
            "unread_bitoku_for_hand": sum(unread[: int(moves)]),
        }

    def _rocks(self) -> Features:
        player, counts, seated = self.player, self.counts, self.player.rock_pilgrims
        vp = symbols = 0.0
        beside = [0.0] * len(seated)
        for space, rock in enumerate(player.rocks):
            printed = self.c.rocks[rock].symbols
            matches = guesses.matching(printed, counts)
            pilgrims = seated[space] + seated[space + 1]
            vp += matches * pilgrims
            symbols += len(printed) * pilgrims
            beside[space] += matches
            beside[space + 1] += matches
        free = [matches for matches, taken in zip(beside, seated, strict=True) if not taken]
        return {
            "rock_vp": vp,
            "rock_symbols": symbols,
            "rocks": len(player.rocks),
            "free_rock_spaces": sum(free),
            "best_rock_space": max(free, default=0) * (player.awake > 0),
            "pilgrim_awaiting_rock": len(player.rocks) < self.c.board.rock_spaces
            and seated[len(player.rocks)],
        }

    def _visions(self) -> Features:
        met = close = distant = penalties = lacking_one = 0.0
        for vision, missing in guesses.vision_gaps(self.rates, self.player.visions, self.counts):
            stake = vision.vp + vision.penalty
            penalties += vision.penalty
            if missing:
                close += stake * 0.4**missing
                distant += stake * 0.8**missing
                lacking_one += stake * (missing < 1)
            else:
                met += stake
        return {
            "visions_met": met,
            "visions_close": close,
            "visions_distant": distant,
            "visions_lacking_any_one": lacking_one,
            "vision_penalties": penalties,
            "visions": len(self.player.visions),
        }

    def _kodama(self) -> Features:
        own, rivals = self.player.kodama, guesses.rival_kodamas(self.rates, self.state, self.seat)
        likely, present, near = zip(*map(self.tables.lake, self.state.treasures, own, *rivals), strict=True)
        return {
            "likely_lake_vp": sum(likely),
            "present_lake_vp": sum(present),
            "near_lake_vp": sum(near),
            "kodama_steps": sum(own),
            "tracks_begun": len(own) - own.count(0),
        }


def _within_bounds(bargain: float) -> float:
    return 0.0 if bargain < 0 else bargain if bargain < _BEST_BARGAIN else _BEST_BARGAIN


def _income_to_come(state: State, seat: int) -> bool:
    if state.phase == "income":
        return state.order.index(seat) > state.order.index(state.active)
    return state.phase == "spring"
