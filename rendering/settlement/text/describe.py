"""Everything in the pictures, as structured text."""

from collections.abc import Callable

from games.settlement.catalogue import piece_at
from games.settlement.goods import DIAMOND, only, plus
from games.settlement.kinds import SURCHARGES, ActionSite
from games.settlement.rules.spaces import Occupancy
from games.settlement.scoring import rank_thresholds, score
from games.settlement.state import Player, SettlerGroup, State
from rendering.kit.seats import letter
from rendering.presenter import Section
from rendering.settlement.text.names import Names
from rendering.settlement.text.symbols import NUMERALS, hero_mark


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
        seat = self.state.active
        return [*self._holdings(seat), self._hero_row(self.state.players[seat]), self._rival()]

    def seat_board(self, seat: int) -> list[Section]:
        player, lines = self.state.players[seat], []
        for index in player.heroes:
            hero = self.catalogue.heroes[index]
            points = self.names.points(self.catalogue.hero_points(player, index))
            bonus = f" ({self.names.end_bonus(hero.end)})" if hero.end else ""
            if hero.power:
                bonus = f" ({self.names.hero_effect(hero)})"
            lines.append(f"{self.names.hero(index)}: {points}{bonus}")
        return [*self._holdings(seat), Section(self.words("title-invited"), lines)]

    def market(self) -> list[Section]:
        state, names = self.state, self.names
        buildings = [
            f"{letter(slot)} {names.building(building)}. {names.building_text(building)}"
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
        return [Section(self.words("title-buildings"), [*buildings, stacks]), self._hero_row(None)]

    def artifacts(self) -> list[Section]:
        spare = [
            f"{letter(place)} {self._artifact(index)}" for place, index in enumerate(self.state.artifacts)
        ]
        held = [
            f"{self.who(seat)}: {self._artifact(player.artifact)}"
            for seat, player in enumerate(self.state.players)
            if player.artifact is not None
        ]
        return [Section(self.words("page-artifacts"), spare), Section(self.words("title-held"), held)]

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

    def _group(self, group: SettlerGroup) -> str:
        owner = self.words("rival" if group.seat is None else f"seat-{group.seat}")
        return f"{owner} {group.size}" + ("" if group.plot is None else f" {letter(group.plot)}")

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
        return Section(self.words("title-orders"), [self.names.order(o) for o in self.state.rival_orders])

    def _artifact(self, index: int) -> str:
        return f"{self.names.artifact(index)}: {self.names.artifact_effect(self.catalogue.artifacts[index])}"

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
            lines.append(self._artifact(player.artifact))
        if trophies := [f"{names.monster(colour)} {n}" for colour, n in enumerate(player.trophies) if n]:
            lines.append(f"{self.words('title-trophies')}: {', '.join(trophies)}")
        return [
            Section(self.who(seat), lines),
            Section(
                self.words("title-land"),
                [self._plot(player, p) for p in range(9) if player.land[p] is not None],
            ),
            Section(
                self.words("title-town"),
                [self._lot(player, p) for p in range(9) if player.town[p] is not None],
            ),
        ]

    def _plot(self, player: Player, plot: int) -> str:
        index = piece_at(player.land, plot)
        tile = self.catalogue.tiles[index]
        facts = [self.words(f"terrain-{tile.terrain}"), self.names.tile_yield(index)]
        if plot in player.monsters:
            facts.append(self.names.monster(self.catalogue.tile_colours[index]))
        if plot in player.outposts:
            facts.append(self.words("outpost"))
        return f"{NUMERALS[plot // 3]} {letter(plot)} {self.names.tile(index)}: {', '.join(facts)}"

    def _lot(self, player: Player, lot: int) -> str:
        index = piece_at(player.town, lot)
        building = self.catalogue.buildings[index]
        points = self.names.points(building.points + building.worth * player.collected[lot])
        effect = self.names.building_effect(building)
        return f"{lot // 3 + 1} {letter(lot)} {self.names.building(index)} ({points}): {effect}"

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
