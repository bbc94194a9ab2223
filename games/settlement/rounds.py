"""What happens between turns: the set-up, passing play on, the solo rival, and the change of round."""

from games.core import Chance, Event
from games.settlement.catalogue import Catalogue
from games.settlement.components import Occasion
from games.settlement.goods import NOTHING, plus
from games.settlement.moves import News
from games.settlement.spaces import Occupancy
from games.settlement.state import (
    MARKET_SIZE,
    ROUNDS,
    SPARE_ARTIFACTS,
    SURCHARGES,
    Board,
    Group,
    Job,
    Stage,
    State,
    Task,
)


def set_up(catalogue: Catalogue, players: int, personal_spaces: bool, chance: Chance) -> State:
    buildings = [index for index, kind in enumerate(catalogue.buildings) for _ in range(kind.copies)]
    tiles = [
        [index for index, tile in enumerate(catalogue.tiles) if tile.region == region] for region in (1, 2, 3)
    ]
    heroes = list(range(len(catalogue.heroes)))
    artifacts = list(range(len(catalogue.artifacts)))
    for pile in (buildings, *tiles, heroes, artifacts):
        chance.shuffle(pile)
    start_seat = chance.below(players)
    return State(
        chance=chance,
        personal_spaces=personal_spaces,
        boards=[Board() for _ in range(players)],
        start_seat=start_seat,
        active=(start_seat + 1) % players,
        stage=Stage.CLOSING,
        tasks=[Task(Job.PICK_ARTIFACT)],
        groups=[],
        market=[chance.draw(buildings) for _ in range(MARKET_SIZE)],
        building_stack=buildings,
        tile_stacks=tiles,
        hero_row=[chance.draw(heroes) for _ in SURCHARGES],
        hero_deck=heroes,
        hero_discards=[],
        artifacts=artifacts[: players + SPARE_ARTIFACTS],
        rival_orders=[],
    )


def give_reward(catalogue: Catalogue, state: State, seat: int, when: Occasion, events: list[Event]) -> None:
    board = state.boards[seat]
    goods = catalogue.reward(board, when)
    if board.artifact is not None and goods != NOTHING:
        board.goods = plus(board.goods, goods)
        events.append(Event(News.REWARDED.value, seat, (board.artifact, *goods)))


def slide_heroes(state: State, emptied: int, events: list[Event]) -> None:
    """Close the gap in the row, and fill the place next to the deck."""
    del state.hero_row[emptied]
    if not state.hero_deck:
        state.hero_deck, state.hero_discards = state.hero_discards, []
        state.chance.shuffle(state.hero_deck)
    hero = state.chance.draw(state.hero_deck) if state.hero_deck else None
    state.hero_row.insert(0, hero)
    if hero is not None:
        events.append(Event(News.NEW_HERO.value, None, (hero,)))


def end_turn(catalogue: Catalogue, state: State, events: list[Event]) -> None:
    state.turn += 1
    boards = state.boards
    clockwise = [(state.active + step) % len(boards) for step in range(1, len(boards) + 1)]
    if state.round == 0 and boards[clockwise[0]].artifact is None:
        state.active = clockwise[0]
        state.tasks.append(Task(Job.PICK_ARTIFACT))
        return
    playing = [seat for seat in clockwise if not boards[seat].passed]
    if state.round and playing:
        if state.rival_orders:
            _move_rival(catalogue, state, events)
        state.active, state.stage = playing[0], Stage.FRESH
    elif state.round == ROUNDS:
        state.stage = Stage.GAME_OVER
    else:
        _begin_round(catalogue, state, events)


def _begin_round(catalogue: Catalogue, state: State, events: list[Event]) -> None:
    if state.next_start_seat is not None:
        state.start_seat, state.next_start_seat = state.next_start_seat, None
    state.round += 1
    state.active, state.stage, state.groups = state.start_seat, Stage.FRESH, []
    events.append(Event(News.ROUND.value, state.start_seat, (state.round,)))
    if state.round > 1:
        _discard_farthest_hero(state, News.HERO_LEFT, events)
    for seat, board in enumerate(state.boards):
        board.passed = False
        give_reward(catalogue, state, seat, "round", events)
    if len(state.boards) == 1:
        orders = list(range(len(catalogue.orders)))
        count = catalogue.components.solo.orders_per_round
        state.rival_orders = [state.chance.draw_blind(orders) for _ in range(count)]


def _discard_farthest_hero(state: State, news: News, events: list[Event]) -> None:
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
        state.groups.append(Group(site, space, None, size))
        events.append(Event(News.RIVAL_SENT.value, None, (site.value, size)))
    if catalogue.orders[order].takes_hero:
        _discard_farthest_hero(state, News.RIVAL_HERO, events)
