import pytest

from bot.ui.messages.decision import _controls
from bot.ui.messages.parts import Buttons, Menu
from rendering.presenter import Choice
from rendering.words import Words


@pytest.mark.parametrize("rare", [0, 3, 30])
@pytest.mark.parametrize("count", [1, 10, 11, 76, 77, 200])
def test_every_option_is_reached_once_by_turning_the_pages(count, rare):
    choices = [Choice(f"option {index}", pinned=index == 0) for index in range(count)]
    choices += [Choice(f"rare {index}", menu="Rare") for index in range(rare)]
    reached, page = [], 0
    while page is not None:
        parts, page = _controls(choices, "move:1:1", page, Words("en")), None
        menus = [part for part in parts if isinstance(part, Menu)]
        assert len(menus) <= 3
        assert bool(menus) == (count > 10 or rare > 0)
        reached += [int(item.value) for menu in menus for item in menu.items]
        for button in (button for part in parts if isinstance(part, Buttons) for button in part.buttons):
            target = button.id.rpartition(":")[2]
            if target.startswith("p"):
                page = int(target[1:]) or None
            elif target != "0" or 0 not in reached:
                reached.append(int(target))
    assert sorted(reached) == list(range(len(choices)))
