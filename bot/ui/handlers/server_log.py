"""/server log: what the managers have done, the newest first."""

from bot.storage import servers
from bot.storage.servers import ActRow
from bot.tables.unreadable import decode_or_none
from bot.ui.authority import managed_server
from bot.ui.controls import Press, control_id
from bot.ui.markup import escape, heading
from bot.ui.messages.clocks import timestamp
from bot.ui.messages.parts import Button, Buttons, Message, Text
from bot.ui.messages.server import back_button, default_label
from bot.ui.responder import Responder
from bot.ui.services import Services
from bot.ui.visibility import visible_channels
from rendering.words import Words

ACTS_A_PAGE = 10


def _line(act: ActRow, visible: set[int], words: Words) -> str:
    details = decode_or_none(act.details, dict[str, int | str], "a manager's act")
    if details is None:
        return f"{timestamp(act.done_at, 'd')} {escape(words('acts-damaged'))}"
    if "option" in details:
        game, option, value = (str(details.get(key, "")) for key in ("game", "option", "value"))
        details["option"] = default_label(game, option, value, words.language)
    if "game" in details:
        words = Words(words.language, str(details["game"]), shared_first=True)
        details["game"] = words("game-name")
    nobody = words("forgotten")
    said = words(f"act-{act.kind}", name=act.name or nobody, member=act.member_name or nobody, **details)
    where = f" <#{act.channel_id}>" if act.channel_id in visible else f" {escape(words('hidden-channel'))}"
    return f"{timestamp(act.done_at, 'd')} {escape(said)}{where if act.channel_id else ''}"


async def show_log(services: Services, responder: Responder, press: Press | None = None) -> None:
    guild_id, words = managed_server(responder), responder.words
    page = min(press.number(0), 10**6) if press else 0
    found = await services.tables.store.read(servers.acts, guild_id, page * ACTS_A_PAGE, ACTS_A_PAGE + 1)
    acts = found[:ACTS_A_PAGE]
    visible = await visible_channels(responder.interaction, [a.channel_id for a in acts if a.channel_id])
    said = [_line(act, visible, words) for act in acts] or [escape(words("acts-none"))]
    turns = [(page + 1, "page-earlier")] * (found != acts) + [(page - 1, "page-later")] * (page > 0)
    buttons = [Button(control_id("acts", 0, to), words(label)) for to, label in turns]
    text = Text("\n".join([heading(words("acts-title")), *said]), spare=1)
    await responder.turn_page(Message([text, Buttons([*buttons, back_button(words)])]))
