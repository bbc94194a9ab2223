"""The one router for controls. It needs nothing but a control's id, so every control outlives a restart."""

from collections.abc import Awaitable, Callable

from bot.tables.model import Refused
from bot.ui.controls import Press
from bot.ui.handlers import advice, afterwards, lobby, looking, personal, play, table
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
    "rematch": lobby.rematch,
    "move": play.move,
    "undo": play.undo,
    "hand": play.hand,
    "queue": play.queue,
    "why": advice.why_not,
    "hint": advice.hint,
    "look": looking.look,
    "log": looking.show_log,
    "rules": looking.rules,
    "more": table.more,
    "nudge": table.nudge,
    "pause": table.pause,
    "resume": table.pause,
    "take-back": table.take_back,
    "step-away": table.step_away,
    "reclaim": table.reclaim,
    "replace": table.replace,
    "vote": table.vote,
    "chart": afterwards.chart,
    "replay": afterwards.replay,
    "step": afterwards.step,
    "forget": personal.forget,
}


async def route(services: Services, responder: Responder) -> None:
    data: dict[str, object] = dict(responder.interaction.data or {})
    values = data.get("values")
    press = Press.parse(str(data.get("custom_id", "")), values if isinstance(values, list) else [])
    if press.kind not in HANDLERS:
        raise Refused("unknown-control")
    await HANDLERS[press.kind](services, responder, press)
