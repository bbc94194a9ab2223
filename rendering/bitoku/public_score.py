"""The running score of the pictures and the questions."""

from msgspec.structs import replace

from games.bitoku.components import Components
from games.bitoku.scoring import score
from games.bitoku.state import State
from games.core import Score


def public_score(c: Components, state: State, seat: int) -> Score:
    """Without secret visions, so that it does not jump between a panel's public and private pictures."""
    players = list(state.players)
    if state.phase != "over":
        players[seat] = replace(players[seat], visions=players[seat].visions[:1])
    return score(c, replace(state, players=players), seat)
