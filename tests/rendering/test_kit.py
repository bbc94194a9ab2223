import pytest

from rendering.kit.audit import auditing, contrast
from rendering.kit.canvas import INK, Canvas
from rendering.kit.geometry import Box
from rendering.kit.seats import SEAT_COLORS, SEAT_TINTS, drawable_name, letter
from rendering.kit.type import Style, font_for, measure
from rendering.words import in_english


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoë", "Zoë"),
        ("Дмитрий", "Дмитрий"),
        ("✨ Mia ✨", "Mia"),
        ("𝓐𝓭𝓪", "Ada"),
        ("山田", ""),
        ("محمد", ""),
        ("नमस्ते", ""),
        ("🎲🎲", ""),
        ("a\u202eb\nc", "abc"),
    ],
)
def test_names_are_drawn_only_in_letters_that_the_font_has(name, drawn):
    assert drawable_name(name) == drawn


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lambda c: c.text("tiny", 10, 50, 20), "too small"),
        (lambda c: c.text("faint", 10, 50, 30, "#ccc"), "poor contrast"),
        (lambda c: c.text("over the edge", 1000, 50), "outside the frame"),
        (lambda c: c.text("far too long to fit in here", 10, 50, width=90), "cut short"),
        (lambda c: c.paragraph("word " * 40, Box(0, 0, 200, 80)), "cut short"),
        (lambda c: (c.text("one", 10, 50), c.text("two", 20, 55)), "overlaps"),
        (lambda c: c.text("山", 10, 50), "no glyph"),
    ],
)
def test_the_audit_notices_unreadable_text(draw, fault):
    with auditing() as faults:
        draw(Canvas(200, "#fff"))
    assert fault in in_english(faults[-1])


def test_long_text_is_narrowed_to_its_width():
    with auditing() as faults:
        box = Canvas(200, "#fff").text("2🪵 → 1💎 Handelsposten", 10, 50, 40, width=330)
    assert box.width <= 330
    assert faults == []


@pytest.mark.parametrize("style", [Style(28), Style(37, True, 63), Style(52, True, 87)])
def test_text_is_measured_as_wide_as_the_font_sets_it(style):
    text = "AVATAR To Wy, fi ffl 1/2… Ágora Дмитрий"
    assert measure(text, style) == round(font_for(style).getlength(text))


def test_seat_colours_carry_text():
    assert all(contrast("#fff", color) >= 4.5 for color in SEAT_COLORS)
    assert all(contrast(INK, tint) >= 4.5 for tint in SEAT_TINTS)


def test_marks_go_on_past_z():
    assert [letter(index) for index in (0, 25, 26, 53)] == ["A", "Z", "AA", "BB"]
