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
from games.core import Decision, Option
from games.core.match import final_options
from rendering.advice.hint import HintText, hint_texts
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
    suggestions = await services.ai_workers.advise(game, view, token)
    texts = hint_texts(table_presenter(loaded.table, game, responder.actor.language), view, suggestions)
    marks = [f"{number}." for number in range(1, len(texts) + 1)] if texts[1:] else ["💡"]
    # A button presses a turn's first option, which several may share.
    numbers: dict[Option, list[str]] = {}
    for number, each in enumerate(suggestions, 1):
        numbers.setdefault(each.play.options[0], []).append(str(number))
    words, final, buttons = responder.words, final_options(game, view, seat), list[Button]()
    for option, own in numbers.items():
        label = words("hint-play", numbers="/".join(own)) if texts[1:] else words("play-hint")
        control = control_id("move", press.table_id, token, decision.offered.index(option))
        style = "plain" if buttons else "main"
        buttons.append(Button(control, f"{label} {LOCK}" if option in final else label, style=style))
    how = Text(small(words("hint-play.help")))
    await responder.show(Message([*map(_suggestion, marks, texts), Buttons(buttons), how]))


def _suggestion(mark: str, text: HintText) -> Text:
    said = [bold(f"{mark} {text.title}"), escape(text.reason)]
    said += [small(text.course)] if text.course else []
    said += [f"{WARNING} {escape(text.warning)}"] if text.warning else []
    return Text("\n".join(said))
