"""What the tests of clarity need to know about Settlement."""

import re
from collections import Counter

from games.core import END_TURN
from games.settlement.kinds import ROUNDS, Move, TaskKind, option
from games.settlement.scoring import score
from rendering.settlement.text.symbols import GOODS, MONSTERS, POINTS, SETTLER, TERRAINS

TAUGHT = {
    "goal": ("point", "diamond", "gold", "hero", "invit", "⭐", "💎", "🪙", "🦸"),
    "turn": ("settler", "👷", "🙋"),
    "actions": (
        *("explor", "tile", "region", "street", "activat", "monster", "fight", "wake", "outpost"),
        *("🧭", "🔨", "🏠", "🧺", "🏘️", "⚔️", "🏰", *MONSTERS),
    ),
    "goods": ("basic resource", "🪵", "🪨", "🧱", "→"),
    "exchange": ("exchang", "🔄"),
    "monsters": ("lurk", "trophy", "💀"),
    "outposts": ("📦",),
    "spaces": ("action space", "⛔", "✅"),
    "heroes": ("surcharge", "♾️"),
    "artifacts": ("artifact", "🏺"),
    "passing": (r"pass\b", "💤"),
    "treasure": (r"treasure\b",),
    "bonuses": ("end bonus", "🏁"),
}
# A terrain's sign stands beside its name.
PLAIN = TERRAINS
SCORING = {"heroes": "heroes", "hero_bonuses": "bonuses", "buildings": "treasure", "collected": "treasure"}

_AMOUNT = re.compile(rf"(\d*)({'|'.join((*GOODS, SETTLER, POINTS))})")
BONUS = GOODS[-1]


def _amounts(text):
    found = Counter()
    for count, sign in _AMOUNT.findall(text):
        # Bonus settlers stand in for the seat's own.
        found[SETTLER if sign == BONUS else sign] += int(count or 1)
    return found


def _read(label):
    """What a label says of the purse: the change that is certain, and the trades that it offers."""
    change, offers = Counter(), 0
    for part in label.split(": ")[-1].split(" · "):
        if re.search(r"\S→", part):
            offers += 1
            continue
        paid, _, gained = ("", "", part) if part.startswith("+") else part.partition(" → ")
        paid, _, left_over = paid.partition("(+")
        change.update(_amounts(gained + left_over))
        change.subtract(_amounts(paid))
    return change, offers


def promised(trial):
    label, kind = trial.choice.label, trial.option.kind
    change, offers = _read(label)
    if kind in (Move.MENU, Move.KEEP, Move.ARTIFACT, Move.PLACE_BUILDING, END_TURN.kind):
        return {}
    if kind in (Move.PASS, Move.SAVE_AND_PASS):
        return {**change, "ends the game": "ends your game" in label}
    if kind == Move.PLACE_TILE:
        asked = trial.presenter.prompt(trial.before.view(trial.seat), trial.seat, None)
        return {sign: asked.help.count(sign) for sign in MONSTERS}
    if kind in (Move.REGION, Move.STREET, Move.OUTPOST):
        # A short label leaves out the settler, and whatever an activation does not name it does not give.
        change[SETTLER] -= SETTLER not in label
        woken = {sign: label.count(sign) for sign in MONSTERS}
        return {**dict.fromkeys(GOODS[:-1], 0), **change, **woken, "offers": bool(offers)}
    return dict(change)


def _alone(trial):
    """The game once the option has run its course with no further payment, and whether one was offered."""
    state = trial.game.copy(trial.before.state)
    if trial.option.kind == Move.WORK:
        del state.tasks[:-1]
    trial.game.resolve(state, trial.seat, trial.option, [])
    while state.tasks and state.tasks[-1].kind in (
        TaskKind.KEEP,
        TaskKind.PLACE_TILE,
        TaskKind.PLACE_BUILDING,
    ):
        trial.game.resolve(state, trial.seat, trial.game.decision(state, trial.seat).options[0], [])
    offered = False
    while state.tasks and state.tasks[-1].kind is TaskKind.WORK:
        offered = True
        trial.game.resolve(state, trial.seat, option(Move.WORK, 0), [])
    return state, offered


def _lot_extra(trial):
    state = trial.game.copy(trial.before.state)
    trial.game.resolve(state, trial.seat, trial.option, [])
    lots = trial.game.decision(state, trial.seat).options
    return _amounts(trial.presenter.choices(trial.game.view(state, trial.seat), trial.seat, lots)[0].label)[
        POINTS
    ]


def delivered(trial):
    after, offered = _alone(trial)
    old, new, catalogue = (
        trial.before.state.players[trial.seat],
        after.players[trial.seat],
        trial.game.catalogue,
    )
    found = {sign: new.goods[good] - old.goods[good] for good, sign in enumerate(GOODS)}
    found[SETTLER] = new.settlers - old.settlers + found.pop(BONUS)
    found[POINTS] = score(catalogue, new).total - score(catalogue, old).total
    if trial.option.kind == Move.BUILD:
        # A lot that fills a street says what it adds.
        found[POINTS] -= _lot_extra(trial)
    if trial.option.kind == Move.EXPLORE:
        # What the unknown tile adds to end bonuses cannot be promised.
        found[POINTS] = new.earned - old.earned
    woken = Counter(
        MONSTERS[catalogue.colour_at(new, plot)] for plot in set(new.monsters) - set(old.monsters)
    )
    return {**found, **woken, "offers": offered, "ends the game": new.passed and after.round == ROUNDS}


def futile(trial):
    kind = trial.option.kind
    if kind not in (Move.REGION, Move.STREET, Move.OUTPOST, Move.WORK) or trial.option == option(
        Move.WORK, 0
    ):
        return False
    found = delivered(trial)
    found[SETTLER] += kind != Move.WORK
    return not found["offers"] and max(found[sign] for sign in (*GOODS[:-1], SETTLER, POINTS)) <= 0
