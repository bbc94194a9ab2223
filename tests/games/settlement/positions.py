"""Positions on a small set with known values, so that the tests outlive changes to the house set."""

from msgspec.structs import replace

from games.core import END_TURN, Match, Name
from games.registry import house_game
from games.settlement.components import Artifact, Building, Cost, EndBonus, Goods, Hero, Spaces, Tile
from games.settlement.game import Settlement
from games.settlement.kinds import MENU_OPTIONS, Move, Submenu, option
from games.settlement.rules.decisions import menu_options
from games.settlement.rules.spaces import Occupancy
from games.settlement.rules.turn import TurnContext
from games.settlement.state import Phase

HOUSE = house_game("settlement")
TERRAINS = ("forest", "steppe", "water", "cave")

MILL, CUTTER, VAULT, INN, POST, HALL = range(6)
BUILDINGS = (
    Building(Name("Mill"), Cost(stone=1), "produce", points=1, gain=Goods(wood=2)),
    Building(Name("Cutter"), Cost(wood=2), "convert", pay=Cost(wood=1), gain=Goods(diamond=1), limit=2),
    Building(Name("Vault"), Cost(clay=4), "collect", pay=Cost(gold=1), worth=5, limit=2),
    Building(Name("Inn"), Cost(wood=1), "produce", gain=Goods(settler=1)),
    Building(Name("Post"), Cost(clay=1), "produce", gain=Goods(diamond=1), per="buildings_to_left", limit=2),
    Building(Name("Hall"), Cost(clay=1), "none", points=3, end=EndBonus(2, "buildings")),
)
# In each region the tiles go forest, steppe, water, cave, and yield as much wood as the region's number.
TILES = tuple(Tile(Name(f"T{n}"), n // 12 + 1, TERRAINS[n % 4], Goods(wood=n // 12 + 1)) for n in range(36))
FOREST, STEPPE, WATER, CAVE = range(4)

GNOLL_HERO, GIVER, COUNTER = range(4, 7)
HEROES = (
    *(Hero(Name(f"Plain {n}"), Cost(gold=1), 5) for n in range(4)),
    Hero(Name("Tracker"), Cost(gold=1), 5, monsters=("gnoll",)),
    Hero(Name("Giver"), Cost(gold=1), 1, gain=Goods(clay=2, settler=1)),
    Hero(Name("Counter"), Cost(gold=1), 2, end=EndBonus(3, "tiles", every=2)),
    *(Hero(Name(f"Spare {n}"), Cost(gold=9), 9) for n in range(9)),
)
IDLE = tuple(Artifact(Name(f"Idle {n}"), "reward", "outpost", Goods()) for n in range(7))
EACH, FEWER = (1, 2, 3, 4), (1, 1, 2, 3)
SPACES = Spaces(EACH, EACH, EACH, FEWER, FEWER, EACH)


def goods(**amounts):
    return Goods(**amounts).amounts


def grid(pieces):
    return tuple(pieces.get(place) for place in range(9))


def small_set(**changes):
    parts = {
        "buildings": BUILDINGS,
        "tiles": TILES,
        "heroes": HEROES,
        "artifacts": IDLE,
        "spaces": SPACES,
        **changes,
    }
    return replace(HOUSE.components, **parts)


class Position:
    """The start of round 1, with seat 0 to act and no monster awake. `own` sets fields of its board."""

    def __init__(self, players=2, spaces="shared", artifact=None, parts=None, **own):
        self.game = Settlement(parts or small_set(artifacts=(artifact or IDLE[0], *IDLE[1:])))
        self.state = state = Match.start(self.game, players, {"spaces": spaces}, 1)[0].state
        state.round, state.start_seat, state.active, state.phase, state.tasks = 1, 0, 0, Phase.FRESH, []
        state.market = [MILL, CUTTER, VAULT, INN, POST, HALL, MILL, CUTTER, VAULT]
        state.hero_row, state.hero_deck = [0, 1, 2, 3], list(range(7, 16))
        state.artifacts = [4, 5, 6]
        for seat, player in enumerate(state.players):
            player.artifact = seat
        self.player = state.players[0]
        for field, value in own.items():
            setattr(self.player, field, value)
        self.events = []

    @property
    def options(self):
        """Everything on offer, with the menus opened."""
        found = []
        for offered in self.game.decision(self.state, self.state.active).options:
            found += self._menu(Submenu(offered.args[0])) if offered.kind == Move.MENU else [offered]
        return found

    def _menu(self, menu):
        return menu_options(TurnContext(self.game.catalogue, self.state), menu)

    def offers(self, move, *args):
        return option(move, *args) in self.options

    def why_not(self, move, *args):
        refusals = self.game.refusals(self.game.view(self.state, self.state.active))
        return {refusal.option: refusal.reason for refusal in refusals}[option(move, *args)]

    def play(self, move, *args):
        wanted = option(move, *args)
        if wanted not in self.game.decision(self.state, self.state.active).options:
            self.apply(next(MENU_OPTIONS[menu] for menu in Submenu if wanted in self._menu(menu)))
            if not self.state.tasks or self.state.tasks[-1].kind != "menu":
                return self
        return self.apply(wanted)

    def apply(self, chosen):
        match = Match(self.game, self.state)
        self.events += match.apply(self.state.active, chosen, hold_turn=True).events
        return self

    def end(self, seat=0):
        """End the seat's turn, unless that has happened by itself."""
        return self.apply(END_TURN) if self.state.active == seat else self

    def build(self, slot=0, lot=0):
        return self.play(Move.BUILD, slot).play(Move.PLACE_BUILDING, lot)

    def explore(self, tile, plot):
        self.state.tile_stacks[plot // 3].append(tile)
        self.play(Move.EXPLORE, plot // 3)
        return self if self.player.land[plot] == tile else self.play(Move.PLACE_TILE, plot)

    def leave_round(self):
        seat = self.state.active
        self.play(Move.PASS)
        while self.state.tasks and self.state.active == seat:
            self.apply(self.options[0])
        return self.apply(END_TURN) if self.state.phase is Phase.CLOSING else self

    def act_again(self):
        """Give seat 0 a new turn at once."""
        self.state.active, self.state.phase = 0, Phase.FRESH
        return self

    def end_round(self):
        """Have both seats pass, with seat 0 keeping its artifact."""
        self.player.passed, self.state.active = True, 1
        return self.leave_round()


def price(position, site):
    cheapest = Occupancy(position.game.catalogue, position.state, 0).cheapest(site)
    return cheapest and cheapest[0]
