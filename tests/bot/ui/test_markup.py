import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.ui.markup import clean_name, clip, escape, length
from bot.ui.messages.parts import MAX_TEXT, Text
from bot.ui.payloads import fit

quick = settings(derandomize=True, database=None, max_examples=60, deadline=None)


@pytest.mark.parametrize(
    ("plain", "escaped"),
    [
        ("**x** ||y||", r"\*\*x\*\* \|\|y\|\|"),
        ("# big\n> quote\n-# small", "\\# big\n\\> quote\n\\-# small"),
        ("@everyone <@12>", "@\u200beveryone \\<@\u200b12>"),
        ("[a](https://b.c)", "\\[a\\](https:\u200b//b.c)"),
        ("Ada: 2 → 1, e-mail@home", "Ada: 2 → 1, e-mail@home"),
    ],
)
def test_escaping(plain, escaped):
    assert escape(plain) == escaped


@quick
@given(st.text("a🦊", max_size=30), st.integers(1, 20))
def test_clipping_counts_as_discord_does(text, limit):
    assert length(clip(text, limit)) <= limit
    assert text.startswith(clip(text, limit).removesuffix("…"))


@quick
@given(
    st.lists(st.tuples(st.lists(st.integers(1, 900), min_size=1, max_size=9), st.integers(1, 3)), max_size=5)
)
def test_a_long_message_is_cut_to_fit_and_keeps_its_question(texts):
    parts = [Text("\n".join("🦊" * size for size in sizes), spare) for sizes, spare in texts]
    fitted = fit([*parts, Text("The question")])
    assert sum(length(part.markup) for part in fitted) <= MAX_TEXT
    assert fitted[-1].markup == "The question"


def test_a_log_gives_up_its_oldest_lines():
    (log,) = fit([Text("\n".join(f"line {number}" for number in range(1000)), spare=1, keep_end=True)])
    assert log.markup.startswith("…\n")
    assert log.markup.endswith("line 999")


@pytest.mark.parametrize("blank", ["\u200d", "\u3164", "\u2800\u115f", "\ufe0f", " \u200b\u200d ", "\u034f"])
def test_a_name_that_shows_nothing_gives_way_to_the_next(blank):
    assert clean_name(blank, "ada_92") == "ada_92"
    assert clean_name(blank, blank) == "?"
    assert clean_name(f"Ada{blank}").startswith("Ada")
