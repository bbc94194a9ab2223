"""All that a table's messages are made from, read in one transaction."""

from dataclasses import dataclass

import msgspec
from msgspec import Struct

from bot.storage import tables
from bot.storage.database import Connection
from bot.tables import store
from bot.tables.model import Entry, Table
from bot.tables.naming import table_presenter
from bot.tables.service import Tables
from bot.tables.sitting import Sitting
from rendering.registry import AnyPresenter

RECENT_ENTRIES = 120


class Post(Struct):
    """A table message. It was posted with the log entries after `log_from`, up to `log_to`."""

    message_id: int
    call: int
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

    board: Post | None = None
    posts: int = 0
    # By person.
    panels: dict[int, DirectPanel] = {}
    hands: dict[int, int] = {}
    # The waits whose alert has gone out, and the last notice that has.
    alerted: list[int] = []
    notice: int = 0
    failures: int = 0


@dataclass
class Scene:
    sitting: Sitting
    delivery: Delivery
    recent: list[Entry]

    @property
    def table(self) -> Table:
        return self.sitting.table

    @property
    def link(self) -> str:
        board = self.delivery.board
        channel = f"https://discord.com/channels/{self.table.guild_id}/{self.table.channel_id}"
        return f"{channel}/{board.message_id}" if board else channel

    def presenter(self, language: str) -> AnyPresenter:
        match = self.sitting.started
        return table_presenter(self.table, match.game if match else None, language)

    def entries(self, after: int, through: int | None = None) -> list[Entry]:
        return [e for e in self.recent if e.number > after and (through is None or e.number <= through)]

    def board_span(self) -> tuple[int, int]:
        """`log_from` and `log_to` of the table message that is called for now."""
        board = self.delivery.board
        if board and board.call == self.table.call:
            return board.log_from, board.log_to
        return board.log_to if board else 0, self.table.log_length


def _read(db: Connection, service: Tables, table_id: int, now: float) -> Scene:
    sitting = service.loader.load(db, table_id, now)
    try:
        delivery = msgspec.json.decode(tables.delivery(db, table_id) or b"{}", type=Delivery)
    except msgspec.DecodeError:
        delivery = Delivery()
    seen = [seat.seen for seat in sitting.table.seats if seat.person is not None]
    after = min([delivery.board.log_from if delivery.board else 0, *seen])
    return Scene(sitting, delivery, store.read_log(db, table_id, after, RECENT_ENTRIES))


async def read_scene(service: Tables, table_id: int) -> Scene:
    return await service.database.read(_read, service, table_id, service.clock())
