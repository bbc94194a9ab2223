"""How each option is offered: what it costs and what it gives, with its mark in the picture."""

from collections.abc import Callable
from enum import IntEnum
from functools import cached_property

from msgspec.structs import replace

from games.core import END_TURN, Option
from games.settlement.catalogue import piece_at, yielding_plots
from games.settlement.components import Building, Occasion
from games.settlement.goods import (
    BONUS_SETTLER,
    DIAMOND,
    NOTHING,
    Amounts,
    count_basics,
    gained,
    minus,
    plus,
    spent,
    times,
)
from games.settlement.kinds import (
    BOUNTIES,
    EXPLORE_SITES,
    REGION_SITES,
    ROUNDS,
    ROWS,
    STREET_SITES,
    ActionSite,
    Move,
    Submenu,
)
from games.settlement.rules.decisions import menu_options
from games.settlement.rules.passing import ways_to_keep, ways_to_pass
from games.settlement.rules.turn import TurnContext
from games.settlement.scoring import score
from games.settlement.state import Player, State, with_item
from rendering.clipping import clip
from rendering.presenter import Choice
from rendering.settlement.text import outlook, symbols
from rendering.settlement.text.names import Names
from rendering.settlement.text.symbols import NUMERALS, SETTLER, SITE_ROWS, change_icons, icons, mark

LABEL_LENGTH = 76
DETAIL_LENGTH = 100
WARNING_LENGTH = 60
_MENU_ICONS = (
    symbols.HARVEST,
    symbols.EXPLORE,
    symbols.BUILD,
    symbols.FIGHT,
    symbols.OUTPOST,
    symbols.HERO,
    symbols.EXCHANGE,
)
_MENU_SITES = {Submenu.BUILD: ActionSite.BUILD, Submenu.BUILD_OUTPOST: ActionSite.BUILD_OUTPOST}


class Wording(IntEnum):
    """How much a label repeats of what the picture shows."""

    FULL = 0
    # A word for what it does, without a piece's printed points or the one settler of an activation.
    SHORT = 1
    # Signs and marks stand for names.
    MARKS = 2


def menu_name(names: Names, menu: int) -> str:
    return names.words(f"menu-{Submenu(menu).name.lower()}")


class ChoiceWriter:
    """The active seat's options in one position."""

    def __init__(self, names: Names, state: State, wording: Wording) -> None:
        self.names = names
        self.words = names.words
        self.catalogue = names.catalogue
        self.state = state
        self.player = state.players[state.active]
        self.turn = TurnContext(self.catalogue, state)
        self.wording = wording
        self.full = wording is Wording.FULL
        # Inside a menu the prompt has said what the options do.
        self.in_menu = bool(state.tasks)

    def of(self, option: Option) -> Choice:
        choice = _WORDERS[option.kind](self, *option.args)
        return replace(
            choice,
            label=clip(choice.label, LABEL_LENGTH),
            detail=clip(choice.detail, DETAIL_LENGTH),
            warning=clip(choice.warning, WARNING_LENGTH),
        )

    @cached_property
    def _total(self) -> int:
        return score(self.catalogue, self.player).total

    def _settlers(self, site: ActionSite) -> str:
        cheapest = self.turn.occupancy.cheapest(site)
        assert cheapest is not None
        return f"{cheapest[0]}{SETTLER}"

    def _price(self, cost: Amounts) -> str:
        """What really leaves the purse, flagged if an exchange is part of it."""
        after = self.catalogue.supply.after_paying(self.player.goods, cost)
        assert after is not None
        change = minus(after, self.player.goods)
        flag = "" if change == times(cost, -1) else symbols.EXCHANGE
        left_over = f" ({change_icons(gained(change))})" if max(change) > 0 else ""
        return f"{flag}{icons(spent(change))}{left_over}" if any(change) else self.words("price-free")

    def _gain(self, when: Occasion, goods: Amounts = NOTHING, points: int = 0) -> str:
        """The goods and points, with what the seat's powers add to them. Empty if that is nothing."""
        goods = plus(goods, self.catalogue.reward(self.player, when))
        points += self.catalogue.power_amount(self.player, "score", when)
        return " ".join([icons(goods)] * any(goods) + [self.names.points(points)] * bool(points))

    def _harvest(self, when: Occasion, after: Player, plot: int) -> Amounts:
        """What powers draw from the tile, which may count the very outpost or trophy that is new."""
        return times(
            self.catalogue.tile_yield(after, plot), len(self.catalogue.powers(after, "harvest", when))
        )

    def _bonuses(self, after: Player) -> int:
        """What a new piece adds to the seat's score, with its own end bonus and those of others."""
        return score(self.catalogue, after).total - self._total

    def _points_by_lot(self, building: int) -> dict[int, int]:
        """Only the street matters, as it may become full."""
        town, found = self.player.town, dict[int, int]()
        for row in ROWS:
            if free := [lot for lot in row if town[lot] is None]:
                after = replace(self.player, town=with_item(town, free[0], building))
                found |= dict.fromkeys(free, self._bonuses(after))
        return found

    @cached_property
    def _printed_points_hold(self) -> bool:
        """The market's picture then tells them. Otherwise every button does, so that they can be compared."""
        market = {index for index in self.state.market if index is not None}
        return not self.catalogue.power_amount(self.player, "score", "build") and all(
            min(self._points_by_lot(index).values()) == self.catalogue.buildings[index].points
            for index in market
        )

    def _spent(self) -> bool:
        """Whether passing is the natural end of this turn, because another would have nothing to do."""
        at_home = self.player.settlers + self.player.goods[BONUS_SETTLER]
        return not at_home and not menu_options(self.turn, Submenu.INVITE)

    def _verb(self, key: str, name: str) -> str:
        return self.words(key, name=name) if self.full and not self.in_menu else name

    def _marked(self, index: int, name: str) -> str:
        return mark(index) if self.wording is Wording.MARKS else f"{mark(index)} · {name}"

    def _on_plot(self, key: str, plot: int, name: str) -> str:
        """Where no prompt says what is done there, the verb outlasts the name of what is on the plot."""
        if self.wording is Wording.MARKS or self.in_menu:
            return self._marked(plot, name)
        return self.words(key, name=mark(plot)) + (f" · {name}" if self.full else "")

    def _row(self, site: ActionSite) -> str:
        return SITE_ROWS[site] if self.wording is Wording.MARKS else self.names.site(site)

    def menu(self, menu: int) -> Choice:
        site = _MENU_SITES.get(Submenu(menu))
        # Each outpost in the menu names its own price.
        bare = site is ActionSite.BUILD_OUTPOST and self.wording is Wording.MARKS
        price = f" ({self._settlers(site)})" if site is not None and not bare else ""
        name = menu_name(self.names, menu)
        if menu == Submenu.BUILD_OUTPOST:
            name = self.words("outpost")
        pays = menu == Submenu.ACTIVATE
        return Choice(f"{name}…{price}", emoji=_MENU_ICONS[menu], style="main" if pays else "plain")

    def build(self, slot: int) -> Choice:
        index = piece_at(self.state.market, slot)
        building, name = self.catalogue.buildings[index], self.names.building(index)
        price = self._price(self.catalogue.building_cost(self.player, index))
        points = min(self._points_by_lot(index).values())
        if self.full or not self.in_menu or not self._printed_points_hold:
            gain = self._gain("build", points=points)
        else:
            reward = self.catalogue.reward(self.player, "build")
            gain = icons(reward) if any(reward) else ""
        trade = f"{price} → {gain}" if gain else price
        if self.in_menu:
            return Choice(f"{self._marked(slot, name)}: {trade}")
        # The market is not in the picture, so the effect is told: in a list, if there is no room for it.
        label = f"{self._verb('choice-build', name)}: {self._settlers(ActionSite.BUILD)} {trade}"
        crowded = self.wording is Wording.MARKS
        menu = f"{symbols.BUILD} {menu_name(self.names, Submenu.BUILD)}…" if crowded else ""
        return Choice(label, self.names.building_effect(building), symbols.BUILD, menu=menu)

    def place_building(self, lot: int) -> Choice:
        label = self.words("choice-lot", street=lot // 3 + 1, side=self.words(f"side-{lot % 3}"))
        points = self._points_by_lot(piece_at(self.state.market, self.state.tasks[-1].subject))
        extra = points[lot] - min(points.values())
        return Choice(self._marked(lot, label) + (f": +{self.names.points(extra)}" if extra else ""))

    def explore(self, region: int) -> Choice:
        site = EXPLORE_SITES[region]
        label = f"{self._row(site)}: {self._settlers(site)}"
        gain = self._gain("explore") if self.full else ""
        label += f" → {self.words('choice-tile-and', gain=gain)}" if gain else ""
        return Choice(label, emoji=symbols.EXPLORE)

    def place_tile(self, plot: int) -> Choice:
        label = self.words("choice-plot", row=NUMERALS[plot // 3], side=self.words(f"side-{plot % 3}"))
        return Choice(f"{mark(plot)} · {label}")

    def fight(self, plot: int) -> Choice:
        colour = self.catalogue.colour_at(self.player, plot)
        name = self._on_plot("choice-fight", plot, self.names.monster(colour))
        price, trophies = self.catalogue.fight_price(self.player, plot), self.player.trophies
        after = replace(self.player, trophies=with_item(trophies, colour, trophies[colour] + 1))
        gain = self._gain(
            "fight", plus(BOUNTIES[colour], self._harvest("fight", after, plot)), self._bonuses(after)
        )
        return Choice(f"{name}: {price}{SETTLER} → {gain}", emoji=symbols.FIGHT)

    def build_outpost(self, plot: int) -> Choice:
        name = self._on_plot("choice-fortify", plot, self.names.tile(piece_at(self.player.land, plot)))
        label = f"{name}: {self._settlers(ActionSite.BUILD_OUTPOST)}"
        after = replace(self.player, outposts=(*self.player.outposts, plot))
        gain = self._gain("build_outpost", self._harvest("build_outpost", after, plot), self._bonuses(after))
        return Choice(f"{label} → {gain}" if gain else label, emoji=symbols.OUTPOST)

    def _activation(self, name: str, site: ActionSite, gain: str, *more: str, idle: str = "") -> Choice:
        """`idle` says why it does nothing at all."""
        if self.full:
            outcome = [self._settlers(site) + (f" → {gain}" if gain else "")]
        else:
            outcome = [f"+{gain}"] if gain else []
        told = " · ".join([*outcome, *more])
        label = f"{name}: {told}" if told else name
        return Choice(label, emoji=symbols.SITE_ICONS[site], style="main", warning=idle)

    def _idle(self, gain: str) -> str:
        return "" if gain else self.words("warn-nothing")

    def region(self, region: int) -> Choice:
        site, plots = REGION_SITES[region], yielding_plots(self.player, region)
        gain = self._gain("region", self.catalogue.harvest(self.player, plots))
        waking = self.catalogue.waking(self.state, self.player, plots)
        monsters = "".join(symbols.MONSTERS[self.catalogue.colour_at(self.player, plot)] for plot in waking)
        wakes = [self.words("choice-wakes", monsters=monsters)] if monsters else []
        name = self._verb("choice-activate", self._row(site) if gain else self.names.site(site))
        return self._activation(name, site, gain, *wakes, idle=self._idle(gain))

    def _offer(self, building: Building) -> str:
        pay, get = (symbols.tight_icons(goods.amounts) for goods in (building.pay, building.gain))
        return f"{pay}→{self.names.points(building.worth) if building.worth else get}"

    def street(self, street: int) -> Choice:
        site, coming = STREET_SITES[street], outlook.street(self.catalogue, self.player, street)
        gain = self._gain("street", coming.gain)
        offers = dict.fromkeys(self._offer(self.catalogue.buildings[index]) for index in coming.payable)
        idle = "" if offers else self._idle(gain)
        if idle and coming.unpayable:
            idle = self.words("warn-unpayable", name=self.names.building(coming.unpayable[0]))
        name = self._verb("choice-activate", self.names.site(site) if idle else self._row(site))
        return self._activation(name, site, gain, *offers, idle=idle)

    def outpost(self, plot: int) -> Choice:
        gain = self._gain("outpost", self.catalogue.tile_yield(self.player, plot))
        name = f"{self.words('outpost')} {mark(plot)}"
        name = mark(plot) if self.wording is Wording.MARKS else self._verb("choice-activate", name)
        return self._activation(name, ActionSite.OUTPOST, gain, idle=self._idle(gain))

    def work(self, repeats: int) -> Choice:
        if not repeats:
            return Choice(self.words("choice-skip"))
        building = self.catalogue.buildings[piece_at(self.player.town, self.state.tasks[-1].subject)]
        points, goods = building.worth * repeats, times(building.gain.amounts, repeats)
        reward = self.names.points(points) if points else icons(goods)
        circular = repeats not in self.catalogue.useful_trades(self.player.goods, building)
        label = f"{self._price(times(building.pay.amounts, repeats))} → {reward}"
        return Choice(label, style="main", hidden=circular)

    def invite(self, place: int) -> Choice:
        index = piece_at(self.state.hero_row, place)
        hero = self.catalogue.heroes[index]
        points = self._bonuses(replace(self.player, heroes=(*self.player.heroes, index)))
        gain = self._gain("invite", hero.gain.amounts, points=points) or self.names.points(0)
        name = self._marked(symbols.FIRST_HERO + place, self._verb("choice-invite", self.names.hero(index)))
        price = self._price(self.catalogue.hero_cost(self.player, index, place))
        label = f"{name}: {price} → {gain} {symbols.hero_signs(hero)}".rstrip()
        idle = hero.power and outlook.idle_power(self.state, hero.power, self.state.round)
        return Choice(label, emoji=symbols.HERO, warning=self.words(f"warn-{idle}") if idle else "")

    def exchange(self, *change: int) -> Choice:
        return Choice(change_icons(change), emoji=symbols.EXCHANGE)

    def _passing(self, label: str, *, best: bool) -> Choice:
        """The other way is shown only if it offers a choice of what to store, for a round to come."""
        last = self.state.round == ROUNDS
        return Choice(
            self.words("choice-last-pass") if last and best else label,
            emoji=symbols.PASS,
            style="finish" if best and self._spent() else "risky" if last else "plain",
            hidden=not best and (last or not self.catalogue.storage(self.player)),
        )

    def save_and_pass(self) -> Choice:
        goods, storage = self.player.goods, self.catalogue.storage(self.player)
        saved = self.catalogue.supply.saving(goods, storage)
        assert saved is not None
        change = minus((*ways_to_keep(saved, storage)[0][:DIAMOND], *saved[DIAMOND:]), goods)
        told = change_icons(change if self.full else gained(change))
        return self._passing(f"{self.words('choice-save-and-pass')}: {told}", best=True)

    def plain_pass(self) -> Choice:
        goods, storage = self.player.goods, self.catalogue.storage(self.player)
        ways, alone = ways_to_keep(goods, storage), len(ways_to_pass(self.turn)) == 1
        lost = (*minus(goods, ways[0])[:DIAMOND], 0, 0, 0)
        if alone:
            name = self.words("choice-pass" if self.full else "choice-pass.short")
        else:
            name = self.words("choice-pass-unsaved")
        if not any(lost) or (self.wording is Wording.MARKS and not alone):
            return self._passing(name, best=alone)
        if len(ways) > 1:
            told = self.words("choice-loses-some", n=count_basics(lost))
            return self._passing(f"{name}: {told}", best=alone)
        return self._passing(f"{name}: −{icons(lost)}", best=alone)

    def keep(self, *kept: int) -> Choice:
        first = ways_to_keep(self.player.goods, self.catalogue.storage(self.player))[0]
        label = self.words("choice-store", goods=icons(kept)) if self.full else icons(kept)
        return Choice(label, hidden=self.state.round == ROUNDS and kept != first)

    def artifact(self, artifact: int) -> Choice:
        label = self._marked(self.state.artifacts.index(artifact), self.names.artifact(artifact))
        idle = outlook.idle_power(self.state, self.catalogue.artifacts[artifact].power, self.state.round + 1)
        return Choice(label, emoji=symbols.ARTIFACT, warning=self.words(f"warn-{idle}") if idle else "")

    def end_turn(self) -> Choice:
        return Choice(self.words("end-turn"), style="plain" if self._spent() else "finish", pinned=True)


_WORDERS: dict[str, Callable[..., Choice]] = {
    Move.MENU: ChoiceWriter.menu,
    Move.BUILD: ChoiceWriter.build,
    Move.PLACE_BUILDING: ChoiceWriter.place_building,
    Move.EXPLORE: ChoiceWriter.explore,
    Move.PLACE_TILE: ChoiceWriter.place_tile,
    Move.FIGHT: ChoiceWriter.fight,
    Move.BUILD_OUTPOST: ChoiceWriter.build_outpost,
    Move.REGION: ChoiceWriter.region,
    Move.STREET: ChoiceWriter.street,
    Move.OUTPOST: ChoiceWriter.outpost,
    Move.WORK: ChoiceWriter.work,
    Move.INVITE: ChoiceWriter.invite,
    Move.EXCHANGE: ChoiceWriter.exchange,
    Move.SAVE_AND_PASS: ChoiceWriter.save_and_pass,
    Move.PASS: ChoiceWriter.plain_pass,
    Move.KEEP: ChoiceWriter.keep,
    Move.ARTIFACT: ChoiceWriter.artifact,
    END_TURN.kind: ChoiceWriter.end_turn,
}
