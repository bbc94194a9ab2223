"""Weighing the active seat's options one step ahead, without going through menus."""

from msgspec import Struct

from games.core import END_TURN, Game, Option
from games.settlement.catalogue import open_plots, piece_at
from games.settlement.components import Components
from games.settlement.goods import BONUS_SETTLER, minus, times
from games.settlement.moves import Move, option
from games.settlement.offers import ACTION_MENUS, Offers
from games.settlement.outlook import Appraiser, Outlook
from games.settlement.state import ROUNDS, ROWS, STREET_SITES, Job, Menu, Stage, State

# How many of a stack's tiles stand for it when exploring is weighed.
TILE_SAMPLES = 3
# What reaching more plots is worth, where two places for a tile are otherwise alike.
CENTRE_BONUS = 0.01


class Idea(Struct, gc=False):
    value: float
    options: tuple[Option, ...]
    # The menu that the first option may be folded into.
    menu: Menu | None = None


class Policy:
    """The ideas of the active seat in one position. It never looks at the order of a stack."""

    def __init__(self, game: Game[State, Components], appraiser: Appraiser, state: State) -> None:
        self.game = game
        self.appraiser = appraiser
        self.catalogue = appraiser.catalogue
        self.state = state
        self.board = state.boards[state.active]
        self.offers = Offers(self.catalogue, state)
        self.outlook = Outlook(appraiser, state, state.active)

    def ideas(self) -> list[Idea]:
        """Best first."""
        ideas = self._task_ideas() if self.state.tasks else self._turn_ideas()
        return sorted(ideas, key=lambda idea: -idea.value)

    def _turn_ideas(self) -> list[Idea]:
        state, stage = self.state, self.state.stage
        if stage is Stage.CLOSING:
            return [Idea(0.0, (END_TURN,))]
        passing = self.offers.passes()[0]
        if stage is Stage.FRESH:
            ideas = [idea for menu in ACTION_MENUS for idea in self._menu_ideas(menu)]
            standing = self.outlook.value(state)
            finish = Idea(self._try(passing), (passing,))
            # Inviting can follow an action, so it is a whole turn only when no action beats passing.
            if any(idea.value > finish.value for idea in ideas):
                return [*ideas, finish]
            if state.round < ROUNDS:
                finish.value = standing
            return [*self._menu_ideas(Menu.INVITE), finish]
        invitations = self._menu_ideas(Menu.INVITE)
        standing = self.outlook.value(state)
        wanted = any(state.round == ROUNDS or idea.value > standing for idea in invitations)
        goes_on = wanted or self.board.settlers or self.board.goods[BONUS_SETTLER]
        finish = Idea(standing, (END_TURN if goes_on else passing,))
        return [*invitations, finish] if stage is Stage.ACTED else [finish]

    def _task_ideas(self) -> list[Idea]:
        task = self.state.tasks[-1]
        if task.job is Job.MENU:
            return self._menu_ideas(Menu(task.subject))
        ideas = []
        for answer in self.offers.decision().options:
            if task.job is Job.PICK_ARTIFACT:
                value = self.outlook.artifact(self.board, self.catalogue.artifacts[answer.args[0]])
            elif answer.kind == Move.MENU:
                continue
            else:
                value = self._try(answer)
            if task.job is Job.PLACE_TILE and answer.args[0] % 3 == 1:
                value += CENTRE_BONUS
            ideas.append(Idea(value, (answer,)))
        return ideas

    def _menu_ideas(self, menu: Menu) -> list[Idea]:
        options = self.offers.menu(menu)
        if menu is Menu.BUILD:
            return [self._build(chosen) for chosen in options]
        if menu is Menu.EXPLORE:
            return [Idea(self._explore(chosen), (chosen,), menu) for chosen in options]
        return [Idea(self._try(chosen), (chosen,), menu) for chosen in options]

    def _try(self, *options: Option, position: State | None = None) -> float:
        trial = position or self.game.copy(self.state)
        for chosen in options:
            self.game.resolve(trial, trial.active, chosen, [])
        while trial.tasks and trial.tasks[-1].job in (Job.WORK, Job.KEEP):
            working = trial.tasks[-1].job is Job.WORK
            answer = self._best_use(trial) if working else Offers(self.catalogue, trial).decision().options[0]
            self.game.resolve(trial, trial.active, answer, [])
        return self.outlook.value(trial)

    def _best_use(self, state: State) -> Option:
        board = state.boards[state.active]
        building = self.catalogue.buildings[piece_at(board.town, state.tasks[-1].subject)]
        reward = self.appraiser.worth(building.gain.amounts) + building.worth / self.outlook.rate
        best, most = 0, 0.0
        for repeats in range(1, building.limit + 1):
            left = self.catalogue.supply.after_paying(board.goods, times(building.pay.amounts, repeats))
            if left and (profit := reward * repeats - self.appraiser.worth(minus(board.goods, left))) > most:
                best, most = repeats, profit
        return option(Move.WORK, best)

    def _build(self, chosen: Option) -> Idea:
        building = self.catalogue.buildings[piece_at(self.state.market, chosen.args[0])]
        goes_first = building.effect == "produce" and building.per != "buildings_to_left"
        free = [[lot for lot in row if self.board.town[lot] is None] for row in ROWS]
        empty = [street for street in range(3) if len(free[street]) == 3]
        streets = [street for street in range(3) if 0 < len(free[street]) < 3]
        if empty:
            outlook = self.outlook
            streets.append(
                max(
                    empty,
                    key=lambda s: outlook.share[STREET_SITES[s]] + outlook.patience.get(STREET_SITES[s], 0),
                )
            )
        lines = [(chosen, option(Move.PLACE_BUILDING, free[s][0 if goes_first else -1])) for s in streets]
        return max((Idea(self._try(*line), line, Menu.BUILD) for line in lines), key=lambda idea: idea.value)

    def _explore(self, chosen: Option) -> float:
        region = chosen.args[0]
        place = option(Move.PLACE_TILE, open_plots(self.board.land, region)[0])
        worth = self.appraiser.worth
        stack = sorted(
            self.state.tile_stacks[region], key=lambda t: (worth(self.catalogue.tile_yields[t]), t)
        )
        total = 0.0
        for sample in range(TILE_SAMPLES):
            trial = self.game.copy(self.state)
            trial.tile_stacks[region].append(stack[len(stack) * (2 * sample + 1) // (2 * TILE_SAMPLES)])
            total += self._try(chosen, place, position=trial)
        return total / TILE_SAMPLES
