"""Turns stored rows into a LoadedTable, and a LoadedTable into one transaction."""

import hashlib
import logging
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

import msgspec
from cachetools import LRUCache

from bot.storage import history, open_tables, tables
from bot.storage.history import SavedState
from bot.storage.tables import TableRow
from bot.storage.transaction import Transaction
from bot.tables import upgrade
from bot.tables.bars import require_not_barred
from bot.tables.loaded import RECENT_ENTRIES, LoadedTable
from bot.tables.model import Damaged, Entry, Occupied, Refused, Status, Table
from bot.tables.preferences import decode_preferences
from bot.tables.ratings import record_result
from bot.tables.turns import is_intact, pack, unpack
from bot.tables.unreadable import UNREADABLE
from games.registry import AnyGame, dump_components, edition_names, house_game, stored_game

log = logging.getLogger(__name__)

MAX_TABLES_A_PERSON = 20
MAX_TABLES_A_SERVER = 250

# By the game's name and the hash of its components.
_games: LRUCache[tuple[str, str], AnyGame] = LRUCache(32)


class AsLoaded(NamedTuple):
    """What a commit needs to know of the table as it was."""

    members: dict[int, bool]
    status: Status
    undo_depth: int
    turns: int

    @classmethod
    def of(cls, table: Table) -> "AsLoaded":
        return cls(members_of(table), table.status, table.undo_depth, table.turns)


def members_of(table: Table) -> dict[int, bool]:
    """Everyone whom the table names, and whether they hold a seat."""
    humans = table.humans
    return {person.user_id: index in humans for index, person in enumerate(table.people) if person.user_id}


def _entries(table_id: int, stored: Iterable[bytes]) -> list[Entry]:
    """The game does not depend on its log, so it goes on without an entry that cannot be read."""
    entries = []
    for entry in stored:
        try:
            entries.append(msgspec.json.decode(entry, type=Entry))
        except UNREADABLE as error:
            log.warning("A log entry of table %d is damaged, and is left out: %s", table_id, error)
    return sorted(entries, key=lambda entry: entry.number)


async def read_log(db: Transaction, table_id: int) -> list[Entry]:
    return _entries(table_id, await history.read_log(db, table_id))


def _game_with(table: Table, stored: bytes) -> AnyGame:
    """Many tables share a set, so a house edition stands in for its damaged copy."""
    if hashlib.sha256(stored).hexdigest() == table.components:
        return stored_game(table.game, stored)
    log.warning("The component set %.12s is damaged", table.components)
    for edition in edition_names(table.game).values():
        if (
            hashlib.sha256(dump_components(game := house_game(table.game, edition))).hexdigest()
            == table.components
        ):
            return game
    raise msgspec.DecodeError("its component set is damaged")


async def _game_of(db: Transaction, table: Table) -> AnyGame:
    key = (table.game, table.components)
    if key not in _games:
        _games[key] = _game_with(table, await tables.component_set(db, table.components))
    return _games[key]


async def load(db: Transaction, table_id: int, now: float, spare_state: bytes | None = None) -> LoadedTable:
    """`spare_state` stands in if the table's own state cannot be read."""
    found = await tables.whole_table(db, table_id, RECENT_ENTRIES)
    if found is None:
        raise Refused("unknown-table")
    row = found.row
    try:
        table = msgspec.json.decode(row.record, type=Table)
        match, on_spare_state = None, False
        if row.state is not None:
            game = await _game_of(db, table)
            try:
                match = unpack(game, row.state)
            except UNREADABLE:
                if spare_state is None:
                    raise
                match, on_spare_state = unpack(game, spare_state), True
        records = msgspec.json.decode(found.preferences, type=dict[int, msgspec.Raw])
    except UNREADABLE as error:
        log.warning("Table %d is damaged: %s", table_id, error)
        raise Damaged from error
    preferences = {user_id: decode_preferences(record) for user_id, record in records.items()}
    recent = _entries(table_id, found.recent)
    upgrade.add_defaults(table, now)
    if upgrade.lacks_holders(table):
        upgrade.find_holders(table, await read_log(db, table_id))
    loaded = LoadedTable(
        row.id, row.version, table, match, preferences, now, row.due_at, recent, found.delivery
    )
    loaded.on_spare_state = on_spare_state
    return loaded


async def last_good_turn(db: Transaction, table_id: int, now: float) -> SavedState:
    with suppress(Damaged):
        await load(db, table_id, now)
        raise Refused("not-damaged")
    for saved in reversed(await history.saved_states(db, "turns", table_id)):
        if is_intact(saved.state):
            try:
                await load(db, table_id, now, saved.state)
            except Damaged:
                break
            return saved
    raise Refused("no-good-turn")


async def check_person_room(db: Transaction, user_id: int) -> None:
    if await tables.count_seats(db, user_id) >= MAX_TABLES_A_PERSON:
        raise Refused("person-limit", tables=MAX_TABLES_A_PERSON)


async def check_server_room(db: Transaction, guild_id: int) -> None:
    if await tables.count_open(db, guild_id) >= MAX_TABLES_A_SERVER:
        raise Refused("server-limit", tables=MAX_TABLES_A_SERVER)


async def check_room(db: Transaction, loaded: LoadedTable, before: AsLoaded, newly_seated: list[int]) -> None:
    """Checked inside the transaction, where no other request can race it."""
    table = loaded.table
    if not loaded.id or (before.status == "put-away" and table.is_open):
        newly_seated = newly_seated or ([loaded.actor.user_id] if loaded.actor else [])
        if there := await tables.open_in_channel(db, table.channel_id):
            raise Occupied(there)
        if not table.is_practice:
            await check_server_room(db, table.guild_id)
    if table.is_practice:
        # Nobody can have more than one in their DM, and one second try.
        return
    if not loaded.id and loaded.actor and not loaded.actor.manager:
        hosted = await open_tables.count_organised(db, loaded.actor.user_id)
        if hosted >= MAX_TABLES_A_PERSON:
            raise Refused("organiser-limit", tables=MAX_TABLES_A_PERSON)
    if table.arranged and not loaded.id:
        # One player's other tables must not keep the rest from theirs.
        return
    for user in newly_seated:
        person = table.person_of(user)
        if before.status != "put-away" and not any(person in seat.former for seat in table.seats):
            await require_not_barred(db, table.guild_id, user)
        if person != table.organiser or person in table.humans:
            await check_person_room(db, user)


async def _save_history(db: Transaction, table_id: int, loaded: LoadedTable, before: AsLoaded) -> None:
    table, writes = loaded.table, loaded.writes
    if writes.erase_moves_after is not None:
        await history.erase_moves(db, table_id, writes.erase_moves_after)
    entries = [(entry.number, entry.is_move, msgspec.json.encode(entry)) for entry in writes.entries]
    await history.append_log(db, table_id, entries)
    await history.push(db, "undo", table_id, [each for each in writes.undo if each.number < table.undo_depth])
    if table.undo_depth < before.undo_depth:
        await history.cut(db, "undo", table_id, table.undo_depth)
    await history.push(db, "turns", table_id, writes.turns)
    if table.turns < before.turns:
        await history.cut(db, "turns", table_id, table.turns)


async def save(db: Transaction, loaded: LoadedTable, before: AsLoaded, owed_at: float | None) -> int:
    table, members = loaded.table, members_of(loaded.table)
    await check_room(
        db,
        loaded,
        before,
        [user for user, seated in members.items() if seated and not before.members.get(user)],
    )
    if table.status == "finished" != before.status and not table.is_practice:
        await record_result(db, loaded)
    row = TableRow(
        loaded.id,
        table.guild_id,
        table.channel_id,
        table.game,
        table.is_open,
        loaded.version + 1,
        loaded.due_at,
        owed_at,
        msgspec.json.encode(table),
        pack(loaded.started) if loaded.started else None,
    )
    table_id = await tables.save(db, row)
    if members != before.members:
        await tables.set_members(db, table_id, members)
    if loaded.writes.component_set:
        await tables.keep_component_set(db, table.components, loaded.writes.component_set)
    await _save_history(db, table_id, loaded, before)
    for work in loaded.writes.alongside:
        await work(db, table_id)
    return table_id
