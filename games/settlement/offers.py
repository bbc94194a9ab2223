"""What the active seat may do. The checks that rule an option out also give the reason."""

from collections.abc import Callable, Sequence

from games.core import END_TURN, Decision, Option, Refusal
from games.settlement.catalogue import Catalogue, built_lots, open_plots, piece_at, yielding_plots
from games.settlement.goods import BASICS, BONUS_SETTLER, Amounts, count_basics, mixes_of_basics, times
from games.settlement.moves import PASS, SAVE_AND_PASS, Move, option
from games.settlement.spaces import Occupancy
from games.settlement.state import (
    EXPLORE_SITES,
    REGION_SITES,
    STREET_SITES,
    Job,
    Menu,
    Site,
    Stage,
    State,
    Task,
)

BUTTONS = 10
ACTION_MENUS = (Menu.ACTIVATE, Menu.EXPLORE, Menu.BUILD, Menu.FIGHT, Menu.BUILD_OUTPOST)
MENU_OPTIONS = tuple(option(Move.MENU, menu.value) for menu in Menu)
# The order in which menus are unfolded while there are buttons to spare.
_UNFOLDING = (Menu.ACTIVATE, Menu.INVITE, Menu.FIGHT, Menu.EXPLORE, Menu.BUILD_OUTPOST, Menu.BUILD)

# A reason and its arguments.
_Objection = tuple[str, tuple[int, ...]]


def _numbered(move: Move) -> tuple[Option, ...]:
    return tuple(option(move, index) for index in range(9))


_BUILD, _EXPLORE, _FIGHT = _numbered(Move.BUILD), _numbered(Move.EXPLORE), _numbered(Move.FIGHT)
_REGION, _STREET, _OUTPOST = _numbered(Move.REGION), _numbered(Move.STREET), _numbered(Move.OUTPOST)
_BUILD_OUTPOST, _INVITE = _numbered(Move.BUILD_OUTPOST), _numbered(Move.INVITE)


def ways_to_keep(goods: Amounts, storage: int) -> list[Amounts]:
    """Every way to fill the storage with basics, the most mixed first."""
    mixes = mixes_of_basics(min(storage, count_basics(goods)))
    return sorted((mix for mix in mixes if all(mix[good] <= goods[good] for good in BASICS)), key=max)


class Offers:
    """The active seat's options in one position. Give it a list, and it adds what it refuses."""

    def __init__(self, catalogue: Catalogue, state: State, refused: list[Refusal] | None = None) -> None:
        self.catalogue = catalogue
        self.state = state
        self.board = state.boards[state.active]
        self._refused = refused
        self._occupancy: Occupancy | None = None

    @property
    def occupancy(self) -> Occupancy:
        if self._occupancy is None:
            self._occupancy = Occupancy(self.catalogue, self.state, self.state.active)
        return self._occupancy

    def decision(self) -> Decision:
        state = self.state
        if state.tasks:
            task = state.tasks[-1]
            return Decision(task.job.value, self._answers(task))
        if state.stage is Stage.CLOSING:
            return Decision(state.stage.value, [END_TURN])
        return Decision(state.stage.value, self._turn_options())

    def menu(self, menu: Menu) -> list[Option]:
        return _MENUS[menu](self)

    def passes(self) -> list[Option]:
        saving = self.catalogue.supply.saving(self.board.goods, self.catalogue.storage(self.board))
        return [SAVE_AND_PASS, PASS] if saving else [PASS]

    def _turn_options(self) -> list[Option]:
        stage = self.state.stage
        menus: dict[Menu, list[Option]] = {}
        if stage is Stage.FRESH:
            menus = {menu: self.menu(menu) for menu in ACTION_MENUS}
            self._refuse(END_TURN, "nothing-done")
        else:
            self._refuse(MENU_OPTIONS[Menu.ACTIVATE], "acted" if stage is Stage.ACTED else "action-first")
        if stage is Stage.INVITED:
            self._refuse(MENU_OPTIONS[Menu.INVITE], "invited")
        else:
            menus[Menu.INVITE] = self._invitations()
        last = [*([] if stage is Stage.FRESH else [END_TURN]), *self._exchange_menu(), *self.passes()]
        spare = BUTTONS - len(last) - sum(1 for options in menus.values() if options)
        for menu in _UNFOLDING:
            if options := menus.get(menu):
                if len(options) - 1 <= spare:
                    spare -= len(options) - 1
                else:
                    menus[menu] = [MENU_OPTIONS[menu]]
        return [*(offered for options in menus.values() for offered in options), *last]

    def _answers(self, task: Task) -> Sequence[Option]:
        board = self.board
        match task.job:
            case Job.MENU:
                return self.menu(Menu(task.subject))
            case Job.PLACE_BUILDING:
                return [option(Move.PLACE_BUILDING, lot) for lot in range(9) if board.town[lot] is None]
            case Job.PLACE_TILE:
                return self._tile_places(self.catalogue.tiles[task.subject].region - 1)
            case Job.WORK:
                return self._uses(task.subject)
            case Job.KEEP:
                ways = ways_to_keep(board.goods, self.catalogue.storage(board))
                return [option(Move.KEEP, *kept) for kept in ways]
            case Job.PICK_ARTIFACT:
                return [option(Move.ARTIFACT, artifact) for artifact in self.state.artifacts]

    def _refuse(self, refused: Option, reason: str, args: tuple[int, ...] = ()) -> None:
        if self._refused is not None:
            self._refused.append(Refusal(refused, reason, args))

    def _allows(self, candidate: Option, objection: _Objection | None) -> bool:
        if objection and self._refused is not None:
            self._refused.append(Refusal(candidate, *objection))
        return not objection

    def _lacks_settlers(self, price: int) -> _Objection | None:
        at_home = self.board.settlers + self.board.goods[BONUS_SETTLER]
        return ("settlers", (price, at_home)) if price > at_home else None

    def _lacks_space(self, site: Site) -> _Objection | None:
        cheapest = self.occupancy.cheapest(site)
        return self._lacks_settlers(cheapest[0]) if cheapest else ("closed", ())

    def _cannot_activate(self, site: Site, plot: int | None = None) -> _Objection | None:
        return ("used", ()) if (site, plot) in self.occupancy.used else self._lacks_space(site)

    def _cannot_pay(self, cost: Amounts) -> _Objection | None:
        return None if self.catalogue.supply.after_paying(self.board.goods, cost) else ("cost", cost)

    def _activations(self) -> list[Option]:
        board, options = self.board, []
        for row, site in enumerate(REGION_SITES):
            objection = self._cannot_activate(site) if yielding_plots(board, row) else ("no-yield", ())
            if self._allows(_REGION[row], objection):
                options.append(_REGION[row])
        for row, site in enumerate(STREET_SITES):
            objection = self._cannot_activate(site) if built_lots(board, row) else ("no-building", ())
            if self._allows(_STREET[row], objection):
                options.append(_STREET[row])
        for plot in board.outposts:
            if self._allows(_OUTPOST[plot], self._cannot_activate(Site.OUTPOST, plot)):
                options.append(_OUTPOST[plot])
        return options

    def _explorations(self) -> list[Option]:
        return [_EXPLORE[row] for row in range(3) if self._allows(_EXPLORE[row], self._cannot_explore(row))]

    def _cannot_explore(self, region: int) -> _Objection | None:
        if not open_plots(self.board.land, region):
            full = None not in self.board.land[3 * region : 3 * region + 3]
            return ("region-full" if full else "out-of-reach", ())
        return self._lacks_space(EXPLORE_SITES[region])

    def _tile_places(self, region: int) -> list[Option]:
        plots = open_plots(self.board.land, region)
        for plot in range(3 * region, 3 * region + 3):
            if plot not in plots and self.board.land[plot] is None:
                self._refuse(option(Move.PLACE_TILE, plot), "not-adjacent")
        return [option(Move.PLACE_TILE, plot) for plot in plots]

    def _constructions(self) -> list[Option]:
        board, market = self.board, self.state.market
        objection = self._lacks_space(Site.BUILD) if None in board.town else ("town-full", ())
        if not self._allows(MENU_OPTIONS[Menu.BUILD], objection):
            return []
        return [
            _BUILD[slot]
            for slot, building in enumerate(market)
            if building is not None
            and market.index(building) == slot
            and self._allows(_BUILD[slot], self._cannot_pay(self.catalogue.building_cost(board, building)))
        ]

    def _fights(self) -> list[Option]:
        if not self.board.monsters:
            self._refuse(MENU_OPTIONS[Menu.FIGHT], "no-monster")
        return [
            _FIGHT[plot]
            for plot in self.board.monsters
            if self._allows(_FIGHT[plot], self._lacks_settlers(self.catalogue.fight_price(self.board, plot)))
        ]

    def _new_outposts(self) -> list[Option]:
        board = self.board
        plots = [plot for plot in range(9) if board.land[plot] is not None and plot not in board.outposts]
        objection = self._lacks_space(Site.BUILD_OUTPOST) if plots else ("no-tile", ())
        if not self._allows(MENU_OPTIONS[Menu.BUILD_OUTPOST], objection):
            return []
        return [
            _BUILD_OUTPOST[plot]
            for plot in plots
            if self._allows(_BUILD_OUTPOST[plot], ("monster", ()) if plot in board.monsters else None)
        ]

    def _invitations(self) -> list[Option]:
        return [
            _INVITE[place]
            for place, hero in enumerate(self.state.hero_row)
            if hero is not None
            and self._allows(
                _INVITE[place], self._cannot_pay(self.catalogue.hero_cost(self.board, hero, place))
            )
        ]

    def _exchanges(self) -> list[Option]:
        return [option(Move.EXCHANGE, *change) for change in self.catalogue.supply.trades(self.board.goods)]

    def _exchange_menu(self) -> list[Option]:
        objection = None if self.catalogue.supply.trades(self.board.goods) else ("no-exchange", ())
        return [MENU_OPTIONS[Menu.EXCHANGE]] if self._allows(MENU_OPTIONS[Menu.EXCHANGE], objection) else []

    def _uses(self, lot: int) -> list[Option]:
        building = self.catalogue.buildings[piece_at(self.board.town, lot)]
        uses = [
            option(Move.WORK, repeats)
            for repeats in range(building.limit, 0, -1)
            if self._allows(
                option(Move.WORK, repeats), self._cannot_pay(times(building.pay.amounts, repeats))
            )
        ]
        return [*uses, option(Move.WORK, 0), *(self._exchange_menu() if uses else [])]


_MENUS: dict[Menu, Callable[[Offers], list[Option]]] = {
    Menu.ACTIVATE: Offers._activations,
    Menu.EXPLORE: Offers._explorations,
    Menu.BUILD: Offers._constructions,
    Menu.FIGHT: Offers._fights,
    Menu.BUILD_OUTPOST: Offers._new_outposts,
    Menu.INVITE: Offers._invitations,
    Menu.EXCHANGE: Offers._exchanges,
}
