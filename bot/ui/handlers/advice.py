"""Private help with the present decision: Why not? and Hint."""

from bot.tables.model import Note, Refused
from bot.tables.naming import table_presenter
from bot.tables.sitting import Sitting
from bot.ui.caller import Caller
from bot.ui.controls import Press, control_id
from bot.ui.delivery.courier import Errand
from bot.ui.desk import Desk
from bot.ui.markup import bold, escape, lines, small
from bot.ui.messages.decision import LOCK
from bot.ui.messages.parts import Button, Buttons, Message, Text
from games.core import Decision
from games.core.match import final_options
from games.registry import strategy_class


def _own_decision(sitting: Sitting, caller: Caller) -> tuple[int, Decision]:
    sitting.require_playing()
    seat = sitting.require_seat(caller.actor)
    decision = sitting.match.decision(seat)
    if decision is None or not decision.options:
        raise Refused("no-decision")
    return seat, decision


async def why_not(desk: Desk, caller: Caller, press: Press) -> None:
    sitting = await desk.tables.read(press.table_id, caller.actor)
    seat, _ = _own_decision(sitting, caller)
    game, view = sitting.match.game, sitting.match.view(seat)
    presenter = table_presenter(sitting.table, game, caller.actor.language)
    reasons = dict.fromkeys(
        f"• {presenter.explain_refusal(view, refusal)}" for refusal in game.refusals(view)
    )
    if reasons:
        await caller.show(Message.of(bold(caller.words("why-not-title")), lines(reasons)))
    else:
        await caller.say("why-not-nothing")


async def hint(desk: Desk, caller: Caller, press: Press) -> None:
    sitting = await desk.tables.read(press.table_id, caller.actor)
    seat, decision = _own_decision(sitting, caller)
    if sitting.table.options["hints"] != "on":
        raise Refused("hints-off")
    desk.limits.spend(caller.actor.user_id, "hint")
    game, view, token = sitting.match.game, sitting.match.view(seat), sitting.table.seats[seat].token
    line = await desk.thinkers.think(game, view, "normal", token)
    presenter, index = (
        table_presenter(sitting.table, game, caller.actor.language),
        decision.offered.index(line[0]),
    )
    choice = presenter.choices(view, seat, decision.offered)[index]
    reason = presenter.table_words(f"motive-{strategy_class(game.name)(game).motive(view, line)}")
    label = (
        f"{caller.words('play-hint')} {LOCK if line[0] in final_options(game, view, seat) else ''}".strip()
    )
    said = [f"💡 {bold(f'{choice.emoji} {choice.label}'.strip())}", escape(reason)]
    was_rated = sitting.table.rated
    if was_rated:
        async with desk.tables.change(press.table_id, caller.actor) as sitting:
            if sitting.table.rated:
                sitting.table.rated = False
                sitting.note(Note("hinted", sitting.meet(caller.actor)))
    play_it = Button(control_id("move", press.table_id, token, index), label, style="main")
    detail = [small(choice.detail)] if choice.detail else []
    await caller.show(Message([Text("\n".join(said + detail)), Buttons([play_it])]))
    if was_rated:
        await desk.publish(sitting, Errand())
