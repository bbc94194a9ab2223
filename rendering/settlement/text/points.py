"""Where each point comes from, and what the final places mean."""

from collections.abc import Callable
from itertools import pairwise

from games.settlement.components import EndBonus
from games.settlement.goods import DIAMOND, GOLD, times
from games.settlement.scoring import rank_thresholds, ranking, score, solo_rank
from games.settlement.state import Player, State
from rendering.presenter import MEDALS, ScoreItem
from rendering.settlement.text.names import Names


def score_items(names: Names, player: Player) -> dict[str, list[ScoreItem]]:
    catalogue, words = names.catalogue, names.words

    def counted(name: str, bonus: EndBonus) -> ScoreItem:
        why = words("why-counted", bonus=names.end_rate(bonus), n=catalogue.tally(player, bonus.per))
        return ScoreItem(name, catalogue.end_points(player, bonus), why)

    heroes = [(names.hero(index), catalogue.heroes[index]) for index in player.heroes]
    buildings, collected = [], []
    for index, payments in zip(player.town, player.collected, strict=True):
        if index is None:
            continue
        name, building = names.building(index), catalogue.buildings[index]
        buildings.append(ScoreItem(name, building.points))
        if building.end:
            buildings.append(counted(name, building.end))
        if payments:
            why = words("why-collected", goods=names.goods(times(building.pay.amounts, payments)))
            collected.append(ScoreItem(name, building.worth * payments, why))
    for piece, of_hero, points in player.earnings:
        if of_hero:
            collected.append(ScoreItem(names.hero(piece), points, names.hero_effect(catalogue.heroes[piece])))
        else:
            effect = names.artifact_effect(catalogue.artifacts[piece])
            collected.append(ScoreItem(names.artifact(piece), points, effect.rstrip(".")))
    return {
        "heroes": [ScoreItem(name, hero.points) for name, hero in heroes],
        "hero_bonuses": [counted(name, hero.end) for name, hero in heroes if hero.end],
        "buildings": buildings,
        "collected": collected,
    }


def tie_break(names: Names, who: Callable[[int], str], state: State) -> str:
    places, players = ranking(names.catalogue, state), state.players
    totals = [score(names.catalogue, player).total for player in players]
    said = []
    for first, second in pairwise(sorted(range(len(players)), key=places.__getitem__)):
        if totals[first] != totals[second]:
            continue
        ahead, behind = players[first].goods, players[second].goods
        good = GOLD if ahead[GOLD] != behind[GOLD] else DIAMOND
        key = "tie-shared" if ahead[good] == behind[good] else "tie-gold" if good == GOLD else "tie-diamonds"
        said.append(names.words(key, first=who(first), second=who(second), n=ahead[good], other=behind[good]))
    return " ".join(said)


def solo_medal(names: Names, state: State) -> str:
    """Gold, silver and bronze for the three ranks that win."""
    rank = solo_rank(names.catalogue, state)
    return MEDALS[len(names.catalogue.components.solo.ranks) - 1 - rank] if rank else ""


def solo_verdict(names: Names, state: State) -> list[str]:
    words, ranks, rank = names.words, names.catalogue.components.solo.ranks, solo_rank(names.catalogue, state)
    lines = [words(f"verdict-rank-{rank}", name=words.name(ranks[rank].name))]
    if rank + 1 < len(ranks):
        needed = rank_thresholds(names.catalogue, state)[rank + 1]
        lines.append(words("verdict-next", name=words.name(ranks[rank + 1].name), n=needed))
    return lines
