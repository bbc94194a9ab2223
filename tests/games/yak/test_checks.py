import msgspec
import pytest

from games.ai.selfplay import SelfPlay
from games.yak.game import Yak
from games.yak.kinds import EventKind
from rendering.words import Words
from tests.games.yak.positions import GAME, morning
from tests.games.yak.probe import check_invariants
from tests.games.yak.sets import EXTREME, edited

BROWN_ONLY = [{"name": {"en": name}, "kind": "missing", "colour": "brown", "points": 1} for name in "ab"]


def setting(path, value):
    def change(data):
        *parents, last = path
        for key in parents:
            data = data[key]
        data[last] = value

    return change


@pytest.mark.parametrize(
    ("path", "value", "place", "cause"),
    [
        (("colours", 1, "name", "de"), "ROT", "colours[1].name", "twice"),
        (("colours", 1, "name", "en"), "Crystal", "colours[1].name", "crystals"),
        (("colours", 7, "paint"), "red", "colours[7].paint", "two colours"),
        (("colours", 7, "paint"), "red", "bonus_cards[4].colour", "no colour is painted brown"),
        (("bag", "four_players", "colours"), 5, "bag.four_players", "48 stones are too few"),
        (("colours", slice(7, 8)), [], "bag.four_players.colours", "the set has 7"),
        (("bonus_cards", slice(None)), BROWN_ONLY, "bonus_cards", "2 players"),
        (("bonus_cards", 1, "name", "en"), "Rain Cistern", "bonus_cards[3].name", "twice"),
        (("bonus_cards", 0, "second"), 20, "bonus_cards[0].second", "larger"),
        (("bonus_cards", 3, "second"), 1, "bonus_cards[3].second", "'most'"),
        (("bonus_cards", 5, "positions"), [], "bonus_cards[5].positions", "needs a position"),
        (("bonus_cards", 5, "kind"), "most", "bonus_cards[5].positions", "'placed'"),
        (("bonus_cards", 5, "positions", 0, "place"), 3, "bonus_cards[5].positions[0].place", "only 2"),
        (("bonus_cards", 5, "positions", 0, "place"), 2, "bonus_cards[5].positions[1]", "twice"),
        (("bonus_cards", 1, "count"), 0, "bonus_cards[1].count", "needs a count"),
        (("bonus_cards", 0, "count"), 2, "bonus_cards[0].count", "'exactly'"),
        (("bonus_cards", 11, "other"), None, "bonus_cards[11].other", "second, different"),
        (("bonus_cards", 11, "other"), "blue", "bonus_cards[11].other", "second, different"),
        (("bonus_cards", 0, "other"), "blue", "bonus_cards[0].other", "'touching'"),
        (("colours", 2, "paint"), "red", "bonus_cards[11].other", "no colour is painted green"),
    ],
)
def test_an_unplayable_set_is_refused_with_place_and_cause(path, value, place, cause):
    problems = Yak.check_components(edited(setting(path, value)))
    say = Words("en", "yak").say
    assert any(problem.place == place and cause in say(problem.cause) for problem in problems)


def test_values_past_their_bounds_are_refused():
    with pytest.raises(msgspec.ValidationError, match="food_per_point"):
        edited(setting(("scoring", "food_per_point"), 0))


def test_an_edited_set_changes_the_score():
    game = Yak(edited(setting(("scoring", "groups", 0), 9)))
    assert game.scores(morning(game=game, built="rr").state)[0].lines["groups"] == 9


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_set_at_its_bounds_plays_to_the_end(players):
    assert not list(Yak.check_components(EXTREME))
    game = Yak(EXTREME)
    play = SelfPlay(game, ["normal", "random", "easy", "normal:large"][:players], {"bonus_cards": "on"}, 1)
    for _ in play.moves():
        check_invariants(game, play.match.state)
    assert play.match.over


@pytest.mark.long
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_thousand_random_games_use_every_component(players):
    stones, kinds, scored = set(), set(), set()
    for seed in range(1000):
        play = SelfPlay(GAME, ["random"] * players, {"bonus_cards": "on"}, seed)
        kinds.update(event.kind for _, _, step in play.moves() for event in step.events)
        state = play.match.state
        check_invariants(GAME, state)
        stones.update(key for seat in range(players) for key in GAME.holdings(state, seat))
        for card in state.bonus_cards[:]:
            state.bonus_cards = [card]
            if any(score.lines["bonus"] for score in GAME.scores(state)):
                scored.add(card)
    assert (
        len({key for key in stones if not key.startswith("bonus")})
        == GAME.components.bag.for_players(players).colours + 1
    )
    assert scored == set(GAME.components.playable_bonus_cards(players))
    assert kinds == set(EventKind)
