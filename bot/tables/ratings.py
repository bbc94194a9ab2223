"""Results and openskill ratings, kept for each server and game."""

from openskill.models import PlackettLuce

from bot.storage import people
from bot.storage.people import Rating, Result
from bot.storage.transaction import Transaction
from bot.tables.loaded import LoadedTable

_MODEL = PlackettLuce()


def shown_rating(rating: Rating) -> str:
    """The skill that we are nearly sure of, on a scale where a newcomer has 1000. It has no separators."""
    return str(round(1000 + 40 * (rating.mu - 3 * rating.sigma)))


async def record_result(db: Transaction, loaded: LoadedTable) -> None:
    table, match = loaded.table, loaded.match
    places, scores = match.game.ranking(match.state), match.game.scores(match.state)
    users = {seat: user for seat in range(len(table.seats)) if (user := table.user_at(seat))}
    await people.add_results(
        db,
        [
            Result(user, table.guild_id, table.game, loaded.id, places[seat], scores[seat].total, table.rated)
            for seat, user in users.items()
        ],
    )
    if not table.rated:
        return
    known = [await people.rating(db, table.guild_id, table.game, user) for user in users.values()]
    teams = [[_MODEL.rating(old.mu, old.sigma) if old else _MODEL.rating()] for old in known]
    rated = _MODEL.rate(teams, ranks=[float(places[seat]) for seat in users])
    names = {person.user_id: person.name for person in table.people}
    for user, old, (new,) in zip(users.values(), known, rated, strict=True):
        games = old.games + 1 if old else 1
        await people.save_rating(
            db, table.guild_id, table.game, Rating(user, names[user], new.mu, new.sigma, games)
        )
