"""Weighing the active seat's options one step ahead, without going through menus."""

from msgspec import Struct

from games.core import END_TURN, Game, Option
from games.settlement.ai.baseline.evaluation import Evaluation, PieceValues
from games.settlement.catalogue import open_plots, piece_at
from games.settlement.components import Components
from games.settlement.goods import BONUS_SETTLER, minus, times
from games.settlement.kinds import (
    ROUNDS,
    ROWS,
    STREET_SITES,
    Move,
    Submenu,
    TaskKind,
    option,
)
from games.settlement.rules.decisions import ACTION_MENUS, current_decision, menu_options
from games.settlement.rules.passing import ways_to_pass
from games.settlement.rules.turn import TurnContext
from games.settlement.state import Phase, State

# How many of a stack's tiles stand for it when exploring is weighed.
TILE_SAMPLES = 3
# What reaching more plots is worth, where two places for a tile are otherwise alike.
CENTRE_BONUS = 0.01


class Candidate(Struct, gc=False):
    value: float
    options: tuple[Option, ...]
    # The menu that the first option may be folded into.
    menu: Submenu | None = None


class CandidateFinder:
    """The active seat's candidates in one position. It never looks at the order of a stack."""

    def __init__(self, game: Game[State, Components], values: PieceValues, state: State) -> None:
        self.game = game
        self.values = values
        self.catalogue = values.catalogue
        self.state = state
        self.player = state.players[state.active]
        self.turn = TurnContext(self.catalogue, state)
        self.evaluation = Evaluation(values, state, state.active)

    def ranked(self) -> list[Candidate]:
        """Best first."""
        candidates = self._for_task() if self.state.tasks else self._for_turn()
        return sorted(candidates, key=lambda candidate: -candidate.value)

    def _for_turn(self) -> list[Candidate]:
        state, phase = self.state, self.state.phase
        if phase is Phase.CLOSING:
            return [Candidate(0.0, (END_TURN,))]
        passing = ways_to_pass(self.turn)[0]
        if phase is Phase.FRESH:
            candidates = [candidate for menu in ACTION_MENUS for candidate in self._for_menu(menu)]
            standing = self.evaluation.value(state)
            finish = Candidate(self._try(passing), (passing,))
            # Inviting can follow an action, so it is a whole turn only when no action beats passing.
            if any(candidate.value > finish.value for candidate in candidates):
                return [*candidates, finish]
            if state.round < ROUNDS:
                finish.value = standing
            return [*self._for_menu(Submenu.INVITE), finish]
        invitations = self._for_menu(Submenu.INVITE)
        standing = self.evaluation.value(state)
        wanted = any(state.round == ROUNDS or candidate.value > standing for candidate in invitations)
        goes_on = wanted or self.player.settlers or self.player.goods[BONUS_SETTLER]
        finish = Candidate(standing, (END_TURN if goes_on else passing,))
        return [*invitations, finish] if phase is Phase.ACTED else [finish]

    def _for_task(self) -> list[Candidate]:
        task = self.state.tasks[-1]
        if task.kind is TaskKind.MENU:
            return self._for_menu(Submenu(task.subject))
        candidates = []
        for answer in current_decision(self.turn).options:
            if task.kind is TaskKind.PICK_ARTIFACT:
                value = self.evaluation.artifact(self.player, self.catalogue.artifacts[answer.args[0]].power)
            elif answer.kind == Move.MENU:
                continue
            else:
                value = self._try(answer)
            if task.kind is TaskKind.PLACE_TILE and answer.args[0] % 3 == 1:
                value += CENTRE_BONUS
            candidates.append(Candidate(value, (answer,)))
        return candidates

    def _for_menu(self, menu: Submenu) -> list[Candidate]:
        options = menu_options(self.turn, menu)
        if menu is Submenu.BUILD:
            return [self._build(chosen) for chosen in options]
        if menu is Submenu.EXPLORE:
            return [Candidate(self._explore(chosen), (chosen,), menu) for chosen in options]
        return [Candidate(self._try(chosen), (chosen,), menu) for chosen in options]

    def _try(self, *options: Option, position: State | None = None) -> float:
        trial = position or self.game.copy(self.state)
        for chosen in options:
            self.game.resolve(trial, trial.active, chosen, [])
        while trial.tasks and trial.tasks[-1].kind in (TaskKind.WORK, TaskKind.KEEP):
            if trial.tasks[-1].kind is TaskKind.WORK:
                answer = self._best_use(trial)
            else:
                answer = current_decision(TurnContext(self.catalogue, trial)).options[0]
            self.game.resolve(trial, trial.active, answer, [])
        return self.evaluation.value(trial)

    def _best_use(self, state: State) -> Option:
        player = state.players[state.active]
        building = self.catalogue.buildings[piece_at(player.town, state.tasks[-1].subject)]
        reward = self.values.worth(building.gain.amounts) + building.worth / self.evaluation.rate
        best, most = 0, 0.0
        for repeats in range(1, building.limit + 1):
            left = self.catalogue.supply.after_paying(player.goods, times(building.pay.amounts, repeats))
            if left and (profit := reward * repeats - self.values.worth(minus(player.goods, left))) > most:
                best, most = repeats, profit
        return option(Move.WORK, best)

    def _build(self, chosen: Option) -> Candidate:
        building = self.catalogue.buildings[piece_at(self.state.market, chosen.args[0])]
        goes_first = building.effect == "produce" and building.per != "buildings_to_left"
        free = [[lot for lot in row if self.player.town[lot] is None] for row in ROWS]
        empty = [street for street in range(3) if len(free[street]) == 3]
        streets = [street for street in range(3) if 0 < len(free[street]) < 3]
        if empty:
            share, patience = self.evaluation.share, self.evaluation.patience
            streets.append(
                max(empty, key=lambda s: share[STREET_SITES[s]] + patience.get(STREET_SITES[s], 0))
            )
        lines = [(chosen, option(Move.PLACE_BUILDING, free[s][0 if goes_first else -1])) for s in streets]
        return max(
            (Candidate(self._try(*line), line, Submenu.BUILD) for line in lines),
            key=lambda candidate: candidate.value,
        )

    def _explore(self, chosen: Option) -> float:
        region = chosen.args[0]
        place = option(Move.PLACE_TILE, open_plots(self.player.land, region)[0])
        stack = sorted(
            self.state.tile_stacks[region], key=lambda t: (self.values.later_yield(self.player, t), t)
        )
        total = 0.0
        for sample in range(TILE_SAMPLES):
            trial = self.game.copy(self.state)
            trial.tile_stacks[region].append(stack[len(stack) * (2 * sample + 1) // (2 * TILE_SAMPLES)])
            total += self._try(chosen, place, position=trial)
        return total / TILE_SAMPLES
