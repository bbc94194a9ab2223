"""Taking the luck out of a sampled state, so that a plan counts on neither a good draw nor a bad one."""

from collections.abc import Sequence
from statistics import fmean

from games.ai.strategy import Strategy
from games.bitoku.state import State


def stack_decks(strategy: Strategy[State], state: State, seat: int) -> None:
    """Put on top the visions and bitoku cards that are worth to the seat what a draw is on average."""
    player = state.players[seat]
    for deck, held, average in (
        (state.vision_deck, player.visions, _mean_better_of_two),
        (state.bitoku_deck, player.bitoku, fmean),
    ):
        if len(deck) < 2:
            continue
        worths = {}
        for card in deck:
            held.append(card)
            worths[card] = strategy.evaluate(state, seat)
            held.pop()
        usual = average(list(worths.values()))
        deck[:] = [card for _, card in sorted([(-abs(worths[card] - usual), card) for card in deck])]


def _mean_better_of_two(worths: Sequence[float]) -> float:
    """Each is the better one in its pairs with all those below it."""
    return fmean(sorted(worths), weights=range(len(worths)))
