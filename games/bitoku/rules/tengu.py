"""The solo rival. It does what its cards say, and never looks ahead."""

from games.bitoku import board
from games.bitoku.components import BUILDING, FAVOURS, HOME, REGIONS, TILE_KINDS, Components, TenguCard
from games.bitoku.kinds import EventKind
from games.bitoku.rules.context import TurnContext
from games.bitoku.rules.owner_bonus import reward_owner
from games.bitoku.state import (
    BUILDING_MARKERS,
    SLOTS,
    TENGU,
    TOP_PIPS,
    YEARS,
    Die,
    OwnedBuilding,
    Spot,
    State,
    Tengu,
)
from games.core import Event


def turns_left(c: Components, state: State) -> int:
    """How many more cards the Tengu turns over this year."""
    return c.tengu.level(state.tengu.level).turns - len(state.tengu.played) if state.tengu else 0


def cards_to_come(c: Components, state: State) -> int:
    """How many more it turns over in the whole game."""
    assert state.tengu is not None
    later = (YEARS - state.year) * c.tengu.level(state.tengu.level).turns
    return 0 if state.phase in ("ascension", "over") else later + turns_left(c, state)


def take_turn(c: Components, state: State, events: list[Event]) -> None:
    assert state.tengu is not None
    index = state.chance.draw(state.tengu.deck)
    state.tengu.played.append(index)
    events.append(Event(EventKind.TENGU_CARD, None, (index,)))
    _TenguTurn(c, state, state.tengu, c.tengu.cards[index], events).play()


def rest(state: State) -> None:
    """In winter its dice come home and all its cards are shuffled."""
    if tengu := state.tengu:
        tengu.dice = [Die(1, "ready")] * SLOTS
        tengu.deck, tengu.played = sorted(tengu.deck + tengu.played), []
        state.chance.shuffle(tengu.deck)


def _take_leftmost(row: list[int | None]) -> int | None:
    for index, piece in enumerate(row):
        if piece is not None:
            row[index] = None
            return piece
    return None


class _TenguTurn:
    def __init__(
        self, c: Components, state: State, tengu: Tengu, card: TenguCard, events: list[Event]
    ) -> None:
        self.c = c
        self.state = state
        self.tengu = tengu
        self.card = card
        self.events = events
        first = REGIONS.index(card.region)
        # The card's region, then the others in their order, round and round.
        self.regions = [(first + step) % len(REGIONS) for step in range(len(REGIONS))]

    def log(self, kind: str, *args: int) -> None:
        self.events.append(Event(kind, None, args))

    def play(self) -> None:
        first, second = (self.place, self.cross) if self.card.move == "place" else (self.cross, self.place)
        if not first():
            second()
        for prize in self.card.takes:
            if prize == "rock":
                self.take_rock()
            elif prize == "enlightenment":
                self.enlighten()
            else:
                self.take_tile(TILE_KINDS.index(prize))
        self.climb()

    def place(self) -> bool:
        free = board.free_spaces(self.c, self.state)
        ready = [index for index, die in enumerate(self.tengu.dice) if die.status == "ready"]
        region = next((region for region in self.regions if free[region]), None)
        if not ready or region is None:
            return False
        value = min(TOP_PIPS, self.card.die + self.c.tengu.level(self.tengu.level).die_bonus)
        self.tengu.dice[ready[0]] = Die(value, "placed", region, free[region][0])
        self.log(EventKind.TENGU_PLACED, value, region, free[region][0])
        if self.c.tengu.uses_buildings and region != HOME:
            self.use_building(region, value)
        return True

    def use_building(self, region: int, value: int) -> None:
        """The first of the player's that its die reaches. It gains nothing, but the owner does."""
        for site in self.state.areas[region].sites:
            if site and site.owner != TENGU and self.c.buildings[site.building].die <= value:
                self.log(EventKind.TENGU_USED, region, site.building)
                reward_owner(TurnContext(self.c, self.state, site.owner, self.events), site)
                return

    def cross(self) -> bool:
        for region in self.regions:
            if region == HOME or not board.has_favour(self.state.areas[region]):
                continue
            for index, die in enumerate(self.tengu.dice):
                if die.status == "placed" and die.region == region and die.value > 1:
                    self.tengu.dice[index] = Die(board.after_crossing(die.value), "crossed", region)
                    self.take_favour(region)
                    return True
        return False

    def take_favour(self, region: int) -> None:
        area = self.state.areas[region]
        left = board.favours(area)
        favour = next(each for each in (self.card.favour, *FAVOURS) if each in left)
        card = left[favour]
        if favour == "bitoku":
            area.bitoku = None
            self.tengu.bitoku.append(card)
        elif favour == "yokai":
            area.yokai = None
            self.tengu.yokai.append(card)
        else:
            area.gifts = False
            self.tengu.gifts += 1
        self.log(EventKind.TENGU_CROSSED, region, FAVOURS.index(favour), card)

    def take_tile(self, tile: int) -> None:
        piece = _take_leftmost(self.state.displays[tile])
        if piece is None:
            return
        self.tengu.tiles[tile].append(piece)
        self.log(EventKind.TENGU_TOOK, tile, piece)
        if tile == BUILDING and len(self.tengu.tiles[tile]) <= BUILDING_MARKERS:
            self.build(piece)

    def build(self, building: int) -> None:
        colour = self.c.buildings[building].colour
        for region in self.regions:
            if region != HOME and (space := board.free_site(self.c, self.state, region, colour)) is not None:
                self.state.areas[region].sites[space] = OwnedBuilding(building, TENGU)
                self.log(EventKind.TENGU_BUILT, building, region, space)
                return

    def take_rock(self) -> None:
        if (rock := _take_leftmost(self.state.garden)) is not None:
            self.tengu.rocks.append(rock)
            self.log(EventKind.TENGU_ROCK, rock)

    def enlighten(self) -> None:
        taken = board.enlightened(self.state)
        free = [
            (space, path)
            for path, way in enumerate(self.c.paths)
            for space, beside in enumerate(way.spaces)
            if beside.enlightenment and Spot(path, space) not in taken
        ]
        if free:
            space, path = min(free)
            self.tengu.enlightened.append(Spot(path, space))
            self.log(EventKind.TENGU_ENLIGHTENED, path, space)

    def climb(self) -> None:
        track = self.regions[0]
        old = self.tengu.kodama[track]
        new = self.tengu.kodama[track] = min(old + self.card.kodama, self.c.board.kodama_track)
        if new != old:
            self.log(EventKind.TENGU_CLIMBED, track, old, new)
