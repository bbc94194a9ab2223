"""What a placed die does in its region: the forest action and one building's."""

from games.bitoku import board, previews
from games.bitoku.kinds import ANCIENT, DecisionKind, EventKind, Move, RefusalReason
from games.bitoku.rules.context import SKIP, TurnContext
from games.bitoku.rules.owner_bonus import reward_owner
from games.bitoku.state import Task
from games.core import Offers, Option, Refusal


def offer_visit(turn: TurnContext, task: Task) -> Offers:
    region, value, forest_open, building_open = task.args
    area = turn.state.areas[region]
    if forest_open and value < (to_match := board.highest_dice(turn.state)[region]):
        yield Refusal(Option(Move.FOREST, (region, value)), RefusalReason.DIE_TOO_LOW, (to_match,))
        forest_open = 0
    if forest_open:
        for chosen in previews.forest_choices(turn.c.regions[region].forest, value):
            yield Option(Move.FOREST, (region, chosen))
    for space, needed in board.standing_buildings(turn.c, area) if building_open else ():
        option = Option(Move.USE, (region, space))
        site = None if space == ANCIENT else area.sites[space]
        if site and site.building in turn.state.new_buildings:
            yield Refusal(option, RefusalReason.JUST_BUILT)
        else:
            yield option if needed <= value else Refusal(option, RefusalReason.DIE_TOO_LOW, (needed,))
    # Whatever could hurt in a forest action can be skipped inside it.
    if not forest_open:
        yield SKIP


def take_forest_action(turn: TurnContext, task: Task, region: int, chosen: int) -> None:
    _, value, _, building_open = task.args
    if building_open:
        turn.push_task(DecisionKind.VISIT, region, value, 0, 1)
    turn.log(EventKind.FOREST, region, chosen)
    turn.grant(turn.c.regions[region].forest[chosen - 1], source=f"region-{region}")


def use_building(turn: TurnContext, task: Task, region: int, space: int) -> None:
    _, value, forest_open, _ = task.args
    if forest_open:
        turn.push_task(DecisionKind.VISIT, region, value, 1, 0)
    area = turn.state.areas[region]
    if space != ANCIENT and (site := area.sites[space]):
        turn.log(EventKind.USED, region, site.building, site.owner)
        source = f"building-{site.building}"
        if site.owner != turn.seat:
            reward_owner(turn, site)
    else:
        assert area.ancient is not None
        turn.log(EventKind.USED_ANCIENT, region, area.ancient)
        source = f"ancient-{area.ancient}"
    turn.grant(previews.building_action(turn.c, turn.state, region, space), source=source)
