"""What is printed on each piece, made from the component data for pictures and text alike."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

from games.bitoku.components import HOME, REGIONS, Cost, Effect
from games.bitoku.kinds import GIFTS
from rendering.bitoku import notation
from rendering.bitoku.art import icons
from rendering.bitoku.notation import EMOJI
from rendering.bitoku.text.names import Named, Names
from rendering.kit.sprites import emoji_svg

PieceKind = Literal[
    "yokai",
    "building",
    "ancient",
    "crystal",
    "mitama",
    "dragonfly",
    "bitoku",
    "vision",
    "rock",
    "gate",
    "treasure",
    "tengu",
    "region",
    "home",
    "gifts",
    "enlightenment",
]


class Face(Struct, frozen=True):
    name: str
    kind: str
    # The key of its colour in BANDS.
    band: str
    art: str
    # Its main effect in icons, and in words.
    signs: str
    does: str
    # What a card shows under the icons, and all that there is to say about the piece.
    note: str
    text: str
    cost: tuple[int, ...] = ()
    # The die value that a building needs.
    die: int = 0


def _art(thing: str) -> str:
    return icons.ICONS[EMOJI[thing]]


def _priced(t: Names, cost: Cost, text: str) -> str:
    return t("piece-priced", cost=t.goods(cost.amounts), text=text) if any(cost.amounts) else text


def _kind(t: Names, family: str, member: str) -> str:
    return f"{t.thing(family)} · {t.thing(member)}"


def _rewarding(
    t: Names,
    piece: Named,
    kind: str,
    band: str,
    picture: str,
    reward: Sequence[Effect],
    text: str,
    cost: Cost | None = None,
) -> Face:
    """A piece that gives one reward, under the condition that the message `text` tells."""
    does = t.effects(reward)
    note = t(text, does=does)
    whole, price = (_priced(t, cost, note), cost.amounts) if cost else (note, ())
    return Face(t.name(piece), kind, band, picture, notation.effects(reward), does, note, whole, price)


def _yokai(t: Names, index: int) -> Face:
    card = t.c.yokai[index]
    does, signs = t.effects(card.action), notation.effects(card.action)
    if any(card.cost.amounts):
        does = t("pay-for", cost=t.goods(card.cost.amounts), does=does)
        signs = f"{notation.goods(card.cost.amounts)}→ {signs}"
    text = t("piece-yokai", does=does, retirement=t.retirement(card.retirement))
    return Face(
        t.name(card), _kind(t, "yokai", card.symbol), card.symbol, _art(card.symbol), signs, does, does, text
    )


def _building(t: Names, index: int) -> Face:
    tile = t.c.buildings[index]
    does = t.effects(tile.action)
    owner = t(f"owner-bonus-{tile.owner_bonus}")
    text = t("piece-building", die=tile.die, does=does, bonus=t.effects(tile.bonus), owner=owner)
    return Face(
        t.name(tile),
        _kind(t, "building", tile.colour),
        tile.colour,
        _art(tile.colour),
        notation.effects(tile.action),
        does,
        t(
            "piece-building.note",
            bonus=notation.effects(tile.bonus),
            owner=notation.OWNER_BONUS[tile.owner_bonus],
        ),
        _priced(t, tile.cost, text),
        tile.cost.amounts,
        tile.die,
    )


def _ancient(t: Names, index: int) -> Face:
    tile = t.c.ancient_buildings[index]
    does, signs = t.effects(tile.action), notation.effects(tile.action)
    text = t("piece-ancient", die=tile.die, does=does)
    return Face(
        t.name(tile), t.thing("ancient"), "ancient", _art("ancient"), signs, does, does, text, die=tile.die
    )


def _crystal(t: Names, index: int) -> Face:
    tile = t.c.crystals[index]
    does, signs = t.effects(tile.reward), notation.crystal(tile)
    if tile.deed == "none":
        note = t(f"piece-{tile.colour}", does=does)
    else:
        note = t("piece-yellow", does=does, deed=t(f"piece-yellow.{tile.deed}"))
    text = _priced(t, tile.cost, note)
    kind = t.thing(tile.colour)
    return Face(
        t.name(tile), kind, tile.colour, _art(tile.colour), signs, does, note, text, tile.cost.amounts
    )


def _mitama(t: Names, index: int) -> Face:
    tile = t.c.mitama[index]
    kind = t.thing(tile.colour)
    text = "piece-mitama.shinigami" if tile.colour == "shinigami" else "piece-mitama"
    return _rewarding(t, tile, kind, tile.colour, _art(tile.colour), tile.reward, text, tile.cost)


def _dragonfly(t: Names, index: int) -> Face:
    tile, picture = t.c.dragonflies[index], _art("dragonfly")
    return _rewarding(
        t, tile, t.thing("dragonfly"), "dragonfly", picture, tile.reward, "piece-dragonfly", tile.cost
    )


def _bitoku(t: Names, index: int) -> Face:
    card = t.c.bitoku_cards[index]
    kind = _kind(t, "bitoku", card.virtue)
    return _rewarding(t, card, kind, "bitoku", _art(card.virtue), card.reward, "piece-bitoku")


def _gate(t: Names, index: int) -> Face:
    gate = t.c.gates[index]
    kind = f"{t.thing('gate')} {gate.grade.upper()}"
    return _rewarding(t, gate, kind, "gate", _art("gate"), gate.reward, "piece-gate")


def _plain(t: Names, piece: Named, kind: str, picture: str, signs: str, does: str, text: str) -> Face:
    return Face(t.name(piece), t.thing(kind), kind, _art(picture), signs, does, does, text)


def _vision(t: Names, index: int) -> Face:
    card = t.c.visions[index]
    needs = t.things(card.needs)
    text = t("piece-vision", needs=needs, vp=card.vp, penalty=card.penalty)
    return _plain(t, card, "vision", "vision", notation.things(card.needs), needs, text)


def _rock(t: Names, index: int) -> Face:
    rock = t.c.rocks[index]
    symbols = t.things(rock.symbols)
    return _plain(
        t, rock, "rock", "rock", notation.things(rock.symbols), symbols, t("piece-rock", symbols=symbols)
    )


def _treasure(t: Names, index: int) -> Face:
    treasure = t.c.lake_treasures[index]
    prizes = " / ".join(map(str, treasure.vp))
    text = t("piece-treasure", prizes=prizes)
    return _plain(t, treasure, "treasure", "kodama", f"{prizes}⭐", text, text)


def _tengu(t: Names, index: int) -> Face:
    card = t.c.tengu.cards[index]
    region = REGIONS.index(card.region)
    text = t(
        "piece-tengu",
        first=t(f"piece-tengu.{card.move}"),
        region=t.region(region),
        die=card.die,
        favour=t.inline(card.favour),
        takes=t.things(card.takes),
        steps=card.kodama,
    )
    picture = icons.ICONS[notation.REGION_EMOJI[region]]
    return Face(t.name(card), t.thing("tengu"), "tengu", picture, notation.tengu_card(card), text, text, text)


def _place(t: Names, name: str, sign: str, signs: str, text: str) -> Face:
    """Something that is printed on the board."""
    picture = icons.ICONS.get(sign) or emoji_svg(sign) or ""
    return Face(name, t("kind-place"), "place", picture, signs, text, text, text)


def _region(t: Names, index: int) -> Face:
    region = t.c.regions[index]
    actions = [
        t("piece-region.action", die=die, does=t.effects(action, index))
        for die, action in enumerate(region.forest, 1)
    ]
    plots = t("piece-region.plots", plots=t.things(region.building_spaces))
    text = t("piece-region", actions=". ".join(actions), plots=plots)
    return _place(t, t.region(index), notation.REGION_EMOJI[index], "", text)


def _home(t: Names, index: int) -> Face:
    reward = t.c.home[index].reward
    signs, text = notation.effects(reward, HOME), t("piece-home", does=t.effects(reward, HOME))
    return _place(t, t("home-space", n=index + 1), notation.REGION_EMOJI[HOME], signs, text)


def _gifts(t: Names, _: int) -> Face:
    text = t("tell-gifts", gifts=t.listed([t(f"effect-{gift}", n=1) for gift in GIFTS]))
    return _place(t, t.thing("gifts"), EMOJI["gifts"], " ".join(EMOJI[gift] for gift in GIFTS), text)


def _enlightenment(t: Names, _: int) -> Face:
    sign = EMOJI["enlightenment"]
    return _place(t, t.thing("enlightenment"), sign, sign, t("piece-enlightenment"))


_FACES: dict[PieceKind, Callable[[Names, int], Face]] = {
    "yokai": _yokai,
    "building": _building,
    "ancient": _ancient,
    "crystal": _crystal,
    "mitama": _mitama,
    "dragonfly": _dragonfly,
    "bitoku": _bitoku,
    "vision": _vision,
    "rock": _rock,
    "gate": _gate,
    "treasure": _treasure,
    "tengu": _tengu,
    "region": _region,
    "home": _home,
    "gifts": _gifts,
    "enlightenment": _enlightenment,
}


def face(t: Names, kind: PieceKind, index: int) -> Face:
    return _FACES[kind](t, index)


def describe_piece(t: Names, kind: PieceKind, index: int) -> str:
    """The whole piece in one line."""
    shown = face(t, kind, index)
    return f"{shown.name} ({shown.kind}). {shown.text}"
