"""What a seat is likely to score: its points, and a fitted weight for each feature of its position."""

from msgspec import Struct

from games.settlement.ai.boards import Board, Boards, dot
from games.settlement.ai.features import WAGE, Chances, NextRound, Stock, worth
from games.settlement.ai.powers import Powers
from games.settlement.ai.surroundings import CLOSED, IDLE, Surroundings
from games.settlement.catalogue import piece_at
from games.settlement.goods import BONUS_SETTLER, count_basics
from games.settlement.kinds import BOUNTIES, ROUNDS, STRENGTHS, ActionSite
from games.settlement.state import Phase, Player, State

_BOUNTIES = [worth(bounty) for bounty in BOUNTIES]
_HOARD = 24
_RICH_JOB = 7.0
# The kinds of job.
_REGION, _STREET, _CONTESTED, _OUTPOST, _FIGHT = range(5)


class Outcome(Struct, gc=False):
    """The seat's belongings after a move, and what else the move changes."""

    player: Player
    # Points that it collects or scores by a power.
    scored: int = 0
    site: ActionSite | None = None
    # The outpost that it activates.
    plot: int | None = None
    # The place of the hero that it invites, as a bit.
    invited: int = 0
    may_invite: bool = False


class Evaluation:
    """One seat's prospects after any of its moves from one position."""

    def __init__(self, boards: Boards, state: State, seat: int) -> None:
        self.boards = boards
        self.catalogue = catalogue = boards.catalogue
        self.state = state
        self.seat = seat
        self.weights = boards.weights[state.round]
        self.around = Surroundings(boards, state, seat)
        player = state.players[seat]
        self._banked = player.earned
        for lot, collected in enumerate(player.collected):
            if collected:
                self._banked += collected * catalogue.buildings[piece_at(player.town, lot)].worth
        self._shared_rows = [row for row in range(6) if self.around.shared[row]]
        self._prices: dict[ActionSite | None, list[int]] = {None: self.around.prices}
        self._prices[ActionSite.FIGHT] = self.around.prices
        self._second_build = self.around.price_after(ActionSite.BUILD)

    def standing(self) -> Outcome:
        """With no move made."""
        state = self.state
        return Outcome(
            self.around.player, may_invite=state.active == self.seat and state.phase is Phase.ACTED
        )

    def points(self, outcome: Outcome) -> int:
        return self._banked + outcome.scored + self.boards.of(outcome.player, self.state.round).points

    def value(self, outcome: Outcome) -> float:
        player, number = outcome.player, self.state.round
        board = self.boards.board(
            player.land, player.outposts, player.town, player.trophies, player.heroes, number
        )
        points = self._banked + outcome.scored
        if player.passed and number == ROUNDS:
            return points + board.points
        stock = self._stock(outcome, board)
        if player.passed or not number:
            rest = dot(self.weights["next_round"], self._next_round(player, board, player.artifact))
        else:
            rest = dot(self.weights["chances"], self._chances(outcome, board, stock))
        return points + board.value + dot(self.weights["stock"], stock) + rest

    def features(self, outcome: Outcome) -> dict[str, Struct]:
        """By group, those that `value` weighs."""
        player, number = outcome.player, self.state.round
        if player.passed and number == ROUNDS:
            return {}
        board = self.boards.of(player, number)
        stock = self._stock(outcome, board)
        found: dict[str, Struct] = {"pieces": board.pieces, "stock": stock}
        if board.income:
            found["income"] = board.income
        if player.passed or not number:
            found["next_round"] = self._next_round(player, board, player.artifact)
        else:
            found["chances"] = self._chances(outcome, board, stock)
        return found

    def best_artifact(self, player: Player) -> int:
        board, weights = self.boards.of(player, self.state.round), self.weights["next_round"]
        return max(self.state.artifacts, key=lambda each: dot(weights, self._next_round(player, board, each)))

    def _stock(self, outcome: Outcome, board: Board) -> Stock:
        player, around = outcome.player, self.around
        wood, stone, clay, diamonds, gold, bonus = player.goods
        basics = wood + stone + clay
        goods = basics + 2 * diamonds + 4 * gold
        monsters, blocked = [0, 0, 0, 0], 0.0
        for plot in player.monsters:
            monsters[self.catalogue.colour_at(player, plot)] += 1
            blocked += board.plots[plot]
        gnolls, manticores, hydras, dragons = monsters
        shared = 0.0
        for row in self._shared_rows:
            shared += board.surpluses[row]
        offer = 0.0
        for gain, price, needed, places in around.offers:
            if price <= goods and not places & outcome.invited:
                # Gold that stands in for a diamond loses half its worth.
                short = needed - diamonds - basics // 2
                lost = 2 * short if short > 0 else 0
                if price + lost <= goods and gain - lost > offer:
                    offer = gain - lost
                    if not lost:
                        break
        later = self.state.round < ROUNDS
        return Stock(
            basics,
            diamonds,
            gold,
            bonus,
            basics if basics < 4 else 4,
            goods if goods < 6 else 6,
            goods if goods < 14 else 14,
            goods - _HOARD if goods > _HOARD else 0,
            gnolls,
            manticores,
            hydras,
            dragons,
            blocked if later else 0.0,
            shared if later else 0.0,
            offer if outcome.may_invite else 0.0,
            0.0 if outcome.may_invite else offer,
            len(around.rivals),
            not around.rivals,
            self.state.personal_spaces,
        )

    def _jobs(
        self, outcome: Outcome, board: Board, powers: Powers, prices: list[int]
    ) -> tuple[list[tuple[float, int, int]], int, float]:
        """Each job's gain for a settler, its price and its kind, best first; then `waking` and its yield."""
        player, around, plots, colours = outcome.player, self.around, board.plots, self.catalogue.tile_colours
        monsters, outposts, extra = player.monsters, player.outposts, powers.worth
        jobs = []
        regions, waking, waking_yield = [0.0, 0.0, 0.0], 0, 0.0
        for plot, tile in enumerate(player.land):
            if tile is None:
                continue
            gain, ready = plots[plot], prices[5 + plot // 3] < CLOSED
            if plot in monsters:
                price = max(1, STRENGTHS[colours[tile]] - powers.fight_help)
                freed = gain * (powers.harvests["fight"] + 0.7 * ready + 0.3 * (board.income is not None))
                jobs.append(((_BOUNTIES[colours[tile]] + extra["fight"] + freed) / price, price, _FIGHT))
                continue
            if plot in outposts:
                if plot != outcome.plot and plot not in around.used_outposts and prices[11] < CLOSED:
                    jobs.append((gain + extra["outpost"], 1, _OUTPOST))
            elif ready and colours[tile] in around.live and not powers.calm:
                waking += 1
                waking_yield += gain
            if ready:
                regions[plot // 3] += gain
        for row in range(3):
            if regions[row]:
                jobs.append(
                    (regions[row] + extra["region"], 1, _CONTESTED if around.contested[row] else _REGION)
                )
            if board.streets[row] and prices[8 + row] < CLOSED:
                kind = _CONTESTED if around.contested[3 + row] else _STREET
                jobs.append((board.streets[row] + extra["street"], 1, kind))
        jobs.sort(reverse=True)
        return jobs, waking, waking_yield

    def _chances(self, outcome: Outcome, board: Board, stock: Stock) -> Chances:
        player, around, pieces = outcome.player, self.around, board.pieces
        powers = self.boards.powers(player.artifact, player.heroes)
        settlers = player.settlers + player.goods[BONUS_SETTLER]
        goods = stock.basics + 2 * stock.diamonds + 4 * stock.gold
        found = Chances()
        found.passes_first = self.state.next_start_seat is None and player.settlers < around.fewest_settlers
        if not settlers:
            found.invite_power = powers.worth["invite"] * min(goods, 60) / 20
            found.idle_goods = min(goods, _HOARD)
            found.stranded_goods = 0 if stock.offer_now or stock.offer_later else found.idle_goods
            return found
        prices = self._prices.get(outcome.site) or self._prices_after(outcome.site)
        jobs, found.waking, found.waking_yield = self._jobs(outcome, board, powers, prices)
        gains, left, spare, coming = [0.0] * 5, settlers, settlers, 0.0
        for each, price, kind in jobs:
            if each > IDLE and price <= left:
                left -= price
                gains[kind] += (each - IDLE) * price
                if each > WAGE + 1:
                    spare -= price
                    coming += each * price
                    if each > _RICH_JOB:
                        found.rich_jobs += (each - _RICH_JOB) * price
        found.regions, found.streets, found.contested, found.outposts, found.fights = gains
        found.settlers, found.one_settler, found.three_settlers = settlers, 1, min(3, settlers)
        found.spare = spare
        found.coming_hoard = max(0.0, goods + coming - _HOARD) - stock.hoard
        found.invite_power = powers.worth["invite"] * min(goods + coming, 60) / 20
        found.crowding_power = powers.no_crowding * settlers / 6
        if pieces.buildings < 9 and prices[0] <= settlers:
            self._building(found, outcome, goods, prices)
            found.build_power = powers.worth["build"] * (1 + found.build_twice)
        self._exploring(found, board, prices)
        if found.explore_near or found.explore_middle or found.explore_far:
            found.explore_power = powers.usual("explore") * found.three_settlers / 3
        if prices[4] <= settlers:
            yields = [
                board.plots[plot]
                for plot, tile in enumerate(player.land)
                if tile is not None and plot not in player.outposts and plot not in player.monsters
            ]
            if yields:
                best = max(yields)
                found.fortify = max(0.0, best - WAGE)
                found.fortify_used = found.fortify if prices[4] < settlers else 0.0
                found.outpost_power = powers.worth["build_outpost"] + powers.harvests["build_outpost"] * best
        return found

    def _prices_after(self, site: ActionSite | None) -> list[int]:
        assert site is not None
        prices = self._prices[site] = self.around.prices[:]
        prices[site] = self.around.price_after(site)
        return prices

    def _building(self, found: Chances, outcome: Outcome, goods: float, prices: list[int]) -> None:
        around, town, price = self.around, outcome.player.town, prices[ActionSite.BUILD]
        choice = around.building_choice(outcome.player.goods)
        if not choice and goods <= around.cheapest_building:
            found.build_later = price < found.settlers and found.regions + found.streets + found.contested > 0
            return
        found.build, found.build_choice, found.build_price = 1, min(3, choice), price
        found.build_spare = price <= found.spare
        second = price + self._second_build - around.prices[ActionSite.BUILD]
        found.build_twice = price + second <= found.spare and goods >= 2 * around.cheapest_building
        if price < found.settlers:
            for row in range(3):
                if prices[8 + row] < CLOSED and 0 < town[3 * row : 3 * row + 3].count(None) < 3:
                    found.build_used = 1

    def _exploring(self, found: Chances, board: Board, prices: list[int]) -> None:
        pieces, settlers = board.pieces, found.settlers
        near, middle, far = prices[1:4]
        found.explore_near = pieces.near_tiles < 3 and near <= settlers
        if pieces.near_tiles and pieces.middle_tiles < 3 and middle <= settlers:
            found.explore_middle = 1
            found.explore_middle_used = middle < settlers and prices[ActionSite.REGION_2] < CLOSED
        if not pieces.middle_tiles:
            found.explore_far_soon = (0 if pieces.near_tiles else near) + middle + far <= settlers
        elif pieces.far_tiles < 3 and far <= settlers:
            found.explore_far = 1
            found.explore_far_spare = far <= found.spare
            found.explore_far_used = far < settlers and prices[ActionSite.REGION_3] < CLOSED

    def _next_round(self, player: Player, board: Board, artifact: int | None) -> NextRound:
        powers, pieces, surpluses = self.boards.powers(artifact, ()), board.pieces, board.surpluses
        extra, harvests = powers.worth, powers.harvests
        open_plots = [board.plots[plot] for plot in range(9) if plot not in player.outposts]
        blocked = sorted([board.plots[plot] for plot in player.monsters])[-2:]
        strength = sum([STRENGTHS[self.catalogue.colour_at(player, plot)] > 1 for plot in player.monsters])
        return NextRound(
            passed=1,
            starts=bool(self.around.rivals) and self.state.next_start_seat in (None, self.seat),
            basics=min(4, count_basics(player.goods)),
            bonus_settlers=player.goods[BONUS_SETTLER],
            round=extra["round"],
            build=extra["build"] * min(2, 9 - pieces.buildings) / 2,
            explore=powers.usual("explore") * (9 - board.tallies["tiles"]) / 6,
            fight=powers.usual("fight"),
            fight_monsters=extra["fight"] * len(blocked)
            + harvests["fight"] * sum(blocked)
            + WAGE * min(2, powers.fight_help) * min(2, strength),
            build_outpost=extra["build_outpost"] + harvests["build_outpost"] * max([2.0, *open_plots]),
            region=extra["region"] * (3.5 - surpluses[:3].count(0.0)),
            street=extra["street"] * (3.5 - board.streets.count(0.0)),
            outpost=extra["outpost"] * (0.3 + min(3, pieces.outposts)),
            invite=extra["invite"],
            calm=powers.calm * sum(open_plots) / 4 + 0.3 * powers.storage,
            no_crowding=powers.no_crowding and not self.state.personal_spaces,
        )
