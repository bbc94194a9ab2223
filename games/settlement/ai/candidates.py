"""The active seat's moves and where each leaves it, worked out without copying the game.

Playouts spend their time here. A test holds the moves and their outcomes to the rules.
"""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from games.core import END_TURN, Decision, Option
from games.settlement.ai.boards import Boards
from games.settlement.ai.evaluation import Evaluation, Outcome
from games.settlement.ai.features import RATES, worth
from games.settlement.catalogue import built_lots, open_plots, piece_at, yielding_plots
from games.settlement.components import Building, Occasion
from games.settlement.goods import BONUS_SETTLER, DIAMOND, Amounts, minus, only, plus, times
from games.settlement.kinds import (
    BOUNTIES,
    EXPLORE_SITES,
    MENU_OPTIONS,
    PASS,
    REGION_SITES,
    ROUNDS,
    ROWS,
    SAVE_AND_PASS,
    SETTLERS,
    STREET_SITES,
    ActionSite,
    Move,
    Submenu,
    TaskKind,
    numbered,
    option,
)
from games.settlement.rules.decisions import current_decision
from games.settlement.rules.passing import ways_to_keep
from games.settlement.rules.turn import TurnContext
from games.settlement.state import Phase, State, with_item

# By region, how many of a stack's tiles stand for it.
_TILE_SAMPLES = (2, 3, 4)
# Every building is tried in one street, and this many of the best in the others.
_PLACED_WITH_CARE = 2
# The points that rivals lose for each basic resource's worth that a closed row takes from them.
_DENIAL = 0.7
_OPTIONS = {move: numbered(move) for move in Move}


class Candidate(Struct, gc=False):
    # The seat's expected score, and what the move costs its rivals.
    value: float
    options: tuple[Option, ...]
    # All are equally likely.
    outcomes: list[Outcome]
    # The menu that the first option may be folded into.
    menu: Submenu | None = None


def value_of(candidate: Candidate) -> float:
    return candidate.value


def presses_for(options: tuple[Option, ...], menu: Submenu | None, decision: Decision) -> tuple[Option, ...]:
    return options if menu is None or options[0] in decision.options else (MENU_OPTIONS[menu], *options)


class CandidateFinder:
    """The active seat's candidates in one position. It never looks at the order of a stack."""

    def __init__(self, boards: Boards, state: State) -> None:
        self.boards = boards
        self.catalogue = boards.catalogue
        self.state = state
        self.player = player = state.players[state.active]
        self.evaluation = Evaluation(boards, state, state.active)
        self.around = self.evaluation.around
        self.powers = boards.powers(player.artifact, player.heroes)
        self.settlers = player.settlers + player.goods[BONUS_SETTLER]

    def ranked(self) -> list[Candidate]:
        """Best first."""
        return sorted(self._for_task() if self.state.tasks else self._for_turn(), key=value_of, reverse=True)

    def _for_turn(self) -> list[Candidate]:
        phase, last = self.state.phase, self.state.round == ROUNDS
        found = list(self._invitations()) if phase in (Phase.FRESH, Phase.ACTED) else []
        if phase is Phase.FRESH:
            if self.settlers:
                found += [
                    *self._activations(),
                    *self._explorations(),
                    *self._buildings(),
                    *self._fights(),
                    *self._outposts(),
                ]
            # Goods and settlers are worth nothing after the last pass.
            return found if found and last else [*found, self._passing()]
        if found and last and not self.settlers:
            return found
        found.append(self._weighed((END_TURN,), Outcome(self.player)))
        # In the last round, a hero that the seat can pay for may turn up before its next turn.
        stays = phase is Phase.CLOSING or self.player.settlers or last
        return found if stays else [*found, self._passing()]

    def _for_task(self) -> list[Candidate]:
        task, player = self.state.tasks[-1], self.player
        if task.kind is TaskKind.MENU:
            return self._for_menu(Submenu(task.subject))
        answers = current_decision(TurnContext(self.catalogue, self.state)).options
        outcomes: dict[Option, Outcome] = {}
        # The middle of a row comes first, where places are otherwise alike.
        for answer in sorted(
            answers, key=lambda answer: answer.kind != Move.PLACE_TILE or answer.args[0] % 3 != 1
        ):
            match answer.kind:
                case Move.ARTIFACT:
                    outcomes[answer] = Outcome(replace(player, artifact=answer.args[0]))
                case Move.PLACE_BUILDING:
                    outcomes[answer] = self._built(piece_at(self.state.market, task.subject), answer.args[0])
                case Move.PLACE_TILE:
                    outcomes[answer] = self._explored(
                        Outcome(replace(player), may_invite=True), task.subject, answer.args[0]
                    )
                case Move.WORK:
                    lots = [each.subject for each in reversed(self.state.tasks)]
                    outcomes[answer] = self._worked(
                        Outcome(replace(player), may_invite=True), lots, answer.args[0]
                    )
                case Move.KEEP:
                    outcomes[answer] = self._passed(player.goods, answer.args)
        return [self._weighed((answer,), outcome) for answer, outcome in outcomes.items()]

    def _for_menu(self, menu: Submenu) -> list[Candidate]:
        """A person may have opened any menu before asking for a hint."""
        if menu is Submenu.EXCHANGE:
            standing = self.evaluation.standing()
            return [
                self._weighed(
                    (option(Move.EXCHANGE, *change),),
                    replace(standing, player=replace(self.player, goods=plus(self.player.goods, change))),
                )
                for change in self.catalogue.supply.trades(self.player.goods)
            ]
        finders = {
            Submenu.ACTIVATE: self._activations,
            Submenu.EXPLORE: self._explorations,
            Submenu.BUILD: self._buildings,
            Submenu.FIGHT: self._fights,
            Submenu.BUILD_OUTPOST: self._outposts,
            Submenu.INVITE: self._invitations,
        }
        return list(finders[menu]())

    def _weighed(
        self, options: tuple[Option, ...], outcome: Outcome, menu: Submenu | None = None
    ) -> Candidate:
        return Candidate(self.evaluation.value(outcome), options, [outcome], menu)

    def _sent(self, site: ActionSite, price: int, goods: Amounts | None = None) -> Outcome:
        player = replace(self.player, goods=goods or self.player.goods, settlers=self.player.settlers - price)
        if player.settlers < 0:
            player.goods, player.settlers = plus(player.goods, only(BONUS_SETTLER, player.settlers)), 0
        return Outcome(player, 0, site, None, 0, True)

    def _reward(self, outcome: Outcome, when: Occasion, plot: int = 0) -> Outcome:
        player, powers = outcome.player, self.powers
        player.goods = plus(player.goods, powers.goods[when])
        if powers.harvests[when]:
            player.goods = plus(
                player.goods, times(self.catalogue.tile_yield(player, plot), powers.harvests[when])
            )
        outcome.scored += powers.points[when]
        return outcome

    def _wake(self, outcome: Outcome, plots: list[int]) -> None:
        player = outcome.player
        for plot in () if self.powers.calm else plots:
            if plot not in player.outposts and self.catalogue.colour_at(player, plot) in self.around.live:
                player.monsters = tuple(sorted((*player.monsters, plot)))

    def _activations(self) -> Iterator[Candidate]:
        player, prices = self.player, self.around.prices
        for row, site in enumerate(REGION_SITES):
            if prices[site] <= self.settlers and (plots := yielding_plots(player, row)):
                outcome = self._sent(site, 1, plus(player.goods, self.catalogue.harvest(player, plots)))
                self._wake(outcome, plots)
                yield self._closing(_OPTIONS[Move.REGION][row], self._reward(outcome, "region"), row)
        for row, site in enumerate(STREET_SITES):
            if prices[site] <= self.settlers and (lots := built_lots(player, row)):
                outcome = self._worked(self._reward(self._sent(site, 1), "street"), lots)
                yield self._closing(_OPTIONS[Move.STREET][row], outcome, 3 + row)
        for plot in player.outposts if prices[ActionSite.OUTPOST] <= self.settlers else ():
            if plot not in self.around.used_outposts:
                outcome = self._sent(
                    ActionSite.OUTPOST, 1, plus(player.goods, self.catalogue.tile_yield(player, plot))
                )
                outcome.plot = plot
                yield self._weighed(
                    (_OPTIONS[Move.OUTPOST][plot],), self._reward(outcome, "outpost"), Submenu.ACTIVATE
                )

    def _closing(self, chosen: Option, outcome: Outcome, row: int) -> Candidate:
        candidate = self._weighed((chosen,), outcome, Submenu.ACTIVATE)
        candidate.value += _DENIAL * self.around.at_stake[row] / max(1, len(self.around.rivals))
        return candidate

    def _worked(self, outcome: Outcome, lots: list[int], first_uses: int | None = None) -> Outcome:
        player = outcome.player
        for lot in lots:
            building = self.catalogue.buildings[piece_at(player.town, lot)]
            if building.effect == "produce":
                player.goods = plus(player.goods, self.catalogue.production(player, lot))
            elif building.effect != "none":
                uses = self.best_uses(player.goods, building) if first_uses is None else first_uses
                left = self.catalogue.supply.after_paying(player.goods, times(building.pay.amounts, uses))
                assert left is not None
                player.goods = plus(left, times(building.gain.amounts, uses))
                outcome.scored += building.worth * uses
            first_uses = None
        return outcome

    def best_uses(self, goods: Amounts, building: Building) -> int:
        reward = worth(building.gain.amounts) + building.worth / RATES[self.state.round]
        best, most = 0, 0.0
        for uses in range(1, building.limit + 1):
            left = self.catalogue.supply.after_paying(goods, times(building.pay.amounts, uses))
            if left is None:
                break
            if (profit := reward * uses - worth(minus(goods, left))) > most:
                best, most = uses, profit
        return best

    def _explorations(self) -> Iterator[Candidate]:
        for region, site in enumerate(EXPLORE_SITES):
            if self.around.prices[site] <= self.settlers and open_plots(self.player.land, region):
                yield self.exploration(region, _TILE_SAMPLES[region])

    def exploration(self, region: int, samples: int) -> Candidate:
        """With up to that many tiles, spread evenly over what the stack holds."""
        colours, live = self.catalogue.tile_colours, () if self.powers.calm else self.around.live
        tallies, site = self.boards.of(self.player, self.state.round).tallies, EXPLORE_SITES[region]
        stack = sorted(
            [
                (colours[tile] in live, self.boards.later_yield(tile, tallies), tile)
                for tile in self.state.tile_stacks[region]
            ]
        )
        count, plot = min(samples, len(stack)), open_plots(self.player.land, region)[0]
        tiles = [stack[len(stack) * (2 * step + 1) // (2 * count)][2] for step in range(count)]
        outcomes = [self._explored(self._sent(site, self.around.prices[site]), tile, plot) for tile in tiles]
        value = sum(map(self.evaluation.value, outcomes)) / count
        return Candidate(value, (_OPTIONS[Move.EXPLORE][region],), outcomes, Submenu.EXPLORE)

    def _explored(self, outcome: Outcome, tile: int, plot: int) -> Outcome:
        outcome.player.land = with_item(outcome.player.land, plot, tile)
        self._wake(outcome, [plot])
        return self._reward(outcome, "explore", plot)

    def _buildings(self) -> list[Candidate]:
        player, market, catalogue = self.player, self.state.market, self.catalogue
        if self.around.prices[ActionSite.BUILD] > self.settlers or None not in player.town:
            return []
        slots = [
            slot
            for slot, building in enumerate(market)
            if building is not None
            and market.index(building) == slot
            and catalogue.supply.after_paying(player.goods, catalogue.building_cost(player, building))
        ]
        first, *others = self._streets_with_room()
        found = sorted([self._placed(slot, first) for slot in slots], key=value_of, reverse=True)
        best = [candidate.options[0].args[0] for candidate in found[:_PLACED_WITH_CARE]]
        return found + [self._placed(slot, lots) for slot in best for lots in others]

    def _streets_with_room(self) -> list[list[int]]:
        """The free lots of each street, the fullest first. Empty streets that are alike count as one."""
        around = self.around
        found: dict[tuple[int, ...], list[int]] = {}
        for row, site in enumerate(STREET_SITES):
            if lots := [lot for lot in ROWS[row] if self.player.town[lot] is None]:
                alike = (len(lots), around.shared[3 + row], around.prices[site], row if len(lots) < 3 else 0)
                found.setdefault(alike, lots)
        return [found[alike] for alike in sorted(found)]

    def _placed(self, slot: int, lots: list[int]) -> Candidate:
        building = piece_at(self.state.market, slot)
        kind = self.catalogue.buildings[building]
        lot = lots[0 if kind.effect == "produce" and kind.per != "buildings_to_left" else -1]
        options = (_OPTIONS[Move.BUILD][slot], _OPTIONS[Move.PLACE_BUILDING][lot])
        return self._weighed(options, self._built(building, lot), Submenu.BUILD)

    def _built(self, building: int, lot: int) -> Outcome:
        left = self.catalogue.supply.after_paying(
            self.player.goods, self.catalogue.building_cost(self.player, building)
        )
        outcome = self._sent(ActionSite.BUILD, self.around.prices[ActionSite.BUILD], left)
        outcome.player.town = with_item(self.player.town, lot, building)
        return self._reward(outcome, "build")

    def _fights(self) -> Iterator[Candidate]:
        player = self.player
        for plot in player.monsters:
            colour, price = self.catalogue.colour_at(player, plot), self.catalogue.fight_price(player, plot)
            if price <= self.settlers:
                outcome = self._sent(ActionSite.FIGHT, price, plus(player.goods, BOUNTIES[colour]))
                outcome.player.monsters = tuple([other for other in player.monsters if other != plot])
                outcome.player.trophies = with_item(player.trophies, colour, player.trophies[colour] + 1)
                yield self._weighed(
                    (_OPTIONS[Move.FIGHT][plot],), self._reward(outcome, "fight", plot), Submenu.FIGHT
                )

    def _outposts(self) -> Iterator[Candidate]:
        player, price = self.player, self.around.prices[ActionSite.BUILD_OUTPOST]
        for plot, tile in enumerate(player.land if price <= self.settlers else ()):
            if tile is not None and plot not in player.outposts and plot not in player.monsters:
                outcome = self._sent(ActionSite.BUILD_OUTPOST, price)
                outcome.player.outposts = tuple(sorted((*player.outposts, plot)))
                self._reward(outcome, "build_outpost", plot)
                yield self._weighed((_OPTIONS[Move.BUILD_OUTPOST][plot],), outcome, Submenu.BUILD_OUTPOST)

    def _invitations(self) -> Iterator[Candidate]:
        player, catalogue = self.player, self.catalogue
        for place, hero in enumerate(self.state.hero_row):
            if hero is None:
                continue
            if left := catalogue.supply.after_paying(player.goods, catalogue.hero_cost(player, hero, place)):
                goods = plus(left, catalogue.heroes[hero].gain.amounts)
                outcome = Outcome(
                    replace(player, goods=goods, heroes=(*player.heroes, hero)), invited=1 << place
                )
                yield self._weighed(
                    (_OPTIONS[Move.INVITE][place],), self._reward(outcome, "invite"), Submenu.INVITE
                )

    def _passing(self) -> Candidate:
        storage = self.catalogue.storage(self.player)
        saved = self.catalogue.supply.saving(self.player.goods, storage)
        goods = saved or self.player.goods
        outcome = self._passed(goods, ways_to_keep(goods, storage)[0])
        return self._weighed((SAVE_AND_PASS if saved else PASS,), outcome)

    def _passed(self, goods: Amounts, kept: Amounts) -> Outcome:
        """With the best artifact on offer."""
        player = replace(
            self.player, goods=(*kept[:DIAMOND], *goods[DIAMOND:]), settlers=SETTLERS, passed=True
        )
        if self.state.round < ROUNDS:
            player.artifact = self.evaluation.best_artifact(player)
        return Outcome(player)
