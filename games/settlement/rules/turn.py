"""The active seat in its turn, with the checks and steps that the actions share."""

from games.core import Event, Option, Refusal
from games.settlement.catalogue import Catalogue
from games.settlement.components import Occasion
from games.settlement.goods import BONUS_SETTLER, Amounts, minus, only, plus
from games.settlement.kinds import ActionSite, EventKind
from games.settlement.rules.rounds import give_rewards
from games.settlement.rules.spaces import Occupancy
from games.settlement.state import Phase, SettlerGroup, State


class TurnContext:
    """The checks remember the spaces as they were, so each position needs a new context."""

    def __init__(self, catalogue: Catalogue, state: State, events: list[Event] | None = None) -> None:
        self.catalogue = catalogue
        self.state = state
        self.player = state.players[state.active]
        self.events = [] if events is None else events
        self._occupancy: Occupancy | None = None

    @property
    def occupancy(self) -> Occupancy:
        if self._occupancy is None:
            self._occupancy = Occupancy(self.catalogue, self.state, self.state.active)
        return self._occupancy

    def check_settlers(self, wanted: Option, price: int) -> Option | Refusal:
        at_home = self.player.settlers + self.player.goods[BONUS_SETTLER]
        return Refusal(wanted, "settlers", (price, at_home)) if price > at_home else wanted

    def check_space(self, wanted: Option, site: ActionSite) -> Option | Refusal:
        cheapest = self.occupancy.cheapest(site)
        return self.check_settlers(wanted, cheapest[0]) if cheapest else Refusal(wanted, "closed")

    def check_cost(self, wanted: Option, cost: Amounts) -> Option | Refusal:
        affordable = self.catalogue.supply.after_paying(self.player.goods, cost)
        return wanted if affordable else Refusal(wanted, "cost", cost)

    def log(self, kind: EventKind, *args: int) -> None:
        self.events.append(Event(kind.value, self.state.active, args))

    def gain(self, goods: Amounts) -> None:
        self.player.goods = plus(self.player.goods, goods)

    def pay(self, cost: Amounts) -> Amounts:
        """Pay, exchanging if need be, and return the change in goods."""
        before = self.player.goods
        after = self.catalogue.supply.after_paying(before, cost)
        assert after is not None
        self.player.goods = after
        return minus(after, before)

    def reward(self, when: Occasion, plot: int | None = None) -> None:
        give_rewards(self.catalogue, self.state, self.state.active, when, self.events, plot)

    def visit(self, site: ActionSite, plot: int | None = None) -> None:
        cheapest = self.occupancy.cheapest(site)
        assert cheapest is not None
        self.send(site, *cheapest, plot)

    def send(self, site: ActionSite, size: int, space: int = 0, plot: int | None = None) -> None:
        bonus = max(0, size - self.player.settlers)
        self.player.settlers -= size - bonus
        if bonus:
            self.gain(only(BONUS_SETTLER, -bonus))
        self.state.groups.append(SettlerGroup(site, space, self.state.active, size, bonus, plot))
        self.state.phase = Phase.ACTED
        self.log(EventKind.SENT, site.value, size)

    def wake_monsters(self, plots: list[int]) -> None:
        player = self.player
        for plot in self.catalogue.waking(self.state, player, plots):
            player.monsters = tuple(sorted((*player.monsters, plot)))
            self.log(EventKind.MONSTER, self.catalogue.colour_at(player, plot), plot)
