"""What is this? The pieces of a picture as menus, each of which leads to its card."""

from collections.abc import Sequence

from bot.ui.controls import control_id
from bot.ui.messages.parts import MENU_LENGTH, Button, Item, Menu
from rendering.presenter import Piece
from rendering.registry import AnyPresenter
from rendering.words import Words

MAX_MENUS = 4


def what_button(table_id: int, page: str, words: Words) -> Button:
    return Button(control_id("what", table_id, page), words("what-is-this"), "🏷️")


def piece_menus(presenter: AnyPresenter, table_id: int, page: str, pieces: Sequence[Piece]) -> list[Menu]:
    """With no `page`, the picture is of an earlier turn, and a card is shown beside it."""
    cards = {card.key: card for card in presenter.cards()} if pieces else {}
    menus = []
    for start in range(0, len(pieces), MENU_LENGTH)[:MAX_MENUS]:
        some = [(cards[piece.key], piece.where) for piece in pieces[start : start + MENU_LENGTH]]
        kinds = dict.fromkeys(card.kind.partition(" · ")[0] for card, _ in some)
        items = [
            Item(card.key, card.name, " · ".join(filter(None, [card.kind, where])), card.emoji)
            for card, where in some
        ]
        placeholder = presenter.table_words("what-is-this.menu", kinds=", ".join(kinds))
        menus.append(Menu(control_id("piece", table_id, page, start), placeholder, items))
    return menus
