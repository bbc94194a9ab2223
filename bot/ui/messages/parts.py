"""The parts that a message is made of."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from rendering.kit.canvas import Canvas
from rendering.offering import MENU_LENGTH as MENU_LENGTH
from rendering.offering import ROW_LENGTH as ROW_LENGTH

MAX_TEXT = 4000


@dataclass(frozen=True)
class Text:
    markup: str
    # When a message is too long, the texts with the highest value give up lines first.
    spare: int = 0
    # A log gives up its oldest lines, and anything else its last.
    keep_end: bool = False


@dataclass(frozen=True)
class Picture:
    """Drawn only when it is sent. Equal keys mean equal pictures. Up to ten in a row share a gallery."""

    key: str
    alt: str
    # It is pickled for another process: a `partial` of a function or a presenter's method, with plain data.
    draw: Callable[[], Canvas] = field(repr=False)


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes = field(repr=False)
    # With alt text it is shown as a picture, and without as a file.
    alt: str = ""


@dataclass(frozen=True)
class Button:
    id: str
    label: str
    emoji: str = ""
    style: str = "plain"
    disabled: bool = False
    # A button that leads somewhere has no id.
    url: str = ""


@dataclass(frozen=True)
class Buttons:
    """As many rows as they need."""

    buttons: Sequence[Button]


@dataclass(frozen=True)
class Item:
    value: str
    label: str
    detail: str = ""
    emoji: str = ""


@dataclass(frozen=True)
class Menu:
    id: str
    placeholder: str
    items: Sequence[Item]


@dataclass(frozen=True)
class Divider:
    pass


Part = Text | Picture | Upload | Buttons | Menu | Divider


@dataclass(frozen=True)
class Message:
    parts: Sequence[Part]
    # With an accent, the message is framed and striped in that colour.
    accent: int | None = None

    @classmethod
    def of(cls, *markup: str) -> "Message":
        return cls([Text("\n".join(markup), spare=1)])

    @property
    def has_picture(self) -> bool:
        return any(isinstance(part, Picture) for part in self.parts)

    def digest(self) -> str:
        """Tells whether a message that is already there needs an edit."""
        return self._digest

    @cached_property
    def _digest(self) -> str:
        return fingerprint(repr(self).encode())


def fingerprint(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=12).hexdigest()
