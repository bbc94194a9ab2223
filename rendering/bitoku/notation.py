"""The sign language of the pieces. The same strings serve in chat and, drawn as icons, in the pictures."""

from collections.abc import Sequence

from games.bitoku.components import (
    DOUBLE_PURCHASES,
    PRICES,
    REGIONS,
    RESOURCES,
    SHOPS,
    TILE_KINDS,
    Crystal,
    Effect,
    Retirement,
    TenguCard,
)
from games.bitoku.effects import Way, split, ways

# Each has a message `thing-KEY`. This is also the order of the legend.
EMOJI = {
    "vp": "⭐",
    "wood": "🪵",
    "stone": "🪨",
    "jade": "🟢",
    "sake": "🍶",
    "resource": "🧺",
    "amulet": "🧧",
    "die": "🎲",
    "unlock": "🔓",
    "move": "👣",
    "pilgrim": "🚶",
    "enlightenment": "🪷",
    "gate": "⛩️",
    "kodama": "🌱",
    "push": "💨",
    "rock": "🗿",
    "rock_pilgrim": "🧘",
    "vision": "🔮",
    "gifts": "🎁",
    "retire": "🍂",
    "building": "🏠",
    "temple": "🛕",
    "onsen": "♨️",
    "farm": "🌾",
    "ryokan": "🏮",
    "ancient": "🏚️",
    "crystal": "💎",
    "pink": "💗",
    "purple": "💜",
    "yellow": "💛",
    "mitama": "👻",
    "ara": "🔥",
    "nigi": "💧",
    "saki": "🌸",
    "kushi": "🌀",
    "shinigami": "💀",
    "dragonfly": "🦋",
    "yokai": "🎴",
    "kappa": "🐢",
    "imomushi": "🐛",
    "nezumi": "🐭",
    "kitsune": "🎭",
    "ookami": "🐺",
    "bitoku": "📜",
    "gi": "⚖️",
    "yu": "⚔️",
    "jin": "🤲",
    "rei": "🍵",
    "makoto": "🪞",
    "chugi": "🪢",
    "meiyo": "👑",
    "tengu": "👺",
    "locked": "🔐",
    "cross": "🌊",
    "when": "⚡",
    "season": "🗓️",
    "done": "✅",
    "missed": "❌",
    "leader": "🏆",
}
REGION_EMOJI = ("🌙", "🪜", "🌳", "⚒️", "🦌")
OWNER_BONUS = {"vp": "1⭐", "choice": "1⭐/🧧+1", "both": "1⭐ 🧧+1"}
NONE = "–"


def counted(amount: int, thing: str) -> str:
    return f"{amount if amount > 1 or thing == 'vp' else ''}{EMOJI[thing]}"


def effect(shown: Effect, here: int | None = None) -> str:
    """A kodama step on the track of the region `here` needs no track named."""
    kind = shown.kind
    if kind in SHOPS:
        tiles = ("+" if kind in DOUBLE_PURCHASES else "/").join(EMOJI[TILE_KINDS[t]] for t in SHOPS[kind])
        return f"{tiles}−{shown.discount}" if shown.discount else tiles
    if kind == "amulet":
        return f"🧧+{shown.amount}"
    if kind == "draw":
        return "+🎴"
    if kind == "bitoku":
        return "+📜"
    track = None if shown.track == "any" else REGIONS.index(shown.track)
    return counted(shown.amount, kind) + ("" if track is None or track == here else REGION_EMOJI[track])


def effects(shown: Sequence[Effect], here: int | None = None) -> str:
    given, asked = split(shown)
    signs = [effect(each, here) for each in given]
    if asked:
        # The dot keeps what is given apart from the price that follows it.
        signs = [*signs[:-1], *(f"{sign} ·" for sign in signs[-1:])]
        signs.append(" / ".join(_way(way, here) for way in ways(asked)))
    # Without the dot, `+2 2🌱` would read as one number.
    parted = [f"{sign} ·" if sign[-1].isdigit() else sign for sign in signs[:-1]]
    return " ".join(parted + signs[-1:]) or NONE


def _way(shown: Way, here: int | None) -> str:
    price = "".join(EMOJI[PRICES[part.kind]] * part.amount for part in shown.price)
    return f"{price}→ {effects(shown.gains, here)}" if price else effects(shown.gains, here)


def goods(amounts: Sequence[int]) -> str:
    """One icon for each resource."""
    return "".join(EMOJI[resource] * amount for resource, amount in zip(RESOURCES, amounts, strict=True))


def stock(amounts: Sequence[int], gap: str = " ") -> str:
    return gap.join(f"{amount}{EMOJI[name]}" for name, amount in zip(RESOURCES, amounts, strict=True))


def amulet_values(counts: Sequence[int]) -> str:
    """`+1 +1 +3`, or with many, `4×(+1)`."""
    held = [(value, count) for value, count in enumerate(counts, 1) if count]
    return " ".join(" ".join([f"+{value}"] * n) if n < 3 else f"{n}×(+{value})" for value, n in held)


def things(names: Sequence[str]) -> str:
    return "".join(EMOJI[name] for name in names)


def crystal(tile: Crystal) -> str:
    reward = effects(tile.reward)
    return reward if tile.deed == "none" else f"{EMOJI['when']}{EMOJI[tile.deed]}: {reward}"


def tengu_card(card: TenguCard) -> str:
    move = f"🎲{card.die}" if card.move == "place" else things(("cross", card.favour))
    steps = counted(card.kodama, "kodama") if card.kodama else ""
    return " ".join(filter(None, (move, things(card.takes), steps)))


def retirement(shown: Retirement) -> str:
    per = {"once": "", "best_die": "×🎲", "two_dice": "×🎲🎲"}.get(shown.per)
    return f"{shown.vp}⭐" + (f"×{EMOJI[shown.per]}" if per is None else per)
