"""Moving a table's game on: saved states, turns, and the tokens that its controls carry."""

import zlib
from typing import Any

from bot.storage.history import SavedState
from bot.tables.loaded import LoadedTable
from games.core import Match, Option
from games.registry import AnyGame

# How many take-backs in a row one seat can reach.
KEPT_TURNS = 12


def pack(match: Match[Any]) -> bytes:
    """Compressed, which also gives the state a checksum."""
    return zlib.compress(match.game.dump(match.state))


def unpack(game: AnyGame, packed: bytes) -> Match[Any]:
    return Match(game, game.load(zlib.decompress(packed)))


def is_intact(packed: bytes) -> bool:
    try:
        zlib.decompress(packed)
    except zlib.error:
        return False
    return True


def renew_tokens(loaded: LoadedTable) -> None:
    """Makes every control drawn so far stale."""
    table = loaded.table
    table.common_token = table.next_number()
    for seat in table.seats:
        seat.token = table.next_number()


def begin_turn(loaded: LoadedTable) -> None:
    table = loaded.table
    loaded.writes.turns.append(SavedState(table.turns, table.log_length, pack(loaded.match)))
    loaded.writes.turn_passed = True
    table.turns += 1
    table.undo_depth = 0
    renew_tokens(loaded)


def apply_option(loaded: LoadedTable, seat: int, option: Option, *, by_hand: bool) -> None:
    """Apply one option. Only a person's own press can be undone."""
    table, match = loaded.table, loaded.match
    turn, drafting = match.state.turn, match.game.simultaneous(match.state)
    before = SavedState(table.undo_depth, table.log_length, pack(match)) if by_hand else None
    step = match.apply(seat, option, hold_turn=by_hand)
    loaded.log(step.events)
    if before and step.undoable:
        loaded.writes.undo.append(before)
        table.undo_depth += 1
    else:
        table.undo_depth = 0
    if not drafting:
        table.seats[seat].moved_in = table.turns - 1
    if match.state.turn != turn or match.over:
        for each in table.seats:
            if each.moved_in == table.turns - 1:
                if each.last_finished is not None:
                    each.finished_before = [*each.finished_before[1 - KEPT_TURNS :], each.last_finished]
                each.last_finished = each.moved_in
                # Nobody was looking when a queued move or the computer played the turn.
                if by_hand:
                    each.seen = table.log_length
        begin_turn(loaded)
    elif drafting:
        table.seats[seat].token = table.next_number()
    else:
        renew_tokens(loaded)
    if match.over:
        table.status = "finished"
