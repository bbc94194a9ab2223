import pytest

from rendering.clipping import clip


@pytest.mark.parametrize(
    ("text", "limit", "clipped"), [("stone", 5, "stone"), ("stones", 5, "ston…"), ("one stone", 5, "one…")]
)
def test_only_text_past_the_limit_is_clipped(text, limit, clipped):
    assert clip(text, limit) == clipped


def test_the_limit_may_be_in_other_units():
    assert clip("🐂🐂🐂", 10, lambda text: len(text.encode())) == "🐂🐂…"
