"""Members who are looking for a game, and which of them fit together."""

from collections.abc import Iterator, Sequence

import msgspec

from bot.storage import seeks
from bot.storage.store import Store
from bot.storage.transaction import Transaction
from bot.tables import lobby
from bot.tables.bars import require_not_barred
from bot.tables.model import Actor, Refused, Table
from bot.tables.options import PACES
from bot.tables.persistence import check_person_room
from bot.tables.unreadable import decode_or_none
from games.registry import game_class


class Seek(msgspec.Struct, frozen=True):
    user_id: int
    name: str
    language: str
    # Where they would like the table.
    channel_id: int
    games: tuple[str, ...]
    pace: str
    # None is any number.
    players: int | None
    since: float

    @property
    def expires_at(self) -> float:
        return self.since + PACES[self.pace].lobby_life

    @property
    def actor(self) -> Actor:
        return Actor(self.user_id, self.name, self.language)

    def accepts(self, game: str, pace: str, players: int) -> bool:
        return game in self.games and pace == self.pace and self.players in (None, players)

    def fits(self, table: Table) -> bool:
        """The lobby has, or may yet have, the number of players that is sought."""
        most, seated = lobby.capacity(table), table.seat_of(self.user_id) is not None
        counts = [most] if table.seat_count else range(len(table.seats) + (not seated), most + 1)
        return any(self.accepts(table.game, table.options["pace"], count) for count in counts)


def group_sizes(game: str) -> list[int]:
    return [count for count in game_class(game).player_counts if count > 1]


def groups_for(newest: Seek, others: Sequence[Seek]) -> Iterator[tuple[str, list[Seek]]]:
    """Each game and party that the newest seek completes: the largest first, of those who waited longest."""
    kinds = [(size, game) for game in newest.games for size in group_sizes(game)]
    for size, game in sorted(kinds, key=lambda kind: -kind[0]):
        willing = [each for each in others if each.accepts(game, newest.pace, size)]
        if newest.accepts(game, newest.pace, size) and len(willing) >= size - 1:
            yield game, [*willing[: size - 1], newest]


async def of_server(db: Transaction, guild_id: int, now: float) -> list[Seek]:
    name = f"a seek in server {guild_id}"
    found = [decode_or_none(record, Seek, name) for record in await seeks.of_server(db, guild_id, now)]
    return sorted(filter(None, found), key=lambda seek: seek.since)


async def add(db: Transaction, guild_id: int, seek: Seek) -> None:
    """In place of the member's last one."""
    await require_not_barred(db, guild_id, seek.user_id)
    await check_person_room(db, seek.user_id)
    await seeks.save(db, guild_id, seek.user_id, seek.expires_at, msgspec.json.encode(seek))


async def use_up(guild_id: int, party: Sequence[Seek], db: Transaction, table_id: int) -> None:
    """In the transaction that opens their table, so that no seek makes two."""
    for seek in party:
        if not await seeks.remove(db, guild_id, seek.user_id):
            raise Refused("seek-withdrawn")


async def satisfy(table: Table, user_id: int, db: Transaction, table_id: int) -> None:
    """The user has sat down at this lobby, which ends a seek for one like it."""
    for seek in await of_server(db, table.guild_id, 0):
        if seek.user_id == user_id and seek.fits(table):
            await seeks.remove(db, table.guild_id, user_id)


async def sweep(store: Store, now: float) -> None:
    if await store.read(seeks.any_expired, now):
        await store.write(seeks.remove_expired, now)
