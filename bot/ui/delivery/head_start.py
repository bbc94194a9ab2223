"""Starts on the pictures that a change is sure to need, while it is still being committed and worded."""

import logging

from bot.tables.loaded import LoadedTable
from bot.ui.delivery.table import TableDelivery
from bot.ui.messages.board import picture_in_play
from bot.ui.messages.panel import secret_picture
from bot.ui.snapshot import TableSnapshot

log = logging.getLogger(__name__)


def faces_a_secret(snapshot: TableSnapshot, user_id: int) -> bool:
    seat = snapshot.table.seat_of(user_id)
    if seat is None or seat not in snapshot.loaded.waiting:
        return False
    match = snapshot.loaded.match
    decision = match.decision(seat)
    return bool(decision and decision.secret and not match.game.common_options(match.state))


def draw_ahead(known: TableDelivery, expected: LoadedTable) -> None:
    """Not where the picture may be overtaken or refused. If the commit fails, it is only never asked for."""
    delivery, images = known.outbox.delivery, known.outbox.sender.payloads.images
    is_unsure = known.board.busy or delivery.retries or expected.thinking or expected.table.paused
    if known.practice or is_unsure or expected.table.status != "playing":
        return
    snapshot, actor = TableSnapshot(expected, delivery), expected.actor
    try:
        board = picture_in_play(snapshot)
        if board and not (delivery.board and delivery.board.picture == board.key):
            images.begin(board)
        is_asked = actor and faces_a_secret(snapshot, actor.user_id)
        if actor and is_asked and (panel := secret_picture(snapshot, actor.user_id, actor.language)):
            images.begin(panel)
    except Exception as error:
        # The move must stand all the same. Its delivery meets this again, and reports it.
        log.debug("A picture could not be begun: %r", error)
