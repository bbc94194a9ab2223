"""Options, cards and results say no more and no less than what is so."""

import pytest

from games.core import Match, Name
from games.registry import house_game
from games.settlement.components import Artifact, Goods
from games.settlement.kinds import ROUNDS, ActionSite, Move, Submenu, option
from games.settlement.state import Earning, Phase, SettlerGroup
from rendering.presenter import ScoreItem
from rendering.registry import presenter_for
from rendering.settlement.text.choices import ChoiceWriter, Wording
from tests.games.settlement.positions import (
    COUNTER,
    CUTTER,
    FOREST,
    GNOLL_HERO,
    HOUSE,
    MILL,
    VAULT,
    Position,
    goods,
    grid,
)
from tests.rendering.settlement.test_text import choice, label, shown


def offered(position):
    presenter, view = shown(position)
    choices = presenter.choices(view, 0, position.game.decision(position.state, 0).options)
    return [each for each in choices if not each.hidden]


def asked(position):
    presenter, view = shown(position)
    return presenter.prompt(view, 0, position.game.decision(position.state, 0))


@pytest.mark.parametrize("purse", [goods(), goods(diamond=1)], ids=["empty", "circular"])
def test_a_street_that_cannot_be_paid_offers_nothing_and_says_so(purse):
    found = choice(Position(town=grid({0: CUTTER}), goods=purse), Move.STREET, 0)
    assert found.label == "Activate Street 1: 1👷"
    assert found.warning == "Gives nothing: you lack the goods for Cutter."


@pytest.mark.parametrize(
    ("town", "told"),
    [
        ({0: CUTTER, 1: MILL}, "1👷 → 2🪵"),
        ({0: MILL, 1: VAULT}, "1👷 → 2🪵"),
        ({0: MILL, 1: CUTTER, 2: VAULT}, "+2🪵 · 🪵→💎 · 🪙→5⭐"),
    ],
)
def test_a_street_offers_what_the_buildings_to_the_left_can_pay_for(town, told):
    assert label(Position(town=grid(town), goods=goods()), Move.STREET, 0).endswith(told)


def test_a_payment_that_goes_round_in_a_circle_is_not_shown():
    position = Position(town=grid({0: CUTTER}), goods=goods(wood=1, diamond=1)).play(Move.STREET, 0)
    assert [each.label for each in offered(position)] == ["1🪵 → 1💎", "Skip it", "Exchange…"]


def test_the_last_round_has_one_pass_which_says_that_it_ends_the_game():
    position = Position(goods=goods(wood=3, stone=2), land=grid({0: 0}), outposts=(0,))
    position.state.round = ROUNDS
    assert [each.label for each in offered(position) if each.emoji == "💤"] == ["Pass: ends your game"]


@pytest.mark.parametrize(("hero", "told"), [(GNOLL_HERO, "A 🐺 gnoll appears"), (0, "No monster appears")])
def test_a_tile_tells_whether_it_brings_a_monster(hero, told):
    position = Position()
    position.state.hero_row[0] = hero
    assert ("may wake 🐺" in asked(position).help) == (hero == GNOLL_HERO)
    position.state.tile_stacks[0].append(FOREST)
    assert told in asked(position.play(Move.EXPLORE, 0)).help


def test_an_artifact_taken_on_passing_is_said_to_wait():
    position = Position(artifact=Artifact(Name("Bell"), "reward", "street", Goods(gold=1)))
    for passed, round_now, waits in ((False, 1, False), (True, 1, True), (True, ROUNDS, False)):
        position.player.passed, position.state.round = passed, round_now
        presenter, view = shown(position)
        for said in (
            presenter.summary(view),
            *(presenter.describe(view, p) for p in ("artifacts", "board-0")),
        ):
            assert ("Bell: Next round:" in str(said)) == waits


def test_an_artifact_that_cannot_work_yet_says_so():
    position = Position(goods=goods()).play(Move.PASS)
    assert choice(position, Move.ARTIFACT, 4).warning == "Its power needs an outpost."
    position.player.land, position.player.outposts = grid({0: 0}), (0,)
    assert not choice(position, Move.ARTIFACT, 4).warning


def test_a_building_that_only_scores_does_not_claim_to_work():
    position = Position().play(Move.BUILD, 5)
    assert asked(position).help.startswith("🏁 2⭐ per building. It only scores")
    texts = {card.name: card.text for card in shown(position)[0].cards()}
    assert "Counts once, at the end" in texts["Hall"]
    assert texts["Cutter"].endswith("When its street is activated: 1🪵 → 1💎, up to 2 times.")


def test_a_score_opens_into_its_pieces():
    position = Position(
        heroes=(COUNTER,), land=grid({0: 0, 1: 1, 2: 2}), town=grid({0: VAULT}), collected=(2, *[0] * 8)
    )
    presenter, view = shown(position)
    assert presenter.score_items(view, 0) == {
        "heroes": [ScoreItem("Counter", 2)],
        "hero_bonuses": [ScoreItem("Counter", 3, "3⭐ per 2 tiles; counted: 3")],
        "buildings": [ScoreItem("Vault", 0)],
        "collected": [ScoreItem("Vault", 10, "collected 2🪙")],
    }


@pytest.mark.parametrize(
    ("purse", "told"),
    [
        (goods(gold=1), "🦊 Ada wins the tie with 🐳 Bo on gold, 1 to 0."),
        (goods(diamond=2), "🦊 Ada wins the tie with 🐳 Bo on diamonds, 2 to 0, as their gold is equal."),
        (goods(), "🦊 Ada and 🐳 Bo share their place, with equal gold and diamonds."),
    ],
)
def test_a_tie_says_what_decided_it(purse, told):
    presenter, view = shown(Position(goods=purse))
    assert presenter.tie_break(view) == told


@pytest.mark.parametrize(("rank", "medal"), [(0, ""), (1, "🥉"), (2, "🥈"), (3, "🥇")])
def test_a_solo_medal_follows_the_rank(rank, medal):
    position = Position(1, earnings=(Earning(0, False, HOUSE.components.solo.ranks[rank].shared),))
    position.state.phase = Phase.GAME_OVER
    presenter, view = shown(position)
    assert presenter.medal(view, 0) == medal


def test_text_mode_tells_where_a_tile_can_go_and_what_actions_take():
    presenter, view = shown(Position(land=grid({0: 0})))
    told = str(presenter.describe(view, "turn"))
    assert "A new tile can go on: B (I middle), D (II left)" in told
    assert "Explore II: 2" in told


def test_building_names_its_settlers_however_short_the_labels():
    position = Position(goods=goods(wood=4, stone=4, clay=4))
    position.state.groups = [SettlerGroup(ActionSite.BUILD, space, 1, 2) for space in range(3)]
    menu, names = option(Move.MENU, Submenu.BUILD), shown(position)[0].piece_names
    labels = {ChoiceWriter(names, position.state, wording).of(menu).label for wording in Wording}
    assert labels == {"Build… (3👷)"}
    assert asked(position.apply(menu)).help.startswith("Takes 3👷.")


def test_a_seat_without_settlers_is_told_to_pass():
    assert asked(Position(goods=goods(stone=1), settlers=1).build()).help.startswith("No 👷 left: pass")


def test_the_log_tells_a_payment_for_points_as_a_trade():
    position = Position(town=grid({0: VAULT}), goods=goods(gold=1)).play(Move.STREET, 0).play(Move.WORK, 1)
    assert shown(position)[0].narrate(position.events)[0].endswith("Vault: 1🪙 → 5⭐")


def test_outposts_are_taught_once_there_is_a_tile_to_build_on():
    def taught(position):
        presenter, view = shown(position)
        return "outposts" in presenter.lessons(view, position.game.decision(position.state, 0))

    position = Position()
    position.state.tile_stacks[0].append(FOREST)
    assert not taught(position.play(Move.EXPLORE, 0))
    assert taught(position.play(Move.PLACE_TILE, 0))


def test_a_pass_that_only_throws_goods_away_is_not_shown():
    position = Position(goods=goods(wood=3))
    assert [each.label for each in offered(position) if each.emoji == "💤"] == ["Save and pass: +1💎"]


def test_the_first_choice_comes_after_few_lessons_and_none_about_what_is_not_shown():
    game = house_game("settlement")
    presenter, counts = presenter_for(game, "en"), []
    for seed in range(20):
        match, _ = Match.start(game, 2, {}, seed)
        seat = match.waiting[0]
        lessons = presenter.lessons(match.view(seat), match.decision(seat))
        assert not {"land", "streets", "monsters", "outposts"} & set(lessons)
        counts.append(len(lessons))
    assert min(counts) == 4
    assert max(counts) <= 6
