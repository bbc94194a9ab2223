import pytest
from msgspec.structs import replace

from games.ai.players import LEVELS, ComputerPlayer
from games.ai.search import play_line
from games.ai.selfplay import SelfPlay
from games.core import END_TURN, Chance, Option
from games.registry import adviser_for, house_game
from games.yak.ai.evaluation import Position
from games.yak.ai.player import YakStrategy
from games.yak.ai.playouts import Playouts, merit
from games.yak.game import Yak
from games.yak.kinds import BUILD, CRYSTAL, MARKET, MILK, RESTOCK, Move
from games.yak.scoring import appraise
from tests.games.yak.positions import BLUE, GAME, GREEN, RED, YELLOW, morning, noon, play, tower


def advice(match, level="normal"):
    player, view = ComputerPlayer(GAME, level, 1), match.view(0)
    line = player.choose(view)
    return line, player.strategy.motive(view, line)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_buys_and_places_stones_that_make_groups(level):
    match = morning(stones=[RED, GREEN, BLUE], food=[0, 4, 4], built=".rg..")
    match.state.last_day = 2
    assert advice(match, level) == ((Option(Move.CARD, (BUILD,)),), "build")
    noon(match)
    line, motive = advice(match, level)
    play_line(match, 0, line)
    assert len(appraise(GAME.components.scoring, match.state.players[0].tower).groups) == 2
    assert motive == "new-group"


def test_it_restocks_when_it_has_no_food():
    match = morning(food=[0, 0, 0])
    match.state.carts[0].food = [0, 7, 0]
    assert advice(match) == ((Option(Move.CARD, (RESTOCK,)),), "restock")


def test_it_pays_with_the_food_that_the_next_cart_refuses():
    match = morning(stones=[RED], food=[0, 1, 3])
    match.state.clockwise = False
    noon(match)
    play(match, Move.BUY, RED)
    line, motive = advice(match)
    assert (line[0].args[MILK], motive) == (1, "keep-food")


def test_it_sends_a_wanted_stone_to_the_cart_that_comes_next():
    match = morning(built="..g..", bag=[RED, GREEN, BLUE])
    match.state.next_cart(0).stones, match.state.last_day = [YELLOW], 2
    noon(match, MARKET)
    play(match, Move.SHOP, 1, 1, 0)
    assert advice(match) == ((Option(Move.LOAD, (GREEN, 2)),), "load")


def test_on_the_last_day_it_keeps_food_that_scores_more_than_a_stone():
    match = morning(stones=[RED], food=[0, 2, 0], built="gg...")
    match.state.last_day = 1
    noon(match)
    assert advice(match) == ((END_TURN,), "save")


@pytest.mark.parametrize("level", LEVELS[:2])
def test_it_beats_random_play(level):
    for seed in range(3):
        assert GAME.winners(SelfPlay(GAME, [level, "random"], {}, seed).finish().state) == [0]


def test_every_option_of_a_line_is_on_offer_in_its_turn():
    match = SelfPlay(GAME, ["normal"] * 4, {}, 5).match
    player = ComputerPlayer(GAME, "normal", 1)
    while match.waiting:
        seat = match.waiting[0]
        for option in player.choose(match.view(seat)):
            assert option in match.options(seat)
            match.apply(seat, option)


def test_the_baseline_plays_as_the_first_release_did():
    play = SelfPlay(house_game("yak", 1), ["baseline"] * 3, {}, 0)
    assert [score.total for score in play.match.game.scores(play.finish().state)] == [36, 41, 29]


def test_easy_gives_no_thought_to_the_carts_that_come_next():
    def loads(level):
        match = morning(bag=[RED, RED, RED])
        match.state.players[1].tower = tower(".rrr. .r..")
        noon(match, MARKET)
        play(match, Move.SHOP, 1, 1, 0)
        strategy = YakStrategy(GAME)
        return {line.value for line in strategy.lines(match.view(0), 0, strategy.efforts[level], Chance())}

    assert len(loads("easy")) == 1 < len(loads("normal"))


@pytest.mark.parametrize("groups", [(0, 0, 0, 0, 0, 0), (99, 0, 0, 99, 0, 0)])
def test_it_beats_random_play_with_a_set_that_it_never_learnt(groups):
    components = GAME.components
    game = Yak(replace(components, scoring=replace(components.scoring, groups=groups)))
    assert game.winners(SelfPlay(game, ["normal", "random"], {}, 1).finish().state) == [0]


@pytest.mark.parametrize("built", ["", "rg...", "rr...", "rrgg.", "rrggb y..b"])
def test_after_a_seats_last_turn_it_expects_the_score_that_it_has(built):
    match = morning(built=built, food=[0, 0, 0])
    match.state.last_day = 1
    noon(match, RESTOCK)
    match.apply(0, Option(Move.RESTOCK))
    assert YakStrategy(GAME).evaluate(match.state, 0) == GAME.scores(match.state)[0].total


def test_hard_expects_a_rival_without_food_to_restock():
    match = morning()
    match.state.players[1].food, match.state.market = [0, 0, 0], [0, 0, 0]
    match.state.carts[1].food = [7, 0, 0]
    noon(match, BUILD, MARKET)
    playouts = Playouts(YakStrategy(GAME).evaluator, True)
    assert playouts.likely_cards(match.view(0).known, 0) == {1: RESTOCK}


def test_a_point_has_more_merit_in_a_close_game_than_in_one_that_is_won():
    def gain(built):
        merits = []
        for food in (0, 4):
            state = morning(built=built, food=[0, food, 0]).state
            state.last_day = 1
            merits.append(merit(Position.of(YakStrategy(GAME).evaluator, state, 0, 2), 0))
        return merits[1] - merits[0]

    assert gain("") > 10 * gain("rrrrr") > 0


def test_room_to_grow_counts_for_nothing_after_a_seats_last_turn():
    match = morning(built="rrgy.")
    match.state.last_day = 1
    adviser = adviser_for(GAME)
    before = adviser.tallies(match.state, 0)
    noon(match)
    after = adviser.tallies(match.state, 0)
    assert (before["growing"], before["joinable"]) == (1, 2)
    assert {key for key, count in after.items() if count} == {"groups", "stones", "food"}


def test_easy_does_not_sit_on_full_hands_before_a_stone_that_it_can_buy():
    match = morning(4, stones=[CRYSTAL], food=[2, 3, 3], built="rg...")
    players = [ComputerPlayer(GAME, "easy", seed) for seed in range(20)]
    assert {player.choose(match.view(0)) for player in players} == {(Option(Move.CARD, (BUILD,)),)}
    noon(match)
    assert {player.choose(match.view(0))[0] for player in players} == {Option(Move.BUY, (CRYSTAL,))}
