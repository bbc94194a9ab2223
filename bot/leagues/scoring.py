"""Points by place, and the standings with their tie-breaks. Pure."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

# Shares of it are whole at every size of table, also when places are shared.
WIN = 12

# For each player of a game, the place from 0, or None for one who gave it up.
Places = Sequence[int | None]


class Played(NamedTuple):
    """A game that counts. With one player it is a bye."""

    players: Sequence[int]
    places: Places


class Standing(NamedTuple):
    player: int
    # From 1. Those whom no tie-break separates share it.
    rank: int
    points: int
    # The mean, over the opponents met, of their points a game.
    opponents: Fraction
    wins: int


def _share(place: int | None, other: int | None) -> Fraction:
    """Of the point between two players of one game."""
    if place is None or other is None:
        return Fraction(place is not None)
    return Fraction(1 + (place < other) - (place > other), 2)


def points_for(places: Places) -> list[int]:
    """The share of the table that each player beat, times `WIN`. A tie counts half."""
    if len(places) == 1:
        return [WIN]
    return [
        int(WIN * sum(_share(own, other) for other in (*places[:at], *places[at + 1 :])) / (len(places) - 1))
        for at, own in enumerate(places)
    ]


def standings(players: Iterable[int], games: Iterable[Played]) -> list[Standing]:
    """By points, then the opponents' strength, then wins, then the games among those still level."""
    earned: defaultdict[int, list[int]] = defaultdict(list)
    wins: defaultdict[int, int] = defaultdict(int)
    duels: defaultdict[int, list[tuple[int, Fraction]]] = defaultdict(list)
    for game in games:
        seats = list(zip(game.players, game.places, strict=True))
        for (player, place), points in zip(seats, points_for(game.places), strict=True):
            against = [(other, _share(place, its)) for other, its in seats if other != player]
            earned[player].append(points)
            duels[player] += against
            wins[player] += bool(against) and all(share == 1 for _, share in against)
    form = {player: Fraction(sum(points), len(points)) for player, points in earned.items()}

    def figures(player: int) -> tuple[int, Fraction, int]:
        strength = sum((form[other] for other, _ in duels[player]), Fraction()) / (len(duels[player]) or 1)
        return sum(earned[player]), strength, wins[player]

    known = {player: figures(player) for player in players}
    table: list[Standing] = []
    for shared, group in groupby(sorted(known, key=known.__getitem__, reverse=True), known.__getitem__):
        level, above = dict.fromkeys(group), len(table)
        balance = {p: sum(2 * share - 1 for other, share in duels[p] if other in level) for p in level}
        ahead = sorted(balance.values(), reverse=True)
        for player in sorted(level, key=lambda player: -balance[player]):
            table.append(Standing(player, above + 1 + ahead.index(balance[player]), *shared))
    return table
