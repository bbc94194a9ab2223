"""What is particular to Bitoku's pictures."""

import re

import pytest
from msgspec import Struct
from msgspec.structs import asdict, replace

from games.bitoku.components import GLADE, STAIRS, Effect
from games.bitoku.kinds import Move
from games.bitoku.scoring import tengu_score
from games.bitoku.state import Die
from games.core import Match, Name, Option
from rendering.bitoku import notation
from rendering.bitoku.pages.painter import BitokuCanvas, Painter
from rendering.kit.audit import auditing
from rendering.presenter import Focus, Piece
from rendering.words import in_english
from tests.rendering.bitoku.positions import GAME, crowded, presenter, summer


def faults_of_every_page(shown, view):
    with auditing() as faults:
        for page in shown.pages(view):
            shown.draw(view, page.key, Focus())
    return sorted(set(map(in_english, faults)))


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
        return (Effect("mitama_and_dragonfly", discount=3), Effect("kodama", 4, track="home")) * 3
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


def drawn(monkeypatch, method, view, page, focus=None):
    """The arguments of each call of one of the canvas's methods."""
    calls, original = [], getattr(BitokuCanvas, method)

    def watch(canvas, *args, **kwargs):
        calls.append(args)
        return original(canvas, *args, **kwargs)

    with monkeypatch.context() as patch:
        patch.setattr(BitokuCanvas, method, watch)
        presenter().draw(view, page, focus or Focus())
    return calls


def written(monkeypatch, *what):
    return [call[0] for method in ("text", "paragraph") for call in drawn(monkeypatch, method, *what)]


def test_a_signboard_shows_each_value_that_amulets_reach_and_that_is_high_enough(monkeypatch):
    match, seat = summer()
    player, rival = match.state.players[seat], match.state.players[1 - seat]
    player.dice[0], player.amulets = Die(3, "ready"), [1, 1, 0]
    rival.dice[0] = Die(5, "placed", STAIRS)
    shown = written(monkeypatch, match.view(None), "forest", Focus(seat, match.decision(seat)))
    for region, values in ((GLADE, {3, 4, 5, 6}), (STAIRS, {5, 6})):
        actions = [notation.effects(action, region) for action in GAME.components.regions[region].forest]
        assert {action for action in actions if action in shown} == {actions[value - 1] for value in values}


def test_a_die_being_placed_is_shown_the_buildings_that_it_can_use(monkeypatch):
    match = crowded()
    seat = match.state.active
    match.apply(seat, Option(Move.TAKE_DIE, (1, 2, 0, 0, 0)), hold_turn=True)
    with auditing() as faults:
        shown = written(monkeypatch, match.view(None), "forest", Focus(seat, match.decision(seat)))
    usable = [tile for tile in GAME.components.buildings[:24] if tile.die <= 2]
    assert usable
    assert {notation.effects(tile.action) for tile in usable} <= set(shown)
    assert faults == []


@pytest.mark.parametrize(
    ("key", "title"),
    [
        ("prices", "Buildings"),
        ("workshop", "Buildings"),
        ("spirits", "Mitama"),
        ("garden", "The rock garden"),
        ("region-2", "Glade of Jade"),
        ("hill-3", "Forges"),
    ],
)
def test_a_page_that_look_does_not_offer_still_opens_from_an_old_message(key, title):
    shown, view = presenter(), summer()[0].view(0)
    assert key not in [page.key for page in shown.pages(view)]
    assert shown.describe(view, key)[0].title == title
    assert shown.pieces(view, key)
    with auditing() as faults:
        assert shown.draw(view, key, Focus()).image != shown.draw(view, "forest", Focus()).image
    assert faults == []


def test_the_whole_table_of_four_has_every_board():
    assert presenter().whole_table(crowded().view(None))[-5:] == ["kodama", *(f"board-{n}" for n in range(4))]


def test_a_rivals_building_and_gate_can_be_asked_about_where_they_are_drawn():
    match = crowded()
    shown, view = presenter(), match.view(0)
    assert Piece("building-1", "Lands of Yomi · 🐳 Ben") in shown.pieces(view, "forest")
    space, gate = next((space, gate) for space, gate in enumerate(match.state.gates[0]) if gate is not None)
    where = {piece.key: piece.where for piece in shown.pieces(view, "paths")}[f"gate-{gate}"]
    assert where.startswith(f"A{space + 1} · ")
    assert "Ben" in where


@pytest.mark.parametrize(("players", "home_spaces"), [(2, 3), (4, 5)])
def test_the_places_of_the_board_can_be_asked_about(players, home_spaces):
    shown, view = presenter(), summer(players)[0].view(0)
    cards = {card.key: card for card in shown.cards()}

    def places(page):
        found = (cards[piece.key] for piece in shown.pieces(view, page))
        return [card.name for card in found if card.kind == "Place"]

    regions = ["Lands of Yomi", "Stairs of Knowledge", "Glade of Jade", "Forges"]
    assert places("forest") == [*regions, *(f"Home, space {n + 1}" for n in range(home_spaces)), "Two gifts"]
    assert places("paths") == ["Enlightenment"]
    assert cards["region-1"].text.startswith("With a 1: 1 movement. With a 2: 2 movement.")


@pytest.mark.parametrize("page", ["forest", "tengu"])
def test_the_tengu_shows_its_score_and_head_start_and_no_value_on_a_waiting_die(monkeypatch, page):
    match, _ = summer(1)
    state = match.state
    state.tengu.dice = [Die(1, "ready")] * 3
    state.players[0].dice = [Die(6, "ready")] * 3
    for area in state.areas:
        area.ancient, area.sites = None, [None] * len(area.sites)
    view, start = match.view(0), GAME.components.tengu.cunning.head_start
    assert [call[0] for call in drawn(monkeypatch, "pips", view, page) if call[0] != 6] == [0, 0, 0]
    shown = " ".join(written(monkeypatch, view, page))
    assert f"{tengu_score(GAME.components, state).total}⭐" in shown
    assert re.search(rf"Head start:? {start}\b", shown)
    assert "left this year" in shown
    state.phase = "over"
    assert "left this year" not in " ".join(written(monkeypatch, Match(GAME, state).view(0), page))


def test_a_die_that_is_choosing_its_favour_hides_no_other(monkeypatch):
    match, seat = summer()
    match.state.areas[0].gifts = False
    match.state.players[seat].dice[0], match.state.players[1 - seat].dice[0] = (
        Die(5, "crossed"),
        Die(6, "crossed"),
    )
    drawn = []
    monkeypatch.setattr(Painter, "die", lambda self, owner, value, *_, **__: drawn.append(value))
    presenter().draw(match.view(None), "forest", Focus())
    assert {5, 6} <= set(drawn)
