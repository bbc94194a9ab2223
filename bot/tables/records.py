"""A server's finished games and ratings, as far as one person may see them."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.storage import outcomes, people
from bot.storage.outcomes import LATEST, FinishedGame, Finisher, Selection
from bot.storage.people import Rating
from bot.storage.store import Store
from bot.tables import rerating
from bot.tables.loaded import LoadedTable
from bot.tables.model import RatingChange, Refused
from bot.tables.ratings import rating_points

_LARGEST_BATCH = 500


class Viewer(NamedTuple):
    """Sees their own games, and those in the channels that they can see."""

    user_id: int
    can_see: Callable[[int], Awaitable[bool]]

    async def may_see(self, game: FinishedGame) -> bool:
        return game.of(self.user_id) is not None or await self.can_see(game.channel_id)


class HistoryPage(NamedTuple):
    # The latest first.
    games: list[FinishedGame]
    has_earlier: bool
    has_later: bool


def rating_step(game: FinishedGame, finisher: Finisher) -> tuple[int, int] | None:
    """The shown rating before and after, if the game was rated for them and that can be read."""
    if finisher.mu is None or finisher.sigma is None:
        return None
    try:
        before = rerating.skills_before(game)[finisher.user_id]
    except Refused:
        return None
    return rating_points(*before), rating_points(finisher.mu, finisher.sigma)


class Records:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def _batch(self, selection: Selection, number: int, size: int, later: bool) -> list[FinishedGame]:
        found = await self._store.read(outcomes.games_beyond, selection, number, size, later=later)
        if not (lacking := {each.game for each in found if rerating.lacks_ratings(each)}):
            return found
        for game in lacking:
            await self._store.write(rerating.fill_in_first_release, selection.guild_id, game)
        return await self._store.read(outcomes.games_beyond, selection, number, size, later=later)

    async def games(
        self,
        selection: Selection,
        viewer: Viewer,
        limit: int = LATEST,
        beyond: int = LATEST,
        *,
        later: bool = False,
    ) -> list[FinishedGame]:
        """Those before or after the game with that number, the nearest first."""
        seen: list[FinishedGame] = []
        size = min(limit, _LARGEST_BATCH)
        while batch := await self._batch(selection, beyond, size, later):
            for game in batch:
                if await viewer.may_see(game):
                    seen.append(game)
                if len(seen) == limit:
                    return seen
            beyond, size = batch[-1].number, min(4 * size, _LARGEST_BATCH)
        return seen

    async def page(
        self, selection: Selection, viewer: Viewer, length: int, beyond: int = LATEST, *, later: bool = False
    ) -> HistoryPage:
        found = await self.games(selection, viewer, length + 1, beyond, later=later)
        if later and len(found) <= length:
            # The latest page is always a full one.
            return await self.page(selection, viewer, length)
        if later:
            return HistoryPage(found[:length][::-1], has_earlier=beyond > 0, has_later=True)
        if not found and beyond < LATEST:
            return await self.page(selection, viewer, length, 0, later=True)
        return HistoryPage(found[:length], has_earlier=len(found) > length, has_later=beyond < LATEST)

    async def game_at(self, guild_id: int, table_id: int) -> FinishedGame | None:
        return await self._store.read(outcomes.game_at, guild_id, table_id)

    async def channel_of_others_game(self, guild_id: int, table_id: int, user_id: int) -> int | None:
        """None unless the table has a result on that server, and does not name the user."""
        return await self._store.read(outcomes.channel_of_others_game, guild_id, table_id, user_id)

    async def restate(self, loaded: LoadedTable) -> FinishedGame | None:
        """A table keeps the ratings that it announced. This copy gets those that hold after any voiding."""
        table = loaded.table
        if (game := await self.game_at(table.guild_id, loaded.id)) is None:
            return None
        steps = {each.seat: rating_step(game, each) for each in game.finishers if each.rated}
        for index, seat in enumerate(table.seats):
            step = steps.get(index)
            seat.rating = RatingChange(*step, seat.rating.games) if step and seat.rating else None
        return game

    async def rating(self, guild_id: int, game: str, user_id: int) -> Rating | None:
        return await self._store.read(people.rating, guild_id, game, user_id)

    async def leaders(self, guild_id: int, game: str, limit: int) -> list[Rating]:
        return await self._store.read(people.leaders, guild_id, game, limit)

    async def place_of(self, guild_id: int, game: str, user_id: int) -> int:
        return await self._store.read(people.place_of, guild_id, game, user_id)
