import json
import re

import pytest

from games.registry import strategy_class
from tests.bot.app.tools.running import simulated, tableside
from tests.support.playing import GAMES


@pytest.mark.parametrize("name", GAMES)
def test_the_report_is_about_the_games_that_simulate_plays(name):
    words = ("balance", name, "--players", 2, "--level", "random", "--games", 2, "--seed", 5, "--jobs", 1)
    report = json.loads(tableside(*words, "--json").stdout)
    games = simulated(name, "random,random", "--games", 2, "--seed", 5)
    scores = [seat["score"] for game in games for seat in game["seats"]]
    assert report["scores"]["mean"]["value"] == sum(scores) / 4
    assert sum(source["everyone"]["value"] for source in report["sources"].values()) == sum(scores) / 4
    assert sum(share["value"] for share in report["positions"]) == 1
    assert report["components"]
    text = tableside(*words).stdout
    assert all(part in text for part in (*report["components"], *report["sources"], *report["misses"]))


def test_a_route_is_one_biased_seat_against_the_rest():
    name = GAMES[0]
    route = strategy_class(name).routes[0]
    words = ("--route", route, "--level", "random", "--players", 2, "--games", 2, "--jobs", 1)
    games = simulated(name, f"normal:{route},random", "--games", 2, "--rotate")
    wins = sum((seat in game["winners"]) / len(game["winners"]) for seat, game in enumerate(games))
    assert re.search(rf"\n{route} +{wins / 2:.1%} \(", tableside("balance", name, *words).stdout)
