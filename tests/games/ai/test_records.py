import pytest

from games.ai.records import play_and_record
from games.ai.selfplay import SelfPlay
from games.registry import house_game
from tests.support.playing import GAMES


@pytest.mark.parametrize("name", GAMES)
def test_a_record_notes_what_was_offered_and_gained_without_changing_the_game(name):
    game, seats = house_game(name), ["random"] * 3
    record = play_and_record(SelfPlay(game, seats, {}, 4), seats, 4)
    twin = SelfPlay(game, seats, {}, 4)
    start, end = game.copy(twin.match.state), twin.finish().state
    assert [seat.score for seat in record.outcome.seats] == game.scores(end)
    assert record.order == list(game.turn_order(start))
    assert record.offered >= set(game.on_offer(start))
    assert record.offered & set().union(*record.taken)
    for seat, taken in enumerate(record.taken):
        dealt = set(game.holdings(start, seat))
        assert taken >= set(game.holdings(end, seat)) - dealt
        assert not taken & dealt
