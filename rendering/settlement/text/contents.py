"""The pieces on each page, for asking what they are."""

from collections.abc import Callable, Iterable

from games.settlement.components import MONSTERS
from games.settlement.state import State
from rendering.presenter import Piece
from rendering.settlement.text.names import Names
from rendering.settlement.text.outlook import swapping_artifacts
from rendering.settlement.text.symbols import NUMERALS

MOST_PIECES = 100


def limited(pieces: list[Piece]) -> list[Piece]:
    """An own set can put more kinds of piece on a page than its menus hold."""
    keys = set(list(dict.fromkeys(piece.key for piece in pieces))[:MOST_PIECES])
    return [piece for piece in pieces if piece.key in keys]


def _pieces(kind: str, indexes: Iterable[int | None], where: str = "") -> list[Piece]:
    return [Piece(f"{kind}-{index}", where) for index in indexes if index is not None]


class Contents:
    def __init__(self, names: Names, who: Callable[[int], str], state: State) -> None:
        self.words = names.words
        self.who = who
        self.state = state
        self.seats = range(len(state.players))

    def overview(self) -> list[Piece]:
        boards = [piece for seat in self.seats for piece in self._board(seat)]
        heroes = [piece for seat in self.seats for piece in self._heroes(seat)]
        return [*boards, *self._common(), *heroes]

    def turn(self) -> list[Piece]:
        return [*self._hero_row(), *self.seat_board(self.state.active)]

    def seat_board(self, seat: int) -> list[Piece]:
        return [*self._heroes(seat), *self._board(seat), *self._common()]

    def market(self) -> list[Piece]:
        return [*_pieces("building", self.state.market, self.words("page-market")), *self._hero_row()]

    def artifacts(self) -> list[Piece]:
        held = [piece for seat in self.seats for piece in self._artifact(seat)]
        below = self._hero_row() if swapping_artifacts(self.state) else held
        return [*_pieces("artifact", self.state.artifacts, self.words("page-market")), *below]

    def scores(self) -> list[Piece]:
        return [piece for seat in self.seats for piece in (*self._heroes(seat), *self._town(seat))]

    def _hero_row(self) -> list[Piece]:
        return _pieces("hero", self.state.hero_row, self.words("page-market"))

    def _heroes(self, seat: int) -> list[Piece]:
        return _pieces("hero", self.state.players[seat].heroes, self.who(seat))

    def _artifact(self, seat: int) -> list[Piece]:
        return _pieces("artifact", [self.state.players[seat].artifact], self.who(seat))

    def _grid(self, kind: str, grid: tuple[int | None, ...], seat: int, rows: list[str]) -> list[Piece]:
        return [
            Piece(f"{kind}-{index}", f"{self.who(seat)} ({rows[place // 3]})")
            for place, index in enumerate(grid)
            if index is not None
        ]

    def _town(self, seat: int) -> list[Piece]:
        streets = [self.words("site-street", row=number) for number in "123"]
        return self._grid("building", self.state.players[seat].town, seat, streets)

    def _board(self, seat: int) -> list[Piece]:
        regions = [self.words("site-region", row=numeral) for numeral in NUMERALS]
        land = self._grid("tile", self.state.players[seat].land, seat, regions)
        return [*self._artifact(seat), *self._town(seat), *land]

    def _common(self) -> list[Piece]:
        rival = [Piece("rival-0")] if len(self.seats) == 1 else []
        return [*_pieces("monster", range(len(MONSTERS))), Piece("outpost-0"), *rival]
