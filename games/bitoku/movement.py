"""Movement points, on the paths of wisdom and on the bitoku path."""

from collections.abc import Iterator

from games.bitoku import board
from games.bitoku.actor import SKIP, Actor, Answer, Offers, Question, effect_of
from games.bitoku.components import Effect
from games.bitoku.state import Spot, Task
from games.bitoku.vocabulary import AT_ENLIGHTENMENT, AT_GATE, NEW_PILGRIM, ON_PATH, Ask, Auto, Do, Told, Why
from games.core import Option, Refusal


def _reach(actor: Actor, path: int, points: int) -> Iterator[tuple[int, int, int]]:
    """Where a pilgrim can stand, as (from, to, points used). A new one enters at the nearest claimed gate."""
    player, length = actor.player, len(actor.c.paths[path].spaces)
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


def _offer_walks(actor: Actor, points: int) -> Offers:
    taken = board.enlightened(actor.state)
    for path, way in enumerate(actor.c.paths):
        if not actor.player.awake:
            yield Refusal(Option(Do.WALK, (path, NEW_PILGRIM, 0, ON_PATH, 1)), Why.NO_PILGRIM)
        for start, space, used in _reach(actor, path, points):
            if used:
                yield Option(Do.WALK, (path, start, space, ON_PATH, used))
            if used == points:
                continue
            spot = Spot(path, space)
            if way.spaces[space].enlightenment:
                option = Option(Do.WALK, (path, start, space, AT_ENLIGHTENMENT, used + 1))
                yield Refusal(option, Why.ENLIGHTENMENT_TAKEN) if spot in taken else option
            if actor.state.gates[path][space] is not None:
                option = Option(Do.WALK, (path, start, space, AT_GATE, used + 1))
                yield Refusal(option, Why.GATE_CLAIMED) if spot in actor.player.gates else option


def _offer_moves(actor: Actor, task: Task) -> Offers:
    points = effect_of(task).amount
    ahead = len(actor.player.bitoku) - actor.player.bitoku_marker
    if not ahead:
        yield Refusal(Option(Do.FOLLOW_BITOKU, (1,)), Why.NO_BITOKU_CARD)
    for steps in range(1, min(ahead, points) + 1):
        yield Option(Do.FOLLOW_BITOKU, (steps,))
    yield from _offer_walks(actor, points)
    yield SKIP


def _spend(actor: Actor, task: Task, used: int) -> None:
    actor.did("move", task)
    if left := effect_of(task).amount - used:
        actor.grant([Effect("move", left)])


def _walk(actor: Actor, task: Task, path: int, start: int, space: int, end: int, used: int) -> None:
    player, spot = actor.player, Spot(path, space)
    if start == NEW_PILGRIM:
        player.awake -= 1
    else:
        player.walkers.remove(Spot(path, start))
    actor.tell(Told.WALKED, path, start, space, end, used)
    _spend(actor, task, used)
    if end == ON_PATH:
        player.walkers = sorted([*player.walkers, spot])
    elif end == AT_ENLIGHTENMENT:
        player.enlightened.append(spot)
        actor.grant(actor.c.paths[path].spaces[space].enlightenment)
    else:
        gate = actor.state.gates[path][space]
        assert gate is not None
        player.gates.append(spot)
        actor.tell(Told.GATE, gate)
        actor.grant(actor.c.gates[gate].reward)


def _follow_bitoku(actor: Actor, task: Task, steps: int) -> None:
    _spend(actor, task, steps)
    for _ in range(steps):
        actor.ask(Auto.BITOKU_STEP)


def bitoku_step(actor: Actor, task: Task) -> None:
    player = actor.player
    if player.bitoku_marker == len(player.bitoku):
        # Movement from an earlier card's reward has gone ahead of this step, so the point is still to spend.
        actor.grant([Effect("move")])
        return
    card = player.bitoku[player.bitoku_marker]
    player.bitoku_marker += 1
    actor.tell(Told.BITOKU_STEP, card)
    actor.grant(actor.c.bitoku_cards[card].reward)


QUESTIONS: dict[str, Question] = {Ask.MOVE: _offer_moves}
ANSWERS: dict[str, Answer] = {Do.WALK: _walk, Do.FOLLOW_BITOKU: _follow_bitoku}
