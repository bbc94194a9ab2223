"""The one router for controls. It needs nothing but a control's id, so every control outlives a restart."""

from collections.abc import Awaitable, Callable

from bot.tables.model import Refused
from bot.ui.confirm import asking_back, cancel, confirmed_press
from bot.ui.controls import Press
from bot.ui.handlers import (
    advice,
    afterwards,
    direct_messages,
    finding,
    history,
    hosting,
    league_controls,
    lobby,
    looking,
    personal,
    play,
    records,
    reference,
    review,
    seats,
    seeking,
    server,
    server_log,
    sets,
    settings,
    stalled,
    stepping,
    table,
    voiding,
)
from bot.ui.responder import Responder
from bot.ui.services import Services

Handler = Callable[[Services, Responder, Press], Awaitable[None]]

HANDLERS: dict[str, Handler] = {
    "join": lobby.join,
    "leave": lobby.leave,
    "seat": lobby.change_seat,
    "option": lobby.change_option,
    "start": lobby.start,
    "thread": lobby.open_thread,
    "afresh": lobby.begin_afresh,
    "call": hosting.call_role,
    "tables": finding.list_tables,
    "sit": finding.sit,
    "unseek": seeking.stop,
    "rematch": lobby.rematch,
    "move": play.move,
    "undo": play.undo,
    "hand": play.hand,
    "queue": play.queue,
    "why": advice.why_not,
    "hint": advice.hint,
    "look": looking.look,
    "log": looking.show_log,
    "gallery": looking.gallery,
    "points": looking.points,
    "lessons": looking.lessons,
    "rules": reference.rules,
    "what": reference.what_is_this,
    "piece": reference.piece,
    "more": table.more,
    "nudge": table.nudge,
    "pause": table.pause,
    "resume": table.resume,
    "take-back": table.take_back,
    "step-away": seats.step_away,
    "hand-over": seats.hand_over,
    "resign": seats.resign,
    "take-win": table.take_win,
    "end": table.end,
    "bring-back": lobby.bring_back,
    "reclaim": seats.reclaim,
    "replace": seats.replace,
    "vote": table.vote,
    "chart": afterwards.chart,
    "replay": afterwards.replay,
    "step": stepping.step,
    "review": review.review,
    "try-again": review.try_again,
    "result": afterwards.result,
    "export": afterwards.export_table,
    "history": history.turn_page,
    "csv": history.download,
    "stats": records.switch_game,
    "voidable": voiding.turn_page,
    "void": voiding.void,
    "default-set": sets.press_default,
    "server": server.show,
    "defaults": server.defaults,
    "everywhere": server.allow_everywhere,
    "stalled": stalled.list_stalled,
    "end-stalled": stalled.end_stalled,
    "acts": server_log.show_log,
    "dms": direct_messages.try_again,
    "forget": personal.forget,
    "zone": settings.choose_zone,
    "league": league_controls.act,
    "cancel": cancel,
}
# A second press of these finds its token spent, and is answered with the game as it stands.
HAVE_TOKENS = ("move", "undo")
# These change nothing, so /history may offer them for a finished game in another channel.
ONLY_LOOK = (
    *("result", "export", "chart", "replay", "step", "review"),
    *("look", "gallery", "points", "what", "piece", "rules"),
)


async def route(services: Services, responder: Responder) -> None:
    data: dict[str, object] = dict(responder.interaction.data or {})
    values = data.get("values")
    press = Press.parse(str(data.get("custom_id", "")), values if isinstance(values, list) else [])
    if press.kind == "confirm":
        press = confirmed_press(press)
    if press.kind not in HANDLERS:
        raise Refused("unknown-control")
    message_id = responder.pressed.id if responder.pressed else 0
    with services.limits.first_of_its_kind((responder.actor.user_id, message_id, press)) as first:
        if first or press.kind in HAVE_TOKENS:
            if press.kind in ONLY_LOOK:
                await afterwards.admit_onlooker(services, responder, press.table_id)
            async with asking_back(responder):
                await HANDLERS[press.kind](services, responder, press)
