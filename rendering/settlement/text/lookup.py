"""What can be looked up: the cards, the legend, and the values that the rules quote."""

from collections.abc import Sequence

from games.settlement.components import MONSTERS, TERRAINS, Exchange
from rendering.presenter import Card
from rendering.settlement.text import symbols
from rendering.settlement.text.names import GOOD_KEYS, Names
from rendering.words import Words

_LEGEND = {
    symbols.SETTLER: "settler",
    symbols.POINTS: "points",
    symbols.BUILD: "build",
    symbols.EXPLORE: "explore",
    symbols.OUTPOST: "outpost",
    symbols.HARVEST: "region",
    symbols.STREET: "street",
    symbols.SUPPLY: "supply",
    symbols.HERO: "hero",
    symbols.LASTING: "lasting",
    symbols.EXCHANGE: "exchange",
    symbols.CLOSED: "closed",
    symbols.DONE: "done",
    symbols.TROPHY: "trophy",
    symbols.PASS: "passed",
    symbols.START: "start",
    symbols.RIVAL: "rival",
}


def cards(names: Names) -> Sequence[Card]:
    catalogue = names.catalogue

    def artifact_text(index: int) -> str:
        return names.artifact_effect(catalogue.artifacts[index])

    kinds = (
        ("building", len(catalogue.buildings), names.building, names.building_text),
        ("tile", len(catalogue.tiles), names.tile, names.tile_text),
        ("hero", len(catalogue.heroes), names.hero, names.hero_text),
        ("artifact", len(catalogue.artifacts), names.artifact, artifact_text),
    )
    return [
        Card(f"{kind}-{index}", name(index), names.words(f"kind-{kind}"), text(index))
        for kind, count, name, text in kinds
        for index in range(count)
    ]


def legend(words: Words) -> Sequence[tuple[str, str]]:
    return [
        *((icon, words(f"legend-{key}")) for icon, key in zip(symbols.GOODS, GOOD_KEYS, strict=True)),
        *((icon, words(f"legend-{key}")) for icon, key in _LEGEND.items()),
        *((icon, words(f"legend-{key}")) for icon, key in zip(symbols.MONSTERS, MONSTERS, strict=True)),
        *((icon, words(f"terrain-{key}")) for icon, key in zip(symbols.TERRAINS, TERRAINS, strict=True)),
    ]


def rule_values(names: Names) -> dict[str, int | str]:
    parts, words = names.catalogue.components, names.words
    spaces = parts.spaces
    counts = {
        "build": spaces.build,
        "explore": spaces.explore,
        "fortify": spaces.build_outpost,
        "region": spaces.region,
        "street": spaces.street,
        "outpost": spaces.outpost,
    }
    ranks = [f"{words.name(rank.name)} {rank.shared} ({rank.personal})" for rank in parts.solo.ranks]
    return {
        **{action: "/".join(map(str, by_players)) for action, by_players in counts.items()},
        "exchanges": "; ".join(_exchange_rate(words, rule) for rule in parts.exchanges) or words("none"),
        "orders": parts.solo.orders_per_round,
        "ranks": ", ".join(ranks),
    }


def _exchange_rate(words: Words, rule: Exchange) -> str:
    give = words(f"goods-{rule.give}", n=rule.give_count)
    return f"{give} → {words(f'goods-{rule.get}', n=rule.get_count)}"
