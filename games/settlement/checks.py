"""What makes a well-typed set unplayable or undrawable."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import attrgetter

from games.core import ComponentProblem, Wording
from games.settlement.components import TIERS, Building, Components, Cost, Hero, Power, SoloRank
from games.settlement.kinds import MARKET_SIZE
from games.settlement.supply import best_rates

# Four players can each fill a region's three plots.
TILES_PER_REGION = 12
# How many different goods fit on a card, in a price and in a gain.
KINDS_IN_COST = 3
KINDS_IN_GAIN = 2

# By effect: the keys that it needs, and those that it may have.
_BUILDING_KEYS = {
    "produce": ({"gain"}, {"per", "every", "limit"}),
    "convert": ({"pay", "gain"}, {"limit"}),
    "collect": ({"pay", "worth"}, {"limit"}),
    "none": (set(), {"end"}),
}
_POWER_KEYS = {
    "reward": {"when", "goods"},
    "score": {"when", "amount"},
    "harvest": {"when"},
    "discount": {"when", "goods"},
    "fewer_settlers": {"when", "amount"},
    "storage": {"amount"},
    "no_crowding": set(),
    "calm": set(),
    "no_surcharge": set(),
}
_OCCASIONS = {
    "discount": ("build", "invite"),
    "fewer_settlers": ("explore", "fight"),
    "harvest": ("explore", "fight", "build_outpost"),
}

Problems = Iterator[ComponentProblem]


def check_components(components: Components) -> Problems:
    yield from _check_counts(components)
    rates = best_rates(components.exchanges)
    if gaining := [name for tier, name in enumerate(TIERS) if rates[tier][tier] > 1]:
        yield ComponentProblem("exchanges", Wording("check-endless-exchanges", goods=gaining[0]))
    for index, building in enumerate(components.buildings):
        yield from _check_building(f"buildings[{index}]", building)
    for index, tile in enumerate(components.tiles):
        if not any(tile.gain.amounts):
            yield ComponentProblem(f"tiles[{index}].gain", Wording("check-no-yield"))
        yield from _check_fit(f"tiles[{index}].gain", tile.gain, 1 if tile.per else KINDS_IN_GAIN)
        if tile.every > 1 and not tile.per:
            yield ComponentProblem(f"tiles[{index}].per", Wording("check-every-needs-per"))
    for index, hero in enumerate(components.heroes):
        yield from _check_hero(f"heroes[{index}]", hero)
    for index, artifact in enumerate(components.artifacts):
        yield from _check_power(f"artifacts[{index}]", artifact.power)
    yield from _check_ranks(components.solo.ranks)
    for table in ("buildings", "tiles", "heroes", "artifacts", "solo.orders", "solo.ranks"):
        yield from _check_names(table, [piece.name.en for piece in attrgetter(table)(components)])


def _check_counts(components: Components) -> Problems:
    copies = sum(building.copies for building in components.buildings)
    if copies < MARKET_SIZE:
        yield ComponentProblem(
            "buildings", Wording("check-too-few-buildings", needed=MARKET_SIZE, count=copies)
        )
    for region in (1, 2, 3):
        count = sum(tile.region == region for tile in components.tiles)
        if count < TILES_PER_REGION:
            yield ComponentProblem(
                "tiles", Wording("check-too-few-tiles", region=region, needed=TILES_PER_REGION, count=count)
            )
    solo = components.solo
    if len(solo.orders) < solo.orders_per_round:
        yield ComponentProblem(
            "solo.orders",
            Wording("check-too-few-orders", needed=solo.orders_per_round, count=len(solo.orders)),
        )


def _check_fit(place: str, goods: Cost, most: int) -> Problems:
    kinds = sum(count > 0 for count in goods.amounts)
    if kinds > most:
        yield ComponentProblem(place, Wording("check-too-many-goods", most=most, count=kinds))


def _check_keys(
    place: str, effect: str, given: dict[str, bool], needed: set[str], extra: set[str]
) -> Problems:
    for key, is_given in given.items():
        if key in needed and not is_given:
            yield ComponentProblem(f"{place}.{key}", Wording("check-effect-needs", effect=effect, name=key))
        elif is_given and key not in needed | extra:
            yield ComponentProblem(
                f"{place}.{key}", Wording("check-effect-does-not-use", effect=effect, name=key)
            )


def _check_building(place: str, building: Building) -> Problems:
    given = {
        "pay": any(building.pay.amounts),
        "gain": any(building.gain.amounts),
        "per": building.per is not None,
        "every": building.every > 1,
        "limit": building.limit > 1,
        "worth": building.worth > 0,
        "end": building.end is not None,
    }
    yield from _check_keys(place, building.effect, given, *_BUILDING_KEYS[building.effect])
    if building.effect == "produce" and not given["per"] and (given["every"] or given["limit"]):
        yield ComponentProblem(f"{place}.per", Wording("check-limit-needs-per"))
    yield from _check_fit(f"{place}.cost", building.cost, KINDS_IN_COST)
    yield from _check_fit(f"{place}.pay", building.pay, KINDS_IN_GAIN)
    yield from _check_fit(f"{place}.gain", building.gain, KINDS_IN_GAIN)


def _check_hero(place: str, hero: Hero) -> Problems:
    if len(set(hero.monsters)) < len(hero.monsters):
        yield ComponentProblem(f"{place}.monsters", Wording("check-monster-twice"))
    yield from _check_fit(f"{place}.cost", hero.cost, KINDS_IN_COST)
    yield from _check_fit(f"{place}.gain", hero.gain, KINDS_IN_GAIN)
    if hero.power:
        if hero.end or any(hero.gain.amounts):
            yield ComponentProblem(f"{place}.power", Wording("check-power-alone"))
        yield from _check_power(f"{place}.power", hero.power)


def _check_power(place: str, power: Power) -> Problems:
    given = {
        "when": power.when is not None,
        "goods": any(power.goods.amounts),
        "amount": power.amount > 0,
    }
    yield from _check_keys(place, power.effect, given, _POWER_KEYS[power.effect], set())
    occasions = _OCCASIONS.get(power.effect)
    if occasions and power.when and power.when not in occasions:
        *others, last = [f'"{occasion}"' for occasion in occasions]
        yield ComponentProblem(
            f"{place}.when", Wording("check-occasion", effect=power.effect, others=others, last=last)
        )
    if power.effect == "discount" and power.goods.settler:
        yield ComponentProblem(f"{place}.goods", Wording("check-settler-discount"))
    yield from _check_fit(f"{place}.goods", power.goods, KINDS_IN_COST)


def _check_ranks(ranks: Sequence[SoloRank]) -> Problems:
    if ranks[0].shared or ranks[0].personal:
        yield ComponentProblem("solo.ranks[0]", Wording("check-first-rank"))
    for index, (lower, higher) in enumerate(pairwise(ranks), 1):
        if higher.shared <= lower.shared or higher.personal <= lower.personal:
            yield ComponentProblem(f"solo.ranks[{index}]", Wording("check-rank-order"))


def _check_names(table: str, names: Sequence[str]) -> Problems:
    first_with: dict[str, int] = {}
    for index, name in enumerate(names):
        first = first_with.setdefault(name.casefold(), index)
        if first != index:
            yield ComponentProblem(f"{table}[{index}].name", Wording("file-same-name", number=first + 1))
