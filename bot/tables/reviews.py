"""The queue of reviews. They are made one at a time, and kept."""

import asyncio
import logging
import zlib
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import msgspec

from bot.storage import reviews
from bot.storage.errors import StorageFailed
from bot.storage.reviews import ONLOOKERS
from bot.tables.archive import Archive, open_archive
from bot.tables.model import Refused, Table
from bot.tables.review_workers import NO_SEAT, make_review
from bot.tables.service import GRACE_SECONDS, Tables
from bot.tables.unreadable import UNREADABLE
from games.ai.review.results import Review

log = logging.getLogger(__name__)

# At half a minute each, the last is ready within the 15 minutes of its interaction.
MAX_QUEUED = 20
MAX_QUEUED_A_PERSON = 2
ATTEMPTS = 3


class ReviewKey(NamedTuple):
    table_id: int
    user_id: int

    @classmethod
    def of(cls, table_id: int, table: Table, user_id: int) -> "ReviewKey":
        """A player gets the review of their own turns, and anybody else the chart alone."""
        return cls(table_id, ONLOOKERS if table.seat_played(user_id) is None else user_id)


class Progress(NamedTuple):
    ahead: int
    # In steps of 10, so that a message needs few edits.
    percent: int


@dataclass
class _Job:
    asker: int
    share: float = 0.0


def _others_turns(found: Archive, user_id: int, seat: int) -> list[int]:
    """Those in which the seat was moved by somebody else: a stand-in, or whoever held it before or after."""
    table = found.loaded.table
    holder, person = table.seats[seat], table.person_of(user_id)
    return [
        index
        for index, frame in enumerate(found.frames[1:])
        if any(
            holder.holder_at(entry.number) != person and any(event.seat == seat for event in entry.events)
            for entry in frame.entries
        )
    ]


class Reviews:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._store = tables.store
        # In the order of asking. The first is being made.
        self._queue: dict[ReviewKey, _Job] = {}
        self._asking = asyncio.Lock()
        self._moved = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._take_up_at, self._taken_up = 0.0, False
        self._closed = False

    async def find(self, key: ReviewKey) -> Review | None:
        """One that cannot be read, such as another release's, counts as not made."""
        record = await self._store.read(reviews.find, *key)
        with suppress(*UNREADABLE):
            return msgspec.json.decode(zlib.decompress(record), type=Review) if record else None
        return None

    async def made(self, key: ReviewKey, found: Archive) -> Review | None:
        """It counts turns by their place, so it no longer fits if one has since been damaged."""
        review = await self.find(key)
        return review if review and len(review.chances) == len(found.frames) else None

    async def ask(self, key: ReviewKey, found: Archive, asker: int) -> Review | None:
        """The review if it has been made. Otherwise it is in the queue, and once only."""
        async with self._asking:
            if key in self._queue:
                return None
            if review := await self.made(key, found):
                return review
            if sum(job.asker == asker for job in self._queue.values()) >= MAX_QUEUED_A_PERSON:
                raise Refused("own-reviews-queued", count=MAX_QUEUED_A_PERSON)
            if len(self._queue) >= MAX_QUEUED:
                raise Refused("reviews-queued")
            await self._store.write(reviews.ask, *key)
            self._add(key, asker)
        return None

    async def run_round(self) -> float | None:
        """Take up what the last run of the bot left unmade, after the tables. Returns when to call again."""
        if self._taken_up:
            return None
        async with self._asking:
            owed, now = await self._store.read(reviews.owed), self._tables.clock()
            self._take_up_at = self._take_up_at or now + GRACE_SECONDS
            if owed and now < self._take_up_at:
                return self._take_up_at
            for table_id, user_id in owed:
                self._add(ReviewKey(table_id, user_id), user_id)
        self._taken_up = True
        return None

    def _add(self, key: ReviewKey, asker: int) -> None:
        if not self._closed:
            self._queue.setdefault(key, _Job(asker))
            self._task = self._task or asyncio.create_task(self._run())

    def progress(self, key: ReviewKey) -> Progress | None:
        """None once it has left the queue, made or not."""
        job = self._queue.get(key)
        return Progress(list(self._queue).index(key), int(job.share * 10) * 10) if job else None

    async def follow(self, key: ReviewKey, known: Progress) -> AsyncIterator[Progress]:
        """Each change. A slow reader gets only the latest."""
        while progress := self.progress(key):
            if progress == known:
                await self._moved.wait()
            else:
                yield (known := progress)

    def _announce(self) -> None:
        self._moved.set()
        self._moved = asyncio.Event()

    async def _run(self) -> None:
        while key := next(iter(self._queue), None):
            if not await self._make(key):
                with suppress(StorageFailed):
                    await self._store.write(reviews.drop, *key)
            del self._queue[key]
            self._announce()
        self._task = None

    async def _make(self, key: ReviewKey) -> bool:
        for attempt in range(1, ATTEMPTS + 1):
            try:
                record = zlib.compress(msgspec.json.encode(await self._review(key)))
                await self._store.write(reviews.keep, *key, record)
            except Refused:
                # The table or its player has been deleted since.
                break
            except Exception as error:
                last = attempt == ATTEMPTS
                log.warning("The review of table %d failed: %r", key.table_id, error, exc_info=last)
            else:
                return True
        return False

    async def _review(self, key: ReviewKey) -> Review:
        def report(share: float) -> None:
            self._queue[key].share = share
            self._announce()

        found = await open_archive(self._tables, key.table_id)
        if key.user_id == ONLOOKERS:
            return await make_review(found.for_worker(), NO_SEAT, [], report)
        if (seat := found.loaded.table.seat_played(key.user_id)) is None:
            raise Refused("spectator")
        return await make_review(found.for_worker(), seat, _others_turns(found, key.user_id, seat), report)

    async def close(self) -> None:
        """What is cut off is made at the next start."""
        self._closed = True
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
