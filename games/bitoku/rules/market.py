"""Buying buildings, crystals, mitama and dragonflies, and finding each its place."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from games.bitoku import board
from games.bitoku.components import (
    BUILDING,
    CRYSTAL,
    DOUBLE_PURCHASES,
    HOME,
    MITAMA,
    SHOPS,
    TILE_KINDS,
    Components,
    Cost,
    Effect,
)
from games.bitoku.kinds import DecisionKind, EventKind, Move, RefusalReason
from games.bitoku.rules.context import SKIP, TurnContext, effect_of
from games.bitoku.state import BUILDING_MARKERS, SLOTS, OwnedBuilding, Pair, Player, State, Task
from games.core import Offers, Option, Refusal


def shortfall(cost: Cost, resources: Sequence[int], discount: int = 0) -> int:
    """How many resources are missing, once the discount has covered what it can."""
    return max(0, sum(cost.amounts) - sum(map(min, cost.amounts, resources)) - discount)


def price(cost: Cost, discount: int) -> int:
    """How many resources are left to pay. The buyer chooses which ones the discount takes off."""
    return max(0, sum(cost.amounts) - discount)


@lru_cache(maxsize=2048)
def _splits(most: tuple[int, ...], total: int) -> tuple[tuple[int, ...], ...]:
    return tuple(goods for goods in product(*(range(n, -1, -1) for n in most)) if sum(goods) == total)


def payments(cost: Cost, resources: Sequence[int], discount: int) -> tuple[tuple[int, ...], ...]:
    """Every way to pay after the discount, as wood, stone, jade and sake. None if it cannot be paid."""
    return _splits(tuple(map(min, cost.amounts, resources)), price(cost, discount))


def no_room(c: Components, state: State, player: Player, tile: int, piece: int) -> str | None:
    """Why the player could not keep a tile, whatever it cost."""
    if tile == BUILDING:
        if len(player.buildings) == BUILDING_MARKERS:
            return RefusalReason.NO_MARKER
        colour = c.buildings[piece].colour
        if all(board.free_site(c, state, region, colour) is None for region in range(HOME)):
            return RefusalReason.NO_SITE
    elif tile == CRYSTAL and not board.free_crystal_spaces(c, player, c.crystals[piece].colour):
        return RefusalReason.NO_CRYSTAL_SPACE
    return None


def offer_tiles(turn: TurnContext, task: Task) -> Offers:
    effect = effect_of(task)
    for tile in SHOPS[effect.kind]:
        pieces = turn.c.tiles(tile)
        for piece in turn.state.displays[tile]:
            if piece is None:
                continue
            option = Option(Move.BUY, (tile, piece))
            if short := shortfall(pieces[piece].cost, turn.player.resources, effect.discount):
                yield Refusal(option, RefusalReason.CANNOT_PAY, (short,))
            elif reason := no_room(turn.c, turn.state, turn.player, tile, piece):
                yield Refusal(option, reason)
            else:
                yield option
    yield SKIP


def buy(turn: TurnContext, task: Task, tile: int, piece: int) -> None:
    effect = effect_of(task)
    if effect.kind in DOUBLE_PURCHASES:
        (other,) = (kind for kind in SHOPS[effect.kind] if kind != tile)
        turn.grant([Effect(TILE_KINDS[other], discount=effect.discount)], task.by_card)
    payment = Task(DecisionKind.PAY, (tile, piece, effect.discount), by_card=task.by_card)
    ways = _ways_to_pay(turn, payment)
    if len(ways) == 1:
        pay(turn, payment, *ways[0])
    else:
        turn.state.tasks.append(payment)


def _ways_to_pay(turn: TurnContext, task: Task) -> tuple[tuple[int, ...], ...]:
    tile, piece, discount = task.args
    return payments(turn.c.tiles(tile)[piece].cost, turn.player.resources, discount)


def offer_payments(turn: TurnContext, task: Task) -> Offers:
    return (Option(Move.PAY, goods) for goods in _ways_to_pay(turn, task))


def pay(turn: TurnContext, task: Task, *goods: int) -> None:
    tile, piece, _ = task.args
    display = turn.state.displays[tile]
    display[display.index(piece)] = None
    turn.pay(goods)
    turn.log(EventKind.BOUGHT, tile, piece, *goods)
    turn.pay_yellow_crystals(TILE_KINDS[tile], task)
    if tile == BUILDING:
        turn.push_task(DecisionKind.SITE, piece)
    elif tile == CRYSTAL:
        _receive_crystal(turn, piece)
    else:
        _receive_spirit(turn, tile, piece)


def offer_sites(turn: TurnContext, task: Task) -> Offers:
    colour = turn.c.buildings[task.args[0]].colour
    for region in range(HOME):
        space = board.free_site(turn.c, turn.state, region, colour)
        option = Option(Move.BUILD, (region, space or 0))
        yield Refusal(option, RefusalReason.NO_SITE) if space is None else option


def build(turn: TurnContext, task: Task, region: int, space: int) -> None:
    (building,) = task.args
    turn.state.areas[region].sites[space] = OwnedBuilding(building, turn.seat)
    turn.state.new_buildings.append(building)
    turn.player.buildings.append(building)
    turn.log(EventKind.BUILT, building, region, space)
    turn.grant(turn.c.buildings[building].bonus, source=f"building-{building}")


def _receive_crystal(turn: TurnContext, crystal: int) -> None:
    colour = turn.c.crystals[crystal].colour
    free = board.free_crystal_spaces(turn.c, turn.player, colour)
    if colour == "pink" and any(turn.player.slots[slot] is None for slot in free):
        turn.push_task(DecisionKind.SOCKET, crystal)
    else:
        # These spaces, like slots that are used until the dice are next arranged, differ only in their VP.
        _set_crystal(turn, crystal, max(free, key=lambda space: turn.c.board.crystal_spaces[space].vp))


def offer_sockets(turn: TurnContext, task: Task) -> Offers:
    for slot in range(SLOTS):
        option = Option(Move.SOCKET, (slot,))
        free = turn.player.crystals[slot] is None
        yield option if free else Refusal(option, RefusalReason.NO_CRYSTAL_SPACE)


def socket(turn: TurnContext, task: Task, slot: int) -> None:
    _set_crystal(turn, task.args[0], slot)


def _set_crystal(turn: TurnContext, crystal: int, space: int) -> None:
    turn.player.crystals[space] = crystal
    turn.player.awake += 1
    turn.log(EventKind.SOCKETED, crystal, space)


def _receive_spirit(turn: TurnContext, tile: int, piece: int) -> None:
    player = turn.player
    (player.mitama if tile == MITAMA else player.dragonflies).append(piece)
    if board.unpaired_mitama(player) and board.unpaired_dragonflies(player):
        turn.push_task(DecisionKind.JOIN, tile, piece)
    if tile == MITAMA:
        turn.grant(turn.c.mitama[piece].reward, source=f"mitama-{piece}")


def offer_partners(turn: TurnContext, task: Task) -> Offers:
    tile, piece = task.args
    # A mitama's own reward may have found it a partner in the meantime, so the pool is looked at afresh.
    for mitama in board.unpaired_mitama(turn.player):
        for dragonfly in board.unpaired_dragonflies(turn.player):
            if piece == (mitama if tile == MITAMA else dragonfly):
                yield Option(Move.JOIN, (mitama, dragonfly))
    yield SKIP


def join(turn: TurnContext, task: Task, mitama: int, dragonfly: int) -> None:
    turn.player.pairs.append(Pair(mitama, dragonfly))
    turn.log(EventKind.JOINED, mitama, dragonfly)
    turn.grant(turn.c.dragonflies[dragonfly].reward, source=f"dragonfly-{dragonfly}")
