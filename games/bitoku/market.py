"""Buying buildings, crystals, mitama and dragonflies, and finding each its place."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from games.bitoku import board
from games.bitoku.actor import SKIP, Actor, Answer, Offers, Question, effect_of
from games.bitoku.components import (
    BUILDING,
    CRYSTAL,
    DOUBLE_PURCHASES,
    DRAGONFLY,
    HOME,
    MITAMA,
    SHOPS,
    TILE_KINDS,
    Components,
    Cost,
    Effect,
)
from games.bitoku.state import BUILDING_MARKERS, SLOTS, Pair, Player, Site, State, Task
from games.bitoku.vocabulary import Ask, Do, Told, Why
from games.core import Option, Refusal


def shortfall(cost: Cost, resources: Sequence[int], discount: int = 0) -> int:
    """How many resources are missing, once the discount has covered what it can."""
    wood, stone, jade, sake = resources
    short = -discount
    if cost.wood > wood:
        short += cost.wood - wood
    if cost.stone > stone:
        short += cost.stone - stone
    if cost.jade > jade:
        short += cost.jade - jade
    if cost.sake > sake:
        short += cost.sake - sake
    return short if short > 0 else 0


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
            return Why.NO_MARKER
        colour = c.buildings[piece].colour
        if all(board.free_site(c, state, region, colour) is None for region in range(HOME)):
            return Why.NO_SITE
    elif tile == CRYSTAL and not board.free_crystal_spaces(c, player, c.crystals[piece].colour):
        return Why.NO_CRYSTAL_SPACE
    return None


def _offer_tiles(actor: Actor, task: Task) -> Offers:
    effect = effect_of(task)
    for tile in SHOPS[effect.kind]:
        pieces = actor.c.tiles(tile)
        for piece in actor.state.displays[tile]:
            if piece is None:
                continue
            option = Option(Do.BUY, (tile, piece))
            if short := shortfall(pieces[piece].cost, actor.player.resources, effect.discount):
                yield Refusal(option, Why.CANNOT_PAY, (short,))
            elif reason := no_room(actor.c, actor.state, actor.player, tile, piece):
                yield Refusal(option, reason)
            else:
                yield option
    yield SKIP


def _buy(actor: Actor, task: Task, tile: int, piece: int) -> None:
    effect = effect_of(task)
    if effect.kind in DOUBLE_PURCHASES:
        (other,) = (kind for kind in SHOPS[effect.kind] if kind != tile)
        actor.grant([Effect(TILE_KINDS[other], discount=effect.discount)], task.by_card)
    payment = Task(Ask.PAY, (tile, piece, effect.discount), by_card=task.by_card)
    ways = _ways_to_pay(actor, payment)
    if len(ways) == 1:
        _pay(actor, payment, *ways[0])
    else:
        actor.state.tasks.append(payment)


def _ways_to_pay(actor: Actor, task: Task) -> tuple[tuple[int, ...], ...]:
    tile, piece, discount = task.args
    return payments(actor.c.tiles(tile)[piece].cost, actor.player.resources, discount)


def _offer_payments(actor: Actor, task: Task) -> Offers:
    return (Option(Do.PAY, goods) for goods in _ways_to_pay(actor, task))


def _pay(actor: Actor, task: Task, *goods: int) -> None:
    tile, piece, _ = task.args
    display = actor.state.displays[tile]
    display[display.index(piece)] = None
    actor.pay(goods)
    actor.tell(Told.BOUGHT, tile, piece, *goods)
    actor.did(TILE_KINDS[tile], task)
    _RECEIVE[tile](actor, piece)


def _receive_building(actor: Actor, building: int) -> None:
    actor.ask(Ask.SITE, building)


def _offer_sites(actor: Actor, task: Task) -> Offers:
    colour = actor.c.buildings[task.args[0]].colour
    for region in range(HOME):
        space = board.free_site(actor.c, actor.state, region, colour)
        option = Option(Do.BUILD, (region, space or 0))
        yield Refusal(option, Why.NO_SITE) if space is None else option


def _build(actor: Actor, task: Task, region: int, space: int) -> None:
    (building,) = task.args
    actor.state.areas[region].sites[space] = Site(building, actor.seat)
    actor.state.new_buildings.append(building)
    actor.player.buildings.append(building)
    actor.tell(Told.BUILT, building, region, space)
    actor.grant(actor.c.buildings[building].bonus)


def _receive_crystal(actor: Actor, crystal: int) -> None:
    colour = actor.c.crystals[crystal].colour
    if colour == "pink":
        actor.ask(Ask.SOCKET, crystal)
    else:
        # These spaces differ only in the VP that they uncover.
        free = board.free_crystal_spaces(actor.c, actor.player, colour)
        _set_crystal(actor, crystal, max(free, key=lambda space: actor.c.board.crystal_spaces[space].vp))


def _offer_sockets(actor: Actor, task: Task) -> Offers:
    for slot in range(SLOTS):
        option = Option(Do.SOCKET, (slot,))
        yield option if actor.player.crystals[slot] is None else Refusal(option, Why.NO_CRYSTAL_SPACE)


def _socket(actor: Actor, task: Task, slot: int) -> None:
    _set_crystal(actor, task.args[0], slot)


def _set_crystal(actor: Actor, crystal: int, space: int) -> None:
    actor.player.crystals[space] = crystal
    actor.player.awake += 1
    actor.tell(Told.SOCKETED, crystal, space)


def _receive_mitama(actor: Actor, mitama: int) -> None:
    actor.player.mitama.append(mitama)
    if board.unpaired_dragonflies(actor.player):
        actor.ask(Ask.JOIN, MITAMA, mitama)
    actor.grant(actor.c.mitama[mitama].reward)


def _receive_dragonfly(actor: Actor, dragonfly: int) -> None:
    actor.player.dragonflies.append(dragonfly)
    if board.unpaired_mitama(actor.player):
        actor.ask(Ask.JOIN, DRAGONFLY, dragonfly)


def _offer_partners(actor: Actor, task: Task) -> Offers:
    tile, piece = task.args
    # A mitama's own reward may have found it a partner in the meantime, so the pool is looked at afresh.
    for mitama in board.unpaired_mitama(actor.player):
        for dragonfly in board.unpaired_dragonflies(actor.player):
            if piece == (mitama if tile == MITAMA else dragonfly):
                yield Option(Do.JOIN, (mitama, dragonfly))
    yield SKIP


def _join(actor: Actor, task: Task, mitama: int, dragonfly: int) -> None:
    actor.player.pairs.append(Pair(mitama, dragonfly))
    actor.tell(Told.JOINED, mitama, dragonfly)
    actor.grant(actor.c.dragonflies[dragonfly].reward)


_RECEIVE = (_receive_building, _receive_crystal, _receive_mitama, _receive_dragonfly)

QUESTIONS: dict[str, Question] = {
    Ask.BUY: _offer_tiles,
    Ask.PAY: _offer_payments,
    Ask.SITE: _offer_sites,
    Ask.SOCKET: _offer_sockets,
    Ask.JOIN: _offer_partners,
}
ANSWERS: dict[str, Answer] = {
    Do.BUY: _buy,
    Do.PAY: _pay,
    Do.BUILD: _build,
    Do.SOCKET: _socket,
    Do.JOIN: _join,
}
