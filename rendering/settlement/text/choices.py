"""How each option is offered: what it costs and what it gives, with its mark in the picture."""

from collections.abc import Callable

from msgspec.structs import replace

from games.core import END_TURN, Option
from games.settlement.catalogue import built_lots, piece_at, yielding_plots
from games.settlement.components import Occasion
from games.settlement.goods import BONUS_SETTLER, DIAMOND, NOTHING, Amounts, count_basics, minus, plus, times
from games.settlement.kinds import (
    BOUNTIES,
    EXPLORE_SITES,
    REGION_SITES,
    STREET_SITES,
    ActionSite,
    Move,
    Submenu,
)
from games.settlement.rules.decisions import menu_options
from games.settlement.rules.passing import ways_to_keep, ways_to_pass
from games.settlement.rules.turn import TurnContext
from games.settlement.state import State
from rendering.clipping import clip
from rendering.kit.seats import letter
from rendering.presenter import Choice
from rendering.settlement.text import symbols
from rendering.settlement.text.names import Names
from rendering.settlement.text.symbols import NUMERALS, SETTLER, change_icons, icons

LABEL_LENGTH = 76
DETAIL_LENGTH = 100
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


def menu_name(names: Names, menu: int) -> str:
    return names.words(f"menu-{Submenu(menu).name.lower()}")


class ChoiceWriter:
    """The active seat's options in one position."""

    def __init__(self, names: Names, state: State) -> None:
        self.names = names
        self.words = names.words
        self.catalogue = names.catalogue
        self.state = state
        self.player = state.players[state.active]
        self.turn = TurnContext(self.catalogue, state)
        # Inside a menu the prompt has said what the options do.
        self.in_menu = bool(state.tasks)

    def of(self, option: Option) -> Choice:
        choice = _WORDERS[option.kind](self, *option.args)
        return replace(
            choice, label=clip(choice.label, LABEL_LENGTH), detail=clip(choice.detail, DETAIL_LENGTH)
        )

    def _settlers(self, site: ActionSite) -> str:
        cheapest = self.turn.occupancy.cheapest(site)
        assert cheapest is not None
        return f"{cheapest[0]}{SETTLER}"

    def _price(self, cost: Amounts) -> str:
        """What really leaves the purse, flagged if an exchange is part of it."""
        after = self.catalogue.supply.after_paying(self.player.goods, cost)
        assert after is not None
        paid = minus(self.player.goods, after)
        if paid == cost:
            return icons(cost)
        shown = icons(paid) if min(paid) >= 0 else f"({change_icons(times(paid, -1))})"
        return f"{symbols.EXCHANGE}{shown}"

    def _gain(self, when: Occasion, goods: Amounts = NOTHING, plot: int | None = None) -> str:
        """The goods, with what the seat's powers add to them. Empty if that is nothing."""
        goods = plus(goods, self.catalogue.reward(self.player, when, plot))
        points = self.catalogue.power_amount(self.player, "score", when)
        return " ".join([icons(goods)] * any(goods) + [self.names.points(points)] * bool(points))

    def _wakes(self, plots: list[int]) -> str:
        waking = self.catalogue.waking(self.state, self.player, plots)
        monsters = "".join(symbols.MONSTERS[self.catalogue.colour_at(self.player, plot)] for plot in waking)
        return f" · {self.words('choice-wakes', monsters=monsters)}" if monsters else ""

    def _spent(self) -> bool:
        """Whether passing is the natural end of this turn, because another would have nothing to do."""
        at_home = self.player.settlers + self.player.goods[BONUS_SETTLER]
        return not at_home and not menu_options(self.turn, Submenu.INVITE)

    def _verb(self, key: str, name: str) -> str:
        return name if self.in_menu else self.words(key, name=name)

    def menu(self, menu: int) -> Choice:
        site = _MENU_SITES.get(Submenu(menu))
        price = "" if site is None else f" ({self._settlers(site)})"
        return Choice(f"{menu_name(self.names, menu)}…{price}", emoji=_MENU_ICONS[menu])

    def build(self, slot: int) -> Choice:
        index = piece_at(self.state.market, slot)
        name = self.names.building(index)
        price = self._price(self.catalogue.building_cost(self.player, index))
        if self.in_menu:
            return Choice(f"{letter(slot)} · {name}: {price}", emoji=symbols.BUILD)
        # The market is not in the picture, so the effect is told.
        effect = self.names.building_effect(self.catalogue.buildings[index])
        label = f"{self._verb('choice-build', name)}: {self._settlers(ActionSite.BUILD)} {price}"
        return Choice(label, effect, symbols.BUILD)

    def place_building(self, lot: int) -> Choice:
        label = self.words("choice-lot", street=lot // 3 + 1, side=self.words(f"side-{lot % 3}"))
        return Choice(f"{letter(lot)} · {label}")

    def explore(self, region: int) -> Choice:
        site = EXPLORE_SITES[region]
        return Choice(f"{self.names.site(site)}: {self._settlers(site)}", emoji=symbols.EXPLORE)

    def place_tile(self, plot: int) -> Choice:
        label = self.words("choice-plot", row=NUMERALS[plot // 3], side=self.words(f"side-{plot % 3}"))
        return Choice(f"{letter(plot)} · {label}")

    def fight(self, plot: int) -> Choice:
        colour = self.catalogue.colour_at(self.player, plot)
        gain = self._gain("fight", BOUNTIES[colour], plot)
        name = self._verb("choice-fight", self.names.monster(colour))
        price = self.catalogue.fight_price(self.player, plot)
        return Choice(f"{letter(plot)} · {name}: {price}{SETTLER} → {gain}", emoji=symbols.FIGHT)

    def build_outpost(self, plot: int) -> Choice:
        name = self._verb("choice-fortify", self.names.tile(piece_at(self.player.land, plot)))
        label = f"{letter(plot)} · {name}: {self._settlers(ActionSite.BUILD_OUTPOST)}"
        gain = self._gain("build_outpost", plot=plot)
        return Choice(f"{label} → {gain}" if gain else label, emoji=symbols.OUTPOST)

    def region(self, region: int) -> Choice:
        site, plots = REGION_SITES[region], yielding_plots(self.player, region)
        gain = self._gain("region", self.catalogue.harvest(self.player, plots))
        name = self._verb("choice-activate", self.names.site(site))
        label = f"{name}: {self._settlers(site)} → {gain or 0}{self._wakes(plots)}"
        return Choice(label, emoji=symbols.HARVEST, style="main")

    def street(self, street: int) -> Choice:
        site, gain, offers = STREET_SITES[street], NOTHING, []
        for lot in built_lots(self.player, street):
            gain = plus(gain, self.catalogue.production(self.player, lot))
            building = self.catalogue.buildings[piece_at(self.player.town, lot)]
            if any(building.pay.amounts):
                reward = self.names.points(building.worth) if building.worth else None
                pay, get = (symbols.tight_icons(goods.amounts) for goods in (building.pay, building.gain))
                offers.append(f"{pay}→{reward or get}")
        label = f"{self._verb('choice-activate', self.names.site(site))}: {self._settlers(site)}"
        if (total := self._gain("street", gain)) or not offers:
            label += f" → {total or 0}"
        return Choice(" · ".join([label, *offers]), emoji=symbols.STREET, style="main")

    def outpost(self, plot: int) -> Choice:
        gain = self._gain("outpost", self.catalogue.tile_yield(self.player, plot))
        name = self._verb("choice-activate", self.words("outpost"))
        label = f"{letter(plot)} · {name}: {self._settlers(ActionSite.OUTPOST)} → {gain or 0}"
        return Choice(label, emoji=symbols.SUPPLY, style="main")

    def work(self, repeats: int) -> Choice:
        if not repeats:
            return Choice(self.words("choice-skip"))
        building = self.catalogue.buildings[piece_at(self.player.town, self.state.tasks[-1].subject)]
        points, goods = building.worth * repeats, times(building.gain.amounts, repeats)
        reward = self.names.points(points) if points else icons(goods)
        return Choice(f"{self._price(times(building.pay.amounts, repeats))} → {reward}", style="main")

    def invite(self, place: int) -> Choice:
        index = piece_at(self.state.hero_row, place)
        hero = self.catalogue.heroes[index]
        points = self.catalogue.hero_points(replace(self.player, heroes=(*self.player.heroes, index)), index)
        points += self.catalogue.power_amount(self.player, "score", "invite")
        gain = plus(hero.gain.amounts, self.catalogue.reward(self.player, "invite"))
        worth = (
            self.names.points(points) + ("+" if hero.end else "") + (f" {icons(gain)}" if any(gain) else "")
        )
        name = self._verb("choice-invite", self.names.hero(index))
        price = self._price(self.catalogue.hero_cost(self.player, index, place))
        label = f"{symbols.hero_mark(place)} · {name}: {price} → {worth}"
        return Choice(f"{label} {self.names.hero_effect(hero)}" if hero.power else label, emoji=symbols.HERO)

    def exchange(self, *change: int) -> Choice:
        return Choice(change_icons(change), emoji=symbols.EXCHANGE)

    def _stored(self, goods: Amounts, kept: Amounts) -> list[str]:
        lost = (*minus(goods, kept)[:DIAMOND], 0, 0, 0)
        outcomes = (("choice-keeps", kept), ("choice-loses", lost))
        return [self.words(key, goods=icons(basics)) for key, basics in outcomes if any(basics)]

    def save_and_pass(self) -> Choice:
        goods, storage = self.player.goods, self.catalogue.storage(self.player)
        saved = self.catalogue.supply.saving(goods, storage)
        assert saved is not None
        parts = [change_icons(minus(saved, goods)), *self._stored(saved, ways_to_keep(saved, storage)[0])]
        label = f"{self.words('choice-save-and-pass')}: {parts[0]}"
        return Choice(label, ", ".join(parts[1:]), symbols.PASS, "finish" if self._spent() else "plain")

    def plain_pass(self) -> Choice:
        goods, storage = self.player.goods, self.catalogue.storage(self.player)
        ways = ways_to_keep(goods, storage)
        if len(ways) > 1:
            parts = [self.words("choice-loses-some", n=count_basics(goods) - storage)]
        else:
            parts = self._stored(goods, ways[0])
        if len(ways_to_pass(self.turn)) > 1:
            return Choice(f"{self.words('choice-pass-unsaved')}: {parts[-1]}", emoji=symbols.PASS)
        label = self.words("choice-pass") + (f": {', '.join(parts)}" if parts else "")
        return Choice(label, emoji=symbols.PASS, style="finish" if self._spent() else "plain")

    def keep(self, *kept: int) -> Choice:
        return Choice(self.words("choice-store", goods=icons(kept)))

    def artifact(self, artifact: int) -> Choice:
        mark = letter(self.state.artifacts.index(artifact))
        return Choice(f"{mark} · {self.names.artifact(artifact)}", emoji=symbols.ARTIFACT)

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
