"""Movement points, on the paths of wisdom and on the bitoku path."""

from collections.abc import Iterator

from games.bitoku import board
from games.bitoku.components import Effect
from games.bitoku.kinds import (
    AT_ENLIGHTENMENT,
    AT_GATE,
    NEW_PILGRIM,
    ON_PATH,
    AutoTask,
    EventKind,
    Move,
    RefusalReason,
)
from games.bitoku.rules.context import SKIP, TurnContext, effect_of
from games.bitoku.state import Spot, Task
from games.core import Offers, Option, Refusal


def _reach(turn: TurnContext, path: int, points: int) -> Iterator[tuple[int, int, int]]:
    """Where a pilgrim can stand, as (from, to, points used). A new one enters at the nearest claimed gate."""
    player, length = turn.player, len(turn.c.paths[path].spaces)
    for start in sorted({spot.space for spot in player.walkers if spot.path == path}):
        for space in range(start, min(length, start + points + 1)):
            yield start, space, space - start
    if player.awake:
        entries = [spot.space for spot in player.gates if spot.path == path]
        used = 0
        for space in range(length):
            used = 1 if space in entries else used + 1
            if used <= points:
                yield NEW_PILGRIM, space, used


def _offer_walks(turn: TurnContext, points: int) -> Offers:
    taken = board.enlightened(turn.state)
    for path, way in enumerate(turn.c.paths):
        if not turn.player.awake:
            yield Refusal(Option(Move.WALK, (path, NEW_PILGRIM, 0, ON_PATH, 1)), RefusalReason.NO_PILGRIM)
        for start, space, used in _reach(turn, path, points):
            if used:
                yield Option(Move.WALK, (path, start, space, ON_PATH, used))
            if used == points:
                continue
            spot = Spot(path, space)
            if way.spaces[space].enlightenment:
                option = Option(Move.WALK, (path, start, space, AT_ENLIGHTENMENT, used + 1))
                yield Refusal(option, RefusalReason.ENLIGHTENMENT_TAKEN) if spot in taken else option
            if turn.state.gates[path][space] is not None:
                option = Option(Move.WALK, (path, start, space, AT_GATE, used + 1))
                yield Refusal(option, RefusalReason.GATE_CLAIMED) if spot in turn.player.gates else option


def offer_moves(turn: TurnContext, task: Task) -> Offers:
    points = effect_of(task).amount
    ahead = len(turn.player.bitoku) - turn.player.bitoku_marker
    if not ahead:
        yield Refusal(Option(Move.FOLLOW_BITOKU, (1,)), RefusalReason.NO_BITOKU_CARD)
    for steps in range(1, min(ahead, points) + 1):
        yield Option(Move.FOLLOW_BITOKU, (steps,))
    yield from _offer_walks(turn, points)
    yield SKIP


def _spend(turn: TurnContext, task: Task, used: int) -> None:
    turn.pay_yellow_crystals("move", task)
    if left := effect_of(task).amount - used:
        turn.grant([Effect("move", left)])


def walk(turn: TurnContext, task: Task, path: int, start: int, space: int, end: int, used: int) -> None:
    player, spot = turn.player, Spot(path, space)
    if start == NEW_PILGRIM:
        player.awake -= 1
    else:
        player.walkers.remove(Spot(path, start))
    turn.log(EventKind.WALKED, path, start, space, end, used)
    _spend(turn, task, used)
    if end == ON_PATH:
        player.walkers = sorted([*player.walkers, spot])
    elif end == AT_ENLIGHTENMENT:
        player.enlightened.append(spot)
        turn.grant(turn.c.paths[path].spaces[space].enlightenment, source=f"enlightenment-{path}-{space}")
    else:
        gate = turn.state.gates[path][space]
        assert gate is not None
        player.gates.append(spot)
        turn.log(EventKind.GATE, gate)
        turn.grant(turn.c.gates[gate].reward, source=f"gate-{gate}")


def follow_bitoku(turn: TurnContext, task: Task, steps: int) -> None:
    _spend(turn, task, steps)
    for _ in range(steps):
        turn.push_task(AutoTask.BITOKU_STEP)


def offer_bitoku_card(turn: TurnContext, task: Task) -> Offers:
    if turn.state.bitoku_deck:
        yield Option(Move.DRAW_BITOKU)
    yield SKIP


def draw_bitoku_card(turn: TurnContext, task: Task) -> None:
    card = turn.state.chance.draw(turn.state.bitoku_deck)
    turn.player.bitoku.append(card)
    turn.log(EventKind.DREW_BITOKU, card)


def bitoku_step(turn: TurnContext, task: Task) -> None:
    player = turn.player
    if player.bitoku_marker == len(player.bitoku):
        # Movement from an earlier card's reward has gone ahead of this step, so the point is still to spend.
        turn.grant([Effect("move")])
        return
    card = player.bitoku[player.bitoku_marker]
    player.bitoku_marker += 1
    turn.log(EventKind.BITOKU_STEP, card)
    turn.grant(turn.c.bitoku_cards[card].reward, source=f"bitoku-{card}")
