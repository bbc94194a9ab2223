"""The pieces on each page that a player can ask about."""

from collections.abc import Iterable, Sequence

from games.bitoku.board import dice_at
from games.bitoku.components import HOME, TILE_KINDS
from games.bitoku.state import Spot, State
from games.core import HIDDEN
from rendering.bitoku import marks
from rendering.bitoku.pages.village import standing
from rendering.bitoku.text.names import Names
from rendering.kit.seats import letter
from rendering.presenter import Piece


def _each(kind: str, pieces: Iterable[int | None], where: str) -> list[Piece]:
    return [Piece(f"{kind}-{piece}", where) for piece in pieces if piece is not None and piece != HIDDEN]


def region(t: Names, state: State, index: int) -> list[Piece]:
    buildings = [
        Piece(f"{b.kind}-{b.piece}", t.region(index) + ("" if b.owner is None else f" · {t.who(b.owner)}"))
        for b in standing(t.c, state, index)
    ]
    return [Piece(f"region-{index}"), *buildings]


def regions(t: Names, state: State) -> list[Piece]:
    return [piece for index in range(HOME) for piece in region(t, state, index)]


def _favours(t: Names, state: State, regions: Iterable[int] = range(HOME)) -> list[Piece]:
    found = []
    for index in regions:
        area, where = state.areas[index], t("page-hill", region=t.region(index))
        found += _each("bitoku", [area.bitoku], where) + _each("yokai", [area.yokai], where)
    return [*found, Piece("gifts-0")]


def forest(t: Names, state: State) -> list[Piece]:
    home = _each("home", range(len(dice_at(t.c, state, HOME))), "")
    return regions(t, state) + home + _favours(t, state)


def garden(t: Names, state: State, seat: int | None) -> list[Piece]:
    own = [] if seat is None else _each("rock", state.players[seat].rocks, t.who(seat))
    return _each("rock", state.garden, t("title-garden")) + own


def hills(t: Names, state: State) -> list[Piece]:
    return _favours(t, state) + garden(t, state, None)


def hill(t: Names, state: State, index: int) -> list[Piece]:
    return _favours(t, state, [index]) + garden(t, state, None)


def displays(t: Names, state: State, kinds: Sequence[int] = range(len(TILE_KINDS))) -> list[Piece]:
    return [
        piece for kind in kinds for piece in _each(TILE_KINDS[kind], state.displays[kind], t("page-market"))
    ]


def paths(t: Names, state: State, seat: int | None) -> list[Piece]:
    gates = []
    for path, way in enumerate(state.gates):
        for space, gate in enumerate(way):
            holders = [t.who(s) for s, p in enumerate(state.players) if Spot(path, space) in p.gates]
            gates += _each("gate", [gate], " · ".join([marks.spot(path, space), *holders]))
    own = [] if seat is None else _each("bitoku", state.players[seat].bitoku, t.who(seat))
    return [Piece("enlightenment-0"), *gates, *own]


def kodama(t: Names, state: State) -> list[Piece]:
    return [Piece(f"treasure-{piece}", t.region(track)) for track, piece in enumerate(state.treasures)]


def board(t: Names, state: State, seat: int) -> list[Piece]:
    p = state.players[seat]
    held: dict[str, Sequence[int | None]] = {
        "yokai": [*p.slots, *sorted(p.yokai), *p.retired],
        "crystal": p.crystals,
        "building": p.buildings,
        "dragonfly": p.dragonflies,
        "mitama": p.mitama,
        "rock": p.rocks,
        "bitoku": p.bitoku,
        "vision": p.visions,
    }
    return [piece for kind, pieces in held.items() for piece in _each(kind, pieces, t.who(seat))]


def hand(t: Names, state: State, seat: int) -> list[Piece]:
    player = state.players[seat]
    found = [
        p for place, card in enumerate(state.drawn_visions) for p in _each("vision", [card], letter(place))
    ]
    found += _each("yokai", player.hand, t("page-hand")) + _each("yokai", player.slots, t.who(seat))
    return (
        found
        + _each("crystal", player.crystals[: len(player.slots)], t.who(seat))
        + _each("vision", player.visions, t.who(seat))
    )


def tengu(t: Names, state: State) -> list[Piece]:
    """The cards that it has turned over, the latest first, and then the rest of its ten."""
    assert state.tengu is not None
    played, who = state.tengu.played, t("page-tengu")
    found = _each("tengu", reversed(played), who)
    found += _each("tengu", (card for card in range(len(t.c.tengu.cards)) if card not in played), "")
    rival = state.tengu
    kinds = (*TILE_KINDS, "rock", "bitoku", "yokai")
    hoard = dict(zip(kinds, (*rival.tiles, rival.rocks, rival.bitoku, rival.yokai), strict=True))
    return found + [piece for kind, pieces in hoard.items() for piece in _each(kind, pieces, who)]


def scores(t: Names, state: State) -> list[Piece]:
    return [
        piece for seat, p in enumerate(state.players) for piece in _each("vision", p.visions, t.who(seat))
    ]
