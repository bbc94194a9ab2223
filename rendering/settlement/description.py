"""Everything in the pictures, as structured text."""

from collections.abc import Callable, Sequence

from games.settlement.catalogue import piece_at
from games.settlement.goods import DIAMOND, only, plus
from games.settlement.scoring import rank_thresholds, score
from games.settlement.spaces import Occupancy
from games.settlement.state import SURCHARGES, Board, Group, Site, State
from rendering.kit.seats import letter
from rendering.presenter import Section
from rendering.settlement.symbols import NUMERALS, hero_mark
from rendering.settlement.wording import Wording, clip

PAGE_LENGTH = 2350


def within_limit(sections: Sequence[Section]) -> list[Section]:
    """Shorten the longest lines until the page fits, which only an unusually crowded one needs."""
    kept = [section for section in sections if section.lines]
    longest = max(len(line) for section in kept for line in section.lines)
    while sum(len(section.title) + sum(map(len, section.lines)) for section in kept) > PAGE_LENGTH:
        longest -= 4
        kept = [Section(section.title, [clip(line, longest) for line in section.lines]) for section in kept]
    return kept


class Description:
    def __init__(self, wording: Wording, who: Callable[[int], str], state: State) -> None:
        self.wording = wording
        self.words = wording.words
        self.catalogue = wording.catalogue
        self.who = who
        self.state = state

    def overview(self) -> list[Section]:
        state = self.state
        seats = [f"{self.who(seat)}: {self._standing(board)}" for seat, board in enumerate(state.boards)]
        return [self._table(), Section(self.words("title-players"), seats), self._spaces(), self._rival()]

    def turn(self) -> list[Section]:
        seat = self.state.active
        return [*self._holdings(seat), self._hero_row(self.state.boards[seat]), self._rival()]

    def board(self, seat: int) -> list[Section]:
        board, lines = self.state.boards[seat], []
        for index in board.heroes:
            hero = self.catalogue.heroes[index]
            points = self.wording.points(hero.points + self.catalogue.end_points(board, hero.end))
            bonus = f" ({self.wording.end_bonus(hero.end)})" if hero.end else ""
            lines.append(f"{self.wording.hero(index)}: {points}{bonus}")
        return [*self._holdings(seat), Section(self.words("title-invited"), lines)]

    def market(self) -> list[Section]:
        state, wording = self.state, self.wording
        buildings = [
            f"{letter(slot)} {wording.building(building)}. {wording.building_text(building)}"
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
            f"{self.who(seat)}: {self._artifact(board.artifact)}"
            for seat, board in enumerate(self.state.boards)
            if board.artifact is not None
        ]
        return [Section(self.words("page-artifacts"), spare), Section(self.words("title-held"), held)]

    def scores(self) -> list[Section]:
        sections = []
        for seat, board in enumerate(self.state.boards):
            result = score(self.catalogue, board)
            lines = [f"{self.words(f'score-{line}')}: {points}" for line, points in result.lines.items()]
            sections.append(Section(f"{self.who(seat)}: {self.wording.points(result.total)}", lines))
        if len(self.state.boards) == 1:
            ranks = zip(
                self.catalogue.components.solo.ranks, rank_thresholds(self.catalogue, self.state), strict=True
            )
            lines = [f"{self.words.name(rank.name)}: {self.wording.points(needed)}" for rank, needed in ranks]
            sections.append(Section(self.words("title-ranks"), lines))
        return sections

    def _spaces(self) -> Section:
        occupancy, lines = Occupancy(self.catalogue, self.state, None), []
        for site in list(Site)[: Site.FIGHT]:
            cheapest = occupancy.cheapest(site)
            price = self.words("settlers", n=cheapest[0]) if cheapest else self.words("closed")
            groups = [self._group(group) for group in self.state.groups if group.site == site]
            lines.append(
                f"{self.wording.site(site)}: {price}" + (f" ({', '.join(groups)})" if groups else "")
            )
        return Section(
            self.words("title-personal-spaces" if self.state.personal_spaces else "title-spaces"), lines
        )

    def _group(self, group: Group) -> str:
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
        return f"{self.words('title-live')}: {self.wording.monsters(live) or self.words('none')}"

    def _rival(self) -> Section:
        return Section(self.words("title-orders"), [self.wording.order(o) for o in self.state.rival_orders])

    def _artifact(self, index: int) -> str:
        return (
            f"{self.wording.artifact(index)}: {self.wording.artifact_effect(self.catalogue.artifacts[index])}"
        )

    def _purse(self, board: Board) -> str:
        settlers = self.words("passed") if board.passed else self.words("settlers", n=board.settlers)
        points = self.wording.points(score(self.catalogue, board).total)
        return f"{points}; {settlers}; {self.wording.goods(board.goods)}"

    def _standing(self, board: Board) -> str:
        counts = self.words(
            "tell-counts",
            tiles=self.catalogue.tally(board, "tiles"),
            monsters=len(board.monsters),
            outposts=len(board.outposts),
            buildings=self.catalogue.tally(board, "buildings"),
            heroes=len(board.heroes),
        )
        return f"{self._purse(board)}. {counts}"

    def _holdings(self, seat: int) -> list[Section]:
        board, wording = self.state.boards[seat], self.wording
        lines = [self._purse(board)]
        if board.artifact is not None:
            lines.append(self._artifact(board.artifact))
        if trophies := [f"{wording.monster(colour)} {n}" for colour, n in enumerate(board.trophies) if n]:
            lines.append(f"{self.words('title-trophies')}: {', '.join(trophies)}")
        return [
            Section(self.who(seat), lines),
            Section(
                self.words("title-land"),
                [self._plot(board, p) for p in range(9) if board.land[p] is not None],
            ),
            Section(
                self.words("title-town"), [self._lot(board, p) for p in range(9) if board.town[p] is not None]
            ),
        ]

    def _plot(self, board: Board, plot: int) -> str:
        index = piece_at(board.land, plot)
        tile = self.catalogue.tiles[index]
        facts = [self.words(f"terrain-{tile.terrain}"), self.wording.goods(tile.gain.amounts)]
        if plot in board.monsters:
            facts.append(self.wording.monster(self.catalogue.tile_colours[index]))
        if plot in board.outposts:
            facts.append(self.words("outpost"))
        return f"{NUMERALS[plot // 3]} {letter(plot)} {self.wording.tile(index)}: {', '.join(facts)}"

    def _lot(self, board: Board, lot: int) -> str:
        index = piece_at(board.town, lot)
        building = self.catalogue.buildings[index]
        points = self.wording.points(building.points + building.worth * board.collected[lot])
        effect = self.wording.building_effect(building)
        return f"{lot // 3 + 1} {letter(lot)} {self.wording.building(index)} ({points}): {effect}"

    def _hero_row(self, buyer: Board | None) -> Section:
        lines = []
        for place, hero in enumerate(self.state.hero_row):
            if hero is not None:
                listed = plus(self.catalogue.heroes[hero].cost.amounts, only(DIAMOND, SURCHARGES[place]))
                cost = self.catalogue.hero_cost(buyer, hero, place) if buyer else listed
                lines.append(
                    f"{hero_mark(place)} {self.wording.hero(hero)}. {self.wording.hero_text(hero, cost)}"
                )
        return Section(self.words("title-heroes"), lines)
