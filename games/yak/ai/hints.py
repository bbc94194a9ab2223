"""The reason that a hint gives."""

from collections.abc import Sequence

from games.ai.search import play_line
from games.core import END_TURN, Chance, Game, Match, Option, View
from games.yak.components import Components
from games.yak.kinds import CARD_KEYS
from games.yak.scoring import appraise
from games.yak.state import Phase, State
from games.yak.tower import EMPTY

_BY_PHASE = {
    Phase.PAY: "keep-food",
    Phase.SPILL: "spill",
    Phase.RESTOCK: "take-food",
    Phase.SHOP: "take-food",
    Phase.LOAD: "load",
}
_FOR_ENDING = {Phase.BUY: "save", Phase.LOAD: "put-back", Phase.DONE: "done"}


def hint_reason(game: Game[State, Components], view: View[State], seat: int, line: Sequence[Option]) -> str:
    state, first = view.known, line[0]
    if state.phase is Phase.MORNING:
        return CARD_KEYS[first.args[0]]
    if first == END_TURN:
        return _FOR_ENDING[state.phase]
    if state.phase in _BY_PHASE:
        return _BY_PHASE[state.phase]
    before = state.players[seat].tower
    trial = Match(game, game.sample(view, Chance()))
    play_line(trial, seat, line)
    after = trial.state.players[seat].tower
    if EMPTY not in after:
        return "finish"
    old, new = (appraise(game.components.scoring, tower) for tower in (before, after))
    bonus, earlier = (game.scores(each)[seat].lines.get("bonus", 0) for each in (trial.state, state))
    if bonus - earlier > new.points - old.points:
        return "bonus"
    if len(new.groups) > len(old.groups):
        return "new-group"
    return "grow-group" if new.points > old.points else "groundwork"
