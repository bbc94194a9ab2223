"""Dealing a new game."""

from games.core import Chance
from games.settlement.catalogue import Catalogue
from games.settlement.kinds import MARKET_SIZE, SPARE_ARTIFACTS, SURCHARGES, TaskKind
from games.settlement.state import Phase, Player, State, Task


def set_up(catalogue: Catalogue, players: int, personal_spaces: bool, chance: Chance) -> State:
    buildings = [index for index, kind in enumerate(catalogue.buildings) for _ in range(kind.copies)]
    tiles = [
        [index for index, tile in enumerate(catalogue.tiles) if tile.region == region] for region in (1, 2, 3)
    ]
    heroes = list(range(len(catalogue.heroes)))
    artifacts = list(range(len(catalogue.artifacts)))
    for pile in (buildings, *tiles, heroes, artifacts):
        chance.shuffle(pile)
    start_seat = chance.below(players)
    return State(
        chance=chance,
        personal_spaces=personal_spaces,
        players=[Player() for _ in range(players)],
        start_seat=start_seat,
        active=(start_seat + 1) % players,
        phase=Phase.CLOSING,
        tasks=[Task(TaskKind.PICK_ARTIFACT)],
        groups=[],
        market=[chance.draw(buildings) for _ in range(MARKET_SIZE)],
        building_stack=buildings,
        tile_stacks=tiles,
        hero_row=[chance.draw(heroes) for _ in SURCHARGES],
        hero_deck=heroes,
        hero_discards=[],
        artifacts=artifacts[: players + SPARE_ARTIFACTS],
        rival_orders=[],
    )
