import pytest
from PIL import Image, ImageChops, ImageDraw

from rendering.kit.canvas import Canvas
from rendering.kit.type import Style, font_for

GROUND = "#553311"


@pytest.mark.parametrize("halo", [None, "#101040"])
@pytest.mark.parametrize("text", ["Warden's Key · 12", "jÄÖß ¿Qué?", "Ярослав", " "])
def test_a_line_of_single_letters_looks_like_one_drawn_whole(text, halo):
    canvas = Canvas(80, GROUND, width=500)
    canvas.text(text, 20, 40, 36, "#ffeecc", bold=True, halo=halo)
    whole = Image.new("RGB", (500, 80), GROUND)
    stroke = {"stroke_width": 4, "stroke_fill": halo} if halo else {}
    ImageDraw.Draw(whole).text((20, 53), text, "#ffeecc", font_for(Style(36, True)), "ls", **stroke)
    assert max(high for _, high in ImageChops.difference(canvas.image, whole).getextrema()) <= 3
