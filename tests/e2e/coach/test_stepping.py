import pytest

from bot.ui.handlers.stepping import jump_targets
from tests.support.harness import open_harness


@pytest.mark.parametrize("count", [1, 2, 26, 27, 90, 150])
def test_every_turn_is_two_picks_away_at_most(count):
    menus = [jump_targets(index, count) for index in range(count)]
    for index, first in enumerate(menus):
        assert len(first) == min(25, count - 1)
        assert {index, *first, *(turn for stop in first for turn in menus[stop])} == set(range(count))


@pytest.mark.long
async def test_look_shows_a_turn_with_the_hand_of_that_time_and_only_to_its_player(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, _, cy, *_ = harness.people
        await harness.start("bitoku", display="text", rated="off")
        await harness.play(until=lambda loaded: loaded.table.turns == 3)
        (look,) = await harness.press(ada, harness.board(), "look")
        hand = next(c for c in look.controls("look") if (c[1] or c[0]).endswith("hand"))
        await harness.press(ada, look, hand)
        held = look.text.partition("\n")[2]
        await harness.play(until=lambda loaded: loaded.table.turns == 9)
        for each in harness.people[:2]:
            await harness.slash(each, "table end")

        (steps,) = await harness.press(ada, harness.board(), "step")
        await harness.press(ada, steps, steps.control("step", "3 · "))
        assert "3/9" in steps.text
        assert held not in steps.text
        await harness.press(ada, steps, look_at_hand := steps.control("step", hand[2]))
        assert held in steps.text
        await harness.press(ada, steps, steps.control("step", "Last"))
        assert "9/9" in steps.text
        assert held not in steps.text
        assert held.splitlines()[0] in steps.text

        (onlookers,) = await harness.press(cy, harness.board(), "step")
        await harness.press(cy, onlookers, look_at_hand)
        assert "3/9" in onlookers.text
        assert held.splitlines()[0] not in onlookers.text
