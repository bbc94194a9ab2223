import io

import pytest
from PIL import Image, ImageChops

from rendering.kit.canvas import Canvas
from rendering.kit.geometry import Box
from rendering.kit.rounded_boxes import RoundedBox, rasterise

GROUND = "#3a7f5c"


def largest_difference(one, other):
    return max(high for _, high in ImageChops.difference(one, other).getextrema())


@pytest.mark.parametrize("shadow", [False, True])
@pytest.mark.parametrize(
    "box",
    [
        RoundedBox(300, 200, 18, "#f5e9d0", "#221c1a", 3),
        RoundedBox(300, 200, 23, "none", "#ff3d8b", 6),
        RoundedBox(340, 60, 8.5, "#123456", opacity=0.4),
        RoundedBox(300, 200, 0, "#ffffff"),
        RoundedBox(260, 180, 60, "#ffffff", "#000000", 14),
        RoundedBox(300, 50, 25, "#ffd43b", "#221c1a", 3),
        RoundedBox(50, 200, 25, "#ffd43b", "#221c1a", 3),
        RoundedBox(120, 90, 18, "#f5e9d0", "#221c1a", 3, 0.5),
        RoundedBox(56, 56, 28, "#f5e9d0"),
    ],
)
def test_a_panel_laid_in_pieces_looks_like_one_drawn_whole(box, shadow):
    width, height, radius, fill, outline, line, opacity = box
    expected = Image.new("RGB", (400, 260), GROUND)
    layers = [(RoundedBox(width, height, radius, "#000", opacity=0.25), 26)] if shadow else []
    for layer, top in (*layers, (box, 20)):
        expected.paste(rasterise(layer), (20, top), rasterise(layer))
    canvas = Canvas(260, GROUND, width=400)
    box = Box(20, 20, width, height)
    canvas.panel(box, fill, outline=outline, line=line, radius=radius, opacity=opacity, shadow=shadow)
    # Only the smoothing of the curves may differ.
    assert largest_difference(canvas.image, expected) <= 32


def test_a_small_mark_keeps_its_colour_in_the_png():
    canvas = Canvas(600, GROUND)
    canvas.panel(Box(101, 101, 8, 8), "#ff3d8b", radius=0)
    assert largest_difference(Image.open(io.BytesIO(canvas.png())).convert("RGB"), canvas.image) <= 8
