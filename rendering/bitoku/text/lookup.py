"""Every piece to look up, and what each icon means."""

from collections.abc import Sized
from functools import lru_cache
from itertools import islice

from games.bitoku.components import HOME, Components
from rendering.bitoku import notation
from rendering.bitoku.faces import Face, PieceKind, face
from rendering.bitoku.text.names import Names
from rendering.presenter import Card

_GLOSSED = (
    "mitama",
    "dragonfly",
    "crystal",
    "building",
    "kodama",
    "move",
    "amulet",
    "rock",
    "vision",
    "bitoku",
)
_MOST_GLOSSES = 3


def _tables(c: Components) -> dict[PieceKind, Sized]:
    return {
        "yokai": c.yokai,
        "building": c.buildings,
        "ancient": c.ancient_buildings,
        "crystal": c.crystals,
        "mitama": c.mitama,
        "dragonfly": c.dragonflies,
        "bitoku": c.bitoku_cards,
        "vision": c.visions,
        "rock": c.rocks,
        "gate": c.gates,
        "treasure": c.lake_treasures,
        "tengu": c.tengu.cards,
        "region": c.regions,
        "home": c.home,
        # One card tells of all.
        "gifts": range(1),
        "enlightenment": range(1),
    }


def pieces_by_key(c: Components) -> dict[str, tuple[PieceKind, int]]:
    return _keyed(tuple((kind, len(table)) for kind, table in _tables(c).items()))


@lru_cache(maxsize=16)
def _keyed(counts: tuple[tuple[PieceKind, int], ...]) -> dict[str, tuple[PieceKind, int]]:
    return {f"{kind}-{index}": (kind, index) for kind, count in counts for index in range(count)}


def entries(t: Names) -> list[Card]:
    faces = {key: face(t, *piece) for key, piece in pieces_by_key(t.c).items()}
    return [_card(t, key, shown) for key, shown in faces.items()]


def _card(t: Names, key: str, shown: Face) -> Card:
    """What is printed on the piece, the rule for its kind, and what the things are that it gives."""
    kind, _, index = key.partition("-")
    text = f"{shown.text.removesuffix('.')}. {t(f'about-{kind}')}"
    given = (thing for thing in _GLOSSED if notation.EMOJI[thing] in shown.signs and thing != kind)
    text = " ".join([text, *(t(f"gloss-{thing}") for thing in islice(given, _MOST_GLOSSES))])
    if kind in ("region", "home"):
        emoji = notation.REGION_EMOJI[int(index) if kind == "region" else HOME]
    else:
        emoji = notation.EMOJI.get(shown.band) or notation.EMOJI.get(kind, notation.EMOJI["kodama"])
    return Card(key, shown.name, shown.kind, text, emoji)


def legend(t: Names) -> list[tuple[str, str]]:
    things = [(emoji, t.thing(thing)) for thing, emoji in notation.EMOJI.items()]
    regions = [*map(t.name, t.c.regions), t("short-home")]
    return [*things, *zip(notation.REGION_EMOJI, regions, strict=True), ("→", t("thing-pay-for"))]
