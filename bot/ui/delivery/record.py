"""What Discord has been given of a table. It is stored as JSON, so a new field needs a default."""

import msgspec
from msgspec import Struct, field


class PostedBoard(Struct):
    """A table message. It was posted with the log entries after `log_from`, up to `log_to`."""

    message_id: int
    board_number: int = field(name="call")
    log_from: int
    log_to: int
    digest: str
    # The key of its picture.
    picture: str = ""


class DirectPanel(Struct):
    channel_id: int
    message_id: int
    digest: str


class Delivery(Struct):
    """What Discord has been given. Whatever else the table calls for is still owed."""

    board: PostedBoard | None = None
    posts: int = 0
    # By person.
    panels: dict[int, DirectPanel] = {}
    hands: dict[int, int] = {}
    # The waits whose alert has gone out, and the last notice that has.
    alerted: list[int] = []
    notice: int = 0
    failures: int = 0


def read_delivery(stored: bytes) -> Delivery:
    """If the record is damaged, everything is simply sent again."""
    try:
        return msgspec.json.decode(stored, type=Delivery)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return Delivery()
