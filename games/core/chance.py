"""The one source of randomness and of reveals, and so of the undo barrier."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")

_MASK = (1 << 64) - 1


class Chance(Struct, gc=False):
    """A SplitMix64 stream: one integer, so it is saved and copied with the state.

    `reveals` counts the times somebody learnt something hidden. A press that raises it cannot be undone.
    """

    stream: int = 0
    reveals: int = 0

    @classmethod
    def seeded(cls, seed: int) -> "Chance":
        return cls(seed & _MASK)

    def copy(self) -> "Chance":
        return Chance(self.stream, self.reveals)

    def below(self, bound: int) -> int:
        """A number in range(bound) that nobody is shown, or that is part of the set-up."""
        self.stream = mixed = (self.stream + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((mixed ^ (mixed >> 31)) * bound) >> 64

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, pile: list[T]) -> None:
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]

    def draw(self, pile: list[T]) -> T:
        """Take the top of a face-down pile, which is the end of the list."""
        self.reveals += 1
        return pile.pop()

    def draw_blind(self, bag: list[T]) -> T:
        """Take any piece from a bag."""
        self.reveals += 1
        return bag.pop(self.below(len(bag)))

    def reveal(self, secret: T) -> T:
        """Turn over something that the acting seat has not seen, such as a rival's card."""
        self.reveals += 1
        return secret
