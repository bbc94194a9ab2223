"""Points, places and solo ranks."""

from games.core import Score
from games.settlement.catalogue import Catalogue
from games.settlement.goods import DIAMOND, GOLD
from games.settlement.state import Player, State


def score(catalogue: Catalogue, player: Player) -> Score:
    heroes = [catalogue.heroes[hero] for hero in player.heroes]
    town = [
        (catalogue.buildings[building], collected)
        for building, collected in zip(player.town, player.collected, strict=True)
        if building is not None
    ]
    return Score(
        {
            "heroes": sum(hero.points for hero in heroes),
            "hero_bonuses": sum(catalogue.end_points(player, hero.end) for hero in heroes),
            "buildings": sum(kind.points + catalogue.end_points(player, kind.end) for kind, _ in town),
            "collected": player.earned + sum(kind.worth * collected for kind, collected in town),
        }
    )


def rank_thresholds(catalogue: Catalogue, state: State) -> list[int]:
    return [
        rank.personal if state.personal_spaces else rank.shared for rank in catalogue.components.solo.ranks
    ]


def solo_rank(catalogue: Catalogue, state: State) -> int:
    """The rank that the score earns, from 0."""
    total = score(catalogue, state.players[0]).total
    return sum(total >= threshold for threshold in rank_thresholds(catalogue, state)[1:])


def ranking(catalogue: Catalogue, state: State) -> list[int]:
    if len(state.players) == 1:
        return [0 if solo_rank(catalogue, state) else 1]
    results = [(score(catalogue, b).total, b.goods[GOLD], b.goods[DIAMOND]) for b in state.players]
    return [sum(other > result for other in results) for result in results]
