from rendering.offering import (
    WARNING,
    ButtonNote,
    ChoiceMenu,
    arrange,
    button_rows,
    buttons_height,
    notes,
    text_length,
)
from rendering.presenter import Choice, Prompt


def test_warned_options_come_last_and_hidden_ones_not_at_all():
    choices = [
        Choice("empty", warning="Gives nothing", rank=-5),
        Choice("late", rank=1),
        Choice("circle", hidden=True),
        Choice("plain"),
        Choice("also plain"),
    ]
    assert arrange(choices).buttons == [3, 4, 1, 0]


def test_each_title_has_its_own_menu_after_the_options_that_overflow():
    choices = [Choice("swap", menu="Exchange"), Choice("pass", pinned=True), Choice("use", menu="Amulets")]
    choices += [Choice(str(number)) for number in range(26)]
    arranged = arrange(choices)
    assert arranged.buttons == [1]
    assert arranged.menus == [
        ChoiceMenu("", list(range(3, 28))),
        ChoiceMenu("", [28]),
        ChoiceMenu("Exchange", [0]),
        ChoiceMenu("Amulets", [2]),
    ]


def test_a_warning_is_told_once_and_names_its_buttons_if_they_are_short_or_beside_another():
    same = [Choice("A: 1 wood", warning="Too dear"), Choice("B: 1 clay", warning="Too dear")]
    assert notes(same) == [ButtonNote(WARNING, "A, B", "Too dear")]
    assert notes(
        [Choice("Pass: your last", warning="Early"), Choice("Take a long way round", warning="Early")]
    ) == [ButtonNote(WARNING, "", "Early")]
    assert notes([*same, Choice("C", warning="Full")]) == [
        ButtonNote(WARNING, "A, B", "Too dear"),
        ButtonNote(WARNING, "C", "Full"),
    ]


def test_only_the_details_of_buttons_take_room():
    choices = [Choice("A: mill", "12345"), Choice("B", "x" * 90, menu="Rare")]
    assert text_length(Prompt("Pick", "Any"), choices) == len("PickAnyA12345")


def test_rows_are_parted_where_a_phone_wraps_them_anyway():
    short, long = "A: 1 wood", "B: a label that takes a whole line of a phone"
    assert button_rows([short] * 6) == [slice(0, 3), slice(3, 6)]
    assert button_rows([long, long, *[short] * 3, long]) in ([slice(0, n), slice(n, 6)] for n in (2, 5))


def test_buttons_share_a_line_where_they_do_in_the_demo():
    assert buttons_height(["🏰 Outpost… (2👷)", "🦸 Invite a hero…"]) == 38
    assert buttons_height(["🏘️ Street 2: +1🧱 2🪙", "📦 Outpost H: +1🧱 2🪙"]) == 76
    assert buttons_height(["🦸 L: 2🪨 → 2⭐ ♾️ 🔒", "🔄 Exchange…"]) == 38
