"""The action spaces: which are taken, and what the next visit costs."""

from games.settlement.catalogue import Catalogue
from games.settlement.kinds import EXPLORE_SITES, ActionSite
from games.settlement.state import Player, SettlerGroup, State

# By site, how many settlers an empty space takes.
BASE_PRICES = (1, 1, 2, 3, 1, 1, 1, 1, 1, 1, 1, 1)
OPEN_SITES = frozenset({ActionSite.BUILD, *EXPLORE_SITES, ActionSite.BUILD_OUTPOST})


class Occupancy:
    """The spaces as one seat finds them now. With no seat, as the solo rival does."""

    __slots__ = ("_counts", "_largest", "_personal", "_spared", "_uncrowded", "used")

    def __init__(self, catalogue: Catalogue, state: State, seat: int | None) -> None:
        spaces, players = catalogue.components.spaces, len(state.players) - 1
        self._counts = (
            spaces.build[players],
            (spaces.explore_near or spaces.explore)[players],
            *(spaces.explore[players],) * 2,
            spaces.build_outpost[players],
            *(spaces.region[players],) * 3,
            *(spaces.street[players],) * 3,
            spaces.outpost[players],
        )
        self._personal = state.personal_spaces
        player = Player() if seat is None else state.players[seat]
        self._spared = catalogue.power_amount(player, "fewer_settlers", "explore")
        self._uncrowded = bool(catalogue.powers(player, "no_crowding"))
        self._largest: dict[ActionSite, dict[int, SettlerGroup]] = {}
        # The seat's own visits, as (site, outpost's plot or None).
        self.used: set[tuple[ActionSite, int | None]] = set()
        for group in state.groups:
            taken = self._largest.setdefault(group.site, {})
            if group.size >= taken.get(group.space, group).size:
                taken[group.space] = group
            if group.seat == seat:
                self.used.add((group.site, group.plot))

    def occupants(self, site: ActionSite) -> list[SettlerGroup | None]:
        """The largest group on each of the site's shared spaces."""
        taken = self._largest.get(site, {})
        return [taken.get(space) for space in range(self._counts[site])]

    def free(self, site: ActionSite) -> int:
        return self._counts[site] - len(self._largest.get(site, ()))

    def cheapest(self, site: ActionSite) -> tuple[int, int] | None:
        """The settlers needed and the space to use, or None if the site is closed."""
        price = BASE_PRICES[site]
        if self._spared and site in EXPLORE_SITES:
            price = max(1, price - self._spared)
        taken = self._largest.get(site)
        if self._personal or not taken:
            return price, 0
        if len(taken) < self._counts[site]:
            return price, len(taken)
        if site not in OPEN_SITES:
            return None
        if self._uncrowded:
            return price, 0
        return min((max(price, group.size + 1), space) for space, group in taken.items())
