"""Taking the secrets out of a state, and guessing them back in."""

from games.bitoku.components import Components
from games.bitoku.rules import drafts
from games.bitoku.rules.context import TurnContext
from games.bitoku.state import Draft, State
from games.core import HIDDEN, Chance, allowed


def _open_piles(state: State) -> list[list[int]]:
    """The face-down piles whose contents anyone can work out."""
    return [*state.stacks, state.yokai_deck, state.bitoku_deck, *([state.tengu.deck] if state.tengu else [])]


def redact(state: State, seat: int | None) -> None:
    for pile in _open_piles(state):
        pile.sort()
    state.vision_deck = [HIDDEN] * len(state.vision_deck)
    if seat != state.active:
        state.drawn_visions = [HIDDEN] * len(state.drawn_visions)
    for other, player in enumerate(state.players):
        if other == seat:
            player.deck.sort()
            continue
        player.deck = [HIDDEN] * len(player.deck)
        player.hand = [HIDDEN] * len(player.hand)
        player.set_aside = [HIDDEN] * len(player.set_aside)
        player.draft = Draft(done=player.draft.done)
        if state.phase != "over":
            player.visions[1:] = [HIDDEN] * len(player.visions[1:])


def _fill(piles: list[list[int]], unseen: list[int], chance: Chance) -> None:
    chance.shuffle(unseen)
    for pile in piles:
        pile[:] = [unseen.pop() if piece == HIDDEN else piece for piece in pile]


def imagine(c: Components, state: State, seat: int | None, chance: Chance) -> None:
    for pile in _open_piles(state):
        chance.shuffle(pile)
    visions = [state.vision_deck, state.drawn_visions, *(player.visions for player in state.players)]
    seen = {vision for pile in visions for vision in pile}
    _fill(visions, [vision for vision in range(len(c.visions)) if vision not in seen], chance)
    for other, player in enumerate(state.players):
        if other == seat:
            chance.shuffle(player.deck)
            continue
        unseen = [card for card in player.yokai if card not in player.slots and card not in player.discards]
        _fill([player.deck, player.hand, player.set_aside], unseen, chance)
        player.hand.sort()
        if player.draft.done:
            _imagine_draft(TurnContext(c, state, other, []), chance)


def _imagine_draft(turn: TurnContext, chance: Chance) -> None:
    turn.player.draft = Draft()
    while not turn.player.draft.done:
        drafts.record(turn, chance.pick(allowed(drafts.offers(turn))))
