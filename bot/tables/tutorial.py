"""A guided first game: each idea is told the first time that it comes up."""

from bot.tables.loaded import LoadedTable
from rendering.registry import presenter_for

LESSONS_AT_ONCE = 2


def choose_lessons(loaded: LoadedTable) -> None:
    table, match = loaded.table, loaded.match
    table.lessons_now = []
    for seat in loaded.waiting:
        if table.seats[seat].person is not None and (decision := match.decision(seat)):
            ideas = presenter_for(match.game, table.language).lessons(match.view(seat), decision)
            table.lessons_now = [idea for idea in ideas if idea not in table.lessons_told][:LESSONS_AT_ONCE]
    table.lessons_told += table.lessons_now
