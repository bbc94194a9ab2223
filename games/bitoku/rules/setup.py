"""Setting up a game."""

from collections.abc import Iterable

from games.bitoku.components import (
    DRAGONFLY,
    GLADE,
    HOME,
    REGIONS,
    TILE_KINDS,
    YOMI,
    Components,
    TenguLevelKey,
)
from games.bitoku.kinds import EventKind
from games.bitoku.rules import rounds
from games.bitoku.state import PILGRIMS, SLOTS, STARTING_YOKAI, TENGU, Area, Die, Player, State, Tengu
from games.core import Chance, Event

_ANCIENT_REGIONS = {1: range(HOME), 2: range(HOME), 3: (YOMI, GLADE), 4: ()}


def _shuffled(chance: Chance, pieces: Iterable[int]) -> list[int]:
    pile = list(pieces)
    chance.shuffle(pile)
    return pile


def set_up(c: Components, seats: int, level: TenguLevelKey, chance: Chance, events: list[Event]) -> State:
    stacks = [_shuffled(chance, range(len(c.tiles(tile)))) for tile in range(len(TILE_KINDS))]
    rocks = _shuffled(chance, range(len(c.rocks)))
    visions = _shuffled(chance, range(len(c.visions)))
    ancient = _shuffled(chance, range(len(c.ancient_buildings)))
    players = [
        _new_player(c, chance, stacks[DRAGONFLY].pop(), rocks.pop(), visions.pop()) for _ in range(seats)
    ]
    state = State(
        chance=chance,
        players=players,
        tengu=_new_tengu(c, level, chance) if seats == 1 else None,
        order=_shuffled(chance, [0, TENGU] if seats == 1 else range(seats)),
        areas=[
            Area(
                ancient.pop() if index in _ANCIENT_REGIONS[seats] else None,
                [None] * len(region.building_spaces),
            )
            for index, region in enumerate(c.regions)
        ],
        treasures=_shuffled(chance, range(len(c.lake_treasures)))[: len(REGIONS)],
        gates=_place_gates(c, chance),
        displays=[[None] * c.board.display_size[seats - 1] for _ in TILE_KINDS],
        stacks=stacks,
        garden=[*rocks[: c.board.garden_size]],
        yokai_deck=_shuffled(chance, range(STARTING_YOKAI, len(c.yokai))),
        bitoku_deck=_shuffled(chance, range(len(c.bitoku_cards))),
        vision_deck=visions,
        tasks=[],
        drawn_visions=[],
        new_buildings=[],
        rewarded_deeds=[],
    )
    rounds.restock(state)
    events.append(Event(EventKind.ORDER, None, tuple(state.order)))
    rounds.begin_spring(c, state, events)
    return state


def _place_gates(c: Components, chance: Chance) -> list[list[int | None]]:
    piles: dict[str, list[int]] = {
        grade: _shuffled(chance, (index for index, gate in enumerate(c.gates) if gate.grade == grade))
        for grade in "ab"
    }
    return [
        [None if space.gate == "none" else piles[space.gate].pop() for space in p.spaces] for p in c.paths
    ]


def _new_player(c: Components, chance: Chance, dragonfly: int, rock: int, vision: int) -> Player:
    return Player(
        yokai=list(range(STARTING_YOKAI)),
        deck=_shuffled(chance, range(STARTING_YOKAI)),
        hand=[],
        set_aside=[],
        discards=[],
        slots=[None] * SLOTS,
        retired=[],
        dice=[Die(3), Die(2), Die(1)],
        resources=[1, 0, 1, 0],
        amulets=[1, 0, 0],
        buildings=[],
        crystals=[None] * len(c.board.crystal_spaces),
        mitama=[],
        dragonflies=[dragonfly],
        pairs=[],
        rocks=[rock],
        rock_pilgrims=[False] * (c.board.rock_spaces + 1),
        walkers=[],
        enlightened=[],
        gates=[],
        bitoku=[],
        visions=[vision],
        kodama=[0] * len(REGIONS),
        awake=PILGRIMS - len(c.board.crystal_spaces),
    )


def _new_tengu(c: Components, level: TenguLevelKey, chance: Chance) -> Tengu:
    return Tengu(
        level=level,
        deck=_shuffled(chance, range(len(c.tengu.cards))),
        played=[],
        dice=[Die(1, "ready")] * SLOTS,
        kodama=[0] * len(REGIONS),
        tiles=[[] for _ in TILE_KINDS],
        rocks=[],
        enlightened=[],
        bitoku=[],
        yokai=[],
    )
