"""Moves, undo, the panel and queued moves."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.tables import play
from bot.tables.model import Refused, Stale
from bot.tables.naming import table_presenter
from bot.tables.sitting import Sitting
from bot.ui.caller import Caller
from bot.ui.controls import Press, number
from bot.ui.delivery.courier import Errand
from bot.ui.desk import Desk
from bot.ui.messages.panel import CLEAR_PLANS, plan_value


def _after_move(caller: Caller) -> Errand:
    return Errand(caller, "in-place" if caller.pressed_in_private else "if-secret")


@asynccontextmanager
async def _catching_up(desk: Desk, caller: Caller, table_id: int) -> AsyncIterator[None]:
    """A stale press changes nothing, and brings the present state."""
    try:
        yield
    except Stale:
        scene = await desk.scene(table_id, caller)
        on_board = scene.delivery.board is not None and caller.is_on(scene.delivery.board.message_id)
        await caller.say("refused-stale")
        panel = Errand(caller, "in-place")
        await desk.courier.deliver(table_id, Errand(caller, distrust=True) if on_board else panel)


async def move(desk: Desk, caller: Caller, press: Press) -> None:
    """`move:TABLE:TOKEN:N` is an option, `:mN` a menu of them, `:pN` a page and `:cN` a common option."""
    token, target = press.number(0), press.argument(1)
    async with _catching_up(desk, caller, press.table_id):
        if target.startswith("p"):
            play.require_token(await desk.tables.read(press.table_id, caller.actor), caller.actor, token)
            await desk.courier.deliver(press.table_id, Errand(caller, "in-place", number(target[1:])))
        elif target.startswith("c"):
            await _move_in_common(desk, caller, press.table_id, token, number(target[1:]))
        else:
            index = number(press.value or "") if target.startswith("m") else number(target)
            async with desk.tables.change(press.table_id, caller.actor) as sitting:
                play.move(sitting, caller.actor, token, index)
            await desk.publish(sitting, _after_move(caller))


async def _move_in_common(desk: Desk, caller: Caller, table_id: int, token: int, index: int) -> None:
    async with desk.tables.change(table_id, caller.actor) as sitting:
        view = sitting.match.view(None)
        option = play.move_in_common(sitting, caller.actor, token, index)
        presenter = table_presenter(sitting.table, sitting.match.game, caller.actor.language)
        (choice,) = presenter.choices(view, None, [option])
    final = sitting.table.common_token != token
    await caller.say("chosen-final" if final else "chosen", choice=f"{choice.emoji} {choice.label}".strip())
    await desk.publish(sitting, _after_move(caller))


async def undo(desk: Desk, caller: Caller, press: Press) -> None:
    async with _catching_up(desk, caller, press.table_id):
        async with desk.tables.change(press.table_id, caller.actor) as sitting:
            target = play.undo_target(
                sitting, caller.actor, press.number(0), whole_turn=press.argument(1) == "all"
            )
            play.undo(sitting, caller.actor, await desk.tables.snapshot("undo", press.table_id, target))
        await desk.publish(sitting, _after_move(caller))


async def hand(desk: Desk, caller: Caller, press: Press) -> None:
    sitting = await desk.tables.read(press.table_id, caller.actor)
    sitting.require_playing()
    sitting.require_seat(caller.actor)
    await desk.courier.deliver(press.table_id, Errand(caller, "in-place" if press.argument(0) else "new"))


def _queue(sitting: Sitting, caller: Caller, value: str) -> None:
    sitting.require_playing()
    seat = sitting.require_seat(caller.actor)
    if value == CLEAR_PLANS:
        sitting.table.seats[seat].plans = []
        return
    offered = {plan_value(plan): plan for plan in sitting.match.game.plans(sitting.match.view(seat))}
    if value not in offered:
        raise Stale
    play.queue(sitting, seat, offered[value])


async def queue(desk: Desk, caller: Caller, press: Press) -> None:
    if press.value is None:
        raise Refused("unknown-control")
    async with _catching_up(desk, caller, press.table_id):
        async with desk.tables.change(press.table_id, caller.actor) as sitting:
            _queue(sitting, caller, press.value)
        await desk.publish(sitting, Errand(caller, "in-place"))
