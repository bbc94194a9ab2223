"""What is particular to Bitoku's pictures."""

import pytest
from msgspec import Struct
from msgspec.structs import asdict, replace

from games.bitoku.components import Effect
from games.bitoku.kinds import Move
from games.core import Name, Option
from rendering.bitoku.pages.painter import BitokuCanvas
from rendering.kit.audit import auditing
from rendering.presenter import Focus
from tests.rendering.bitoku.positions import GAME, crowded, presenter, summer


def faults_of_every_page(shown, view):
    with auditing() as faults:
        for page in shown.pages(view):
            shown.draw(view, page.key, Focus())
    return sorted(set(faults))


def test_the_most_crowded_table_is_readable_and_loses_no_number(monkeypatch):
    drawn, paragraph = [], BitokuCanvas.paragraph

    def watch(canvas, text, *args, **kwargs):
        drawn.append(text)
        paragraph(canvas, text, *args, **kwargs)

    monkeypatch.setattr(BitokuCanvas, "paragraph", watch)
    assert faults_of_every_page(presenter("de"), crowded().view(0)) == []
    assert [text for text in drawn if text.endswith("…")] == []


def widest(part):
    """The same components with the longest names and effects that a set may have."""
    if isinstance(part, Name):
        return Name("W" * 28)
    if isinstance(part, tuple) and part and isinstance(part[0], Effect):
        return (Effect("mitama_and_dragonfly", discount=3), Effect("kodama", 4, track="home"))
    if isinstance(part, tuple):
        return tuple(map(widest, part))
    if isinstance(part, Struct):
        return replace(part, **{field: widest(value) for field, value in asdict(part).items()})
    return part


def test_the_widest_names_and_effects_of_an_own_set_stay_in_their_places():
    game = type(GAME)(widest(GAME.components))
    shown = presenter("de", game)
    assert faults_of_every_page(shown, crowded(game).view(0)) == []
    one_of_each = {card.key.partition("-")[0]: card.key for card in shown.cards()}
    with auditing() as faults:
        for key in one_of_each.values():
            shown.draw_card(key)
    assert faults == []


@pytest.mark.parametrize("page", ["forest", "hand", "board-0", "board-1"])
def test_a_secret_decision_leaves_no_mark_on_a_public_picture(page):
    match, seat = summer()
    match.apply(seat, Option(Move.PLAY_YOKAI), hold_turn=True)
    shown, public, focus = presenter(), match.view(None), Focus(seat, match.decision(seat))
    assert shown.table_page(match.view(seat), focus) == "hand"
    assert shown.table_page(public, focus) == "forest"
    assert shown.draw(public, page, focus).image == shown.draw(public, page, Focus()).image


def test_a_die_is_followed_from_the_forest_to_its_region_and_the_display():
    match, seat = summer()
    match.state.players[seat].resources = [5, 5, 5, 5]
    pages = []
    for option in (
        Option(Move.TAKE_DIE, (0, 3, 0, 0, 0)),
        Option(Move.PLACE, (3, 0)),
        Option(Move.FOREST, (3, 3)),
    ):
        match.apply(seat, option, hold_turn=True)
        pages.append(presenter().table_page(match.view(None), Focus(seat, match.decision(seat))))
    assert pages == ["forest", "region-3", "workshop"]
