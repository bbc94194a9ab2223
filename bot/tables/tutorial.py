"""A guided first game: each idea is told the first time that it comes up."""

from bot.tables.sitting import Sitting
from rendering.registry import presenter_for

LESSONS_AT_ONCE = 2


def choose_lessons(sitting: Sitting) -> None:
    table, match = sitting.table, sitting.match
    table.lessons_now = []
    for seat in sitting.waiting:
        if table.seats[seat].person is not None and (decision := match.decision(seat)):
            ideas = presenter_for(match.game, table.language).lessons(match.view(seat), decision)
            table.lessons_now = [idea for idea in ideas if idea not in table.lessons_told][:LESSONS_AT_ONCE]
    table.lessons_told += table.lessons_now
