"""What Discord has been given of a table. It is stored as JSON, so a new field needs a default."""

import msgspec
from msgspec import Struct, field

from bot.tables.model import Notice

# The time of a retry that is not to be made. JSON has no infinity.
NEVER = 1e18


class PostedBoard(Struct, omit_defaults=True):
    """A table message. It was posted with the log entries after `log_from`, up to `log_to`."""

    message_id: int
    board_number: int = field(name="call")
    log_from: int
    log_to: int
    digest: str
    # The key of its picture.
    picture: str = ""
    channel_id: int = 0
    pinged: list[int] = []
    # It is still the plain line that carried the ping.
    line_only: bool = False
    deleted: bool = False
    # It has been there since the bot began listening, so a link to it leads somewhere.
    seen: bool = False


class DirectPanel(Struct):
    channel_id: int
    message_id: int
    digest: str
    # The occasion for which it was last brought up to date.
    occasion: str = ""
    line_only: bool = False


class PostedNotice(Struct):
    """Kept while it has yet to be filled in, or shows an open vote."""

    channel_id: int
    message_id: int
    notice: Notice
    people: list[int]
    seat: int | None
    pinged: list[int]
    digest: str = ""


class Retry(Struct):
    failures: int
    at: float
    # Discord has refused, and not merely failed.
    refused: bool


class Delivery(Struct):
    """What Discord has been given. Whatever else the table calls for is still owed."""

    board: PostedBoard | None = None
    posts: int = 0
    # The last few boards that have shrunk to their lines, and the last log entry whose take-back they show.
    shrunk: list[PostedBoard] = []
    taken_back_to: int = 0
    # By person.
    panels: dict[int, DirectPanel] = {}
    hands: dict[int, int] = {}
    # For a person and what they are waited on for, the number of the last alert that they have had.
    told: dict[str, int] = {}
    # By the name of a destination.
    notices: dict[str, list[PostedNotice]] = {}
    retries: dict[str, Retry] = {}
    # What the players have been told that the channel lacks.
    advice: str = ""
    channel_gone: bool = False
    # Format 1 has these in place of `told`: the waits whose alert has gone out, and the last notice that has.
    alerted: list[int] = []
    notice: int = 0


def read_delivery(stored: bytes, channel_id: int) -> Delivery:
    """If the record is damaged, everything is simply sent again."""
    try:
        delivery = msgspec.json.decode(stored, type=Delivery)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return Delivery()
    if board := delivery.board:
        board.seen, board.channel_id = False, board.channel_id or channel_id
    return delivery
