"""Rules, cards and icons. `table_id` is 0 when they are asked for away from a table."""

from functools import partial

from bot.ui.controls import control_id
from bot.ui.markup import escape, heading, lines, small
from bot.ui.messages.parts import Item, Menu, Message, Part, Picture, Text, fingerprint
from rendering.presenter import Card
from rendering.registry import AnyPresenter

ICONS = "icons"


def topics(presenter: AnyPresenter) -> list[Item]:
    words = presenter.table_words
    found = [Item(topic, words(f"rules-{topic}.title")) for topic in presenter.rule_topics if topic != ICONS]
    return [*found, Item(ICONS, words("legend-title"))]


def _key(presenter: AnyPresenter, subject: str) -> str:
    return fingerprint(f"{presenter.game.components!r}{presenter.table_words.language}{subject}".encode())


def legend_part(presenter: AnyPresenter, *, as_text: bool) -> Part:
    meanings = [f"{emoji} {meaning}" for emoji, meaning in presenter.legend()]
    if as_text:
        return Text(lines(meanings), spare=1)
    return Picture(_key(presenter, ICONS), "; ".join(meanings), presenter.draw_legend)


def rules_message(presenter: AnyPresenter, table_id: int, topic: str, *, as_text: bool) -> Message:
    words, items = presenter.table_words, topics(presenter)
    name = next(item.label for item in items if item.value == topic)
    if topic == ICONS:
        body = legend_part(presenter, as_text=as_text)
    else:
        body = Text(escape(words(f"rules-{topic}", **presenter.rule_values())), spare=1)
    menu = Menu(control_id("rules", table_id, presenter.game.name), words("rules-menu"), items)
    return Message(
        [Text(heading(f"{presenter.emoji} {words('game-name')} · {name}")), body, menu], presenter.accent
    )


def card_parts(presenter: AnyPresenter, card: Card, *, as_text: bool) -> list[Part]:
    rule = Text(f"{heading(card.name)}\n{small(card.kind)}\n{escape(card.text)}")
    alt = f"{card.name}, {card.kind}: {card.text}"
    picture = Picture(_key(presenter, card.key), alt, partial(presenter.draw_card, card.key))
    return [rule] if as_text else [picture, rule]
