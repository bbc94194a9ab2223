from games.registry import house_game
from games.settlement.ai.weights import weights_for


def test_each_edition_is_played_with_the_weights_that_were_tuned_on_it():
    first, second = (weights_for(house_game("settlement", edition).catalogue) for edition in (1, 2))
    assert first.rich == 0 < second.rich
