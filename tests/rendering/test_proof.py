import io

import pytest
from msgspec import inspect
from PIL import Image

from games.registry import house_game
from games.sets.shapes import lists_pieces, parts, value_at
from rendering import proof
from rendering.kit.audit import auditing
from rendering.registry import presenter_for
from tests.support.playing import GAMES


@pytest.mark.parametrize("name", GAMES)
def test_the_proof_has_every_piece_and_setting(name):
    game = house_game(name)
    text = proof.proof_text(presenter_for(game, "de"))
    for place, kind in parts(inspect.type_info(game.components_type)):
        value = value_at(game.components, place)
        if not lists_pieces(kind):
            assert not value or f"{place[-1].replace('_', ' ')}: " in text
            continue
        for number, piece in enumerate(value, 1):
            assert (piece.name.in_language("de") if hasattr(piece, "name") else f"#{number}") in text


@pytest.mark.parametrize("name", [GAMES[0], *(pytest.param(n, marks=pytest.mark.long) for n in GAMES[1:])])
def test_a_few_sheets_hold_every_card_and_no_line_is_cut(name):
    presenter = presenter_for(house_game(name), "en")
    with auditing() as faults:
        pages = proof._pages(proof._tiles(presenter))
        sheets = [Image.open(io.BytesIO(each)) for each in proof.proof_sheets(presenter, "mine")]
    assert faults == []
    assert len(sheets) == len(pages) <= 6
    assert sum(map(len, pages)) > len(presenter.cards())
    for page, sheet in zip(pages, sheets, strict=True):
        boxes = [box for _, box in page]
        assert all(box.right <= sheet.width and box.bottom <= sheet.height for box in boxes)
        assert not any(box.overlaps(other) for index, box in enumerate(boxes) for other in boxes[:index])
