"""What the shared tests need to know about Bitoku: its invariants and its secrets."""

from games.bitoku.components import BUILDING, CRYSTAL, HOME
from games.bitoku.kinds import NOTHING, AutoTask, DecisionKind
from games.bitoku.state import TENGU, Draft

UNTOLD = {
    "State.rewarded_deeds": "keeps a yellow crystal from paying twice for one card",
    "Task.by_card": "says whether yellow crystals watch the task",
    "Task.source": "kept for the score sheet",
    "Player.earnings": "told by the score sheet, which is text in either mode",
    "Player.retirements": "told by the score sheet, which is text in either mode",
    "Earning.source": "told by the score sheet, which is text in either mode",
    "Earning.vp": "told by the score sheet, which is text in either mode",
}


def present(pieces):
    return [piece for piece in pieces if piece is not None]


def check_invariants(game, state):
    c = game.components
    check_tiles(c, state)
    check_cards(c, state)
    check_dice(c, state)
    for player in state.players:
        check_player(c, player)
    spots = [spot for owner in owners(state) for spot in owner.enlightened]
    assert len(set(spots)) == len(spots)
    assert sorted(state.order) == ([TENGU, 0] if state.tengu else list(range(len(state.players))))
    assert not state.tasks or state.tasks[-1].kind not in tuple(AutoTask)


def owners(state):
    return state.players + present([state.tengu])


def check_tiles(c, state):
    in_the_air = {BUILDING: DecisionKind.SITE, CRYSTAL: DecisionKind.SOCKET}
    for tile in range(4):
        pieces = state.stacks[tile] + present(state.displays[tile])
        pieces += [task.args[0] for task in state.tasks if task.kind == in_the_air.get(tile)]
        pieces += state.tengu.tiles[tile] if state.tengu else []
        for p in state.players:
            pieces += present((p.buildings, p.crystals, p.mitama, p.dragonflies)[tile])
        assert sorted(pieces) == list(range(len(c.tiles(tile))))
    sites = []
    for area, region in zip(state.areas, c.regions, strict=True):
        for site, colour in zip(area.sites, region.building_spaces, strict=True):
            assert site is None or c.buildings[site.building].colour == colour
        sites += present(area.sites)
    for seat, player in enumerate(state.players):
        assert sorted(site.building for site in sites if site.owner == seat) == sorted(player.buildings)
    rocks = present(state.garden) + [rock for owner in owners(state) for rock in owner.rocks]
    assert len(set(rocks)) == len(rocks) == len(state.garden) + len(state.players)


def check_cards(c, state):
    yokai = state.yokai_deck + present(area.yokai for area in state.areas)
    yokai += state.tengu.yokai if state.tengu else []
    for p in state.players:
        assert sorted(p.deck + p.hand + p.set_aside + p.discards + present(p.slots)) == p.yokai
        assert sorted(p.yokai + p.retired)[:5] == [0, 1, 2, 3, 4]
        assert len(p.yokai) >= 4
        assert state.phase != "summer" or len(p.hand) >= p.slots.count(None)
        yokai += sorted(p.yokai + p.retired)[5:]
    assert sorted(yokai) == list(range(5, len(c.yokai)))
    bitoku = state.bitoku_deck + present(area.bitoku for area in state.areas)
    bitoku += [card for owner in owners(state) for card in owner.bitoku]
    assert sorted(bitoku) == list(range(len(c.bitoku_cards)))
    visions = state.vision_deck + state.drawn_visions + [v for p in state.players for v in p.visions]
    assert sorted(visions) == list(range(len(c.visions)))
    if state.tengu:
        assert sorted(state.tengu.deck + state.tengu.played) == list(range(len(c.tengu.cards)))


def check_dice(c, state):
    dice = [die for owner in owners(state) for die in owner.dice]
    assert len(dice) == 3 * len(owners(state))
    assert all(1 <= die.value <= 6 for die in dice)
    placed = [(die.region, die.space) for die in dice if die.status == "placed"]
    assert len(set(placed)) == len(placed)
    for region, space in placed:
        assert space < (c.board.home_spaces if region == HOME else c.board.die_spaces)[len(state.players) - 1]
    hills = [die.region for die in dice if die.status == "crossed"]
    assert HOME not in hills
    assert all(hills.count(region) <= 3 for region in hills)


def check_player(c, p):
    out = len(p.walkers) + len(p.enlightened) + len(p.gates) + sum(p.rock_pilgrims) + p.departed
    assert p.awake + p.crystals.count(None) + out == 11
    assert min(p.awake, p.vp, p.bonuses_owed, *p.resources, *p.amulets) >= 0
    assert len(set(p.gates)) == len(p.gates)
    assert len(p.buildings) <= 6
    assert len(p.rocks) <= c.board.rock_spaces
    assert not any(p.rock_pilgrims[len(p.rocks) + 1 :])
    assert p.bitoku_marker <= len(p.bitoku)
    assert all(0 <= space <= c.board.kodama_track for space in p.kodama)
    for crystal, space in zip(p.crystals, c.board.crystal_spaces, strict=True):
        assert crystal is None or c.crystals[crystal].colour == space.colour
    assert len({pair.mitama for pair in p.pairs} & set(p.mitama)) == len(p.pairs)
    assert len({pair.dragonfly for pair in p.pairs} & set(p.dragonflies)) == len(p.pairs)
    assert all(card is None or die.status != "locked" for card, die in zip(p.slots, p.dice, strict=True))


def redeal(piles, rng):
    """Deal the pieces again among (pile, first secret position) pairs."""
    pool = [piece for pile, start in piles for piece in pile[start:]]
    rng.shuffle(pool)
    for pile, start in piles:
        pile[start:] = [pool.pop() for _ in pile[start:]]


def scramble(game, state, seat, rng):
    for pile in (*state.stacks, state.yokai_deck, state.bitoku_deck, state.tengu.deck if state.tengu else []):
        rng.shuffle(pile)
    visions = [(state.vision_deck, 0)] + ([] if seat == state.active else [(state.drawn_visions, 0)])
    for other, player in enumerate(state.players):
        if other == seat:
            rng.shuffle(player.deck)
            continue
        if state.phase != "over":
            visions.append((player.visions, 1))
        redeal([(player.deck, 0), (player.hand, 0), (player.set_aside, 0)], rng)
        player.hand.sort()
        player.draft = another_draft(state, player, rng)
    redeal(visions, rng)


def another_draft(state, player, rng):
    draft = player.draft
    if state.phase == "spring":
        count = len(player.hand) - 3 if draft.done else rng.randrange(len(player.hand) - 3)
        return Draft(tuple(rng.sample(player.hand, count)), done=draft.done)
    if state.phase != "winter":
        return draft
    # Keep how far the draft has come, since a step with one answer must not be left open.
    slots = [NOTHING, 0, 1, 2] if len(player.yokai) >= 5 else [NOTHING]
    return Draft(
        bonus_amulets=None if draft.bonus_amulets is None else rng.randint(0, player.bonuses_owed),
        retirement=None if draft.retirement is None else rng.choice(slots),
        dice=tuple(rng.sample(draft.dice, len(draft.dice))),
        done=draft.done,
    )
