"""What a review finds, as data that can be stored, and worded later in any language."""

from typing import Literal

from msgspec import Struct

from games.core import Event, Option

# A line of the seat's score, one of `Adviser.tallies`, or the rivals' mean score.
Measure = Literal["score", "tally", "rivals"]


class Difference(Struct, frozen=True):
    """How much more of something one move leaves than another does, on average."""

    measure: Measure
    key: str
    amount: float
    helps: bool


class Play(Struct, frozen=True):
    """A seat's options up to the end of its turn, or up to the first that reveals something."""

    options: tuple[Option, ...]
    # What the seat does by them, whatever is drawn. For a suggestion, what it would go on to do as well.
    events: tuple[Event, ...]


class Contrast(Struct, frozen=True):
    """One move against another. Points are those of the final margin over the rivals' average."""

    points: float
    # Half of the 95% interval.
    noise: float
    # Whether the points are beyond the noise, and enough to mention.
    clear: bool
    # At the end of the turn, and some turns later. The most telling come first.
    at_once: tuple[Difference, ...] = ()
    later: tuple[Difference, ...] = ()
    # When that is, for the game's message `advice-later`. None for the end of the game.
    horizon: int | None = None


class Verdict(Struct, frozen=True):
    # The index of the frame that the turn began in.
    frame: int
    seat: int
    # `Game.dump` of the seat's view as it chose, which is within the turn if something was revealed before.
    known: bytes
    played: Play
    # For a mistake what was better, and for the best turn the next best.
    other: Play
    # The better of the two against the worse.
    contrast: Contrast


class TurningPoint(Struct, frozen=True):
    # The index of the frame that the turn led to.
    frame: int
    # Who moved, or None if all did at once.
    mover: int | None
    # Whose chance changed: the mover's, or the one that changed most.
    seat: int
    before: float
    after: float


class Review(Struct, frozen=True):
    seat: int
    # For each frame, each seat's chance to win.
    chances: list[list[float]]
    # In the order of play.
    turning_points: list[TurningPoint]
    # Up to three, the costliest first. All of them are clear, so with none there was no clear mistake.
    mistakes: list[Verdict]
    best: Verdict | None
    # The mean points given away in a judged turn.
    loss: float
    judged: int
    # The seat's own turns that could not be told from what is stored.
    unjudged: int


class Retry(Struct, frozen=True):
    """A second try at a mistake."""

    tried: Play
    # Which of the two it comes to the same as, if either.
    repeats: Literal["played", "suggested"] | None
    over_played: Contrast
    over_suggested: Contrast


class Suggestion(Struct, frozen=True):
    """One of a hint's turns."""

    # Its options go as far as the main choice. Its events are the whole turn's, if there is more to it.
    play: Play
    # Worded by the game's message `motive-KEY`.
    motive: str
    # What it changes for the seat, for the better.
    gains: tuple[Difference, ...] = ()
    # For all but the first suggestion, how it compares with that.
    contrast: Contrast | None = None
