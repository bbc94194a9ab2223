"""Try again: a turn of a game that is over, played anew at a table of its own, and compared."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from bot.storage import tables as stored_tables
from bot.storage.errors import StorageFailed
from bot.tables import endings, service
from bot.tables.archive import read_turns
from bot.tables.loaded import LoadedTable
from bot.tables.locks import Locks
from bot.tables.model import STAND_IN, Actor, Damaged, Note, Refused, Seat, SecondTry, Stale, own_place
from bot.tables.naming import table_presenter
from bot.tables.review_workers import compare
from bot.tables.reviews import ReviewKey, Reviews
from bot.tables.service import Tables
from bot.tables.tasks import cancel_all
from bot.tables.turns import begin_turn
from games.ai.review.results import Review, Verdict
from games.ai.review.retry import retry_state
from games.core import Match
from rendering.advice.review import retry_section
from rendering.words import Words

log = logging.getLogger(__name__)


def mistake_in(review: Review | None, turn: int) -> Verdict | None:
    return next((each for each in review.mistakes if each.frame == turn), None) if review else None


def _prepare(loaded: LoadedTable, actor: Actor, source: LoadedTable, verdict: Verdict) -> None:
    """Nobody else is named: the computer takes the other people's seats."""
    table, played, game = loaded.table, source.table, source.match.game
    table.options |= played.options | {"language": actor.language, "rated": "off", "hints": "on"}
    table.second_try = SecondTry(source.id, verdict.frame)
    table.seats = [Seat(computer=seat.computer or STAND_IN) for seat in played.seats]
    table.seats[verdict.seat] = Seat(person := loaded.register(actor))
    table.status, table.rated, table.components = "playing", False, played.components
    table.computer_seed = service.fresh_seed()
    loaded.started = Match(game, retry_state(game, verdict, service.fresh_seed()))
    loaded.pressed(actor)
    loaded.note(Note("second-try", person))
    begin_turn(loaded)


def play_on(loaded: LoadedTable, actor: Actor, token: int) -> None:
    table, seat = loaded.table, loaded.require_seat(actor)
    if not (table.second_try and table.stops_to_compare and token == table.seats[seat].token):
        raise Stale
    table.second_try.played_on = True
    loaded.pressed(actor)


class SecondTries:
    def __init__(self, tables: Tables, reviews: Reviews) -> None:
        self._tables = tables
        self._reviews = reviews
        self._opening = Locks()
        self._one_worker = asyncio.Lock()
        self._comparing: dict[int, asyncio.Task[None]] = {}
        self._closed = False
        tables.changed.subscribe(self._on_change)

    async def open(
        self, actor: Actor, source: LoadedTable, verdict: Verdict, confirm: Callable[[], None]
    ) -> LoadedTable:
        """It ends the actor's last one. If they have played on in that, `confirm` may raise first."""
        async with self._opening[actor.user_id]:
            if last := await self._tables.store.read(stored_tables.open_in_channel, own_place(actor.user_id)):
                await self._end(last, confirm)
            return await self._tables.open_unplaced(
                actor, source.table, lambda loaded: _prepare(loaded, actor, source, verdict)
            )

    async def _end(self, table_id: int, confirm: Callable[[], None]) -> None:
        try:
            async with self._tables.change(table_id) as loaded:
                if loaded.table.second_try and loaded.table.second_try.played_on:
                    confirm()
                endings.end(loaded, Note("second-try-over"))
        except Damaged:
            await self._tables.store.write(stored_tables.discard, table_id)

    def _on_change(self, loaded: LoadedTable) -> None:
        if loaded.table.owes_comparison and loaded.id not in self._comparing and not self._closed:
            self._comparing[loaded.id] = asyncio.create_task(self._run(loaded.id))

    async def _run(self, table_id: int) -> None:
        try:
            # The table may have been taken back, ended or deleted while it waited.
            with suppress(Refused):
                async with self._one_worker:
                    await self._compare(await self._tables.read(table_id))
        # The comparison stays owed, so the timers try again.
        except StorageFailed as error:
            log.warning("The comparison at table %d could not be saved: %s", table_id, error)
        finally:
            del self._comparing[table_id]

    async def _compare(self, asked: LoadedTable) -> None:
        if not asked.table.owes_comparison:
            return
        try:
            said = await self._worded(asked)
        except StorageFailed:
            raise
        except Exception as error:
            log.warning("The second try at table %d could not be compared: %r", asked.id, error)
            said = []
        async with self._tables.change(asked.id) as loaded:
            table = loaded.table
            if not table.second_try or table.common_token != asked.table.common_token:
                raise Stale
            table.second_try.comparison = said or [Words(table.language)("second-try-not-compared")]

    async def _worded(self, loaded: LoadedTable) -> list[str]:
        table = loaded.table
        assert table.second_try
        review = await self._reviews.find(ReviewKey(table.second_try.table, table.people[0].user_id or 0))
        if (verdict := mistake_in(review, table.second_try.turn)) is None:
            return []
        if (retry := await compare((await read_turns(self._tables, loaded)).for_worker(), verdict)) is None:
            return []
        section = retry_section(table_presenter(table, loaded.match.game, table.language), verdict, retry)
        return [section.title, *section.lines]

    async def close(self) -> None:
        self._closed = True
        await cancel_all(self._comparing.values())
