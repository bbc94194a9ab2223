"""The places in a finished game, where giving up counts for more than the score."""

from bot.tables.loaded import LoadedTable


def final_places(loaded: LoadedTable) -> list[int]:
    """For each seat, from 0. Whoever gave up first is last.

    If a rated game stops early, those who stayed are level: a lead in mid-game is no win.
    """
    table, match = loaded.table, loaded.match
    if match.over:
        played = match.game.ranking(match.state)
    else:
        played = [0 if table.rated else -score.total for score in match.game.scores(match.state)]
    if not table.has_forfeit:
        return played
    if len(table.seats) == 1:
        return [1]
    keys = [
        (1, -seat.forfeit.order) if seat.forfeit else (0, place)
        for seat, place in zip(table.seats, played, strict=True)
    ]
    return [sum(other < key for other in keys) for key in keys]
