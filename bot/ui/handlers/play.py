"""Moves, undo, the panel and queued moves."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.tables import play, second_tries, tutorial
from bot.tables.loaded import LoadedTable
from bot.tables.model import Refused, Stale
from bot.ui.controls import Press, number
from bot.ui.delivery.sync import SyncRequest
from bot.ui.handlers.finding import offer_next_game
from bot.ui.messages.panel import CLEAR_PLANS, plan_value
from bot.ui.responder import Responder
from bot.ui.services import Services


def _after_move(responder: Responder) -> SyncRequest:
    return SyncRequest(responder, "in-place" if responder.pressed_in_private else "if-secret")


async def _show_move(services: Services, responder: Responder, loaded: LoadedTable) -> None:
    await services.publish(loaded, _after_move(responder))
    await offer_next_game(services, responder, services.sync.snapshot(loaded).loaded)


@asynccontextmanager
async def _catching_up(services: Services, responder: Responder, table_id: int) -> AsyncIterator[None]:
    """A stale press changes nothing, and brings the present state."""
    try:
        yield
    except Stale:
        snapshot = await services.snapshot(table_id, responder)
        on_board = snapshot.delivery.board is not None and responder.is_on(snapshot.delivery.board.message_id)
        await responder.say("refused-stale")
        panel = SyncRequest(responder, "in-place")
        await services.sync.deliver(
            snapshot.loaded, SyncRequest(responder, distrust=True) if on_board else panel
        )


async def move(services: Services, responder: Responder, press: Press) -> None:
    """`move:TABLE:TOKEN:N` is an option, `:mN` a menu, `:pN` a page, `:cN` a common one, `:lN` a lesson.

    `:on` goes on after a second try has been compared.
    """
    token, target = press.number(0), press.argument(1)
    async with _catching_up(services, responder, press.table_id):
        if target.startswith("p"):
            loaded = await services.tables.read(press.table_id, responder.actor)
            play.require_token(loaded, responder.actor, token)
            await services.sync.deliver(loaded, SyncRequest(responder, "in-place", number(target[1:])))
        elif target.startswith("l"):
            async with services.tables.change(press.table_id, responder.actor) as loaded:
                skip = press.argument(2) == "all"
                tutorial.mark_read(loaded, responder.actor, token, number(target[1:]), all_of_them=skip)
            await services.publish(loaded, _after_move(responder))
        elif target == "on":
            async with services.tables.change(press.table_id, responder.actor) as loaded:
                second_tries.play_on(loaded, responder.actor, token)
            await services.publish(loaded, _after_move(responder))
        elif target.startswith("c"):
            await _move_in_common(services, responder, press.table_id, token, number(target[1:]))
        else:
            index = number(press.value or "") if target.startswith("m") else number(target)
            async with services.tables.change(press.table_id, responder.actor) as loaded:
                play.move(loaded, responder.actor, token, index)
            await _show_move(services, responder, loaded)


async def _move_in_common(
    services: Services, responder: Responder, table_id: int, token: int, index: int
) -> None:
    async with services.tables.change(table_id, responder.actor) as loaded:
        view = loaded.match.view(None)
        option = play.move_in_common(loaded, responder.actor, token, index)
    presenter = services.sync.snapshot(loaded).presenter(responder.actor.language)
    (shared,) = presenter.choices(view, None, [option])
    # The shared buttons cannot warn one player among several, so this does.
    (own,) = presenter.choices(view, loaded.table.seat_of(responder.actor.user_id), [option])
    label = f"{shared.emoji} {shared.label}".strip() + (f" (⚠️ {own.warning})" if own.warning else "")
    key = "chosen-final" if loaded.table.common_token != token else "chosen"
    await asyncio.gather(responder.say(key, choice=label), _show_move(services, responder, loaded))


async def undo(services: Services, responder: Responder, press: Press) -> None:
    async with _catching_up(services, responder, press.table_id):
        async with services.tables.change(press.table_id, responder.actor) as loaded:
            target = play.undo_target(
                loaded, responder.actor, press.number(0), whole_turn=press.argument(1) == "all"
            )
            play.undo(
                loaded, responder.actor, await services.tables.saved_state("undo", press.table_id, target)
            )
        await services.publish(loaded, _after_move(responder))


async def hand(services: Services, responder: Responder, press: Press) -> None:
    loaded = await services.tables.read(press.table_id, responder.actor)
    if not loaded.table.stops_to_compare:
        loaded.require_playing()
    loaded.require_seat(responder.actor)
    await services.sync.deliver(loaded, SyncRequest(responder, "in-place" if press.argument(0) else "new"))


def _queue(loaded: LoadedTable, responder: Responder, value: str) -> None:
    loaded.require_playing()
    seat = loaded.require_seat(responder.actor)
    if value == CLEAR_PLANS:
        loaded.table.seats[seat].plans = []
        return
    offered = {plan_value(plan): plan for plan in loaded.match.game.plans(loaded.match.view(seat))}
    if value not in offered:
        raise Stale
    play.queue(loaded, seat, offered[value])


async def queue(services: Services, responder: Responder, press: Press) -> None:
    if press.value is None:
        raise Refused("unknown-control")
    async with _catching_up(services, responder, press.table_id):
        async with services.tables.change(press.table_id, responder.actor) as loaded:
            _queue(loaded, responder, press.value)
        await services.publish(loaded, SyncRequest(responder, "in-place"))
