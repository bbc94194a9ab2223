"""Going back to the start of an earlier turn."""

from bot.storage.history import SavedState
from bot.tables.loaded import LoadedTable
from bot.tables.model import Note, Proposal
from bot.tables.turns import begin_turn, unpack

KEPT_TAKE_BACKS = 8


def crosses_reveal(loaded: LoadedTable, proposal: Proposal) -> bool:
    """Worked out afresh, because computers and queued moves play on while the request is open."""
    return proposal.kind == "take-back" and proposal.reveals != loaded.match.state.chance.reveals


def _note(loaded: LoadedTable, proposal: Proposal) -> Note:
    note = Note(
        "took-back-reveal" if crosses_reveal(loaded, proposal) else "took-back",
        proposal.proposer,
        seat=proposal.seat,
    )
    if len(proposal.voters) == 1:
        note.consent = "nobody"
    elif any(seat.person is None and seat.starter is not None for seat in loaded.table.seats):
        note.consent = "present"
    return note


def take_back(loaded: LoadedTable, proposal: Proposal, saved: SavedState) -> None:
    go_back(loaded, saved, _note(loaded, proposal))


def go_back(loaded: LoadedTable, saved: SavedState, note: Note) -> None:
    table = loaded.table
    table.taken_back = [*table.taken_back[1 - KEPT_TAKE_BACKS :], (saved.log_number, table.log_length)]
    loaded.note(note)
    loaded.started = unpack(loaded.match.game, saved.state)
    loaded.writes.erase_moves_after = saved.log_number
    table.turns = saved.number
    if table.second_try and not saved.number:
        table.second_try.comparison, table.second_try.played_on = [], False
    loaded.lapse([each for each in table.proposals if each.kind == "take-back"])
    for index, seat in enumerate(table.seats):
        if seat.plans:
            seat.plans = []
            loaded.note(Note("plan-cancelled", seat=index, reason="take-back", audience=index))
        while seat.last_finished is not None and seat.last_finished >= saved.number:
            seat.last_finished = seat.finished_before.pop() if seat.finished_before else None
        seat.moved_in = None
    begin_turn(loaded)
