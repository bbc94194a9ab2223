"""A guided first game: each idea is told before the first decision that needs it."""

from bot.tables import play
from bot.tables.loaded import LoadedTable
from bot.tables.model import Actor, Stale
from rendering.registry import presenter_for


def _moment(loaded: LoadedTable) -> tuple[int, int, int]:
    """Differs from one press to the next, and is the same again after Undo."""
    state = loaded.match.state
    return state.turn, state.chance.reveals, loaded.table.undo_depth


def learner(loaded: LoadedTable) -> int | None:
    """The seat of the person whom the table is waiting for."""
    return next((seat for seat in loaded.waiting if loaded.table.seats[seat].person is not None), None)


def choose_lessons(loaded: LoadedTable) -> None:
    """Those not read yet, and after going back, those that were read at this decision."""
    table, seat = loaded.table, learner(loaded)
    table.lessons_now = []
    if seat is not None and (decision := loaded.match.decision(seat)):
        went_back = loaded.writes.erase_moves_after is not None
        table.lessons_now = [
            idea
            for idea in presenter_for(loaded.match.game, table.language).lessons(
                loaded.match.view(seat), decision
            )
            if idea not in table.lessons_told
            or (went_back and table.lessons_read_at.get(idea) == _moment(loaded))
        ]


def unread(loaded: LoadedTable) -> list[str]:
    return [idea for idea in loaded.table.lessons_now if idea not in loaded.table.lessons_told]


def mark_read(loaded: LoadedTable, actor: Actor, token: int, number: int, *, all_of_them: bool) -> None:
    """`number` counts the lessons read before, so that a double press passes over none."""
    play.require_token(loaded, actor, token)
    table, waiting = loaded.table, unread(loaded)
    if not waiting or number != len(table.lessons_told):
        raise Stale
    for idea in waiting if all_of_them else waiting[:1]:
        table.lessons_told.append(idea)
        table.lessons_read_at[idea] = _moment(loaded)
    loaded.pressed(actor)
