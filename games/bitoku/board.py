"""Questions about where things stand. All of them work on a view's state too."""

from games.bitoku.components import FAVOURS, HOME, Components, Favour
from games.bitoku.kinds import ANCIENT, NOTHING
from games.bitoku.state import NEUTRAL_KODAMA_SPACE, TENGU, Area, Die, Player, Spot, State


def all_dice(state: State) -> list[tuple[int, Die]]:
    """Every die with its owner: a seat or TENGU."""
    dice = [(seat, die) for seat, player in enumerate(state.players) for die in player.dice]
    if state.tengu:
        dice += [(TENGU, die) for die in state.tengu.dice]
    return dice


def space_count(c: Components, state: State, region: int) -> int:
    return (c.board.home_spaces if region == HOME else c.board.die_spaces)[len(state.players) - 1]


def dice_at(c: Components, state: State, region: int) -> list[tuple[int, Die] | None]:
    """The owner and die on each of a region's die spaces."""
    spaces: list[tuple[int, Die] | None] = [None] * space_count(c, state, region)
    for owner, die in all_dice(state):
        if die.status == "placed" and die.region == region:
            spaces[die.space] = (owner, die)
    return spaces


def dice_on_hill(state: State, region: int) -> list[tuple[int, Die]]:
    return [
        (owner, die) for owner, die in all_dice(state) if die.status == "crossed" and die.region == region
    ]


def free_spaces(c: Components, state: State) -> list[list[int]]:
    """The free die spaces of each of the five regions."""
    free = [list(range(space_count(c, state, region))) for region in range(HOME + 1)]
    for _, die in all_dice(state):
        if die.status == "placed":
            free[die.region].remove(die.space)
    return free


def highest_dice(state: State) -> list[int]:
    """For each region, the value that a die must reach to get the forest action: 0 where there is none."""
    highest = [0] * (HOME + 1)
    for _, die in all_dice(state):
        if die.status == "placed" and die.value > highest[die.region]:
            highest[die.region] = die.value
    return highest


def after_crossing(value: int) -> int:
    return 3 if value == 6 else value - 1


def has_favour(area: Area) -> bool:
    return area.gifts or area.bitoku is not None or area.yokai is not None


def favours(area: Area) -> dict[Favour, int]:
    """The card of each favour that is left on a hill. The gifts have NOTHING."""
    cards = zip(FAVOURS, (area.bitoku, area.yokai, NOTHING if area.gifts else None), strict=True)
    return {favour: card for favour, card in cards if card is not None}


def standing_buildings(c: Components, area: Area) -> list[tuple[int, int]]:
    """Each building of a region, as its space (or ANCIENT) and the die value that it needs."""
    found = [] if area.ancient is None else [(ANCIENT, c.ancient_buildings[area.ancient].die)]
    return found + [(space, c.buildings[site.building].die) for space, site in enumerate(area.sites) if site]


def free_site(c: Components, state: State, region: int, colour: str) -> int | None:
    """A region's first free building space of a colour."""
    sites = state.areas[region].sites
    for space, wanted in enumerate(c.regions[region].building_spaces):
        if wanted == colour and sites[space] is None:
            return space
    return None


def free_crystal_spaces(c: Components, player: Player, colour: str) -> list[int]:
    return [
        index
        for index, space in enumerate(c.board.crystal_spaces)
        if space.colour == colour and player.crystals[index] is None
    ]


def crystals_of(c: Components, player: Player, colour: str) -> list[int]:
    return [piece for piece in player.crystals if piece is not None and c.crystals[piece].colour == colour]


def unpaired_mitama(player: Player) -> list[int]:
    paired = [pair.mitama for pair in player.pairs]
    return [piece for piece in player.mitama if piece not in paired]


def unpaired_dragonflies(player: Player) -> list[int]:
    paired = [pair.dragonfly for pair in player.pairs]
    return [piece for piece in player.dragonflies if piece not in paired]


def can_take_rock(c: Components, state: State, player: Player) -> bool:
    return len(player.rocks) < c.board.rock_spaces and any(rock is not None for rock in state.garden)


def free_pilgrim_spaces(player: Player, further_rocks: int = 0) -> list[int]:
    """The empty spaces beside the player's rocks."""
    reach = len(player.rocks) + further_rocks + 1
    return [space for space, taken in enumerate(player.rock_pilgrims[:reach]) if not taken]


def enlightened(state: State) -> dict[Spot, int]:
    """Who is on each enlightenment space that is taken: a seat or TENGU."""
    taken = {spot: seat for seat, player in enumerate(state.players) for spot in player.enlightened}
    if state.tengu:
        taken.update(dict.fromkeys(state.tengu.enlightened, TENGU))
    return taken


def neutral_kodama(state: State) -> int | None:
    """The space of the neutral kodama on every track, if there is one."""
    return NEUTRAL_KODAMA_SPACE if len(state.players) <= 2 else None


def kodama_of(state: State, who: int) -> list[int]:
    """The five kodamas of a seat or of TENGU."""
    return state.tengu.kodama if state.tengu and who == TENGU else state.players[who].kodama
