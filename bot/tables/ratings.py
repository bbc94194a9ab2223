"""Results and openskill ratings, kept for each server and game."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from openskill.models import PlackettLuce

from bot.storage import people
from bot.storage.people import PROVISIONAL_GAMES, Outcome, Rating, Result
from bot.storage.transaction import Transaction
from bot.tables.loaded import LoadedTable
from bot.tables.model import RatingChange
from bot.tables.results import final_places

_MODEL = PlackettLuce()
NEWCOMER = (_MODEL.mu, _MODEL.sigma)


class RatedSeat(NamedTuple):
    """A seat of a rated game: its place, and its player's rating beforehand."""

    place: int
    mu: float
    sigma: float


def rating_points(mu: float, sigma: float) -> int:
    """The skill that we are nearly sure of, on a scale where a newcomer has 1000."""
    return round(1000 + 40 * (mu - 3 * sigma))


def shown_rating(rating: Rating) -> str:
    """As text, so that it gets no separators."""
    return str(rating_points(rating.mu, rating.sigma))


def is_provisional(games: int) -> bool:
    return games < PROVISIONAL_GAMES


def rate(entrants: Sequence[RatedSeat]) -> list[tuple[float, float]]:
    """Each one's mu and sigma afterwards."""
    teams = [[_MODEL.rating(each.mu, each.sigma)] for each in entrants]
    return [(new.mu, new.sigma) for (new,) in _MODEL.rate(teams, ranks=[float(e.place) for e in entrants])]


def _results(loaded: LoadedTable, places: list[int]) -> list[Result]:
    """One for whoever each seat's place belongs to, and an unrated one for a successor who played it on."""
    table, match = loaded.table, loaded.match
    on_the_board = match.game.ranking(match.state) if match.over else places
    totals, results = [score.total for score in match.game.scores(match.state)], []
    for index, (seat, total) in enumerate(zip(table.seats, totals, strict=True)):
        others = totals[:index] + totals[index + 1 :] if match.over and not table.has_forfeit else []
        for person in {seat.credited, seat.owner}:
            if person is None or (user := table.people[person].user_id) is None:
                continue
            credited = person == seat.credited
            forfeit = seat.forfeit.reason if seat.forfeit and credited else None
            results.append(
                Result(
                    user,
                    table.guild_id,
                    table.game,
                    loaded.id,
                    (places if credited else on_the_board)[index],
                    total,
                    rated=table.rated and credited,
                    seat=index,
                    forfeit=forfeit,
                    complete=match.over and not forfeit,
                    name=table.people[person].name,
                    margin=total - max(others) if others else None,
                )
            )
    return results


async def record_result(db: Transaction, loaded: LoadedTable) -> None:
    """Also tells each seat how its rating has changed."""
    table, places = loaded.table, final_places(loaded)
    results, entrants = _results(loaded, places), None
    if table.rated:
        names = {person.user_id: person.name for person in table.people}
        users = {result.seat: result.user_id for result in results if result.rated}
        known = {
            seat: await people.rating(db, table.guild_id, table.game, user) for seat, user in users.items()
        }
        # Somebody who has been forgotten counts as a newcomer.
        before = [known.get(seat) or Rating(0, "", *NEWCOMER, 0) for seat in range(len(places))]
        entrants = [RatedSeat(place, old.mu, old.sigma) for place, old in zip(places, before, strict=True)]
        after = rate(entrants)
        for seat, user in users.items():
            old, new = before[seat], Rating(user, names[user], *after[seat], before[seat].games + 1)
            await people.save_rating(db, table.guild_id, table.game, new)
            table.seats[seat].rating = RatingChange(
                rating_points(old.mu, old.sigma), rating_points(new.mu, new.sigma), new.games
            )
        results = [r._replace(mu=after[r.seat][0], sigma=after[r.seat][1]) if r.rated else r for r in results]
    stored = msgspec.json.encode(entrants) if entrants else None
    outcome = Outcome(loaded.id, table.guild_id, table.game, loaded.now, table.rated, stored, len(places))
    await people.add_results(db, outcome, results)
