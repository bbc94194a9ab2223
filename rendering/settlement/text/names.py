"""Names and card text, generated from the component data."""

from collections.abc import Callable, Iterable

from games.settlement.catalogue import Catalogue
from games.settlement.components import MONSTERS, SITE_NAMES, Artifact, Building, EndBonus, Hero, Power
from games.settlement.goods import Amounts, times
from games.settlement.kinds import ROUNDS, ActionSite
from games.settlement.state import Player, State
from rendering.settlement.text import symbols
from rendering.words import Words

GOOD_KEYS = ("wood", "stone", "clay", "diamond", "gold", "bonus")


def artifact_waits(state: State, player: Player) -> bool:
    """Whether the seat's artifact was taken for a round that has not begun."""
    choosing = bool(state.tasks) and player is state.players[state.active]
    return state.round == 0 or (player.passed and state.round < ROUNDS and not choosing)


class Names:
    """With `spoken`, goods and points are words, for screen readers. Otherwise they are icons."""

    def __init__(self, catalogue: Catalogue, words: Words, *, spoken: bool = False) -> None:
        self.catalogue = catalogue
        self.words = words
        self.spoken = spoken
        self.goods: Callable[[Amounts], str] = self._spoken_goods if spoken else symbols.icons

    def _spoken_goods(self, goods: Amounts) -> str:
        piles = [self.words(f"goods-{key}", n=n) for key, n in zip(GOOD_KEYS, goods, strict=True) if n]
        return self.words.join(piles) or self.words("nothing")

    def points(self, points: int) -> str:
        return self.words("points", n=points) if self.spoken else f"{points}{symbols.POINTS}"

    def building(self, building: int) -> str:
        return self.words.name(self.catalogue.buildings[building].name)

    def tile(self, tile: int) -> str:
        return self.words.name(self.catalogue.tiles[tile].name)

    def hero(self, hero: int) -> str:
        return self.words.name(self.catalogue.heroes[hero].name)

    def artifact(self, artifact: int) -> str:
        return self.words.name(self.catalogue.artifacts[artifact].name)

    def monster(self, colour: int) -> str:
        name = self.words(f"monster-{MONSTERS[colour]}")
        return name if self.spoken else f"{symbols.MONSTERS[colour]} {name}"

    def monsters(self, colours: Iterable[int]) -> str:
        return self.words.join([self.monster(colour) for colour in sorted(colours)])

    def site(self, site: ActionSite) -> str:
        return self.words(f"site-{SITE_NAMES[site].rstrip('_123')}", row=symbols.SITE_ROWS[site])

    def order(self, order: int, *, personal_spaces: bool) -> str:
        rule = self.catalogue.orders[order]
        key = "order" + "-personal" * personal_spaces + "-with-hero" * rule.takes_hero
        return self.words(
            key, name=self.words.name(rule.name), site=self.site(self.catalogue.order_sites[order])
        )

    def end_rate(self, bonus: EndBonus) -> str:
        return f"{self.points(bonus.points)} {self.words(f'per-{bonus.per}', n=bonus.every)}"

    def end_bonus(self, bonus: EndBonus) -> str:
        rate = self.end_rate(bonus)
        return self.words("effect-end", bonus=rate) if self.spoken else f"{symbols.AT_END} {rate}"

    def building_effect(self, building: Building) -> str:
        gain, pay = self.goods(building.gain.amounts), self.goods(building.pay.amounts)
        if building.effect == "none":
            return self.end_bonus(building.end) if building.end else self.words("effect-none")
        if building.effect == "produce":
            per = f" {self.words(f'per-{building.per}', n=building.every)}" if building.per else ""
            most = self.goods(times(building.gain.amounts, building.limit))
            return self.words("effect-most", effect=f"+{gain}{per}", goods=most) if per else f"+{gain}"
        reward = gain if building.effect == "convert" else self.points(building.worth)
        text = self.words("effect-trade", pay=pay, gain=reward) if self.spoken else f"{pay} → {reward}"
        return f"{text}, {self.words('effect-times', n=building.limit)}" if building.limit > 1 else text

    def hero_effect(self, hero: Hero) -> str:
        now = self.words("effect-now", goods=self.goods(hero.gain.amounts)) if any(hero.gain.amounts) else ""
        return ", ".join(filter(None, [now, self.lasting_effect(hero)]))

    def lasting_effect(self, hero: Hero) -> str:
        """What still matters about a hero once it is invited."""
        parts = [self.end_bonus(hero.end)] if hero.end else []
        if hero.power:
            key = "effect-lasting" if self.spoken else "effect-lasting.sign"
            parts.append(self.words(key, power=self._power("power", hero.power)))
        return ", ".join(parts)

    def artifact_effect(self, artifact: Artifact) -> str:
        return self._power("artifact", artifact.power)

    def held_artifact(self, state: State, player: Player) -> str:
        """What the seat's artifact does."""
        assert player.artifact is not None
        effect = self.artifact_effect(self.catalogue.artifacts[player.artifact])
        return self.words("artifact-waits", effect=effect) if artifact_waits(state, player) else effect

    def _power(self, prefix: str, power: Power) -> str:
        key = f"{prefix}-{power.effect}" + (f"-{power.when}" if power.when else "")
        gain = self.points(power.amount) if power.effect == "score" else self.goods(power.goods.amounts)
        return self.words(key.replace("-score-", "-reward-"), goods=gain, n=power.amount)

    def tile_yield(self, index: int) -> str:
        tile = self.catalogue.tiles[index]
        per = f" {self.words(f'per-{tile.per}', n=tile.every)}" if tile.per else ""
        return self.goods(tile.gain.amounts) + per

    def building_text(self, index: int) -> str:
        building = self.catalogue.buildings[index]
        return self.words(
            "card-building" + "-idle" * (building.effect == "none"),
            cost=self.goods(building.cost.amounts),
            points=self.points(building.points),
            effect=self.building_effect(building),
        )

    def hero_text(self, index: int, cost: Amounts | None = None) -> str:
        hero, colours = self.catalogue.heroes[index], self.catalogue.hero_colours[index]
        worth = self.words.join([part for part in (self.points(hero.points), self.hero_effect(hero)) if part])
        text = self.words("card-hero", cost=self.goods(cost or hero.cost.amounts), worth=worth)
        return f"{text} {self.words('card-wakes', monsters=self.monsters(colours))}" if colours else text

    def tile_text(self, index: int) -> str:
        tile = self.catalogue.tiles[index]
        return self.words(
            "card-tile",
            terrain=self.words(f"terrain-{tile.terrain}"),
            row=symbols.NUMERALS[tile.region - 1],
            goods=self.tile_yield(index),
            monster=self.monster(self.catalogue.tile_colours[index]),
        )
