"""Settlement's invariants and secrets, for the tests that every game shares."""

from collections import Counter

from games.settlement.kinds import NEIGHBOURS, SETTLERS, SPARE_ARTIFACTS, ActionSite, TaskKind

UNTOLD = {
    "SettlerGroup.bonus": "a bonus settler counts on a space like any other; the goods tell what is left"
}


def present(pieces):
    return [piece for piece in pieces if piece is not None]


def check_invariants(game, state):
    parts, players = game.components, state.players
    buildings = present(
        [*state.market, *state.building_stack, *(b for player in players for b in player.town)]
    )
    assert Counter(buildings) == {index: kind.copies for index, kind in enumerate(parts.buildings)}
    tiles = [tile for stack in state.tile_stacks for tile in stack]
    tiles += [task.subject for task in state.tasks if task.kind is TaskKind.PLACE_TILE]
    tiles += present(tile for player in players for tile in player.land)
    assert sorted(tiles) == list(range(len(parts.tiles)))
    heroes = [
        *state.hero_row,
        *state.hero_deck,
        *state.hero_discards,
        *(h for b in players for h in b.heroes),
    ]
    assert sorted(present(heroes)) == list(range(len(parts.heroes)))
    artifacts = present([*state.artifacts, *(player.artifact for player in players)])
    assert len(set(artifacts)) == len(artifacts) == len(players) + SPARE_ARTIFACTS
    for seat, player in enumerate(players):
        check_board(parts, player)
        away = sum(group.size - group.bonus for group in state.groups if group.seat == seat)
        assert player.settlers == (SETTLERS if player.passed else SETTLERS - away) >= 0
    check_spaces(state)


def check_board(parts, player):
    assert min(player.goods) >= 0
    explored = {plot for plot, tile in enumerate(player.land) if tile is not None}
    assert all(parts.tiles[player.land[plot]].region == plot // 3 + 1 for plot in explored)
    assert len(explored) < 2 or all(explored & set(NEIGHBOURS[plot]) for plot in explored)
    marked = [*player.monsters, *player.outposts]
    assert len(set(marked)) == len(marked)
    assert set(marked) <= explored
    for building, collected in zip(player.town, player.collected, strict=True):
        assert not collected or parts.buildings[building].effect == "collect"


def check_spaces(state):
    closing = [group for group in state.groups if ActionSite.REGION_1 <= group.site <= ActionSite.OUTPOST]
    assert len({(group.seat, group.site, group.plot) for group in closing if group.seat is not None}) == sum(
        group.seat is not None for group in closing
    )
    if not state.personal_spaces:
        assert len({(group.site, group.space) for group in closing}) == len(closing)


def scramble(game, state, seat, rng):
    for stack in (state.building_stack, state.hero_deck, *state.tile_stacks):
        rng.shuffle(stack)
