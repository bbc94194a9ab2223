"""The choices that all seats make at once and in private: spring's discard, and winter's housekeeping."""

from itertools import permutations

from msgspec.structs import replace

from games.bitoku import rewards
from games.bitoku.actor import Actor, Offers
from games.bitoku.collection import retirement_vp
from games.bitoku.state import FEWEST_YOKAI_TO_RETIRE, HAND_KEPT, SLOTS, Die, Draft, Player, Task
from games.bitoku.vocabulary import NOTHING, Ask, Do, Told, Why
from games.core import Option, Refusal

REDRAFT = Option(Do.REDRAFT)


def question(actor: Actor) -> str:
    draft = actor.player.draft
    if draft.done:
        return Ask.DRAFTED
    if actor.state.phase == "spring":
        return Ask.DISCARD
    if actor.player.bonuses_owed and draft.bonus_amulets is None:
        return Ask.OWNER_BONUS
    return Ask.RETIRE if draft.retirement is None else Ask.ARRANGE


def _may_retire(player: Player) -> bool:
    return len(player.yokai) >= FEWEST_YOKAI_TO_RETIRE


def offers(actor: Actor) -> Offers:
    player, asked = actor.player, question(actor)
    if asked == Ask.DISCARD:
        yield from (Option(Do.DISCARD, (card,)) for card in player.hand if card not in player.draft.discards)
    elif asked == Ask.OWNER_BONUS:
        yield from rewards.offer_owner_bonuses(actor, Task(asked))
    elif asked == Ask.RETIRE:
        for slot in range(SLOTS):
            option = Option(Do.RETIRE, (slot,))
            yield option if _may_retire(player) else Refusal(option, Why.TOO_FEW_YOKAI)
        yield Option(Do.RETIRE, (NOTHING,))
    elif asked == Ask.ARRANGE:
        orders = set(permutations(die.value for die in player.dice))
        yield from (Option(Do.ARRANGE, values) for values in sorted(orders, reverse=True))


def revisions(player: Player) -> tuple[Option, ...]:
    """Starting again is offered once the draft holds something that could have been otherwise."""
    draft = player.draft
    chosen = (
        draft.discards
        or draft.bonus_amulets is not None
        or (draft.retirement is not None and _may_retire(player))
        or len(set(draft.dice)) > 1
    )
    return (REDRAFT,) if chosen else ()


def record(player: Player, option: Option) -> None:
    draft = player.draft
    match option.kind:
        case Do.DISCARD:
            discards = draft.discards + option.args
            player.draft = Draft(discards, done=len(player.hand) - len(discards) == HAND_KEPT)
        case Do.TAKE_BONUS:
            player.draft = replace(draft, bonus_amulets=option.args[0])
        case Do.RETIRE:
            player.draft = replace(draft, retirement=option.args[0])
        case Do.ARRANGE:
            player.draft = replace(draft, dice=option.args, done=True)
        case _:
            player.draft = Draft()


def apply_spring(actor: Actor) -> None:
    player = actor.player
    for card in player.draft.discards:
        player.hand.remove(card)
        player.set_aside.append(card)
    actor.whisper(Told.DISCARDED, *player.draft.discards)
    player.draft = Draft()


def apply_winter(actor: Actor) -> None:
    player = actor.player
    draft = actor.state.chance.reveal(player.draft)
    if draft.bonus_amulets is not None:
        rewards.settle_bonuses(actor, draft.bonus_amulets)
    for slot, card in enumerate(player.slots):
        assert card is not None
        if slot == draft.retirement:
            _retire(actor, card)
        else:
            player.discards.append(card)
    player.slots = [None] * SLOTS
    player.dice = [Die(value) for value in draft.dice]
    actor.tell(Told.ARRANGED, *draft.dice)
    player.passed = False
    player.draft = Draft()


def _retire(actor: Actor, card: int) -> None:
    player = actor.player
    vp = retirement_vp(actor.c, player, card)
    player.retired_vp += vp
    player.yokai.remove(card)
    player.retired.append(card)
    actor.tell(Told.RETIRED, card, vp)
