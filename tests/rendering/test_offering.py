from rendering.offering import (
    WARNING,
    ButtonNote,
    ChoiceMenu,
    Room,
    arrange,
    button_rows,
    notes,
    room_for_news,
    split_news,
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


def test_the_newest_lines_of_the_log_take_the_room_that_a_question_leaves():
    log = ["Ada passes", "Ben builds", "Cleo explores", "Day 2"]

    def news(buttons, urgent):
        room = room_for_news(Prompt("Pick", "Any"), [Choice("x" * 40)] * buttons, 1350, urgent=urgent)
        return split_news(log, room, "Ada", ("Day",))

    assert news(1, urgent=False) == (["Day 2"], log[:3])
    assert news(4, urgent=False) == news(6, urgent=True) == (log, [])
    assert news(4, urgent=True) == (["Ada passes", "Day 2"], log[1:3])


def test_a_long_line_keeps_a_rivals_move_or_what_ones_own_last_press_did():
    log = ["Ada crosses the river · takes a card · scores 3"]
    assert split_news(log, Room(1, 30), "Ben") == (log, ["Ada crosses the river …"])
    assert split_news(log, Room(1, 30), "Ada") == (log, ["… takes a card · scores 3"])
