"""Turns stored rows into a Sitting, and a Sitting into one transaction."""

import logging
import zlib

import msgspec
from cachetools import LRUCache

from bot.storage import history, people, tables
from bot.storage.database import Connection
from bot.storage.tables import TableRow
from bot.tables.model import Damaged, Entry, Occupied, Refused, Table
from bot.tables.preferences import Preferences
from bot.tables.ratings import record_result
from bot.tables.sitting import Sitting, pack, unpack
from games.registry import AnyGame, game_class

log = logging.getLogger(__name__)

MAX_TABLES_A_PERSON = 20
MAX_TABLES_A_SERVER = 250

UNREADABLE = (msgspec.DecodeError, zlib.error, UnicodeDecodeError, TypeError, ImportError)


def read_preferences(db: Connection, user_ids: list[int]) -> dict[int, Preferences]:
    stored = people.preferences(db, user_ids)
    return {user: msgspec.json.decode(record, type=Preferences) for user, record in stored.items()}


def read_log(db: Connection, table_id: int, after: int = 0, last: int = -1) -> list[Entry]:
    return [msgspec.json.decode(entry, type=Entry) for entry in history.read_log(db, table_id, after, last)]


def members_of(table: Table) -> dict[int, bool]:
    """Everyone whom the table names, and whether they hold a seat."""
    humans = table.humans
    return {person.user_id: index in humans for index, person in enumerate(table.people) if person.user_id}


class Loader:
    """Used only on the database's reading thread."""

    def __init__(self) -> None:
        self._games: LRUCache[tuple[str, str], AnyGame] = LRUCache(32)

    def load(self, db: Connection, table_id: int, now: float) -> Sitting:
        row = tables.by_id(db, table_id)
        if row is None or not (row.record or row.is_open):
            raise Refused("unknown-table")
        try:
            table = msgspec.json.decode(row.record, type=Table)
            match = None if row.state is None else unpack(self._game(db, table), row.state)
        except UNREADABLE as error:
            log.warning("Table %d is damaged: %s", table_id, error)
            raise Damaged from error
        preferences = read_preferences(db, list(members_of(table)))
        return Sitting(row.id, row.version, table, match, preferences, now, row.due_at)

    def _game(self, db: Connection, table: Table) -> AnyGame:
        key = (table.game, table.components)
        if key not in self._games:
            rules = game_class(table.game)
            data = tables.component_set(db, table.components)
            self._games[key] = rules(msgspec.json.decode(data, type=rules.components_type))
        return self._games[key]


def _check_room(db: Connection, sitting: Sitting, newly_seated: list[int]) -> None:
    """Checked inside the transaction, where no other request can race it."""
    table = sitting.table
    if not sitting.id:
        if (there := tables.latest_in_channel(db, table.channel_id)) and there.is_open:
            raise Occupied(there.id)
        if tables.count_open(db, table.guild_id) >= MAX_TABLES_A_SERVER:
            raise Refused("server-limit", tables=MAX_TABLES_A_SERVER)
    if any(tables.count_seats(db, user) >= MAX_TABLES_A_PERSON for user in newly_seated):
        raise Refused("person-limit", tables=MAX_TABLES_A_PERSON)


def save(
    db: Connection,
    sitting: Sitting,
    members_before: dict[int, bool],
    *,
    just_finished: bool,
    due_at: float | None,
    owed_at: float,
) -> int:
    table, writes, members = sitting.table, sitting.writes, members_of(sitting.table)
    _check_room(
        db, sitting, [user for user, seated in members.items() if seated and not members_before.get(user)]
    )
    row = TableRow(
        sitting.id,
        table.guild_id,
        table.channel_id,
        table.game,
        table.is_open,
        sitting.version + 1,
        due_at,
        owed_at,
        msgspec.json.encode(table),
        pack(sitting.started) if sitting.started else None,
    )
    table_id = tables.save(db, row)
    if members != members_before:
        tables.set_members(db, table_id, members)
    if writes.component_set:
        tables.keep_component_set(db, table.components, writes.component_set)
    if writes.erase_moves_after is not None:
        history.erase_moves(db, table_id, writes.erase_moves_after)
    history.append_log(db, table_id, [(e.number, e.is_move, msgspec.json.encode(e)) for e in writes.entries])
    history.push(db, "undo", table_id, writes.undo)
    history.cut(db, "undo", table_id, table.undo_depth)
    if writes.turns:
        history.push(db, "turns", table_id, writes.turns)
        history.cut(db, "turns", table_id, table.turns)
    if just_finished:
        record_result(db, sitting)
    return table_id
