"""Working ratings out again: to void a result, and for the first release, which kept only the latest."""

import asyncio
from collections.abc import Sequence

import msgspec

from bot.storage import outcomes, people
from bot.storage.outcomes import FinishedGame, Finisher, Selection
from bot.storage.transaction import Transaction
from bot.tables.model import Refused
from bot.tables.ratings import NEWCOMER, RatedSeat, rate
from bot.tables.unreadable import decode_or_none

# Mu and sigma, by user.
Skills = dict[int, tuple[float, float]]


def _entrants(game: FinishedGame) -> list[RatedSeat]:
    found = decode_or_none(game.entrants or b"[]", list[RatedSeat], f"the ratings at table {game.table_id}")
    if found is None:
        raise Refused("ratings-damaged")
    return found


def lacks_ratings(game: FinishedGame) -> bool:
    return game.rated and game.entrants is None


def _rated_users(game: FinishedGame) -> dict[int, int]:
    """By seat."""
    return {each.seat: each.user_id for each in game.finishers if each.rated and each.seat is not None}


def skills_before(game: FinishedGame) -> Skills:
    entrants = _entrants(game)
    return {user: (entrants[seat].mu, entrants[seat].sigma) for seat, user in _rated_users(game).items()}


def _with_skills_after(game: FinishedGame, skills: Skills) -> FinishedGame:
    def updated(each: Finisher) -> Finisher:
        if not each.rated or each.user_id not in skills:
            return each
        return each._replace(mu=skills[each.user_id][0], sigma=skills[each.user_id][1])

    return game._replace(finishers=list(map(updated, game.finishers)))


def _rate_again(game: FinishedGame, entrants: list[RatedSeat], skills: Skills) -> FinishedGame:
    """Those in `skills` enter with that rating. All of the game's players are in it afterwards."""
    users = _rated_users(game)
    for seat, user in users.items():
        if user in skills:
            entrants[seat] = RatedSeat(entrants[seat].place, *skills[user])
    after = rate(entrants)
    skills.update({user: after[seat] for seat, user in users.items()})
    return _with_skills_after(game._replace(entrants=msgspec.json.encode(entrants)), skills)


def _seated(game: FinishedGame) -> tuple[FinishedGame, list[RatedSeat]]:
    """A game of the first release among newcomers. Forgotten players get the places that are left."""
    seats = range(max(2, game.seats))
    free = (seat for seat in seats if all(each.seat != seat for each in game.finishers))
    finishers = [each._replace(seat=next(free)) if each.seat is None else each for each in game.finishers]
    places, left = {each.seat: each.place for each in finishers}, list(seats)
    for each in finishers:
        left.remove(next((place for place in left if place >= each.place), left[-1]))
    entrants = [RatedSeat(places[seat] if seat in places else left.pop(0), *NEWCOMER) for seat in seats]
    return game._replace(finishers=finishers), entrants


def _replay_first_release(games: Sequence[FinishedGame], today: Skills) -> list[FinishedGame]:
    skills: Skills = {}
    replayed = [_rate_again(*_seated(game), skills) for game in games if lacks_ratings(game)]
    # A forgotten opponent makes the replay inexact, so each player's last step leads to the true rating.
    true = dict(today)
    for game in reversed(games):
        if game.rated and not lacks_ratings(game):
            true |= skills_before(game)
    for index, game in reversed(list(enumerate(replayed))):
        last = {user: true.pop(user) for user in _rated_users(game).values() if user in true}
        replayed[index] = _with_skills_after(game, last)
    return replayed


async def fill_in_first_release(db: Transaction, guild_id: int, game: str) -> None:
    """Gives its results the ratings before and after. Nobody's rating changes."""
    games = await outcomes.games_beyond(db, Selection(guild_id, game=game), 0, later=True)
    today = {each.user_id: (each.mu, each.sigma) for each in await people.leaders(db, guild_id, game, -1)}
    await outcomes.save_ratings(db, await asyncio.to_thread(_replay_first_release, games, today))


def _follow(later: Sequence[FinishedGame], skills: Skills) -> list[FinishedGame]:
    """Rates again only the games that a changed rating reaches, so that all others stay to the last digit."""
    return [
        _rate_again(game, _entrants(game), skills)
        for game in later
        if game.rated and game.entrants and any(user in skills for user in _rated_users(game).values())
    ]


async def void(db: Transaction, guild_id: int, table_id: int) -> None:
    voided = await outcomes.game_at(db, guild_id, table_id)
    if voided is None:
        raise Refused("unknown-table")
    if voided.voided:
        raise Refused("already-voided")
    if lacks_ratings(voided):
        await fill_in_first_release(db, guild_id, voided.game)
        await void(db, guild_id, table_id)
        return
    await outcomes.mark_voided(db, table_id)
    if not voided.rated:
        return
    skills = skills_before(voided)
    players = set(skills)
    later = await outcomes.games_beyond(db, Selection(guild_id, game=voided.game), voided.number, later=True)
    await outcomes.save_ratings(db, await asyncio.to_thread(_follow, later, skills))
    for user, (mu, sigma) in skills.items():
        if old := await people.rating(db, guild_id, voided.game, user):
            new = old._replace(mu=mu, sigma=sigma, games=old.games - (user in players))
            if new.games:
                await people.save_rating(db, guild_id, voided.game, new)
            else:
                await people.drop_rating(db, guild_id, voided.game, user)
