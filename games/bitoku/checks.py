"""What makes a well-typed component set unplayable or undrawable.

No check looks for endless chains, because there can be none: an effect leads to another only by using up a
tile, a pilgrim or a bitoku card, and none of those comes back within a turn.
"""

from collections.abc import Iterator, Sequence
from typing import Protocol

from games.bitoku.components import PRICES, RESOURCES, SHOPS, Components, Cost, Effect
from games.bitoku.effects import ways
from games.bitoku.state import SLOTS
from games.core import ComponentProblem, Name, Wording

MAX_COST = 5
MAX_PRICE = 4
MAX_SHINIGAMI = 4
MAX_PLAYERS = 4
# Any other kind has no amount but 1.
MAX_AMOUNT: dict[str, int] = {
    **dict.fromkeys(RESOURCES, 4),
    "resource": 4,
    "vp": 20,
    "amulet": 3,
    "move": 6,
    "kodama": 4,
    "push": 3,
    **dict.fromkeys(PRICES, MAX_PRICE),
}

Problems = Iterator[ComponentProblem]


class _Named(Protocol):
    @property
    def name(self) -> Name: ...


def check_components(c: Components) -> Problems:
    for place, effects in _effect_lists(c):
        for index, effect in enumerate(effects):
            yield from _effect_problems(f"{place}[{index}]", effect)
        yield from _way_problems(place, effects)
    for place, cost in _costs(c):
        if sum(cost.amounts) > MAX_COST:
            yield ComponentProblem(place, Wording("check-cost", most=MAX_COST))
    for check in (_names, _board, _crystals, _paths, _counts, _tengu):
        yield from check(c)


def _effect_lists(c: Components) -> Iterator[tuple[str, Sequence[Effect]]]:
    for index, region in enumerate(c.regions):
        yield from ((f"regions[{index}].forest[{row}]", action) for row, action in enumerate(region.forest))
    for index, path in enumerate(c.paths):
        for step, space in enumerate(path.spaces):
            yield f"paths[{index}].spaces[{step}].enlightenment", space.enlightenment
    lists = {
        "home[{}].reward": [space.reward for space in c.home],
        "yokai[{}].action": [piece.action for piece in c.yokai],
        "buildings[{}].action": [piece.action for piece in c.buildings],
        "buildings[{}].bonus": [piece.bonus for piece in c.buildings],
        "ancient_buildings[{}].action": [piece.action for piece in c.ancient_buildings],
        "crystals[{}].reward": [piece.reward for piece in c.crystals],
        "mitama[{}].reward": [piece.reward for piece in c.mitama],
        "dragonflies[{}].reward": [piece.reward for piece in c.dragonflies],
        "gates[{}].reward": [piece.reward for piece in c.gates],
        "bitoku_cards[{}].reward": [piece.reward for piece in c.bitoku_cards],
    }
    for place, rewards in lists.items():
        yield from ((place.format(index), effects) for index, effects in enumerate(rewards))


def _effect_problems(place: str, effect: Effect) -> Problems:
    most = MAX_AMOUNT.get(effect.kind, 1)
    if effect.amount > most:
        yield ComponentProblem(f"{place}.amount", Wording("check-amount", effect=effect.kind, most=most))
    if effect.discount and effect.kind not in SHOPS:
        yield ComponentProblem(f"{place}.discount", Wording("check-discount", effect=effect.kind))
    if effect.track != "any" and effect.kind not in ("kodama", "push"):
        yield ComponentProblem(f"{place}.track", Wording("check-track"))


def _way_problems(place: str, effects: Sequence[Effect]) -> Problems:
    for way in ways(effects) if effects else ():
        entries = way.price + way.gains
        if not entries:
            yield ComponentProblem(place, Wording("check-or"))
        elif entries[-1].kind in PRICES:
            yield ComponentProblem(place, Wording("check-price-last", effect=entries[-1].kind))
        if sum(entry.amount for entry in entries if entry.kind in PRICES) > MAX_PRICE:
            yield ComponentProblem(place, Wording("check-price", most=MAX_PRICE))


def _costs(c: Components) -> Iterator[tuple[str, Cost]]:
    yield from ((f"yokai[{index}].cost", yokai.cost) for index, yokai in enumerate(c.yokai))
    for tile, table in enumerate(("buildings", "crystals", "mitama", "dragonflies")):
        yield from ((f"{table}[{index}].cost", piece.cost) for index, piece in enumerate(c.tiles(tile)))


def _names(c: Components) -> Problems:
    tables: dict[str, Sequence[_Named]] = {
        "regions": c.regions,
        "paths": c.paths,
        "yokai": c.yokai,
        "buildings": c.buildings,
        "ancient_buildings": c.ancient_buildings,
        "crystals": c.crystals,
        "mitama": c.mitama,
        "dragonflies": c.dragonflies,
        "gates": c.gates,
        "rocks": c.rocks,
        "lake_treasures": c.lake_treasures,
        "bitoku_cards": c.bitoku_cards,
        "visions": c.visions,
        "tengu.cards": c.tengu.cards,
    }
    for table, pieces in tables.items():
        for language in Name.__struct_fields__:
            names = [piece.name.in_language(language).casefold() for piece in pieces]
            for index, name in enumerate(names):
                if (first := names.index(name)) != index:
                    yield ComponentProblem(
                        f"{table}[{index}].name.{language}", Wording("file-same-name", number=first + 1)
                    )


def _board(c: Components) -> Problems:
    if max(c.board.home_spaces) > len(c.home):
        yield ComponentProblem("board.home_spaces", Wording("check-home-spaces", count=len(c.home)))
    for index, space in enumerate(c.board.crystal_spaces):
        if (space.colour == "pink") != (index < SLOTS):
            cause = Wording("check-pink-spaces", count=SLOTS)
            yield ComponentProblem(f"board.crystal_spaces[{index}].colour", cause)
    sites = {colour for region in c.regions for colour in region.building_spaces}
    for index, building in enumerate(c.buildings):
        if building.colour not in sites:
            yield ComponentProblem(
                f"buildings[{index}].colour", Wording("check-no-site", colour=building.colour)
            )


def _crystals(c: Components) -> Problems:
    colours = {space.colour for space in c.board.crystal_spaces}
    for index, crystal in enumerate(c.crystals):
        place, yellow = f"crystals[{index}]", crystal.colour == "yellow"
        if crystal.colour not in colours:
            yield ComponentProblem(
                f"{place}.colour", Wording("check-no-crystal-space", colour=crystal.colour)
            )
        if yellow != (crystal.deed != "none"):
            yield ComponentProblem(f"{place}.deed", Wording("check-deed"))
        if yellow and [effect.kind for effect in crystal.reward] != ["vp"]:
            yield ComponentProblem(f"{place}.reward", Wording("check-yellow-reward"))


def _paths(c: Components) -> Problems:
    for index, path in enumerate(c.paths):
        grades = [space.gate for space in path.spaces if space.gate != "none"]
        if grades != sorted(grades):
            yield ComponentProblem(f"paths[{index}].spaces", Wording("check-gate-order"))
    for grade in "ab":
        needed = sum(space.gate == grade for path in c.paths for space in path.spaces)
        if sum(gate.grade == grade for gate in c.gates) < needed:
            yield ComponentProblem("gates", Wording("check-too-few-gates", needed=needed, grade=grade))


def _counts(c: Components) -> Problems:
    if len(c.rocks) < (needed := MAX_PLAYERS + c.board.garden_size):
        yield ComponentProblem("rocks", Wording("check-too-few-rocks", players=MAX_PLAYERS, needed=needed))
    if sum(piece.colour == "shinigami" for piece in c.mitama) > MAX_SHINIGAMI:
        yield ComponentProblem("mitama", Wording("check-shinigami", most=MAX_SHINIGAMI))
    for index, rock in enumerate(c.rocks):
        if len(set(rock.symbols)) < len(rock.symbols):
            yield ComponentProblem(f"rocks[{index}].symbols", Wording("check-symbol-twice"))
    for index, treasure in enumerate(c.lake_treasures):
        if list(treasure.vp) != sorted(treasure.vp, reverse=True):
            yield ComponentProblem(f"lake_treasures[{index}].vp", Wording("check-rank-order"))


def _tengu(c: Components) -> Problems:
    levels = {"gentle": c.tengu.gentle, "cunning": c.tengu.cunning, "fierce": c.tengu.fierce}
    for key, level in levels.items():
        if level.turns > len(c.tengu.cards):
            yield ComponentProblem(
                f"tengu.{key}.turns", Wording("check-tengu-cards", count=len(c.tengu.cards))
            )
