"""Queuing a pass for one's next turn."""

from games.core import END_TURN, Cancelled, Due, Option
from games.settlement.catalogue import Catalogue
from games.settlement.goods import BONUS_SETTLER
from games.settlement.kinds import PASS, ROUNDS, Move, TaskKind, option
from games.settlement.rules.passing import ways_to_keep, ways_to_pass
from games.settlement.rules.turn import TurnContext
from games.settlement.state import Phase, State, Task

# Stands for the artifact in the last round, when nobody takes one.
NO_ARTIFACT = -1


def planned_artifact(plan: Option) -> int:
    return plan.args[0]


def _position(state: State, seat: int) -> tuple[int, ...]:
    """Changes only when the seat takes a turn by hand."""
    player = state.players[seat]
    return (player.settlers + player.goods[BONUS_SETTLER], len(player.heroes), *player.goods[:BONUS_SETTLER])


def _affordable_heroes(catalogue: Catalogue, state: State, seat: int) -> list[int]:
    player = state.players[seat]
    return [
        hero
        for place, hero in enumerate(state.hero_row)
        if hero is not None
        and catalogue.supply.after_paying(player.goods, catalogue.hero_cost(player, hero, place))
    ]


def pass_plans(catalogue: Catalogue, state: State, seat: int) -> list[Option]:
    """A plan's arguments: the artifact to take, the round, the seat's position, and the heroes it forgoes."""
    if state.round == 0 or state.active == seat or state.players[seat].passed:
        return []
    facts = (state.round, *_position(state, seat), *_affordable_heroes(catalogue, state, seat))
    artifacts = state.artifacts if state.round < ROUNDS else [NO_ARTIFACT]
    return [option(Move.PASS, artifact, *facts) for artifact in artifacts]


def follow_pass(catalogue: Catalogue, state: State, seat: int, plan: Option) -> Due | Cancelled | None:
    artifact, planned_round, *facts = plan.args
    player, position = state.players[seat], _position(state, seat)
    if planned_round != state.round:
        return Cancelled("moved")
    if artifact != NO_ARTIFACT and artifact not in state.artifacts:
        return Cancelled("artifact")
    ending = [END_TURN] if artifact == NO_ARTIFACT else [option(Move.ARTIFACT, artifact), END_TURN]
    # A seat with nothing else to do has been passed already.
    if state.active == seat and state.tasks == [Task(TaskKind.PICK_ARTIFACT)]:
        return Due(tuple(ending))
    if player.passed or tuple(facts[: len(position)]) != position:
        return Cancelled("moved")
    if state.active != seat:
        return None
    if state.phase is not Phase.FRESH or state.tasks:
        return Cancelled("moved")
    if not set(_affordable_heroes(catalogue, state, seat)) <= set(facts[len(position) :]):
        return Cancelled("hero")
    options = [ways_to_pass(TurnContext(catalogue, state))[0]]
    ways = ways_to_keep(player.goods, catalogue.storage(player))
    if options == [PASS] and len(ways) > 1:
        options.append(option(Move.KEEP, *ways[0]))
    return Due((*options, *ending))
