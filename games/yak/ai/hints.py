"""The reason that a hint gives."""

from collections.abc import Sequence

from games.core import END_TURN, Option
from games.yak.components import Components
from games.yak.kinds import CARD_KEYS, Move
from games.yak.scoring import appraise
from games.yak.state import Phase, State
from games.yak.tower import EMPTY, built, open_spots

_BY_PHASE = {
    Phase.PAY: "keep-food",
    Phase.SPILL: "spill",
    Phase.RESTOCK: "take-food",
    Phase.SHOP: "take-food",
    Phase.LOAD: "load",
}
_FOR_ENDING = {Phase.BUY: "save", Phase.LOAD: "put-back", Phase.DONE: "done"}


def hint_reason(components: Components, state: State, seat: int, line: Sequence[Option]) -> str:
    first = line[0]
    if state.phase is Phase.MORNING:
        return CARD_KEYS[first.args[0]]
    if first == END_TURN:
        return _FOR_ENDING[state.phase]
    if state.phase in _BY_PHASE:
        return _BY_PHASE[state.phase]
    before = state.players[seat].tower
    stones = list(first.args if first.kind == Move.BUY else state.held)
    if len(stones) == before.count(EMPTY):
        return "finish"
    after = _built(before, stones, line)
    old, new = appraise(components.scoring, before), appraise(components.scoring, after)
    if len(new.groups) > len(old.groups):
        return "new-group"
    return "grow-group" if new.points > old.points else "groundwork"


def _built(tower: list[int], stones: list[int], line: Sequence[Option]) -> list[int]:
    """The tower after the line, and after the placings that the line leaves out because they are forced."""
    after, left = tower[:], stones[:]
    placings = [option.args for option in line if option.kind == Move.PLACE]
    while left:
        spots = open_spots(built(after))
        forced = len(spots) == 1 and len(set(left)) == 1
        if not forced and not placings:
            break
        stone, spot = (left[0], spots[0]) if forced else placings.pop(0)
        after[spot] = stone
        left.remove(stone)
    return after
