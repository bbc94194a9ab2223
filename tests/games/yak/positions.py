"""Positions set up for a test."""

from games.core import END_TURN, Match, Option
from games.registry import house_game
from games.yak.kinds import BUILD, CRYSTAL, MARKET, Move
from games.yak.tower import EMPTY, SPOT_COUNT

GAME = house_game("yak")
RED, YELLOW, GREEN, BLUE, PURPLE, BLACK, ORANGE, BROWN = range(8)
_LETTERS = {**{letter: stone for stone, letter in enumerate("rygbpkon")}, "*": CRYSTAL, ".": EMPTY}


def tower(rows):
    """Rows from the base up, such as `rrg*. rg..`, where `*` is a crystal, `k` black and `n` brown."""
    stones = [_LETTERS[letter] for letter in rows.replace(" ", "")]
    return stones + [EMPTY] * (SPOT_COUNT - len(stones))


def morning(players=2, *, game=GAME, stones=None, food=None, built="", bag=None):
    """Seat 0 begins, at the cart that takes no meat. The carts stand in order, and the bag has no fog."""
    state = Match.start(game, players, {}, 1)[0].state
    state.baby_yak = state.active = 0
    state.carts.sort(key=lambda cart: cart.kind)
    state.bag = [BLACK] * 30 if bag is None else bag
    state.players[0].tower = tower(built)
    if stones is not None:
        state.carts[0].stones = sorted(stones)
    if food is not None:
        state.players[0].food = food
    return Match(game, state)


def noon(match, *cards):
    """Everyone chooses: these cards, and Build for the other seats. Returns the last step."""
    for seat in range(len(match.state.players)):
        step = match.apply(seat, Option(Move.CARD, (cards[seat] if seat < len(cards) else BUILD,)))
    return step


def play(match, kind, *args):
    return match.apply(match.state.active, Option(kind, args), hold_turn=True)


def offered(match, kind):
    return {option.args for option in match.options(match.state.active) if option.kind == kind}


def idle_until_evening(match):
    day = match.state.day
    while match.state.day == day and not match.over:
        match.apply(match.state.active, END_TURN)


def idle_day(match):
    noon(match)
    idle_until_evening(match)


def reasons(match):
    return {(each.reason, each.args) for each in match.game.refusals(match.view(match.state.active))}


def at_market(bag, players=2, **fields):
    match = morning(players, bag=bag)
    for name, value in fields.items():
        setattr(match.state, name, value)
    noon(match, MARKET)
    return match, play(match, Move.SHOP, 0, 0, 0).events
