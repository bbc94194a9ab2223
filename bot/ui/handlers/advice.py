"""Private help with the present decision: Why not? and Hint."""

from bot.tables.loaded import LoadedTable
from bot.tables.model import Refused
from bot.tables.naming import table_presenter
from bot.tables.proposals import hint_needs_consent
from bot.ui.controls import Press, control_id
from bot.ui.handlers.table import ask_for_hints
from bot.ui.markup import bold, escape, lines, small
from bot.ui.messages.decision import LOCK
from bot.ui.messages.parts import Button, Buttons, Message, Text
from bot.ui.responder import Responder
from bot.ui.services import Services
from games.core import Decision
from games.core.match import final_options
from games.registry import strategy_class
from rendering.offering import WARNING


def _own_decision(loaded: LoadedTable, responder: Responder) -> tuple[int, Decision]:
    loaded.require_playing()
    seat = loaded.require_seat(responder.actor)
    decision = loaded.match.decision(seat)
    if decision is None or not decision.options:
        raise Refused("no-decision")
    return seat, decision


async def why_not(services: Services, responder: Responder, press: Press) -> None:
    loaded = await services.tables.read(press.table_id, responder.actor)
    seat, _ = _own_decision(loaded, responder)
    game, view = loaded.match.game, loaded.match.view(seat)
    presenter = table_presenter(loaded.table, game, responder.actor.language)
    reasons = dict.fromkeys(
        f"• {presenter.explain_refusal(view, refusal)}" for refusal in game.refusals(view)
    )
    if reasons:
        await responder.show(Message.of(bold(responder.words("why-not-title")), lines(reasons)))
    else:
        await responder.say("why-not-nothing")


async def hint(services: Services, responder: Responder, press: Press) -> None:
    loaded = await services.tables.read(press.table_id, responder.actor)
    seat, decision = _own_decision(loaded, responder)
    if loaded.table.options["hints"] != "on":
        raise Refused("hints-off")
    if hint_needs_consent(loaded):
        await ask_for_hints(services, responder, press)
        return
    services.limits.spend(responder.actor.user_id, "hint")
    game, view, token = loaded.match.game, loaded.match.view(seat), loaded.table.seats[seat].token
    line = await services.ai_workers.think(game, view, "normal", token)
    presenter, index = (
        table_presenter(loaded.table, game, responder.actor.language),
        decision.offered.index(line[0]),
    )
    choice = presenter.choices(view, seat, decision.offered)[index]
    reason = presenter.table_words(f"motive-{strategy_class(game.name)(game).motive(view, line)}")
    label = (
        f"{responder.words('play-hint')} {LOCK if line[0] in final_options(game, view, seat) else ''}".strip()
    )
    said = [f"💡 {bold(f'{choice.emoji} {choice.label}'.strip())}", escape(reason)]
    play_it = Button(control_id("move", press.table_id, token, index), label, style="main")
    detail = [small(choice.detail)] if choice.detail else []
    detail += [f"{WARNING} {escape(choice.warning)}"] if choice.warning else []
    await responder.show(Message([Text("\n".join(said + detail)), Buttons([play_it])]))
