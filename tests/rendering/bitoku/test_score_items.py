"""Where each point came from, in words."""

from games.bitoku import scoring
from games.bitoku.kinds import ScoreLine
from rendering.presenter import ScoreItem
from tests.games.bitoku.positions import Table, vp
from tests.rendering.bitoku.positions import presenter
from tests.support.playing import random_play


def items(table, line):
    return presenter(game=table.game).score_items(table.match.view(0), 0)[line]


def test_points_from_play_name_their_piece_and_those_of_an_old_game_are_one_item():
    table = Table.in_summer()
    table.me.vp = 7
    card = table.play(*vp(2))
    name = table.c.yokai[card].name.en
    assert items(table, ScoreLine.PLAY) == [ScoreItem("Earlier in the game", 7), ScoreItem(name, 2, "Yokai")]


def test_a_new_game_knows_the_source_of_every_point():
    shown = presenter()
    for players in (1, 4, 3):
        *_, (match, _, _) = random_play(shown.game, players, {}, players)
        for seat in range(players):
            lines = shown.score_items(match.view(None), seat).values()
            assert "Earlier in the game" not in [item.what for line in lines for item in line]


def test_a_vision_names_the_one_that_uses_what_it_lacks():
    table = Table.in_summer()
    table.me.visions = [0, 1]
    table.edit("visions", 0, needs=("rock", "dragonfly"), vp=3, penalty=1)
    table.edit("visions", 1, needs=("rock",), vp=9, penalty=1)
    winner = table.c.visions[1].name.en
    assert [(item.points, item.why) for item in items(table, ScoreLine.VISIONS)] == [
        (9, "fulfilled with rock"),
        (-1, f"needs rock, dragonfly; lacks rock (in use for {winner})"),
    ]
    assert "1/2" in presenter(game=table.game).summary(table.match.view(0))[-1]


def test_the_note_says_whose_secret_visions_count():
    table, shown = Table.in_summer(), presenter()
    table.rival.visions.append(table.state.vision_deck.pop())
    assert shown.score_note(table.match.view(None)).startswith("Secret visions are not counted")
    assert shown.score_note(table.match.view(0)).startswith("Your own secret visions are counted")
    assert shown.score_note(table.match.view(1)) == ""


def test_the_tengu_shows_its_score_and_head_start_and_no_turns_after_the_end():
    shown = presenter()
    *_, (match, _, _) = random_play(shown.game, 1, {}, 5)
    view, c = match.view(0), shown.game.components
    assert shown.rival_score(view).score == scoring.tengu_score(c, match.state)
    (line,) = shown.describe(view, "tengu")[0].lines
    assert f"{c.tengu.cunning.head_start} are its head start" in line
