"""Everything in the pictures, as structured text."""

from collections.abc import Callable, Sequence

from games.settlement.catalogue import open_plots, piece_at
from games.settlement.goods import DIAMOND, only, plus
from games.settlement.kinds import REGION_SITES, STREET_SITES, SURCHARGES, ActionSite
from games.settlement.rules.spaces import OPEN_SITES, Occupancy
from games.settlement.scoring import rank_thresholds, score
from games.settlement.state import Player, SettlerGroup, State
from rendering.presenter import Section
from rendering.settlement.text.names import Names
from rendering.settlement.text.outlook import swapping_artifacts
from rendering.settlement.text.symbols import NUMERALS, hero_mark, mark


class Description:
    def __init__(self, names: Names, who: Callable[[int], str], state: State) -> None:
        self.names = names
        self.words = names.words
        self.catalogue = names.catalogue
        self.who = who
        self.state = state

    def overview(self) -> list[Section]:
        state = self.state
        seats = [f"{self.who(seat)}: {self._standing(player)}" for seat, player in enumerate(state.players)]
        return [self._table(), Section(self.words("title-players"), seats), self._spaces(), self._rival()]

    def turn(self) -> list[Section]:
        seat, player = self.state.active, self.state.players[self.state.active]
        powers = [self._hero(player, index) for index in player.heroes if self.catalogue.heroes[index].power]
        rivals = [
            f"{self.who(other)}: {self.names.points(score(self.catalogue, rival).total)}"
            for other, rival in enumerate(self.state.players)
            if other != seat
        ]
        return [
            *self._holdings(seat),
            Section(self.words("title-players"), rivals),
            Section(self.words("title-powers"), powers),
            self._prices(seat),
            self._hero_row(player),
            self._rival(),
        ]

    def seat_board(self, seat: int) -> list[Section]:
        player = self.state.players[seat]
        heroes = [self._hero(player, index) for index in player.heroes]
        return [*self._holdings(seat), Section(self.words("title-invited"), heroes)]

    def market(self) -> list[Section]:
        state, names = self.state, self.names
        buildings = [
            f"{mark(slot)} {names.building(building)}. {names.building_text(building)}"
            for slot, building in enumerate(state.market)
            if building is not None
        ]
        stacks = self.words(
            "tell-stacks",
            buildings=len(state.building_stack),
            heroes=len(state.hero_deck),
            discards=len(state.hero_discards),
            tiles=", ".join(str(len(stack)) for stack in state.tile_stacks),
        )
        return [
            Section(self.who(state.active), [self._purse(state.players[state.active])]),
            Section(self.words("title-buildings"), [*buildings, stacks]),
            self._hero_row(None),
        ]

    def artifacts(self) -> list[Section]:
        spare = [f"{mark(place)} {self._artifact(index)}" for place, index in enumerate(self.state.artifacts)]
        held = [
            f"{self.who(seat)}: {self._held_artifact(player)}"
            for seat, player in enumerate(self.state.players)
            if player.artifact is not None
        ]
        below = Section(self.words("title-held"), held)
        if swapping_artifacts(self.state):
            below = self._hero_row(self.state.players[self.state.active])
        return [Section(self.words("page-artifacts"), spare), below]

    def scores(self) -> list[Section]:
        sections = []
        for seat, player in enumerate(self.state.players):
            result = score(self.catalogue, player)
            lines = [f"{self.words(f'score-{line}')}: {points}" for line, points in result.lines.items()]
            sections.append(Section(f"{self.who(seat)}: {self.names.points(result.total)}", lines))
        if len(self.state.players) == 1:
            ranks = zip(
                self.catalogue.components.solo.ranks, rank_thresholds(self.catalogue, self.state), strict=True
            )
            lines = [f"{self.words.name(rank.name)}: {self.names.points(needed)}" for rank, needed in ranks]
            sections.append(Section(self.words("title-ranks"), lines))
        return sections

    def _spaces(self) -> Section:
        occupancy, lines = Occupancy(self.catalogue, self.state, None), []
        for site in list(ActionSite)[: ActionSite.FIGHT]:
            cheapest = occupancy.cheapest(site)
            price = self.words("settlers", n=cheapest[0]) if cheapest else self.words("closed")
            groups = [self._group(group) for group in self.state.groups if group.site == site]
            lines.append(f"{self.names.site(site)}: {price}" + (f" ({', '.join(groups)})" if groups else ""))
        return Section(
            self.words("title-personal-spaces" if self.state.personal_spaces else "title-spaces"), lines
        )

    def _prices(self, seat: int) -> Section:
        """What the signs on the seat's board show."""
        occupancy, prices = Occupancy(self.catalogue, self.state, seat), []
        for site in list(ActionSite)[: ActionSite.FIGHT]:
            cheapest = occupancy.cheapest(site)
            if (site, None) in occupancy.used and site in (*REGION_SITES, *STREET_SITES):
                price = self.words("used")
            elif not cheapest:
                price = self.words("closed")
            elif site in OPEN_SITES or self.state.personal_spaces:
                price = str(cheapest[0])
            else:
                price = self.words("title-prices.free", price=cheapest[0], n=occupancy.free(site))
            prices.append(f"{self.names.site(site)}: {price}")
        return Section(self.words("title-prices"), [", ".join(prices), self._live()])

    def _hero(self, player: Player, index: int) -> str:
        hero, points = self.catalogue.heroes[index], self.catalogue.hero_points(player, index)
        rule = self.names.lasting_effect(hero)
        return f"{self.names.hero(index)}: {self.names.points(points)}" + (f" ({rule})" if rule else "")

    def _group(self, group: SettlerGroup) -> str:
        owner = self.words("rival" if group.seat is None else f"seat-{group.seat}")
        return f"{owner} {group.size}" + ("" if group.plot is None else f" {mark(group.plot)}")

    def _table(self) -> Section:
        state = self.state
        lines = [self._live(), self.words("tell-start", who=self.who(state.start_seat))]
        if state.next_start_seat is not None:
            lines.append(self.words("tell-next-start", who=self.who(state.next_start_seat)))
        return Section(self.words("page-overview"), lines)

    def _live(self) -> str:
        live = self.catalogue.live_colours(self.state)
        return f"{self.words('title-live')}: {self.names.monsters(live) or self.words('none')}"

    def _rival(self) -> Section:
        personal = self.state.personal_spaces
        orders = [self.names.order(order, personal_spaces=personal) for order in self.state.rival_orders]
        return Section(self.words("title-orders"), orders)

    def _artifact(self, index: int) -> str:
        return f"{self.names.artifact(index)}: {self.names.artifact_effect(self.catalogue.artifacts[index])}"

    def _held_artifact(self, player: Player) -> str:
        assert player.artifact is not None
        return f"{self.names.artifact(player.artifact)}: {self.names.held_artifact(self.state, player)}"

    def _purse(self, player: Player) -> str:
        settlers = self.words("passed") if player.passed else self.words("settlers", n=player.settlers)
        points = self.names.points(score(self.catalogue, player).total)
        return f"{points}; {settlers}; {self.names.goods(player.goods)}"

    def _standing(self, player: Player) -> str:
        counts = self.words(
            "tell-counts",
            tiles=self.catalogue.tally(player, "tiles"),
            monsters=len(player.monsters),
            outposts=len(player.outposts),
            buildings=self.catalogue.tally(player, "buildings"),
            heroes=len(player.heroes),
        )
        return f"{self._purse(player)}. {counts}"

    def _holdings(self, seat: int) -> list[Section]:
        player, names = self.state.players[seat], self.names
        lines = [self._purse(player)]
        if player.artifact is not None:
            lines.append(self._held_artifact(player))
        if trophies := [f"{names.monster(colour)} {n}" for colour, n in enumerate(player.trophies) if n]:
            lines.append(f"{self.words('title-trophies')}: {', '.join(trophies)}")
        land = [self._plot(player, plot) for plot in range(9) if player.land[plot] is not None]
        if free := [self._place(NUMERALS, plot) for row in range(3) for plot in open_plots(player.land, row)]:
            land.append(self.words("tell-open-plots", plots=", ".join(free)))
        return [
            Section(self.who(seat), lines),
            Section(self.words("title-land"), land),
            Section(
                self.words("title-town"),
                [self._lot(player, p) for p in range(9) if player.town[p] is not None],
            ),
        ]

    def _place(self, rows: Sequence[str], index: int) -> str:
        return f"{mark(index)} ({rows[index // 3]} {self.words(f'side-{index % 3}')})"

    def _plot(self, player: Player, plot: int) -> str:
        index = piece_at(player.land, plot)
        tile = self.catalogue.tiles[index]
        facts = [self.words(f"terrain-{tile.terrain}"), self.names.tile_yield(index)]
        if plot in player.monsters:
            facts.append(
                self.words("tell-monster", name=self.names.monster(self.catalogue.tile_colours[index]))
            )
        if plot in player.outposts:
            facts.append(self.words("outpost"))
        return f"{self._place(NUMERALS, plot)} {self.names.tile(index)}: {', '.join(facts)}"

    def _lot(self, player: Player, lot: int) -> str:
        index = piece_at(player.town, lot)
        building = self.catalogue.buildings[index]
        points = self.names.points(self.catalogue.building_points(player, lot))
        effect = self.names.building_effect(building)
        return f"{self._place('123', lot)} {self.names.building(index)} ({points}): {effect}"

    def _hero_row(self, buyer: Player | None) -> Section:
        lines = []
        for place, hero in enumerate(self.state.hero_row):
            if hero is not None:
                listed = plus(self.catalogue.heroes[hero].cost.amounts, only(DIAMOND, SURCHARGES[place]))
                cost = self.catalogue.hero_cost(buyer, hero, place) if buyer else listed
                lines.append(
                    f"{hero_mark(place)} {self.names.hero(hero)}. {self.names.hero_text(hero, cost)}"
                )
        return Section(self.words("title-heroes"), lines)
