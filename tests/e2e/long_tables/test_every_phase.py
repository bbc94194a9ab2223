"""A seat is handed over, left to the computer and taken back at every kind of decision of every game."""

import random

import pytest

from games.bitoku.kinds import DecisionKind
from games.registry import house_game
from games.settlement import kinds as settlement_kinds
from games.settlement import state as settlement_state
from games.yak.state import Phase
from tests.e2e.long_tables.helpers import YAK_AND_LONG, answer, confirmed, put_on_table, sit
from tests.support.harness import open_harness
from tests.support.playing import random_play

KINDS = {
    "yak": {phase.value for phase in Phase} - {"over"},
    "settlement": {each.value for each in (*settlement_kinds.TaskKind, *settlement_state.Phase)}
    - {"game_over"},
    "bitoku": set(DecisionKind),
}


def positions(game):
    """The first position of each kind, with the seat that faces it. A finished draft counts as a kind."""
    found = {}
    for seed in range(300):
        for match, _, _ in random_play(house_game(game), 2, {}, seed):
            for seat in range(2):
                if decision := match.decision(seat):
                    key = (decision.kind, decision.secret, seat in match.waiting)
                    found[key] = found.get(key) or (match.fork(), seat)
        if {kind for kind, *_ in found} == KINDS[game]:
            return found
    raise AssertionError(f"never reached: {KINDS[game] - {kind for kind, *_ in found}}")


@pytest.mark.parametrize("game", YAK_AND_LONG)
async def test_a_seat_is_replaced_at_every_kind_of_decision(tmp_path, game):
    async with open_harness(tmp_path) as harness:
        holders, spares = list(await sit(harness, game)), harness.people[2:4]
        for key, (match, seat) in positions(game).items():
            await put_on_table(harness, match)
            old, new = holders[seat], spares[seat]
            holders[seat], spares[seat] = new, old
            await confirmed(harness, old, "table leave", successor=new)
            (hand,) = await answer(harness, new, "Agree")
            assert (await harness.loaded()).match.state == match.state, key
            assert not any(message.controls() for message in harness.dms(old)), key
            assert hand.controls("move"), key
            await harness.press(new, hand, random.Random(0).choice(hand.controls("move")))
            assert (await harness.loaded()).match.state != match.state, key

            await put_on_table(harness, match)
            await confirmed(harness, new, "table leave")
            loaded = await harness.loaded()
            assert seat not in loaded.waiting, key
            assert (loaded.match.state != match.state) == (seat in match.waiting), key
            await harness.slash(new, "table reclaim")
            assert (await harness.loaded()).table.user_at(seat) == new.id, key
