from bot.app.demo.focus import LastPress, VisibleMessage, answer, in_play, outdated


def board(number, *kinds):
    return VisibleMessage(number, False, frozenset({"hand", "look", *kinds}))


def panel(number, *kinds):
    return VisibleMessage(number, True, frozenset({"hand", "look", *kinds}))


def reply(number, *kinds):
    return VisibleMessage(number, True, frozenset(kinds))


def test_play_stays_where_the_person_pressed():
    messages = [panel(1, "move"), board(2, "move")]
    assert in_play(messages, LastPress(1, newest_before=1)) == messages[0]
    assert in_play(messages, LastPress(2, newest_before=2)) == messages[1]


def test_a_panel_just_opened_is_shown_even_with_no_move():
    assert in_play([board(1, "move"), panel(2)], LastPress(1, newest_before=1)) == panel(2)


def test_a_panel_with_no_move_gives_way_only_to_a_new_board():
    messages = [panel(1), board(2)]
    assert in_play(messages, LastPress(1, newest_before=1)) == board(2)
    assert in_play(messages, LastPress(1, newest_before=2)) == panel(1)


def test_a_hint_does_not_take_the_place_of_the_board():
    assert in_play([board(1, "move"), reply(2, "move")], LastPress(1, newest_before=1)) == board(1, "move")


def test_replies_last_until_the_person_presses_elsewhere():
    messages = [board(1), reply(2), panel(3), reply(4, "look"), reply(5)]
    press = LastPress(4, newest_before=4)
    assert outdated(messages, press) == [reply(2)]
    assert answer(messages, press) == reply(5)
    assert answer(messages, LastPress(1, newest_before=5)) is None
