"""The words and signs of rewards that have a choice or a price."""

import pytest

from games.bitoku.components import Effect
from games.bitoku.kinds import Move
from rendering.bitoku import notation
from tests.games.bitoku.positions import Table, vp
from tests.rendering.bitoku.positions import presenter

EITHER = (Effect("wood", 2), *vp(1), Effect("or"), Effect("pay_sake"), Effect("pay_resource"), *vp(6))


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "2 wood and 1 VP, or pay 1 sake and any 1 resource → 6 VP"),
        ("de", "2 Holz und 1 TP oder aber zahle 1 Sake und 1 Rohstoff nach Wahl → 6 TP"),
        ("es", "2 de madera y 1 PV, o bien paga 1 de sake y 1 recurso a elegir → 6 PV"),
    ],
)
def test_each_side_of_a_choice_reads_as_one(language, words):
    assert presenter(language).piece_names.effects(EITHER) == words


def test_signs_keep_sides_and_prices_apart():
    assert notation.effects(EITHER) == "2🪵 1⭐ / 🍶🧺→ 6⭐"
    assert notation.effects((Effect("jade"), Effect("pay_wood", 2), Effect("bitoku"))) == "🟢 · 🪵🪵→ +📜"


def test_buttons_say_what_is_paid_and_gained_and_a_refusal_what_is_short():
    table = Table.in_summer()
    table.me.resources = [0, 1, 0, 1]
    table.grant(*EITHER)
    shown, view = presenter(game=table.game), table.match.view(0)
    labels = [choice.label for choice in shown.choices(view, 0, table.match.options(0))]
    assert labels == ["Take: 2🪵 1⭐", "Pay 🪨🍶: 6⭐"]
    table.me.resources = [0, 0, 0, 1]
    (refusal,) = table.game.refusals(view := table.match.view(0))
    assert refusal.option.kind == Move.CHOOSE
    assert shown.explain_refusal(view, refusal).endswith("→ 6 VP: you are 1 resource short.")
