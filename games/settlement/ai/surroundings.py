"""What one seat finds around its board: the spaces, its rivals and the market."""

from games.settlement.ai.boards import Boards
from games.settlement.ai.features import RATES, worth
from games.settlement.goods import BONUS_SETTLER, DIAMOND, Amounts
from games.settlement.kinds import REGION_SITES, ROUNDS, STREET_SITES, ActionSite
from games.settlement.rules.spaces import BASE_PRICES, OPEN_SITES, Occupancy
from games.settlement.state import State

# The price of a site that cannot be visited.
CLOSED = 10_000
ROW_SITES = (*REGION_SITES, *STREET_SITES)
_SITES = tuple(ActionSite)[:-1]
_LAST_RATE = 0.8
# What a settler can earn anywhere.
IDLE = 1.5


class Surroundings:
    def __init__(self, boards: Boards, state: State, seat: int) -> None:
        catalogue = self.catalogue = boards.catalogue
        self.state = state
        self.player = player = state.players[seat]
        self.rivals = [other for other in state.players if other is not player]
        self.occupancy = occupancy = Occupancy(catalogue, state, seat)
        self.live = catalogue.live_colours(state)
        # By site: the settlers that a visit takes.
        self.prices = [cheapest[0] if (cheapest := occupancy.cheapest(site)) else CLOSED for site in _SITES]
        self.used_outposts = [plot for site, plot in occupancy.used if site is ActionSite.OUTPOST]
        for site, _ in occupancy.used:
            if site in ROW_SITES:
                self.prices[site] = CLOSED
        if boards.route.refused is not None:
            self.prices[boards.route.refused] = CLOSED
        self.fewest_settlers = min([rival.settlers for rival in self.rivals], default=0)
        # By region and then street: whether a rival may close it in this round, whether too many seats use
        # it, and the gain that closing it would take from the rivals.
        self.contested = [False] * 6
        self.shared = [False] * 6
        self.at_stake = [0.0] * 6
        if not state.personal_spaces:
            self._find_competition(boards)
        self.building_costs = [
            catalogue.building_cost(player, building)
            for building in set(state.market)
            if building is not None
        ]
        self.cheapest_building = min([worth(cost) for cost in self.building_costs], default=CLOSED)
        self._choices: dict[Amounts, int] = {}
        self.offers = self._find_offers(boards)

    def price_after(self, site: ActionSite) -> int:
        """Of a second visit, after the seat's own. Where the spaces differ it is an estimate."""
        price = self.prices[site]
        if site not in OPEN_SITES:
            return price if site is ActionSite.OUTPOST else CLOSED
        if self.state.personal_spaces or self.occupancy.free(site) > 1:
            return price
        if self.catalogue.powers(self.player, "no_crowding"):
            return price
        return price + (price <= BASE_PRICES[site] or len(self.occupancy.occupants(site)) == 1)

    def building_choice(self, goods: Amounts) -> int:
        """How many kinds of building the goods pay for with no exchange."""
        found = self._choices.get(goods)
        if found is None:
            wood, stone, clay, diamonds, gold, _ = goods
            found = self._choices[goods] = len(
                [
                    1
                    for w, s, c, d, g, _ in self.building_costs
                    if w <= wood and s <= stone and c <= clay and d <= diamonds and g <= gold
                ]
            )
        return found

    def _find_competition(self, boards: Boards) -> None:
        state, occupancy = self.state, self.occupancy
        visited = {(group.seat, group.site) for group in state.groups}
        users, waiting = [0] * 6, [0] * 6
        for order in state.rival_orders:
            if self.catalogue.order_sites[order] in ROW_SITES:
                waiting[self.catalogue.order_sites[order] - ActionSite.REGION_1] += 1
        for seat, rival in enumerate(state.players):
            if rival is self.player:
                continue
            board = boards.of(rival, state.round)
            plots = board.plots[:]
            for plot in rival.monsters:
                plots[plot] = 0.0
            able = not rival.passed and (rival.settlers or rival.goods[BONUS_SETTLER])
            for row, gain in enumerate((sum(plots[:3]), sum(plots[3:6]), sum(plots[6:]), *board.streets)):
                if gain > IDLE:
                    users[row] += 1
                    if able and (seat, ROW_SITES[row]) not in visited:
                        waiting[row] += 1
                        self.at_stake[row] += gain - IDLE
        for row, site in enumerate(ROW_SITES):
            free = occupancy.free(site)
            self.contested[row] = waiting[row] >= free
            self.shared[row] = users[row] > 0 and users[row] >= len(occupancy.occupants(site))
            if free != 1:
                self.at_stake[row] = 0.0
            elif waiting[row]:
                self.at_stake[row] /= waiting[row]

    def _find_offers(self, boards: Boards) -> list[tuple[float, float, int, int]]:
        """The sets of heroes worth their price, best first: gain, price, diamonds, and places as bits."""
        catalogue, player, number = self.catalogue, self.player, self.state.round
        rate = RATES[number] if number < ROUNDS else _LAST_RATE
        offers = [(0.0, 0.0, 0, 0)]
        for place, hero in enumerate(self.state.hero_row):
            if hero is None:
                continue
            kind, cost = catalogue.heroes[hero], catalogue.hero_cost(player, hero, place)
            price = worth(cost)
            gain = catalogue.hero_points(player, hero) + rate * (worth(kind.gain.amounts) - price)
            if kind.power:
                each = boards.powers(None, (hero,)).usual(kind.power.when or "invite")
                gain += 0.8 * rate * each * (ROUNDS - number)
            if gain > 0:
                offers += [
                    (g + gain, p + price, d + cost[DIAMOND], bits | 1 << place) for g, p, d, bits in offers
                ]
        return sorted(offers[1:], reverse=True)
