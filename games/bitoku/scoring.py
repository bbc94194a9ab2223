"""The Ascension's score lines, for the players and for the Tengu. All of it works on a view's state too."""

from collections.abc import Sized

from msgspec import Struct

from games.bitoku import board
from games.bitoku.assignment import best_assignment
from games.bitoku.components import FAVOURS, REGIONS, TILE_KINDS, Components, TenguTable
from games.bitoku.kinds import ScoreLine, TenguScoreLine
from games.bitoku.state import NEUTRAL, TENGU, Player, State, Tengu
from games.core import Score

FIRST_PLAYER_VP = 3
# By the number of different virtues.
VIRTUE_VP = (0, 1, 2, 4, 7, 11, 16, 22)
LEFTOVERS_PER_VP = 4


class KodamaRank(Struct, frozen=True):
    # A seat, TENGU or NEUTRAL.
    who: int
    space: int
    # From 0. Tied kodamas have the same place.
    place: int
    vp: int


def kodama_ranks(c: Components, state: State, track: int) -> list[KodamaRank]:
    """Every kodama on a track, the leader first."""
    spaces = {who: board.kodama_of(state, who)[track] for who in sorted(state.order)}
    if neutral := board.neutral_kodama(state):
        spaces[NEUTRAL] = neutral
    prizes = c.lake_treasures[state.treasures[track]].vp
    ranks = []
    for who, space in spaces.items():
        place = sum(other > space for other in spaces.values())
        tied = sum(other == space for other in spaces.values())
        ranks.append(KodamaRank(who, space, place, sum(prizes[place : place + tied]) // tied if space else 0))
    return sorted(ranks, key=lambda rank: rank.place)


def kodama_vp(c: Components, state: State, who: int) -> int:
    return sum(
        rank.vp for track in range(len(REGIONS)) for rank in kodama_ranks(c, state, track) if rank.who == who
    )


def virtue_count(c: Components, player: Player) -> int:
    return len({c.bitoku_cards[card].virtue for card in player.bitoku})


def crystal_vp(c: Components, player: Player) -> int:
    spaces = zip(c.board.crystal_spaces, player.crystals, strict=True)
    return sum(space.vp for space, crystal in spaces if crystal is not None)


def score(c: Components, state: State, seat: int) -> Score:
    player = state.players[seat]
    assignment = best_assignment(c, player)
    return Score(
        {
            ScoreLine.PLAY: player.vp,
            ScoreLine.RETIRED: player.retired_vp,
            ScoreLine.FIRST: FIRST_PLAYER_VP if state.order[0] == seat else 0,
            ScoreLine.VIRTUES: VIRTUE_VP[virtue_count(c, player)],
            ScoreLine.ROCKS: sum(assignment.rocks),
            ScoreLine.KODAMA: kodama_vp(c, state, seat),
            ScoreLine.LEFTOVERS: (sum(die.value for die in player.dice) + sum(player.resources))
            // LEFTOVERS_PER_VP,
            ScoreLine.VISIONS: assignment.vision_vp,
            ScoreLine.BUILDINGS: sum(c.board.marker_vp[: len(player.buildings)]),
            ScoreLine.CRYSTALS: crystal_vp(c, player),
        }
    )


def tengu_takings(tengu: Tengu) -> dict[str, int]:
    """How many it has of each thing in its table."""
    piles: tuple[Sized, ...] = (*tengu.tiles, tengu.rocks, tengu.enlightened, tengu.bitoku, tengu.yokai)
    return dict(zip(TenguTable.__struct_fields__, (*map(len, piles), tengu.gifts), strict=True))


def tengu_score(c: Components, state: State) -> Score:
    """Only for a solo game."""
    tengu = state.tengu
    assert tengu is not None
    vp = {thing: n * getattr(c.tengu.table, thing) for thing, n in tengu_takings(tengu).items()}
    return Score(
        {
            TenguScoreLine.HEAD_START: c.tengu.level(tengu.level).head_start,
            TenguScoreLine.TILES: sum(vp[thing] for thing in (*TILE_KINDS, "rock")),
            TenguScoreLine.FAVOURS: sum(vp[favour] for favour in FAVOURS),
            TenguScoreLine.PILGRIMS: vp["enlightenment"],
            TenguScoreLine.OWNER: tengu.vp,
            ScoreLine.FIRST: FIRST_PLAYER_VP if state.order[0] == TENGU else 0,
            ScoreLine.KODAMA: kodama_vp(c, state, TENGU),
        }
    )


def ranking(c: Components, state: State) -> list[int]:
    if state.tengu:
        return [0 if score(c, state, 0).total > tengu_score(c, state).total else 1]
    # The sort is stable, so the turn order breaks what ties are left.
    standing = sorted(
        state.order,
        key=lambda seat: (
            -score(c, state, seat).total,
            -len(best_assignment(c, state.players[seat]).fulfilled),
        ),
    )
    return [standing.index(seat) for seat in range(len(state.players))]
