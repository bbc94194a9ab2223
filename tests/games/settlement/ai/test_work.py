"""No set can make a decision slow. The work is counted, in outcomes weighed and purses tried."""

from collections import Counter

import pytest
from msgspec.structs import replace

from games.ai.players import LEVELS, ComputerPlayer
from games.core import Match
from games.settlement.ai.evaluation import Evaluation
from games.settlement.components import Cost, Goods
from games.settlement.game import Settlement
from games.settlement.state import Phase
from games.settlement.supply import Supply
from tests.games.settlement.positions import HOUSE, goods

MOST_OUTCOMES = {"easy": 60, "normal": 60, "hard": 25_000}
MOST_PURSES = {"easy": 20_000, "normal": 20_000, "hard": 500_000}


@pytest.fixture
def work(monkeypatch):
    counts = Counter()

    def count(owner, name, key):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *args: counts.update([key]) or real(*args))

    count(Evaluation, "value", "outcomes")
    count(Supply, "_could_cover", "purses")
    return counts


def largest_set():
    """The highest prices and yields that a file may have."""
    parts, price = HOUSE.components, Cost(wood=9, stone=9, gold=9)
    convert = {
        "effect": "convert",
        "gain": Goods(clay=9),
        "limit": 4,
        "per": None,
        "every": 1,
        "worth": 0,
        "end": None,
    }
    pays = (Cost(wood=9, stone=9), Cost(gold=9), Cost(diamond=9))
    components = replace(
        parts,
        buildings=tuple(replace(each, pay=pays[n % 3], **convert) for n, each in enumerate(parts.buildings)),
        tiles=tuple(replace(each, gain=Goods(clay=9, settler=4), per=None, every=1) for each in parts.tiles),
        heroes=tuple(replace(each, cost=price, points=40) for each in parts.heroes),
    )
    assert list(Settlement.check_components(components)) == []
    return Settlement(components)


@pytest.mark.parametrize("level", [*LEVELS[:2], pytest.param("hard", marks=pytest.mark.long)])
def test_a_decision_with_huge_purses_and_prices_takes_bounded_work(level, work):
    game = largest_set()
    state = Match.start(game, 4, {}, 1)[0].state
    state.round, state.phase, state.tasks = 4, Phase.FRESH, []
    for player in state.players:
        player.goods, player.town = goods(clay=600, settler=30), (*range(8), None)
        player.land, player.outposts = (0, 1, 2, 12, 13, None, 24, None, None), (0, 3)
    ComputerPlayer(game, level, 1).choose(game.view(state, state.active))
    assert 0 < work["outcomes"] <= MOST_OUTCOMES[level]
    assert 0 < work["purses"] <= MOST_PURSES[level]


@pytest.mark.parametrize(
    ("purse", "cost", "left"),
    [
        (goods(wood=300), (0, 0, 0, 0, 36, 0), goods(wood=156)),
        (goods(wood=144), (0, 0, 0, 0, 36, 0), goods()),
        (goods(clay=90, diamond=40), goods(wood=9, stone=9, diamond=2, gold=9), goods(clay=54, diamond=20)),
        (goods(gold=72), (36, 36, 0, 0, 0, 0), goods()),
        (goods(wood=143), (0, 36, 36, 0, 0, 0), None),
    ],
)
def test_a_long_payment_is_found_with_little_work(purse, cost, left, work):
    assert Supply(HOUSE.components.exchanges).after_paying(purse, cost) == left
    assert work["purses"] < 4000
