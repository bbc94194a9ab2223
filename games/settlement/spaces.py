"""The action spaces: which are taken, and what the next visit costs."""

from games.settlement.catalogue import Catalogue
from games.settlement.state import EXPLORE_SITES, Group, Site, State

# By site, how many settlers an empty space takes.
BASE_PRICES = (1, 1, 2, 3, 1, 1, 1, 1, 1, 1, 1, 1)
OPEN_SITES = frozenset({Site.BUILD, *EXPLORE_SITES, Site.BUILD_OUTPOST})


class Occupancy:
    """The spaces as one seat finds them now. With no seat, as the solo rival does."""

    __slots__ = ("_counts", "_largest", "_personal", "_spared", "used")

    def __init__(self, catalogue: Catalogue, state: State, seat: int | None) -> None:
        spaces, players = catalogue.components.spaces, len(state.boards) - 1
        self._counts = (
            spaces.build[players],
            *(spaces.explore[players],) * 3,
            spaces.build_outpost[players],
            *(spaces.region[players],) * 3,
            *(spaces.street[players],) * 3,
            spaces.outpost[players],
        )
        self._personal = state.personal_spaces
        self._spared = 0 if seat is None else catalogue.settlers_spared(state.boards[seat], "explore")
        # A later group on a space is always the larger one.
        self._largest: dict[Site, dict[int, Group]] = {}
        # The seat's own visits, as (site, outpost's plot or None).
        self.used: set[tuple[Site, int | None]] = set()
        for group in state.groups:
            self._largest.setdefault(group.site, {})[group.space] = group
            if group.seat == seat:
                self.used.add((group.site, group.plot))

    def occupants(self, site: Site) -> list[Group | None]:
        """The largest group on each of the site's shared spaces."""
        taken = self._largest.get(site, {})
        return [taken.get(space) for space in range(self._counts[site])]

    def free(self, site: Site) -> int:
        return self._counts[site] - len(self._largest.get(site, ()))

    def cheapest(self, site: Site) -> tuple[int, int] | None:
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
        return min((max(price, group.size + 1), space) for space, group in taken.items())
