"""Which messages a person needs on the screen after a press, and which they are done with."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class VisibleMessage:
    id: int
    private: bool
    # The kinds of its controls, such as `move`.
    kinds: frozenset[str]

    @property
    def is_panel(self) -> bool:
        return self.private and "hand" in self.kinds

    @property
    def is_reply(self) -> bool:
        return self.private and not self.is_panel


@dataclass(frozen=True)
class LastPress:
    """A press or a command. Messages with an id above `newest_before` came of it."""

    message_id: int | None
    newest_before: int

    def touched(self, message: VisibleMessage) -> bool:
        return message.id == self.message_id or message.id > self.newest_before


def outdated(messages: Sequence[VisibleMessage], press: LastPress) -> list[VisibleMessage]:
    """Private replies that the person has moved on from. The bot removes old panels itself."""
    return [message for message in messages if message.is_reply and not press.touched(message)]


def in_play(messages: Sequence[VisibleMessage], press: LastPress) -> VisibleMessage | None:
    """Where the game goes on: best where the person just pressed, and otherwise as far down as possible."""
    pressed = [message for message in messages if message.id == press.message_id]
    opened = [message for message in messages if message.is_panel and message.id > press.newest_before]
    # A hint has a move too, but the game goes on without it.
    movable = [
        message for message in (*messages, *pressed) if "move" in message.kinds and not message.is_reply
    ]
    tables = [message for message in messages if not message.private and message.kinds & {"join", "look"}]
    # A panel stays in view for as long as it is all that has changed: after a refresh, or a queued move.
    reposted = any(table.id > press.newest_before for table in tables)
    kept = [message for message in pressed if message.is_panel and not reposted]
    return next(reversed(opened or movable or kept or tables), None)


def answer(messages: Sequence[VisibleMessage], press: LastPress) -> VisibleMessage | None:
    """The private reply that the press brought or turned."""
    return next(
        (message for message in reversed(messages) if message.is_reply and press.touched(message)), None
    )
