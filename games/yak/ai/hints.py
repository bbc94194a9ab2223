"""What hints and reviews need to know of Yak."""

from collections.abc import Mapping, Sequence

from games.ai.review.adviser import Adviser, Budget
from games.ai.search import play_line
from games.ai.strategy import Effort
from games.core import END_TURN, Chance, Event, Game, Match, Option, View
from games.yak.components import Components
from games.yak.kinds import CARD_KEYS, CRYSTAL, EventKind
from games.yak.rules.build import spendable
from games.yak.rules.rounds import CARD_OPTIONS
from games.yak.scoring import appraise
from games.yak.state import Phase, State
from games.yak.tower import EMPTY, FULL, around, clusters, stone_masks

_DAYS_AHEAD = 3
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


class YakAdviser(Adviser[State]):
    budget = Budget(
        lines=4,
        first_worlds=3,
        second_worlds=8,
        verdict_worlds=40,
        hint_worlds=24,
        evaluation_worlds=2,
        least_points=0.5,
    )
    table_events = frozenset({EventKind.DAWN, EventKind.STUPA, EventKind.REVEALED, EventKind.CHOSE})
    leftover_lines = frozenset({"food"})
    burdens = frozenset({"walled-in", "refused"})

    def tallies(self, state: State, seat: int) -> Mapping[str, int]:
        player = state.players[seat]
        masks = stone_masks(player.tower)
        empty = FULL & ~sum(masks)
        groups = appraise(self.game.components.scoring, player.tower).groups
        grouped = sum(1 << spot for group in groups for spot in group.spots)
        lone = [part for mask in masks[:CRYSTAL] for part in clusters(mask) if not part & grouped]
        joinable = sum(bool(around(stone) & empty) for stone in lone)
        tomorrow = state.carts[seat] if state.phase is Phase.MORNING else state.next_cart(seat)
        colours = {stone for stone, mask in enumerate(masks) if around(mask) & empty} | {CRYSTAL}
        # Room to grow is worth nothing once the seat has had its last turn.
        can_build = bool(empty) and state.phase is not Phase.OVER
        can_build &= not (state.on_last_day and state.has_revealed(seat))
        goes_on = can_build and not state.on_last_day
        growing = sum(bool(around(sum(1 << s for s in group.spots)) & empty) for group in groups)
        return {
            "groups": len(groups),
            "stones": sum(masks).bit_count(),
            "food": sum(player.food),
            "walled-in": can_build * (len(lone) - joinable),
            "joinable": can_build * joinable,
            "growing": can_build * growing,
            "crystals": can_build * (masks[CRYSTAL] & ~grouped).bit_count(),
            "fitting": goes_on * sum(stone in colours for stone in tomorrow.stones),
            "refused": goes_on * (sum(player.food) - spendable(player.food, tomorrow.kind)),
        }

    def horizon(self, state: State, seat: int) -> int:
        return state.day + _DAYS_AHEAD - (state.phase is Phase.MORNING)

    def play_on(self, state: State, seat: int, horizon: int) -> float:
        self.strategy.play_out(state, seat, (), Effort(leaves=1, horizon=horizon - state.day))
        return 0.0

    def draft_made(self, state: State, seat: int, events: Sequence[Event]) -> Sequence[Option]:
        chosen = [event.args[0] for event in events if (event.kind, event.seat) == (EventKind.CHOSE, seat)]
        return [CARD_OPTIONS[card] for card in chosen[-1:]]

    def turn_goes_on(self, before: State, state: State, seat: int) -> bool:
        """A card is carried out at noon."""
        return state.day == before.day and (state.active == seat or not state.has_revealed(seat))
