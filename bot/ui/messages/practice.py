"""A practice table's one message: its lobby, its player's panel, and then its result."""

from bot.tables.component_sets import ComponentSets
from bot.ui.messages.board import table_message
from bot.ui.messages.panel import panel_for
from bot.ui.messages.parts import Message
from bot.ui.snapshot import TableSnapshot


def practice_message(snapshot: TableSnapshot, sets: ComponentSets, page: int = 0) -> Message:
    table = snapshot.table
    if table.status != "playing":
        return table_message(snapshot, sets)
    return panel_for(snapshot, table.people[0].user_id or 0, table.language, asked=True, page=page)
