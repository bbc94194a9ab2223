"""The choices that all seats make at once and in private: spring's discard, and winter's housekeeping."""

from itertools import permutations

from msgspec.structs import replace

from games.bitoku.collection import retirement_vp
from games.bitoku.kinds import NOTHING, DecisionKind, EventKind, Move, RefusalReason
from games.bitoku.rules.context import TurnContext
from games.bitoku.rules.owner_bonus import offer_owner_bonuses, settle_bonuses
from games.bitoku.state import (
    FEWEST_YOKAI_TO_RETIRE,
    HAND_KEPT,
    SLOTS,
    YEARS,
    Die,
    Draft,
    Earning,
    Player,
    Task,
)
from games.core import Offers, Option, Refusal

REDRAFT = Option(Move.REDRAFT)


def question(turn: TurnContext) -> str:
    draft = turn.player.draft
    if draft.done:
        return DecisionKind.DRAFTED
    if turn.state.phase == "spring":
        return DecisionKind.DISCARD
    if turn.player.bonuses_owed and draft.bonus_amulets is None:
        return DecisionKind.OWNER_BONUS
    return DecisionKind.RETIRE if draft.retirement is None else DecisionKind.ARRANGE


def _may_retire(player: Player) -> bool:
    return len(player.yokai) >= FEWEST_YOKAI_TO_RETIRE


def offers(turn: TurnContext) -> Offers:
    player, asked = turn.player, question(turn)
    if asked == DecisionKind.DISCARD:
        yield from (
            Option(Move.DISCARD, (card,)) for card in player.hand if card not in player.draft.discards
        )
    elif asked == DecisionKind.OWNER_BONUS:
        yield from offer_owner_bonuses(turn, Task(asked))
    elif asked == DecisionKind.RETIRE:
        for slot in range(SLOTS):
            option = Option(Move.RETIRE, (slot,))
            yield option if _may_retire(player) else Refusal(option, RefusalReason.TOO_FEW_YOKAI)
        yield Option(Move.RETIRE, (NOTHING,))
    elif asked == DecisionKind.ARRANGE:
        orders = set(permutations(die.value for die in player.dice))
        yield from (Option(Move.ARRANGE, values) for values in sorted(orders, reverse=True))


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


def _order_matters(turn: TurnContext) -> bool:
    """Whether a summer follows in which one slot differs from another."""
    slots = zip(turn.player.crystals[:SLOTS], turn.c.board.crystal_spaces, strict=False)
    return turn.state.year < YEARS and len(set(slots)) > 1


def record(turn: TurnContext, option: Option) -> None:
    player = turn.player
    draft = player.draft
    match option.kind:
        case Move.DISCARD:
            discards = draft.discards + option.args
            player.draft = Draft(discards, done=len(player.hand) - len(discards) == HAND_KEPT)
        case Move.TAKE_BONUS:
            player.draft = replace(draft, bonus_amulets=option.args[0])
        case Move.RETIRE:
            player.draft = replace(draft, retirement=option.args[0], done=not _order_matters(turn))
        case Move.ARRANGE:
            player.draft = replace(draft, dice=option.args, done=True)
        case _:
            player.draft = Draft()


def apply_spring(turn: TurnContext) -> None:
    player = turn.player
    for card in player.draft.discards:
        player.hand.remove(card)
        player.set_aside.append(card)
    turn.log_private(EventKind.DISCARDED, *player.draft.discards)
    player.draft = Draft()


def apply_winter(turn: TurnContext) -> None:
    player = turn.player
    draft = turn.state.chance.reveal(player.draft)
    if draft.bonus_amulets is not None:
        settle_bonuses(turn, draft.bonus_amulets)
    for slot, card in enumerate(player.slots):
        assert card is not None
        if slot == draft.retirement:
            _retire(turn, card)
        else:
            player.discards.append(card)
    player.slots = [None] * SLOTS
    if draft.dice:
        turn.log(EventKind.ARRANGED, *draft.dice)
    values = draft.dice or sorted((die.value for die in player.dice), reverse=True)
    player.dice = [Die(value) for value in values]
    player.passed = False
    player.draft = Draft()


def _retire(turn: TurnContext, card: int) -> None:
    player = turn.player
    vp = retirement_vp(turn.c, player, card)
    player.retired_vp += vp
    player.retirements += (Earning(f"yokai-{card}", vp),)
    player.yokai.remove(card)
    player.retired.append(card)
    turn.log(EventKind.RETIRED, card, vp)
