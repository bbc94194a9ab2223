"""What `balance` learns about Settlement, and the routes that refuse a part of it."""

import pytest
from msgspec.structs import replace

from games.ai.merits import strictly_worse
from games.ai.records import play_and_record
from games.ai.selfplay import SelfPlay
from games.settlement.ai.player import SettlementStrategy
from games.settlement.game import Settlement
from games.settlement.kinds import ActionSite
from games.settlement.state import SettlerGroup
from tests.games.settlement.positions import HOUSE, Position


@pytest.mark.parametrize("route", ["no-town", "no-far-land"])
def test_a_player_who_refuses_a_part_never_touches_it(route):
    seats = [f"normal:{route}", "normal"]
    record = play_and_record(SelfPlay(HOUSE, seats, {}, 1), seats, 1, route)
    assert record.progress[0] == 0 < record.progress[1]
    reports = [seat.report for seat in record.outcome.seats]
    assert record.actions["actions", "build"] == sum(report["buildings"] for report in reports)
    invited = sum(uses for (group, _), uses in record.actions.items() if group == "invitations")
    assert invited == sum(report["heroes"] for report in reports)


@pytest.mark.parametrize(("taken", "visit"), [(1, "at the usual price"), (2, "with more settlers")])
def test_a_visit_to_an_occupied_space_is_told_apart(taken, visit):
    position = Position()
    position.state.groups = [SettlerGroup(ActionSite.BUILD, space, 1, 1) for space in range(taken)]
    used = SettlementStrategy(position.game).actions_taken(position.state, position.build().events)
    assert list(used) == [("actions", "build"), ("open spaces", visit)]


def test_no_house_piece_is_strictly_worse_but_a_poorer_copy_would_be():
    parts = HOUSE.components
    poorer = replace(parts.heroes[0], points=parts.heroes[0].points - 1)
    game = Settlement(replace(parts, heroes=(*parts.heroes, poorer)))
    assert strictly_worse(SettlementStrategy(game).merits()) == {f"hero-{len(parts.heroes)}": ["hero-0"]}
