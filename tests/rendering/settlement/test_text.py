import re

import pytest

from games.settlement.kinds import ActionSite, Move, option
from games.settlement.state import SettlerGroup
from rendering.registry import presenter_for
from tests.games.settlement.positions import CUTTER, GNOLL_HERO, HALL, HOUSE, MILL, Position, goods, grid

NAMES = ("Ada", "Bo", "Cy", "Di")


def shown(position):
    return presenter_for(position.game, "en", NAMES), position.game.view(position.state, 0)


def choice(position, move, *args):
    presenter, view = shown(position)
    return presenter.choices(view, 0, [option(move, *args)])[0]


def label(position, move, *args):
    return choice(position, move, *args).label


def test_a_region_says_what_it_yields_and_which_monsters_it_wakes():
    position = Position(land=grid({0: 0, 1: 4, 2: 1}), outposts=(1,))
    position.state.hero_row[0] = GNOLL_HERO
    assert label(position, Move.REGION, 0) == "Activate Region I: 1👷 → 3🪵 · wakes 🐺"


def test_a_street_says_what_it_gives_and_what_it_offers():
    assert (
        label(Position(town=grid({0: MILL, 1: CUTTER})), Move.STREET, 0)
        == "Activate Street 1: 1👷 → 2🪵 · 🪵→💎"
    )


def test_a_price_shows_what_really_leaves_the_purse():
    assert label(Position(goods=goods(gold=1)), Move.INVITE, 3) == "N · Invite Plain 3: 1🪙 → 5⭐"
    assert label(Position(goods=goods(diamond=2)), Move.INVITE, 3) == "N · Invite Plain 3: 🔄2💎 → 5⭐"


def test_a_pass_says_what_is_saved_and_what_is_lost():
    position = Position(goods=goods(wood=3))
    presenter, view = shown(position)
    saving, plain = presenter.choices(view, 0, position.options[-2:])
    assert (saving.label, plain.label) == ("Save and pass: 3🪵 → 1💎", "Just pass: −3🪵")


@pytest.mark.parametrize(("settlers", "finish"), [(2, "End turn"), (1, "Pass for the round")])
def test_the_highlighted_ending_is_the_pass_once_the_settlers_are_spent(settlers, finish):
    position = Position(goods=goods(stone=1), settlers=settlers).build()
    presenter, view = shown(position)
    assert [c.label for c in presenter.choices(view, 0, position.options) if c.style == "finish"] == [finish]


def test_why_not_names_the_option_and_the_numbers():
    position = Position(settlers=1, land=grid({0: 0}), town=grid({0: MILL}))
    position.state.groups = [SettlerGroup(ActionSite.STREET_1, 0, 1, 1)]
    presenter, view = shown(position)
    reasons = [presenter.explain_refusal(view, refusal) for refusal in position.game.refusals(view)]
    assert "Explore II: takes 2 settlers, and you have 1" in reasons
    assert "Street 1: no space is left in this round" in reasons
    assert "Street 2, Street 3: you have no building there" in reasons
    assert "Too dear, even with exchanges: Vault (4🧱)" in reasons


def test_a_turn_is_one_line_of_the_log():
    position = Position()
    position.state.hero_row[0] = GNOLL_HERO
    lines = shown(position)[0].narrate(position.explore(0, 1).events)
    assert lines == ["🦊 Ada explores region I with 1👷 · finds T0 · wakes a 🐺 gnoll"]


def test_the_verdict_tells_the_solo_rank_and_the_next():
    presenter, view = shown(Position(1))
    first, second = HOUSE.components.solo.ranks[:2]
    assert presenter.verdict(view) == [
        f"{first.name.en}: the lowest of the four ranks, and no win.",
        f"The next rank, {second.name.en}, takes {second.shared} points.",
    ]


def test_the_question_names_what_a_rival_has_closed_and_what_inviting_gives_up():
    position = Position(town=grid({0: MILL}), goods=goods(gold=1))
    position.state.groups = [
        SettlerGroup(ActionSite.STREET_1, 0, 1, 1),
        SettlerGroup(ActionSite.STREET_2, 0, 1, 1),
    ]
    presenter, view = shown(position)
    told = presenter.prompt(view, 0, None).help
    assert told.startswith("⛔ Closed: Street 1.")
    assert told.endswith("Inviting skips your action.")


def test_a_crowded_turn_still_has_a_word_for_each_kind_of_action():
    position = Position(
        land=grid({0: 0, 1: 4, 2: 1, 3: 2}), town=grid({0: MILL}), monsters=(0,), outposts=(1,)
    )
    presenter, view = shown(position)
    offered = position.game.decision(position.state, 0).offered
    first = {each.emoji: each.label for each in reversed(presenter.choices(view, 0, offered))}
    assert len(first) >= 6
    assert all(re.search("[a-z]{3}", label) for label in first.values()), first


def test_text_mode_counts_free_spaces_and_tells_the_rivals_points():
    position = Position()
    presenter, view = shown(position)
    told = {section.title: section.lines for section in presenter.describe(view, "turn")}
    assert "Street 1: 1 (free spaces: 1)" in told["Settlers that each action takes"][0]
    assert told["Players"] == ["🐳 Bo: 0 points"]


def test_a_building_tells_all_that_it_adds_to_the_score():
    assert label(Position(town=grid({0: MILL}), goods=goods(clay=1)), Move.BUILD, HALL).endswith("→ 7⭐")
    assert label(Position(town=grid({0: HALL}), goods=goods(stone=1)), Move.BUILD, MILL).endswith("→ 3⭐")


def test_the_heroes_are_in_view_while_the_next_artifact_is_chosen():
    presenter, view = shown(Position(goods=goods()).play(Move.PASS))
    assert "Plain 0" in str(presenter.describe(view, "artifacts"))
    assert "hero-0" in [piece.key for piece in presenter.pieces(view, "artifacts")]


def test_a_crowded_turn_sets_aside_what_is_seldom_wanted():
    position = Position(land=grid({0: 0, 1: 1, 3: 12}), outposts=(0,), goods=goods(gold=3, wood=2))
    position.player.town = grid(dict.fromkeys(range(9), MILL))
    presenter, view = shown(position)
    choices = presenter.choices(view, 0, position.game.decision(position.state, 0).offered)
    assert {each.menu for each in choices if each.emoji in ("🦸", "🔄")} == {"Invite · Exchange · Just pass…"}
    assert all(re.search("[a-z]{3}", each.label) for each in choices)
