"""What happened, as data. The log, the marks on pictures and exports are all made from events."""

from msgspec import Struct


class Event(Struct, frozen=True, array_like=True, gc=False):
    """Events are stored for good, so each must be enough to word its own log line."""

    kind: str
    seat: int | None = None
    args: tuple[int, ...] = ()
    # The only seat that may know of this, or None for everyone.
    audience: int | None = None

    def visible_to(self, seat: int | None) -> bool:
        return self.audience is None or self.audience == seat
