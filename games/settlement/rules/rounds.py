"""What happens between turns: passing play on, the solo rival, and the change of round."""

from games.core import Event
from games.settlement.catalogue import Catalogue, HeldPower
from games.settlement.components import Occasion
from games.settlement.goods import NOTHING, plus
from games.settlement.kinds import ROUNDS, EventKind, TaskKind
from games.settlement.rules.spaces import Occupancy
from games.settlement.state import Earning, Phase, Player, SettlerGroup, State, Task


def give_rewards(
    catalogue: Catalogue,
    state: State,
    seat: int,
    when: Occasion,
    events: list[Event],
    plot: int | None = None,
) -> None:
    player = state.players[seat]
    for held, goods in catalogue.rewards(player, when, plot):
        if goods != NOTHING:
            player.goods = plus(player.goods, goods)
            kind = EventKind.HERO_REWARDED if held.of_hero else EventKind.REWARDED
            events.append(Event(kind.value, seat, (held.piece, *goods)))
    for held in catalogue.powers(player, "score", when):
        _earn(player, held)
        kind = EventKind.HERO_SCORED if held.of_hero else EventKind.SCORED
        events.append(Event(kind.value, seat, (held.piece, held.power.amount)))


def _earn(player: Player, held: HeldPower) -> None:
    points = {(each.piece, each.of_hero): each.points for each in player.earnings}
    source = (held.piece, held.of_hero)
    points[source] = points.get(source, 0) + held.power.amount
    player.earnings = tuple([Earning(*each, total) for each, total in points.items()])


def slide_heroes(state: State, emptied: int, events: list[Event]) -> None:
    """Close the gap in the row, and fill the place next to the deck."""
    del state.hero_row[emptied]
    if not state.hero_deck:
        state.hero_deck, state.hero_discards = state.hero_discards, []
        state.chance.shuffle(state.hero_deck)
    hero = state.chance.draw(state.hero_deck) if state.hero_deck else None
    state.hero_row.insert(0, hero)
    if hero is not None:
        events.append(Event(EventKind.NEW_HERO.value, None, (hero,)))


def end_turn(catalogue: Catalogue, state: State, events: list[Event]) -> None:
    state.turn += 1
    players = state.players
    clockwise = [(state.active + step) % len(players) for step in range(1, len(players) + 1)]
    if state.round == 0 and players[clockwise[0]].artifact is None:
        state.active = clockwise[0]
        state.tasks.append(Task(TaskKind.PICK_ARTIFACT))
        return
    playing = [seat for seat in clockwise if not players[seat].passed]
    if state.round and playing:
        if state.rival_orders:
            _move_rival(catalogue, state, events)
        state.active, state.phase = playing[0], Phase.FRESH
    elif state.round == ROUNDS:
        state.phase = Phase.GAME_OVER
    else:
        _begin_round(catalogue, state, events)


def _begin_round(catalogue: Catalogue, state: State, events: list[Event]) -> None:
    if state.next_start_seat is not None:
        state.start_seat, state.next_start_seat = state.next_start_seat, None
    state.round += 1
    state.active, state.phase, state.groups = state.start_seat, Phase.FRESH, []
    events.append(Event(EventKind.ROUND.value, state.start_seat, (state.round,)))
    if state.round > 1:
        _discard_farthest_hero(state, EventKind.HERO_LEFT, events)
    for seat, player in enumerate(state.players):
        player.passed = False
        give_rewards(catalogue, state, seat, "round", events)
    if len(state.players) == 1:
        orders = list(range(len(catalogue.orders)))
        count = catalogue.components.solo.orders_per_round
        state.rival_orders = [state.chance.draw_blind(orders) for _ in range(count)]


def _discard_farthest_hero(state: State, news: EventKind, events: list[Event]) -> None:
    hero = state.hero_row[-1]
    if hero is not None:
        state.hero_discards.append(hero)
        events.append(Event(news.value, None, (hero,)))
        slide_heroes(state, -1, events)


def _move_rival(catalogue: Catalogue, state: State, events: list[Event]) -> None:
    order = state.rival_orders.pop(0)
    site = catalogue.order_sites[order]
    if not state.personal_spaces and (cheapest := Occupancy(catalogue, state, None).cheapest(site)):
        size, space = cheapest
        state.groups.append(SettlerGroup(site, space, None, size))
        events.append(Event(EventKind.RIVAL_SENT.value, None, (site.value, size)))
    if catalogue.orders[order].takes_hero:
        _discard_farthest_hero(state, EventKind.RIVAL_HERO, events)
