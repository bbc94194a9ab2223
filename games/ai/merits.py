"""Finds the pieces of a set that are strictly worse than another."""

from collections.abc import Hashable, Mapping

from msgspec import Struct


class Merits(Struct, frozen=True):
    """What one piece costs and gives."""

    # Only pieces of one kind are compared. Whatever is neither better nor worse, such as a colour, goes here.
    kind: Hashable
    # More is better, so a price is negative. What is left out is 0.
    amounts: Mapping[str, float]

    def worse_than(self, other: "Merits") -> bool:
        if self.kind != other.kind:
            return False
        gaps = [
            other.amounts.get(key, 0) - self.amounts.get(key, 0) for key in {*self.amounts, *other.amounts}
        ]
        return any(gaps) and min(gaps) >= 0


def strictly_worse(pieces: Mapping[str, Merits]) -> dict[str, list[str]]:
    """For each piece that has any, the pieces that are better in some way and worse in none."""
    return {
        key: better
        for key, piece in pieces.items()
        if (better := [other for other, merits in pieces.items() if piece.worse_than(merits)])
    }
