"""A summer turn: play a yokai, place a die, cross the river, or pass."""

from itertools import combinations

from games.bitoku import board, previews, rewards
from games.bitoku.actor import SKIP, Actor, Answer, Offers, Question
from games.bitoku.components import HOME, Effect, EffectKind
from games.bitoku.market import shortfall
from games.bitoku.state import TENGU, Die, Site, Task
from games.bitoku.vocabulary import ANCIENT, GIFTS, NOTHING, Ask, Auto, Do, Told, Why
from games.core import Event, Option, Refusal

PLAY_YOKAI = Option(Do.PLAY_YOKAI)
PASS = Option(Do.PASS)
LEAST_TO_CROSS = 2

_GIFT_KINDS: tuple[EffectKind, ...] = GIFTS
_ROCK, _PILGRIM = GIFTS.index("rock"), GIFTS.index("rock_pilgrim")


def _offer_turn(actor: Actor, task: Task) -> Offers:
    player = actor.player
    yield PLAY_YOKAI if None in player.slots else Refusal(PLAY_YOKAI, Why.SLOTS_FULL)
    yield from _offer_dice(actor)
    for index, die in enumerate(player.dice):
        if die.status in ("placed", "crossed"):
            yield _crossing(actor, index, die)
    reason = bar_to_passing(actor)
    yield Refusal(PASS, reason) if reason else PASS


def bar_to_passing(actor: Actor) -> str | None:
    if None in actor.player.slots:
        return Why.CARDS_TO_PLAY
    unplaced = any(die.status == "ready" for die in actor.player.dice)
    return Why.DICE_TO_PLACE if unplaced and any(board.free_spaces(actor.c, actor.state)) else None


def _offer_dice(actor: Actor) -> Offers:
    player = actor.player
    waiting = [(index, die) for index, die in enumerate(player.dice) if die.status in ("locked", "ready")]
    room = bool(waiting) and any(board.free_spaces(actor.c, actor.state))
    for index, die in waiting:
        if not room or (die.status == "locked" and not player.awake):
            reason = Why.DIE_LOCKED if room else Why.NO_DIE_SPACE
            yield Refusal(Option(Do.TAKE_DIE, (index, die.value, 0, 0, 0)), reason)
        # Unlocked dice of one value are alike, so only the first is offered.
        elif die.status == "locked" or player.dice.index(die) == index:
            for raised in previews.raises(die.value, player.amulets):
                yield Option(Do.TAKE_DIE, (index, *raised))


def _crossing(actor: Actor, index: int, die: Die) -> Option | Refusal:
    option = Option(Do.CROSS, (index,))
    if die.status == "crossed":
        return Refusal(option, Why.ALREADY_CROSSED)
    if die.region == HOME:
        return Refusal(option, Why.DIE_AT_HOME)
    if die.value < LEAST_TO_CROSS:
        return Refusal(option, Why.DIE_TOO_LOW, (LEAST_TO_CROSS,))
    return option if board.has_favour(actor.state.areas[die.region]) else Refusal(option, Why.HILL_EMPTY)


def _pass(actor: Actor, task: Task) -> None:
    actor.player.passed = True
    actor.tell(Told.PASSED)


def _open_hand(actor: Actor, task: Task) -> None:
    actor.ask(Ask.CARD)


def _offer_cards(actor: Actor, task: Task) -> Offers:
    slots = actor.player.slots
    for card in actor.player.hand:
        yield from (Option(Do.PLAY_CARD, (card, slot)) for slot, held in enumerate(slots) if held is None)
    for slot, held in enumerate(slots):
        if held is not None:
            yield Refusal(Option(Do.PLAY_CARD, (NOTHING, slot)), Why.SLOT_TAKEN)


def _play_card(actor: Actor, task: Task, card: int, slot: int) -> None:
    player = actor.player
    player.hand.remove(card)
    player.slots[slot] = card
    actor.tell(Told.PLAYED, card, slot)
    rewards.unlock(actor, task, slot)
    actor.ask(Auto.ACTION, card)
    if (crystal := player.crystals[slot]) is not None:
        actor.ask(Auto.CRYSTAL, crystal)


def card_action(actor: Actor, task: Task) -> None:
    yokai = actor.c.yokai[task.args[0]]
    if any(yokai.cost.amounts):
        actor.ask(Ask.CARD_COST, *task.args)
    else:
        actor.grant(yokai.action, by_card=True)


def _offer_card_cost(actor: Actor, task: Task) -> Offers:
    option = Option(Do.PAY_CARD, task.args)
    short = shortfall(actor.c.yokai[task.args[0]].cost, actor.player.resources)
    yield Refusal(option, Why.CANNOT_PAY, (short,)) if short else option
    yield SKIP


def _pay_card(actor: Actor, task: Task, card: int) -> None:
    yokai = actor.c.yokai[card]
    actor.pay(yokai.cost.amounts)
    actor.tell(Told.PAID, *yokai.cost.amounts)
    actor.grant(yokai.action, by_card=True)


def _take_die(actor: Actor, task: Task, index: int, value: int, *amulets: int) -> None:
    player = actor.player
    die = player.dice[index]
    if die.status == "locked":
        player.awake -= 1
        player.departed += 1
        actor.tell(Told.PILGRIM_LEFT, index, die.value)
    if any(amulets):
        player.amulets = [held - spent for held, spent in zip(player.amulets, amulets, strict=True)]
        actor.tell(Told.RAISED, index, die.value, value, *amulets)
    player.dice[index] = Die(value, "ready")
    actor.ask(Ask.PLACE, index)


def _offer_die_spaces(actor: Actor, task: Task) -> Offers:
    for region, free in enumerate(board.free_spaces(actor.c, actor.state)):
        if not free:
            yield Refusal(Option(Do.PLACE, (region, 0)), Why.NO_DIE_SPACE)
        for space in free if region == HOME else free[:1]:
            yield Option(Do.PLACE, (region, space))


def _place(actor: Actor, task: Task, region: int, space: int) -> None:
    (index,) = task.args
    value = actor.player.dice[index].value
    actor.player.dice[index] = Die(value, "placed", region, space)
    actor.tell(Told.PLACED, index, value, region, space)
    if region == HOME:
        actor.grant(actor.c.home[space].reward)
    else:
        actor.ask(Ask.VISIT, region, value, 1, 1)


def _offer_visit(actor: Actor, task: Task) -> Offers:
    region, value, forest_open, building_open = task.args
    area = actor.state.areas[region]
    if forest_open and value < (to_match := board.highest_dice(actor.state)[region]):
        yield Refusal(Option(Do.FOREST, (region, value)), Why.DIE_TOO_LOW, (to_match,))
        forest_open = 0
    if forest_open:
        for chosen in previews.forest_choices(actor.c.regions[region].forest, value):
            yield Option(Do.FOREST, (region, chosen))
    for space, needed in board.standing_buildings(actor.c, area) if building_open else ():
        option = Option(Do.USE, (region, space))
        site = None if space == ANCIENT else area.sites[space]
        if site and site.building in actor.state.new_buildings:
            yield Refusal(option, Why.JUST_BUILT)
        else:
            yield option if needed <= value else Refusal(option, Why.DIE_TOO_LOW, (needed,))
    # Whatever could hurt in a forest action can be skipped inside it.
    if not forest_open:
        yield SKIP


def _forest(actor: Actor, task: Task, region: int, chosen: int) -> None:
    _, value, _, building_open = task.args
    if building_open:
        actor.ask(Ask.VISIT, region, value, 0, 1)
    actor.tell(Told.FOREST, region, chosen)
    actor.grant(actor.c.regions[region].forest[chosen - 1])


def _use(actor: Actor, task: Task, region: int, space: int) -> None:
    _, value, forest_open, _ = task.args
    if forest_open:
        actor.ask(Ask.VISIT, region, value, 1, 0)
    area = actor.state.areas[region]
    if space != ANCIENT and (site := area.sites[space]):
        actor.tell(Told.USED, region, site.building, site.owner)
        if site.owner != actor.seat:
            _reward_owner(actor, site)
    elif area.ancient is not None:
        actor.tell(Told.USED_ANCIENT, region, area.ancient)
    actor.grant(previews.building_action(actor.c, actor.state, region, space))


def _reward_owner(actor: Actor, site: Site) -> None:
    if actor.state.tengu and site.owner == TENGU:
        actor.state.tengu.vp += 1
        actor.events.append(Event(Told.TENGU_PAID, None, (1,)))
        return
    owner = Actor(actor.c, actor.state, site.owner, actor.events)
    bonus = actor.c.buildings[site.building].owner_bonus
    if bonus == "choice":
        owner.player.bonuses_owed += 1
        owner.tell(Told.OWNER_OWED)
    else:
        rewards.pay_owner(owner, amulets=int(bonus == "both"), vp=1)


def _cross(actor: Actor, task: Task, index: int) -> None:
    die = actor.player.dice[index]
    value = board.after_crossing(die.value)
    actor.player.dice[index] = Die(value, "crossed", die.region)
    actor.tell(Told.CROSSED, index, die.region, die.value, value)
    actor.ask(Ask.FAVOUR, die.region)


def _offer_favours(actor: Actor, task: Task) -> Offers:
    area = actor.state.areas[task.args[0]]
    for kind, card in ((Do.TAKE_BITOKU, area.bitoku), (Do.TAKE_YOKAI, area.yokai)):
        yield Refusal(Option(kind, (NOTHING,)), Why.FAVOUR_TAKEN) if card is None else Option(kind, (card,))
    if not area.gifts:
        yield Refusal(Option(Do.TAKE_GIFTS), Why.FAVOUR_TAKEN)
        return
    for gifts in combinations(range(len(GIFTS)), 2):
        option, reason = Option(Do.TAKE_GIFTS, gifts), _bar_to_gifts(actor, gifts)
        yield Refusal(option, reason) if reason else option


def _bar_to_gifts(actor: Actor, gifts: tuple[int, int]) -> str | None:
    if _ROCK in gifts and not board.can_take_rock(actor.c, actor.state, actor.player):
        return Why.NO_ROCK
    if _PILGRIM in gifts:
        if not actor.player.awake:
            return Why.NO_PILGRIM
        if not board.free_pilgrim_spaces(actor.player, further_rocks=int(_ROCK in gifts)):
            return Why.NO_PILGRIM_SPACE
    return None


def _take_bitoku(actor: Actor, task: Task, card: int) -> None:
    actor.state.areas[task.args[0]].bitoku = None
    actor.player.bitoku.append(card)
    actor.tell(Told.TOOK_BITOKU, card, *task.args)


def _take_yokai(actor: Actor, task: Task, card: int) -> None:
    player = actor.player
    actor.state.areas[task.args[0]].yokai = None
    player.yokai = sorted([*player.yokai, card])
    player.hand = sorted([*player.hand, card])
    actor.tell(Told.TOOK_YOKAI, card, *task.args)


def _take_gifts(actor: Actor, task: Task, *gifts: int) -> None:
    actor.state.areas[task.args[0]].gifts = False
    actor.tell(Told.TOOK_GIFTS, *gifts, *task.args)
    actor.grant([Effect(_GIFT_KINDS[gift]) for gift in gifts])


QUESTIONS: dict[str, Question] = {
    Ask.TURN: _offer_turn,
    Ask.CARD: _offer_cards,
    Ask.CARD_COST: _offer_card_cost,
    Ask.PLACE: _offer_die_spaces,
    Ask.VISIT: _offer_visit,
    Ask.FAVOUR: _offer_favours,
}
ANSWERS: dict[str, Answer] = {
    Do.PASS: _pass,
    Do.PLAY_YOKAI: _open_hand,
    Do.PLAY_CARD: _play_card,
    Do.PAY_CARD: _pay_card,
    Do.TAKE_DIE: _take_die,
    Do.PLACE: _place,
    Do.FOREST: _forest,
    Do.USE: _use,
    Do.CROSS: _cross,
    Do.TAKE_BITOKU: _take_bitoku,
    Do.TAKE_YOKAI: _take_yokai,
    Do.TAKE_GIFTS: _take_gifts,
}
