import random

import pytest

from bot.ui.limits import COSTLY
from tests.browser.visitor import DESKTOP, PHONE, visit

MOST_PRESSES = 1500


def play(visitor, until=lambda: False):
    """Returns whether the game is over."""
    rng = random.Random(1)
    for _ in range(MOST_PRESSES):
        if until():
            return False
        if not visitor.move(rng):
            return True
    pytest.fail("The game does not end.")


def test_a_game_begins_with_a_typed_command_and_goes_on_by_mouse(tmp_path):
    with visit(tmp_path, PHONE) as visitor:
        assert "/yak new" in visitor.page.inner_text("#channel-empty")
        visitor.start("yak")
        rng = random.Random(1)
        assert all(visitor.move(rng) for _ in range(3))
        picture = visitor.page.locator(".gallery-image").last
        assert picture.evaluate("image => image.naturalWidth") >= 1000
        assert picture.bounding_box()["width"] >= 330


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "screen"),
    [("yak", DESKTOP), ("yak", PHONE), ("settlement", PHONE)],
    ids=["yak-desktop", "yak-phone", "settlement-phone"],
)
def test_a_whole_game_needs_no_scrolling(tmp_path, game, screen):
    with visit(tmp_path, screen) as visitor:
        visitor.start(game)
        assert play(visitor)
        assert "Game over" in visitor.text(visitor.in_sight("rematch")[0])


@pytest.mark.long
def test_a_year_of_bitoku_needs_no_scrolling(tmp_path):
    with visit(tmp_path, PHONE) as visitor:
        visitor.start("bitoku")
        assert not play(visitor, until=lambda: "Year 2" in visitor.text(visitor.controls("hand")[-1]))


@pytest.mark.long
@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_private_answers_leave_the_next_control_on_the_screen(tmp_path, screen):
    with visit(tmp_path, screen) as visitor:
        visitor.type("/yak new")
        visitor.become("Ben")
        visitor.use("join")
        visitor.use("start")
        cards = visitor.in_sight("move")
        assert len(cards) == 3
        assert visitor.controls("hint")
        for control in (*visitor.controls("why"), *visitor.controls("hint"), cards[0]):
            visitor.press(control)
            assert visitor.in_sight("move")[:3] == cards
            assert visitor.page.locator(".dismiss").count() == 1
            assert visitor.sees(".dismiss")

        visitor.use("look")
        assert visitor.in_sight()[-1].message != cards[0].message
        visitor.dismiss()
        assert visitor.in_sight("move") == cards

        visitor.become("Ada")
        assert visitor.in_sight("move") == cards
        visitor.use("hand")
        assert len([move for move in visitor.in_sight("move") if move not in cards]) == 3


@pytest.mark.long
def test_the_send_button_stays_on_a_phone_while_an_option_is_filled_in(tmp_path):
    with visit(tmp_path, PHONE) as visitor:
        visitor.click("#channel-composer-input")
        visitor.page.keyboard.type("/settings")
        visitor.page.locator(".command-entry").first.click()
        visitor.page.locator(".command-ghost").click()
        visitor.page.locator(".command-popup [role=option]", has_text="time_zone").click()
        visitor.page.keyboard.type("America/Argentina/Buenos_Aires")
        assert visitor.sees(".send-message")


@pytest.mark.long
def test_hints_never_run_out(tmp_path):
    with visit(tmp_path, DESKTOP) as visitor:
        visitor.start("yak")
        for _ in range(COSTLY["hint"] + 1):
            visitor.use("hint")
        assert visitor.in_sight("move")[-1].label == "Play 3"


@pytest.mark.long
def test_a_menu_takes_the_same_choice_again(tmp_path):
    with visit(tmp_path, DESKTOP) as visitor:
        visitor.type("/yak new")
        for _ in range(3):
            visitor.use("seat", "add:easy")
        (seats,) = visitor.controls("seat")
        assert sum(value.startswith("remove:") for value in seats.options) == 3


@pytest.mark.long
def test_opening_a_menu_under_a_picture_moves_nothing(tmp_path):
    with visit(tmp_path, PHONE) as visitor:
        visitor.start("bitoku")
        visitor.use("look")
        menu = [control for control in visitor.in_sight() if control.options][-1]
        trigger = visitor.page.locator(menu.selector)
        before = trigger.bounding_box()
        visitor.click(menu.selector)
        visitor.page.wait_for_function("() => simcordPreview.ready")
        assert trigger.bounding_box() == before
        assert visitor.sees(".is-open .select-option")


@pytest.mark.long
def test_a_reload_keeps_the_person_and_never_fetches_another_persons_view(tmp_path):
    with visit(tmp_path, DESKTOP) as visitor:
        visitor.type("/yak new")
        visitor.become("Ben")
        visitor.use("join")
        visitor.use("start")
        visitor.become("Ada")
        visitor.use("hand")
        adas_panel = visitor.controls("move")[-1].message
        visitor.become("Ben")
        ben, controls = visitor.page.input_value("#viewer-picker"), visitor.controls()
        assert adas_panel not in {control.message for control in controls}

        # What the page never receives, it cannot show for a moment either.
        with visitor.page.expect_response("**/api/pages") as opened:
            visitor.reload()
        assert opened.value.json()["viewerId"] == ben
        assert adas_panel not in opened.value.json()["messages"]
        assert visitor.page.input_value("#viewer-picker") == ben
        assert visitor.controls() == controls
        visitor.use("hand")
        assert visitor.controls("move")[-1].message not in {adas_panel, *(c.message for c in controls)}


@pytest.mark.long
def test_an_answer_is_shown_when_a_board_lies_between_it_and_the_pressed_panel(tmp_path):
    with visit(tmp_path, PHONE) as visitor:
        visitor.start("yak")
        visitor.use("hand")
        visitor.use("move", label="Build")
        why, *lower = visitor.controls("why")
        assert lower
        visitor.page.locator(why.selector).scroll_into_view_if_needed()
        visitor.press(why)
        assert visitor.sees(".channel-message:last-child .dismiss")
