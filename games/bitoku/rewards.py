"""Effects: those that simply happen, and the small questions that the others ask."""

from functools import cache
from itertools import combinations_with_replacement

from games.bitoku import board
from games.bitoku.actor import SKIP, Actor, Answer, Offers, Question, effect_of
from games.bitoku.components import EFFECT_KINDS, REGIONS, RESOURCES, SHOPS, Effect
from games.bitoku.state import Die, Task
from games.bitoku.vocabulary import Ask, Do, Told, Why
from games.core import Option, Refusal

VISIONS_DRAWN = 2

_QUESTION_FOR = {
    "resource": Ask.RESOURCES,
    "move": Ask.MOVE,
    "kodama": Ask.KODAMA,
    "push": Ask.PUSH,
    "rock": Ask.ROCK,
    "rock_pilgrim": Ask.ROCK_PILGRIM,
    "vision": Ask.VISION,
    "unlock": Ask.UNLOCK,
    "draw": Ask.DRAW,
    **dict.fromkeys(SHOPS, Ask.BUY),
}


def gain(actor: Actor, task: Task) -> None:
    """Give what cannot hurt at once, and turn anything else into its question."""
    effect = effect_of(task)
    kind = effect.kind
    if kind == "vp":
        actor.score(effect.amount)
    elif kind == "amulet":
        actor.player.amulets[effect.amount - 1] += 1
        actor.tell(Told.AMULET, effect.amount)
        actor.did("amulet", task)
    elif kind in RESOURCES:
        _take_resources(actor, task, *(effect.amount if kind == resource else 0 for resource in RESOURCES))
    elif kind == "kodama" and effect.track != "any":
        _climb(actor, task, REGIONS.index(effect.track))
    else:
        actor.state.tasks.append(Task(_QUESTION_FOR[kind], (), effect, task.by_card))


def _skip(actor: Actor, task: Task) -> None:
    if task.effect:
        actor.tell(Told.FORWENT, EFFECT_KINDS.index(task.effect.kind))


@cache
def _resource_options(amount: int) -> tuple[Option, ...]:
    kinds = range(len(RESOURCES))
    return tuple(
        Option(Do.TAKE_RESOURCES, tuple(picked.count(kind) for kind in kinds))
        for picked in combinations_with_replacement(kinds, amount)
    )


def _offer_resources(actor: Actor, task: Task) -> Offers:
    return iter(_resource_options(effect_of(task).amount))


def _take_resources(actor: Actor, task: Task, *goods: int) -> None:
    for resource, amount in enumerate(goods):
        actor.player.resources[resource] += amount
    actor.tell(Told.GAINED, *goods)
    actor.did("resource", task)


def _tracks(effect: Effect) -> range | tuple[int]:
    return range(len(REGIONS)) if effect.track == "any" else (REGIONS.index(effect.track),)


def _offer_climbs(actor: Actor, task: Task) -> Offers:
    for track in _tracks(effect_of(task)):
        option = Option(Do.CLIMB, (track,))
        at_end = actor.player.kodama[track] == actor.c.board.kodama_track
        yield Refusal(option, Why.TRACK_END) if at_end else option
    yield SKIP


def _climb(actor: Actor, task: Task, track: int) -> None:
    old = actor.player.kodama[track]
    new = actor.player.kodama[track] = min(old + effect_of(task).amount, actor.c.board.kodama_track)
    if new == old:
        _skip(actor, task)
    else:
        actor.tell(Told.CLIMBED, track, old, new)
        actor.did("kodama", task)


def _offer_pushes(actor: Actor, task: Task) -> Offers:
    for rival in sorted(actor.state.order):
        if rival != actor.seat:
            for track in _tracks(effect_of(task)):
                option = Option(Do.PUSH, (rival, track))
                yield option if board.kodama_of(actor.state, rival)[track] else Refusal(option, Why.TRACK_END)
    yield SKIP


def _push(actor: Actor, task: Task, rival: int, track: int) -> None:
    kodama = board.kodama_of(actor.state, rival)
    old = kodama[track]
    kodama[track] = max(0, old - effect_of(task).amount)
    actor.tell(Told.PUSHED, rival, track, old, kodama[track])


def _offer_rocks(actor: Actor, task: Task) -> Offers:
    if board.can_take_rock(actor.c, actor.state, actor.player):
        yield from (Option(Do.TAKE_ROCK, (rock,)) for rock in actor.state.garden if rock is not None)
    yield SKIP


def _take_rock(actor: Actor, task: Task, rock: int) -> None:
    garden = actor.state.garden
    garden[garden.index(rock)] = None
    actor.player.rocks.append(rock)
    actor.tell(Told.TOOK_ROCK, rock)


def _offer_pilgrim_spaces(actor: Actor, task: Task) -> Offers:
    if actor.player.awake:
        free = board.free_pilgrim_spaces(actor.player)
        for space in range(len(actor.player.rock_pilgrims)):
            option = Option(Do.SEAT_PILGRIM, (space,))
            yield option if space in free else Refusal(option, Why.NO_PILGRIM_SPACE)
    yield SKIP


def _seat_pilgrim(actor: Actor, task: Task, space: int) -> None:
    actor.player.awake -= 1
    actor.player.rock_pilgrims[space] = True
    actor.tell(Told.SEATED_PILGRIM, space)


def _offer_vision(actor: Actor, task: Task) -> Offers:
    if actor.state.vision_deck:
        yield Option(Do.DRAW_VISIONS)
    yield SKIP


def _draw_visions(actor: Actor, task: Task) -> None:
    state = actor.state
    count = min(VISIONS_DRAWN, len(state.vision_deck))
    state.drawn_visions = sorted(state.chance.draw(state.vision_deck) for _ in range(count))
    actor.ask(Ask.KEEP_VISION)


def _offer_drawn_visions(actor: Actor, task: Task) -> Offers:
    return (Option(Do.KEEP_VISION, (vision,)) for vision in actor.state.drawn_visions)


def _keep_vision(actor: Actor, task: Task, vision: int) -> None:
    state = actor.state
    state.vision_deck[:0] = [other for other in state.drawn_visions if other != vision]
    state.drawn_visions = []
    actor.player.visions.append(vision)
    actor.tell(Told.TOOK_VISION)
    actor.whisper(Told.KEPT_VISION, vision)


def _offer_unlocks(actor: Actor, task: Task) -> Offers:
    if actor.state.phase != "ascension":
        for index, die in enumerate(actor.player.dice):
            if die.status == "locked":
                yield Option(Do.UNLOCK, (index,))
    yield SKIP


def unlock(actor: Actor, task: Task, index: int) -> None:
    die = actor.player.dice[index]
    if die.status == "locked":
        actor.player.dice[index] = Die(die.value, "ready")
        actor.tell(Told.UNLOCKED, index, die.value)


def _offer_draw(actor: Actor, task: Task) -> Offers:
    player = actor.player
    if actor.state.phase != "ascension" and (player.deck or player.discards or player.set_aside):
        yield Option(Do.DRAW_YOKAI)
    yield SKIP


def _draw(actor: Actor, task: Task) -> None:
    card = actor.draw_yokai()
    actor.tell(Told.DREW)
    actor.whisper(Told.DREW_CARD, card)


def offer_owner_bonuses(actor: Actor, task: Task) -> Offers:
    owed = actor.player.bonuses_owed
    return (Option(Do.TAKE_BONUS, (amulets, owed - amulets)) for amulets in range(owed + 1))


def pay_owner(owner: Actor, amulets: int, vp: int) -> None:
    owner.player.amulets[0] += amulets
    owner.player.vp += vp
    owner.tell(Told.OWNER_PAID, amulets, vp)


def settle_bonuses(actor: Actor, amulets: int) -> None:
    pay_owner(actor, amulets, actor.player.bonuses_owed - amulets)
    actor.player.bonuses_owed = 0


def _take_bonus(actor: Actor, task: Task, amulets: int, vp: int) -> None:
    settle_bonuses(actor, amulets)


QUESTIONS: dict[str, Question] = {
    Ask.RESOURCES: _offer_resources,
    Ask.KODAMA: _offer_climbs,
    Ask.PUSH: _offer_pushes,
    Ask.ROCK: _offer_rocks,
    Ask.ROCK_PILGRIM: _offer_pilgrim_spaces,
    Ask.VISION: _offer_vision,
    Ask.KEEP_VISION: _offer_drawn_visions,
    Ask.UNLOCK: _offer_unlocks,
    Ask.DRAW: _offer_draw,
    Ask.OWNER_BONUS: offer_owner_bonuses,
}
ANSWERS: dict[str, Answer] = {
    Do.SKIP: _skip,
    Do.TAKE_RESOURCES: _take_resources,
    Do.CLIMB: _climb,
    Do.PUSH: _push,
    Do.TAKE_ROCK: _take_rock,
    Do.SEAT_PILGRIM: _seat_pilgrim,
    Do.DRAW_VISIONS: _draw_visions,
    Do.KEEP_VISION: _keep_vision,
    Do.UNLOCK: unlock,
    Do.DRAW_YOKAI: _draw,
    Do.TAKE_BONUS: _take_bonus,
}
