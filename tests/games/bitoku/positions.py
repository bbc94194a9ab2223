"""Positions for rule tests. Pieces are rewritten on the spot, so that tuning the house set breaks no test."""

from msgspec.structs import replace

from games.bitoku import scoring
from games.bitoku.components import Cost, Effect
from games.bitoku.game import Bitoku
from games.bitoku.kinds import NOTHING, DecisionKind, EventKind, Move
from games.bitoku.rules import tasks
from games.bitoku.rules.context import TurnContext
from games.bitoku.state import Die, OwnedBuilding, Task
from games.core import END_TURN, Match, Option
from games.registry import house_game

HOUSE = house_game("bitoku").components
FREE = Cost()


def vp(amount):
    return (Effect("vp", amount),)


def edited(c, table, index, **changes):
    pieces = list(getattr(c, table))
    pieces[index] = replace(pieces[index], **changes)
    return replace(c, **{table: tuple(pieces)})


class Table:
    """A game whose state a test may change freely between presses. The seats play in their own order."""

    def __init__(self, players=2, seed=1, components=HOUSE, level="cunning"):
        self.game = Bitoku(components)
        match, self.events = Match.start(self.game, players, {"tengu": level}, seed)
        self.state = match.state
        self.state.order.sort(key=lambda who: (who < 0, who))
        self.me = self.state.players[0]
        self.rival = self.state.players[-1]

    @classmethod
    def in_summer(cls, players=2, **settings):
        table = cls(players, **settings)
        table.finish_drafts()
        return table

    @classmethod
    def in_winter(cls, players=2, year=1):
        table = cls.in_summer(players)
        table.state.year = year
        table.end_summer()
        return table

    @property
    def c(self):
        return self.game.components

    @property
    def match(self):
        return Match(self.game, self.state)

    def edit(self, table, index, **changes):
        self.game = Bitoku(edited(self.c, table, index, **changes))
        return index

    def edit_board(self, **changes):
        self.game = Bitoku(replace(self.c, board=replace(self.c.board, **changes)))

    def asked(self, seat=0):
        decision = self.match.decision(seat)
        return decision and decision.kind

    def options(self, kind, seat=0):
        return [option.args for option in self.match.options(seat) if option.kind == kind]

    def refused(self, kind, seat=0):
        refusals = self.game.refusals(self.match.view(seat))
        return {refusal.option.args: refusal.reason for refusal in refusals if refusal.option.kind == kind}

    def press(self, kind, *args, seat=0):
        step = self.match.apply(seat, Option(kind, args), hold_turn=True)
        self.events += step.events
        return step

    def end_turn(self, seat=0):
        self.press(END_TURN.kind, seat=seat)

    def logged(self, kind):
        return [event.args for event in self.events if event.kind == kind]

    def scored(self):
        return [vp for vp, *_ in self.logged(EventKind.SCORED)]

    def lines(self, seat=0):
        return scoring.score(self.c, self.state, seat).lines

    def finish_drafts(self):
        """Everyone discards their first card, or retires nobody."""
        turn = self.state.turn
        while self.state.turn == turn:
            seat = self.match.waiting[0]
            keep_all, options = Option(Move.RETIRE, (NOTHING,)), self.match.options(seat)
            option = keep_all if keep_all in options else options[0]
            self.press(option.kind, *option.args, seat=seat)

    def use_up(self, player):
        """As if the player had played three cards, and crossed with every die not yet placed."""
        player.slots = [player.hand.pop() if card is None else card for card in player.slots]
        player.dice = [die if die.status == "placed" else Die(die.value, "crossed") for die in player.dice]

    def end_summer(self):
        for player in self.state.players:
            self.use_up(player)
            player.passed = player is not self.me
        self.new_turn()
        self.press(Move.PASS)

    def new_turn(self, seat=0):
        self.state.active, self.state.tasks = seat, [Task(DecisionKind.TURN)]
        self.state.new_buildings, self.state.rewarded_deeds = [], []

    def grant(self, *effects):
        """Give seat 0 a reward in place of its turn. A question with one answer is left open."""
        self.state.tasks = []
        turn = TurnContext(self.c, self.state, 0, self.events)
        turn.grant(effects)
        tasks.run_to_question(turn)

    def play(self, *action, slot=0, cost=FREE):
        """Play a card that has this action."""
        card = self.edit("yokai", self.me.hand[0], action=action, cost=cost)
        self.new_turn()
        self.press(Move.PLAY_YOKAI)
        if self.asked() == DecisionKind.CARD:
            self.press(Move.PLAY_CARD, card, slot)
        return card

    def place(self, value, region, space=0):
        self.new_turn()
        self.me.dice[0] = Die(value, "ready")
        self.press(Move.TAKE_DIE, 0, value, 0, 0, 0)
        self.press(Move.PLACE, region, space)

    def cross(self, value=3, region=0):
        self.new_turn()
        self.me.dice[0] = Die(value, "placed", region)
        self.press(Move.CROSS, 0)

    def forest(self, region, *actions):
        """Rewrite a region's table, and clear away its ancient building. The default is 1 VP a pip."""
        self.edit("regions", region, forest=actions or tuple(vp(pips) for pips in range(1, 7)))
        self.state.areas[region].ancient = None

    def erect(self, region, building, owner, **changes):
        self.edit("buildings", building, **changes)
        sites = self.state.areas[region].sites
        space = sites.index(None)
        sites[space] = OwnedBuilding(building, owner)
        self.state.players[owner].buildings.append(building)
        return space

    def on_sale(self, tile, position=0, **changes):
        """Rewrite a tile of the display. It is free unless a cost is given."""
        table = ("buildings", "crystals", "mitama", "dragonflies")[tile]
        return self.edit(table, self.state.displays[tile][position], **{"cost": FREE, **changes})
