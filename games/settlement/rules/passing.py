"""Passing for the round: storing goods, and taking the next artifact."""

from games.core import Offers, Option
from games.settlement.goods import BASICS, DIAMOND, Amounts, count_basics, minus, mixes_of_basics
from games.settlement.kinds import PASS, ROUNDS, SAVE_AND_PASS, SETTLERS, EventKind, Move, TaskKind, option
from games.settlement.rules import exchange
from games.settlement.rules.turn import TurnContext
from games.settlement.state import Phase, Task


def ways_to_pass(turn: TurnContext) -> list[Option]:
    """The one that loses least comes first."""
    saving = turn.catalogue.supply.saving(turn.player.goods, turn.catalogue.storage(turn.player))
    return [SAVE_AND_PASS, PASS] if saving else [PASS]


def begin(turn: TurnContext) -> None:
    turn.state.phase = Phase.CLOSING
    turn.state.tasks.append(Task(TaskKind.KEEP))


def save_and_pass(turn: TurnContext) -> None:
    player = turn.player
    storage = turn.catalogue.storage(player)
    saved = turn.catalogue.supply.saving(player.goods, storage)
    assert saved is not None
    exchange.resolve(turn, *minus(saved, player.goods))
    begin(turn)
    keep(turn, *ways_to_keep(player.goods, storage)[0])


def ways_to_keep(goods: Amounts, storage: int) -> list[Amounts]:
    """Every way to fill the storage with basics, the most mixed first."""
    mixes = mixes_of_basics(min(storage, count_basics(goods)))
    return sorted((mix for mix in mixes if all(mix[good] <= goods[good] for good in BASICS)), key=max)


def keep_offers(turn: TurnContext) -> Offers:
    ways = ways_to_keep(turn.player.goods, turn.catalogue.storage(turn.player))
    return (option(Move.KEEP, *kept) for kept in ways)


def keep(turn: TurnContext, *kept: int) -> None:
    state, player = turn.state, turn.player
    state.tasks.pop()
    left = (*kept[:DIAMOND], *player.goods[DIAMOND:])
    first = state.next_start_seat is None
    if first:
        state.next_start_seat = state.active
    turn.log(EventKind.PASSED, int(first and state.round < ROUNDS and len(state.players) > 1))
    if left != player.goods:
        turn.log(EventKind.DISCARDED, *minus(player.goods, left))
    player.goods, player.settlers, player.passed = left, SETTLERS, True
    if state.round < ROUNDS:
        state.tasks.append(Task(TaskKind.PICK_ARTIFACT))


def artifact_offers(turn: TurnContext) -> Offers:
    return (option(Move.ARTIFACT, artifact) for artifact in turn.state.artifacts)


def take_artifact(turn: TurnContext, artifact: int) -> None:
    state, player = turn.state, turn.player
    state.tasks.pop()
    place = state.artifacts.index(artifact)
    state.artifacts[place : place + 1] = [] if player.artifact is None else [player.artifact]
    player.artifact = artifact
    turn.log(EventKind.ARTIFACT, artifact)
