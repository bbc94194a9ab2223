"""What `balance` is told about Bitoku."""

import pytest

from games.ai.merits import strictly_worse
from games.ai.records import play_and_record
from games.ai.selfplay import SelfPlay
from games.bitoku.ai.survey import merits
from games.bitoku.components import Cost, Effect
from games.registry import house_game
from tests.games.bitoku.positions import HOUSE, edited, vp


def test_the_first_edition_has_strictly_worse_pieces_and_the_second_has_none():
    first = house_game("bitoku", 1).components
    keys = {card.name.en: f"yokai-{index}" for index, card in enumerate(first.yokai)}
    assert strictly_worse(merits(first))[keys["Umibozu"]] == [keys["Kawauso"]]
    assert strictly_worse(merits(HOUSE)) == {}


@pytest.mark.parametrize(
    ("one", "other", "worse"),
    [
        ((Effect("stone"), Effect("jade")), (Effect("resource", 2),), True),
        ((Effect("stone"), Effect("jade")), (Effect("resource"), Effect("wood", 2)), False),
        ((Effect("kodama", track="home"),), (Effect("kodama"),), True),
        ((Effect("mitama"),), (Effect("mitama_or_dragonfly"),), True),
        ((Effect("mitama", discount=1),), (Effect("mitama_and_dragonfly"),), False),
        (vp(2), (Effect("pay_wood"), *vp(9)), False),
    ],
)
def test_rewards_are_compared_by_all_that_they_can_give(one, other, worse):
    c = edited(HOUSE, "dragonflies", 0, reward=one, cost=Cost())
    found = merits(edited(c, "dragonflies", 1, reward=other, cost=Cost()))
    assert found["dragonfly-0"].worse_than(found["dragonfly-1"]) == worse


def test_every_die_and_gate_of_a_game_is_counted():
    play = SelfPlay(house_game("bitoku"), ["easy"], {}, 3)
    uses = play_and_record(play, ["easy"], 3).actions

    def total(*groups):
        return sum(count for (group, _), count in uses.items() if group in groups)

    assert total("regions") == 12
    assert total("home spaces") == uses["regions", "home"]
    assert total("A gates", "B gates") == len(play.match.state.players[0].gates)
    assert total("gifts") == 2 * uses["favours", "gifts"]
