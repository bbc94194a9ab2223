"""Carrying out the active seat's options."""

from collections.abc import Callable

from games.core import Event, Option
from games.settlement.catalogue import Catalogue, built_lots, piece_at, yielding_plots
from games.settlement.components import Occasion
from games.settlement.goods import BONUS_SETTLER, DIAMOND, NOTHING, Amounts, minus, only, plus, times
from games.settlement.moves import Move, News
from games.settlement.offers import ways_to_keep
from games.settlement.rounds import give_reward, slide_heroes
from games.settlement.spaces import Occupancy
from games.settlement.state import (
    BOUNTIES,
    EXPLORE_SITES,
    REGION_SITES,
    ROUNDS,
    SETTLERS,
    STREET_SITES,
    Group,
    Job,
    Site,
    Stage,
    State,
    Task,
    with_item,
)


class Turn:
    def __init__(self, catalogue: Catalogue, state: State, events: list[Event]) -> None:
        self.catalogue = catalogue
        self.state = state
        self.board = state.boards[state.active]
        self.events = events

    def resolve(self, chosen: Option) -> None:
        tasks = self.state.tasks
        if tasks and tasks[-1].job is Job.MENU:
            tasks.pop()
        _HANDLERS[chosen.kind](self, *chosen.args)

    def _tell(self, news: News, *args: int) -> None:
        self.events.append(Event(news.value, self.state.active, args))

    def _gain(self, goods: Amounts) -> None:
        self.board.goods = plus(self.board.goods, goods)

    def _pay(self, cost: Amounts) -> Amounts:
        """Pay, exchanging if need be, and return the change in goods."""
        before = self.board.goods
        after = self.catalogue.supply.after_paying(before, cost)
        assert after is not None
        self.board.goods = after
        return minus(after, before)

    def _reward(self, when: Occasion) -> None:
        give_reward(self.catalogue, self.state, self.state.active, when, self.events)

    def _visit(self, site: Site, plot: int | None = None) -> None:
        cheapest = Occupancy(self.catalogue, self.state, self.state.active).cheapest(site)
        assert cheapest is not None
        self._send(site, *cheapest, plot)

    def _send(self, site: Site, size: int, space: int = 0, plot: int | None = None) -> None:
        bonus = max(0, size - self.board.settlers)
        self.board.settlers -= size - bonus
        if bonus:
            self._gain(only(BONUS_SETTLER, -bonus))
        self.state.groups.append(Group(site, space, self.state.active, size, bonus, plot))
        self.state.stage = Stage.ACTED
        self._tell(News.SENT, site.value, size)

    def _check_for_monsters(self, plots: list[int]) -> None:
        board = self.board
        for plot in self.catalogue.waking(self.state, board, plots):
            board.monsters = tuple(sorted((*board.monsters, plot)))
            self._tell(News.MONSTER, self.catalogue.colour_at(board, plot), plot)

    def open_menu(self, menu: int) -> None:
        self.state.tasks.append(Task(Job.MENU, menu))

    def choose_building(self, slot: int) -> None:
        self.state.tasks.append(Task(Job.PLACE_BUILDING, slot))

    def place_building(self, lot: int) -> None:
        state, board = self.state, self.board
        slot = state.tasks.pop().subject
        building = piece_at(state.market, slot)
        self._visit(Site.BUILD)
        change = self._pay(self.catalogue.building_cost(board, building))
        board.town = with_item(board.town, lot, building)
        self._tell(News.BUILT, building, lot, *change)
        self._reward("build")
        state.market[slot] = None
        if state.building_stack:
            state.market[slot] = drawn = state.chance.draw(state.building_stack)
            self.events.append(Event(News.NEW_BUILDING.value, None, (drawn, slot)))

    def explore(self, region: int) -> None:
        self._visit(EXPLORE_SITES[region])
        tile = self.state.chance.draw(self.state.tile_stacks[region])
        self.state.tasks.append(Task(Job.PLACE_TILE, tile))

    def place_tile(self, plot: int) -> None:
        tile = self.state.tasks.pop().subject
        self.board.land = with_item(self.board.land, plot, tile)
        self._tell(News.EXPLORED, tile, plot)
        self._check_for_monsters([plot])
        self._reward("explore")

    def fight(self, plot: int) -> None:
        board = self.board
        colour = self.catalogue.colour_at(board, plot)
        self._send(Site.FIGHT, self.catalogue.fight_price(board, plot))
        board.monsters = tuple(other for other in board.monsters if other != plot)
        board.trophies = with_item(board.trophies, colour, board.trophies[colour] + 1)
        self._gain(BOUNTIES[colour])
        self._tell(News.FOUGHT, colour, plot)
        self._reward("fight")

    def build_outpost(self, plot: int) -> None:
        self._visit(Site.BUILD_OUTPOST)
        self.board.outposts = tuple(sorted((*self.board.outposts, plot)))
        self._tell(News.FORTIFIED, piece_at(self.board.land, plot), plot)
        self._reward("build_outpost")

    def activate_region(self, region: int) -> None:
        self._visit(REGION_SITES[region])
        plots = yielding_plots(self.board, region)
        harvest = self.catalogue.harvest(self.board, plots)
        self._gain(harvest)
        self._tell(News.REGION, region, *harvest)
        self._check_for_monsters(plots)
        self._reward("region")

    def activate_outpost(self, plot: int) -> None:
        self._visit(Site.OUTPOST, plot)
        harvest = self.catalogue.harvest(self.board, [plot])
        self._gain(harvest)
        self._tell(News.OUTPOST, piece_at(self.board.land, plot), plot, *harvest)
        self._reward("outpost")

    def activate_street(self, street: int) -> None:
        self._visit(STREET_SITES[street])
        self._tell(News.STREET, street)
        self._reward("street")
        self.state.tasks += [Task(Job.WORK, lot) for lot in reversed(built_lots(self.board, street))]
        self._work_free_buildings()

    def work(self, repeats: int) -> None:
        board = self.board
        lot = self.state.tasks.pop().subject
        if repeats:
            index = piece_at(board.town, lot)
            building = self.catalogue.buildings[index]
            gain = times(building.gain.amounts, repeats)
            change = plus(self._pay(times(building.pay.amounts, repeats)), gain)
            self._gain(gain)
            if building.effect == "collect":
                board.collected = with_item(board.collected, lot, board.collected[lot] + repeats)
            self._tell(News.WORKED, index, lot, building.worth * repeats, *change)
        self._work_free_buildings()

    def _work_free_buildings(self) -> None:
        """Go down the street as far as the next building that asks for a payment."""
        tasks = self.state.tasks
        while tasks:
            lot = tasks[-1].subject
            building = piece_at(self.board.town, lot)
            if self.catalogue.buildings[building].effect in ("convert", "collect"):
                return
            tasks.pop()
            if (goods := self.catalogue.production(self.board, lot)) != NOTHING:
                self._gain(goods)
                self._tell(News.WORKED, building, lot, 0, *goods)

    def invite(self, place: int) -> None:
        board = self.board
        hero = piece_at(self.state.hero_row, place)
        self._tell(News.INVITED, hero, *self._pay(self.catalogue.hero_cost(board, hero, place)))
        board.heroes += (hero,)
        self._gain(self.catalogue.heroes[hero].gain.amounts)
        self._reward("invite")
        self.state.stage = Stage.INVITED
        slide_heroes(self.state, place, self.events)

    def exchange(self, *change: int) -> None:
        self._gain(change)
        self._tell(News.EXCHANGED, *change)

    def save_and_pass(self) -> None:
        board = self.board
        storage = self.catalogue.storage(board)
        saved = self.catalogue.supply.saving(board.goods, storage)
        assert saved is not None
        self.exchange(*minus(saved, board.goods))
        self.begin_pass()
        self.keep(*ways_to_keep(board.goods, storage)[0])

    def begin_pass(self) -> None:
        self.state.stage = Stage.CLOSING
        self.state.tasks.append(Task(Job.KEEP))

    def keep(self, *kept: int) -> None:
        state, board = self.state, self.board
        state.tasks.pop()
        left = (*kept[:DIAMOND], *board.goods[DIAMOND:])
        first = state.next_start_seat is None
        if first:
            state.next_start_seat = state.active
        self._tell(News.PASSED, int(first and state.round < ROUNDS and len(state.boards) > 1))
        if left != board.goods:
            self._tell(News.DISCARDED, *minus(board.goods, left))
        board.goods, board.settlers, board.passed = left, SETTLERS, True
        if state.round < ROUNDS:
            state.tasks.append(Task(Job.PICK_ARTIFACT))

    def take_artifact(self, artifact: int) -> None:
        state, board = self.state, self.board
        state.tasks.pop()
        place = state.artifacts.index(artifact)
        state.artifacts[place : place + 1] = [] if board.artifact is None else [board.artifact]
        board.artifact = artifact
        self._tell(News.ARTIFACT, artifact)


_HANDLERS: dict[str, Callable[..., None]] = {
    Move.MENU: Turn.open_menu,
    Move.BUILD: Turn.choose_building,
    Move.PLACE_BUILDING: Turn.place_building,
    Move.EXPLORE: Turn.explore,
    Move.PLACE_TILE: Turn.place_tile,
    Move.FIGHT: Turn.fight,
    Move.BUILD_OUTPOST: Turn.build_outpost,
    Move.REGION: Turn.activate_region,
    Move.STREET: Turn.activate_street,
    Move.OUTPOST: Turn.activate_outpost,
    Move.WORK: Turn.work,
    Move.INVITE: Turn.invite,
    Move.EXCHANGE: Turn.exchange,
    Move.SAVE_AND_PASS: Turn.save_and_pass,
    Move.PASS: Turn.begin_pass,
    Move.KEEP: Turn.keep,
    Move.ARTIFACT: Turn.take_artifact,
}
