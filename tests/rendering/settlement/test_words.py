import pytest

from games.ai.selfplay import SelfPlay
from games.settlement.moves import Move, option
from games.settlement.state import Group, Site
from rendering.kit.audit import auditing
from rendering.presenter import Focus
from rendering.registry import presenter_for
from rendering.words import LANGUAGES
from tests.games.settlement.positions import CUTTER, GNOLL_HERO, HOUSE, MILL, Table, goods, grid
from tests.games.settlement.probe import check_invariants
from tests.games.settlement.unusual import unusual_game

NAMES = ("Ada", "Bo", "Cy", "Di")


def shown(table):
    return presenter_for(table.game, "en", NAMES), table.game.view(table.state, 0)


def label(table, move, *args):
    presenter, view = shown(table)
    return presenter.choices(view, 0, [option(move, *args)])[0].label


def test_a_region_says_what_it_yields_and_which_monsters_it_wakes():
    table = Table(land=grid({0: 0, 1: 4, 2: 1}), outposts=(1,))
    table.state.hero_row[0] = GNOLL_HERO
    assert label(table, Move.REGION, 0) == "Activate Region I: 1👷 → 3🪵 · wakes 🐺"


def test_a_street_says_what_it_gives_and_what_it_offers():
    assert (
        label(Table(town=grid({0: MILL, 1: CUTTER})), Move.STREET, 0)
        == "Activate Street 1: 1👷 → 2🪵 · 🪵→💎"
    )


def test_a_price_shows_what_really_leaves_the_purse():
    assert label(Table(goods=goods(gold=1)), Move.INVITE, 3) == "M · Invite Plain 3: 1🪙 → 5⭐"
    assert label(Table(goods=goods(diamond=2)), Move.INVITE, 3) == "M · Invite Plain 3: 🔄2💎 → 5⭐"


def test_a_pass_says_what_is_saved_and_what_is_lost():
    table = Table(goods=goods(wood=3))
    presenter, view = shown(table)
    saving, plain = presenter.choices(view, 0, table.options[-2:])
    assert (saving.label, saving.detail) == ("Save and pass: 2🪵 → 1💎", "lose 1🪵")
    assert plain.label == "Just pass: lose 3🪵"


@pytest.mark.parametrize(("settlers", "finish"), [(2, "End turn"), (1, "Pass for the round")])
def test_the_highlighted_ending_is_the_pass_once_the_settlers_are_spent(settlers, finish):
    table = Table(goods=goods(stone=1), settlers=settlers).build()
    presenter, view = shown(table)
    assert [c.label for c in presenter.choices(view, 0, table.options) if c.style == "finish"] == [finish]


def test_why_not_names_the_option_and_the_numbers():
    table = Table(settlers=1, land=grid({0: 0}), town=grid({0: MILL}))
    table.state.groups = [Group(Site.STREET_1, 0, 1, 1)]
    presenter, view = shown(table)
    reasons = [presenter.explain_refusal(view, refusal) for refusal in table.game.refusals(view)]
    assert "Explore II: takes 2 settlers, and you have 1" in reasons
    assert "Street 1: no space is left in this round" in reasons
    assert "Street 2, Street 3: you have no building there" in reasons
    assert "Too dear, even with exchanges: Vault (4🧱)" in reasons


def test_a_turn_is_one_line_of_the_log():
    table = Table()
    table.state.hero_row[0] = GNOLL_HERO
    lines = shown(table)[0].narrate(table.explore(0, 1).events)
    assert lines == ["🦊 Ada explores region I with 1👷 · finds T0 · wakes a 🐺 gnoll"]


def test_the_verdict_tells_the_solo_rank_and_the_next():
    presenter, view = shown(Table(1))
    first, second = HOUSE.components.solo.ranks[:2]
    assert presenter.verdict(view) == [
        f"Rank 1 of 4: {first.name.en}",
        f"The next rank, {second.name.en}, takes {second.shared} points.",
    ]


def show_a_game(game, language, seats, seed, every):
    """Word every decision of a game between computers, and draw some of its positions."""
    presenter, play = presenter_for(game, language, NAMES), SelfPlay(game, seats, {}, seed)
    for count, (_, _, step) in enumerate(play.moves()):
        match = play.match
        check_invariants(game, match.state)
        view, focus = match.view(None), Focus(recent=step.events)
        assert all(len(line) <= 400 for line in presenter.narrate(step.events))
        for seat in match.waiting:
            focus = Focus(seat, match.decision(seat), step.events)
            choices = presenter.choices(view, seat, match.options(seat))
            assert len({(choice.label, choice.detail) for choice in choices}) == len(choices)
            assert len(presenter.prompt(view, seat, focus.decision).title) <= 160
        if count % every == 0 or match.over:
            for page in presenter.pages(view):
                presenter.draw(view, page.key, focus)
                sections = presenter.describe(view, page.key)
                assert sum(len(each.title) + sum(map(len, each.lines)) for each in sections) < 2400


@pytest.mark.parametrize(("language", "players"), list(zip(LANGUAGES, (1, 2, 3), strict=True)))
def test_the_full_boards_of_a_well_played_game_are_readable(language, players):
    with auditing() as faults:
        show_a_game(HOUSE, language, ["normal", "normal:town", "normal:land"][:players], 3, 90)
    assert sorted(set(faults)) == []


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(n, marks=pytest.mark.long) for n in range(2, 12))])
def test_a_set_at_the_edge_of_the_bounds_plays_and_stays_inside_its_frames(seed):
    with auditing() as faults:
        show_a_game(unusual_game(seed), "de", ["easy", "random"][: 1 + seed // 2 % 2], seed, 150)
    assert [fault for fault in set(faults) if fault.startswith(("outside", "no "))] == []
