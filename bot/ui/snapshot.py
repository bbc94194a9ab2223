"""All that a table's messages are made from."""

from dataclasses import dataclass, field
from typing import Any

from bot.tables.loaded import LoadedTable
from bot.tables.model import Entry, Table
from bot.tables.naming import table_presenter
from bot.ui.delivery.record import Delivery
from games.core import View
from rendering.registry import AnyPresenter


@dataclass
class TableSnapshot:
    loaded: LoadedTable
    delivery: Delivery
    _presenters: dict[str, AnyPresenter] = field(default_factory=dict)

    @property
    def table(self) -> Table:
        return self.loaded.table

    @property
    def link(self) -> str:
        """To the table message if that is known to be there, and otherwise to its channel."""
        board = self.delivery.board
        if board and board.seen and not board.deleted and board.channel_id == self.table.channel_id:
            return f"{self.channel_link}/{board.message_id}"
        return self.channel_link

    @property
    def channel_link(self) -> str:
        return f"https://discord.com/channels/{self.table.guild_id or '@me'}/{self.table.channel_id}"

    def presenter(self, language: str) -> AnyPresenter:
        if language not in self._presenters:
            match = self.loaded.started
            self._presenters[language] = table_presenter(self.table, match.game if match else None, language)
        return self._presenters[language]

    def view_for(self, user_id: int) -> View[Any]:
        return self.loaded.match.view(self.table.seat_of(user_id))

    def entries(self, after: int, through: int | None = None) -> list[Entry]:
        return [
            e for e in self.loaded.recent if e.number > after and (through is None or e.number <= through)
        ]

    def board_span(self) -> tuple[int, int]:
        """`log_from` and `log_to` of the table message that is called for now."""
        board = self.delivery.board
        if board and board.board_number == self.table.board_number:
            return board.log_from, board.log_to
        return board.log_to if board else 0, self.table.log_length
