"""The one router for controls. It needs nothing but a control's id, so every control outlives a restart."""

from collections.abc import Awaitable, Callable

import discord

from bot.tables.model import Refused
from bot.ui.caller import Caller
from bot.ui.controls import Press
from bot.ui.desk import Desk
from bot.ui.handlers import advice, afterwards, lobby, looking, personal, play, table

Handler = Callable[[Desk, Caller, Press], Awaitable[None]]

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


async def route(desk: Desk, interaction: discord.Interaction) -> None:
    data: dict[str, object] = dict(interaction.data or {})
    values = data.get("values")

    async def handle(caller: Caller) -> None:
        press = Press.parse(str(data.get("custom_id", "")), values if isinstance(values, list) else [])
        if press.kind not in HANDLERS:
            raise Refused("unknown-control")
        await HANDLERS[press.kind](desk, caller, press)

    await desk.attend(interaction, handle)
