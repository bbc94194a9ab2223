import pytest
from PIL import Image

from rendering.kit.overlay import Overlay, surface_of


@pytest.mark.parametrize("corner", [(3, 4), (-9, -9), (30, 30), (99, 0)])
def test_pasting_gives_what_pillows_public_paste_gives(corner):
    art = Image.new("RGBA", (20, 20))
    art.paste((200, 40, 90, 130), (4, 6, 18, 15))
    ours, public = (Image.new("RGB", (40, 40), "#3080c0") for _ in range(2))
    Overlay.of(art).paste(surface_of(ours), *corner)
    public.paste(art.convert("RGBa"), corner, art.convert("RGBa"))
    assert ours == public
