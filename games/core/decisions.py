"""What a seat is asked, and what it may answer."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct


class Option(Struct, frozen=True, array_like=True, gc=False):
    """One answer to a decision. What `args` mean is up to its kind."""

    kind: str
    args: tuple[int, ...] = ()


END_TURN = Option("end_turn")


class Decision(Struct, frozen=True):
    """What one seat faces now."""

    kind: str
    # The ways forward, in a stable order. Empty only for a seat that has finished its draft.
    options: Sequence[Option]
    # Only this seat may see the options, so they never appear on the table message.
    secret: bool = False
    # Ask even when there is one option, because skipping would tell the others something secret.
    always_ask: bool = False
    # Ways to change one's own draft in a simultaneous phase. Computer players do not use them.
    revisions: Sequence[Option] = ()

    @property
    def offered(self) -> tuple[Option, ...]:
        return (*self.options, *self.revisions)


class Refusal(Struct, frozen=True):
    """Something that is not on offer, with the reason given by the check that ruled it out."""

    option: Option
    reason: str
    args: tuple[int, ...] = ()


# One check yields both what is on offer and what is not, so that the two cannot disagree.
Offers = Iterator[Option | Refusal]


def allowed(offers: Iterable[Option | Refusal]) -> list[Option]:
    return [offer for offer in offers if isinstance(offer, Option)]


def refused(offers: Iterable[Option | Refusal]) -> list[Refusal]:
    return [offer for offer in offers if isinstance(offer, Refusal)]


class Due(Struct, frozen=True):
    """A queued move whose time has come: the options to apply, in order."""

    options: tuple[Option, ...]


class Cancelled(Struct, frozen=True):
    """A queued move that no longer fits. The reason is worded by the game's message `cancelled-REASON`."""

    reason: str


class IllegalOption(Exception):
    """The seat was not offered this option."""
