"""Looking things up in private: rules, cards, the legend and the pieces of a picture."""

from difflib import get_close_matches

from bot.tables.model import Actor, Refused
from bot.ui.controls import Press, control_id
from bot.ui.markup import small
from bot.ui.messages.board import title
from bot.ui.messages.parts import Button, Buttons, Item, Menu, Message, Part, Text
from bot.ui.messages.pieces import piece_menus
from bot.ui.messages.reference import card_parts, legend_part, rules_message, topics
from bot.ui.responder import Responder
from bot.ui.services import Services
from games.registry import game_names
from rendering.registry import AnyPresenter, presenter_for


async def reference_for(services: Services, game: str, actor: Actor) -> tuple[int, AnyPresenter]:
    """With the component set of the channel's table, or in a DM one's own, if it is playing this game."""
    tables = services.tables
    try:
        nearby = (
            [await tables.in_channel(actor.channel_id)]
            if actor.guild_id
            else await tables.tables_of(actor.user_id)
        )
        for table_id in sorted(nearby, reverse=True):
            loaded = await tables.read(table_id)
            if loaded.table.game == game and loaded.table.status == "playing":
                return loaded.id, presenter_for(loaded.match.game, actor.language)
    except Refused:
        pass
    return 0, await _default_presenter(services, game, actor)


async def _default_presenter(services: Services, game: str, actor: Actor) -> AnyPresenter:
    offered = await services.tables.offered_sets(actor.guild_id or 0, game)
    return presenter_for(offered.rules(offered.default), actor.language)


def _find(typed: str, labels: dict[str, str], reason: str) -> str:
    """The key that was picked from the list or typed out. Discord lets people submit anything."""
    wanted = typed.strip().casefold()
    by_label = {label.casefold(): key for key, label in labels.items()}
    containing = [key for label, key in by_label.items() if wanted in label]
    if typed in labels:
        return typed
    if wanted in by_label or len(containing) == 1:
        return by_label.get(wanted) or containing[0]
    nearest = get_close_matches(wanted, by_label, 1, 0)
    raise Refused(reason, name=typed[:100], nearest=labels[by_label[nearest[0]]])


async def rules_by_name(services: Services, responder: Responder, game: str, typed: str | None) -> None:
    table_id, presenter = await reference_for(services, game, responder.actor)
    labels = {item.value: item.label for item in topics(presenter)}
    topic = _find(typed, labels, "unknown-topic") if typed else next(iter(labels))
    await responder.show(
        rules_message(presenter, table_id, topic, as_text=await services.wants_text(responder))
    )


async def card_by_name(services: Services, responder: Responder, game: str, typed: str) -> None:
    _, presenter = await reference_for(services, game, responder.actor)
    cards = {card.key: card for card in presenter.cards()}
    key = _find(typed, {key: card.name for key, card in cards.items()}, "unknown-card")
    parts = card_parts(presenter, cards[key], as_text=await services.wants_text(responder))
    await responder.show(Message(parts, presenter.accent))


async def rules(services: Services, responder: Responder, press: Press) -> None:
    if press.table_id:
        presenter = (await services.snapshot(press.table_id, responder)).presenter(responder.actor.language)
    elif press.argument(0) in game_names():
        presenter = await _default_presenter(services, press.argument(0), responder.actor)
    else:
        raise Refused("unknown-control")
    known = [item.value for item in topics(presenter)]
    topic = press.value if press.value in known else known[0]
    message = rules_message(presenter, press.table_id, topic, as_text=await services.wants_text(responder))
    await (responder.turn_page(message) if press.value else responder.show(message))


async def what_is_this(services: Services, responder: Responder, press: Press) -> None:
    """The legend, and the pieces of the page in the id, or of the one picked from its menu."""
    snapshot = await services.snapshot(press.table_id, responder)
    presenter, view = snapshot.presenter(responder.actor.language), snapshot.view_for(responder.actor.user_id)
    words, page = responder.words, presenter.page(view, press.value or press.argument(0))
    pages = [Item(each.key, each.title) for each in presenter.pages(view) if each != page]
    parts: list[Part] = [
        Text(title(presenter, page.title)),
        legend_part(presenter, as_text=await services.wants_text(responder, snapshot.table)),
        Text(small(words("what-is-this.help"))),
        *piece_menus(presenter, press.table_id, page.key, presenter.pieces(view, page.key)),
        Menu(control_id("what", press.table_id, "", "here"), words("what-is-this.other-page"), pages),
        Buttons([Button(control_id("rules", press.table_id), words("rules"), "📖")]),
    ]
    message = Message(parts, presenter.accent)
    await (responder.turn_page(message) if press.argument(1) else responder.show(message))


async def piece(services: Services, responder: Responder, press: Press) -> None:
    snapshot = await services.snapshot(press.table_id, responder)
    presenter, view = snapshot.presenter(responder.actor.language), snapshot.view_for(responder.actor.user_id)
    card = next((card for card in presenter.cards() if card.key == press.value), None)
    if card is None:
        raise Refused("unknown-control")
    parts = card_parts(presenter, card, as_text=await services.wants_text(responder, snapshot.table))
    if not press.argument(0):
        await responder.show(Message(parts, presenter.accent))
        return
    words, page = responder.words, presenter.page(view, press.argument(0)).key
    back = [
        Button(control_id("look", press.table_id, page), words("back-to-picture"), "🔍"),
        Button(control_id("what", press.table_id, page, "here"), words("legend-title"), "🔣"),
    ]
    menus = piece_menus(presenter, press.table_id, page, presenter.pieces(view, page))
    await responder.turn_page(Message([*parts, *menus, Buttons(back)], presenter.accent))
