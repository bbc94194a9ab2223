"""Positions for the tests of Bitoku's pictures and words."""

from games.bitoku.state import OwnedBuilding, Pair, Spot
from games.core import Match
from games.registry import house_game
from rendering.registry import presenter_for

GAME = house_game("bitoku")


def presenter(language="en", game=GAME):
    return presenter_for(game, language, ("Ada", "Ben", "Chiyo", "Dmitri"))


def summer(players=2, game=GAME):
    """The first turn of a game, and whose it is. Nothing is cached yet, so the state can be edited."""
    match, _ = Match.start(game, players, {}, 3)
    while match.state.phase == "spring":
        seat = match.waiting[0]
        match.apply(seat, match.options(seat)[0])
    return Match(game, match.state), match.state.active


def crowded(game=GAME):
    """More of everything than a real game gives: every space built on, and one seat with a huge board."""
    match, _ = summer(4, game)
    state, c = match.state, game.components
    for region, area in enumerate(state.areas):
        area.ancient = region
        area.sites = [OwnedBuilding(6 * region + space, space % 4) for space in range(len(area.sites))]
    for player in state.players:
        player.walkers = [Spot(0, 1), Spot(0, 1), Spot(1, 7)]
        player.gates = [Spot(0, space) for space, gate in enumerate(state.gates[0]) if gate is not None]
        player.kodama = [c.board.kodama_track] * 5
    rich = state.players[0]
    rich.yokai, rich.hand, rich.slots = list(range(17)), list(range(3, 15)), [0, 15, 16]
    rich.resources, rich.amulets, rich.vp = [12, 34, 10, 11], [9, 8, 7], 188
    rich.buildings, rich.rocks, rich.rock_pilgrims = list(range(6)), list(range(4)), [True] * 5
    rich.crystals = [
        next(index for index, crystal in enumerate(c.crystals) if crystal.colour == space.colour)
        for space in c.board.crystal_spaces
    ]
    rich.mitama, rich.dragonflies = list(range(20)), list(range(20))
    rich.pairs = [Pair(piece, piece) for piece in range(12)]
    rich.bitoku, rich.bitoku_marker, rich.visions = list(range(12)), 3, list(range(14))
    return match
