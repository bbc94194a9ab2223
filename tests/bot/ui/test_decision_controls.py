import pytest

from bot.ui.messages.decision import question_parts
from bot.ui.messages.parts import Buttons, Item, Menu
from rendering.presenter import Choice, Prompt
from rendering.words import Words


@pytest.mark.parametrize("rare", [0, 3, 30])
@pytest.mark.parametrize("count", [1, 10, 11, 76, 77, 200])
def test_every_option_is_reached_once_by_turning_the_pages(count, rare):
    choices = [Choice(f"option {index}", pinned=index == 0) for index in range(count)]
    choices += [Choice(f"rare {index}", menu="Rare") for index in range(rare)]
    reached, page = [], 0
    while page is not None:
        parts, page = question_parts(Prompt("Pick", ""), choices, "move:1:1:", Words("en"), page), None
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


def test_a_warned_option_is_marked_comes_last_and_keeps_its_index():
    choices = [
        Choice("Street 1", style="main", warning="Gives nothing"),
        Choice("Circle", hidden=True),
        Choice("Street 2"),
        Choice("Swap", "1 for 1", menu="Exchange", warning="Too dear"),
    ]
    text, row, menu = question_parts(Prompt("Pick", ""), choices, "move:1:1:", Words("en"))
    assert [(b.id, b.emoji, b.style) for b in row.buttons] == [
        ("move:1:1:2", "", "plain"),
        ("move:1:1:0", "⚠️", "plain"),
    ]
    assert text.markup == "**Pick**\n-# ⚠️ **Street 1** · Gives nothing"
    assert menu.items == [Item("3", "Swap", "Too dear · 1 for 1", "⚠️")]


def test_several_menus_are_named_by_the_places_of_their_options():
    choices = [Choice(f"option {index}", rank=-index) for index in range(31)]
    _, *menus = question_parts(Prompt("Pick", ""), choices, "move:1:1:", Words("en"))
    assert [menu.placeholder for menu in menus if isinstance(menu, Menu)] == [
        "Options 1 to 25…",
        "Options 26 to 31…",
    ]
