"""What the shared tests of clarity need to know about Bitoku."""

import re
from collections import Counter

from games.bitoku import board
from games.bitoku.components import EFFECT_KINDS, HOME, RESOURCES
from games.bitoku.kinds import DecisionKind, EventKind, Move, ScoreLine
from games.core import Option

_SIGNS = {"🪵": "wood", "🪨": "stone", "🟢": "jade", "🍶": "sake", "⭐": "vp"}
_SIGNS |= {"🧺": "resource", "👣": "move"}
# Their label ends in the signs of what they give.
_GIVING = (Move.PLACE, Move.FOREST, Move.USE, Move.JOIN, Move.WALK, Move.PAY_CARD)


def _amounts(text):
    found = Counter()
    for amount, sign in re.findall(f"(\\d*)([{''.join(_SIGNS)}])", text):
        found[_SIGNS[sign]] += int(amount or 1)
    found["amulets"] = sum(map(int, re.findall(r"🧧\+(\d)", text)))
    return +found


def promised(trial):
    kind, label = trial.option.kind, trial.choice.label
    numbers = [int(number) for number in re.findall(r"\d+", label)]
    if kind in _GIVING:
        signs = label.partition(": ")[2]
        # What has an alternative or a price is promised by the question that follows.
        return {} if re.search("→| / ", signs) else dict(_amounts(signs))
    if kind == Move.TAKE_RESOURCES:
        return dict(_amounts(label))
    if kind == Move.PAY or (kind == Move.BUY and not re.search(r"\(\d+ of ", label)):
        price = _amounts(label)
        return {f"paid {resource}": price[resource] for resource in RESOURCES}
    if kind == Move.TAKE_DIE:
        return {"die": numbers[" as a " in label]}
    if kind == Move.CROSS:
        return {"die": numbers[1]}
    if kind in (Move.CLIMB, Move.PUSH):
        return {"space": numbers[1], "rank": sum(numbers[2:])}
    return {ScoreLine.ROCKS: sum(numbers)} if kind == Move.SEAT_PILGRIM else {}


def delivered(trial):
    """What the option itself gave or left waiting, before any question that answers itself."""
    game, seat, option = trial.game, trial.seat, trial.option
    before, state, events = trial.before.state, game.copy(trial.before.state), []
    if option.kind in (Move.CLIMB, Move.PUSH):
        # The rest of the reward may move a kodama too, but is no part of this choice.
        del state.tasks[:-1]
    game.resolve(state, seat, option, events)
    if option.kind == Move.PLACE and option.args[0] != HOME and promised(trial):
        game.resolve(state, seat, Option(Move.FOREST, state.tasks[-1].args[:2]), events)
    if option.kind == Move.TAKE_RESOURCES:
        # The rest of the reward follows at once, but is no part of this choice.
        del events[1:]
    got = Counter()
    for previous, event in zip([None, *events], events, strict=False):
        if event.kind == EventKind.GAINED:
            got.update(dict(zip(RESOURCES, event.args, strict=True)))
        elif event.kind == EventKind.BOUGHT:
            got.update({f"paid {name}": n for name, n in zip(RESOURCES, event.args[2:], strict=True)})
        elif event.kind == EventKind.AMULET:
            got["amulets"] += event.args[0]
        elif event.kind == EventKind.SCORED and not (previous and previous.kind == EventKind.CRYSTAL_PAID):
            got["vp"] += event.args[0]
        elif event.kind in (EventKind.CLIMBED, EventKind.PUSHED):
            # A later climb belongs to the next reward, which needed no question.
            got.setdefault("space", event.args[-1])
    for task in state.tasks[len(before.tasks) - 1 :]:
        if task.effect:
            got["amulets" if task.effect.kind == "amulet" else task.effect.kind] += task.effect.amount
    if option.kind == Move.WALK:
        got["move"] -= before.tasks[-1].effect.amount - option.args[-1]
    if option.kind in (Move.TAKE_DIE, Move.CROSS):
        got["die"] = state.players[seat].dice[option.args[0]].value
    if option.kind in (Move.CLIMB, Move.PUSH, Move.SEAT_PILGRIM):
        now, then = (game.scores(each)[seat].lines for each in (before, state))
        got[ScoreLine.ROCKS] = then[ScoreLine.ROCKS] - now[ScoreLine.ROCKS]
        got["rank"] = then[ScoreLine.KODAMA] - now[ScoreLine.KODAMA]
    return got


def futile(trial):
    """Something printed on what the option took was given up without a question."""
    kind = trial.option.kind
    if kind not in (*_GIVING, Move.PLAY_CARD, Move.TAKE_GIFTS):
        return False
    game, state, events = trial.game, trial.game.copy(trial.before.state), []
    del state.tasks[:-1]
    game.resolve(state, trial.seat, trial.option, events)
    while state.tasks and len(options := game.decision(state, trial.seat).options) == 1:
        asked = state.tasks[-1].kind
        if asked == DecisionKind.CARD_COST:
            return True
        if asked == DecisionKind.VISIT and (kind != Move.PLACE or options[0].kind != Move.FOREST):
            break
        game.resolve(state, trial.seat, options[0], events)
    forgone = {EFFECT_KINDS[event.args[0]] for event in events if event.kind == EventKind.FORWENT}
    if kind == Move.PLACE and (region := trial.option.args[0]) != HOME:
        value = state.players[trial.seat].dice[trial.before.state.tasks[-1].args[0]].value
        if value < board.highest_dice(trial.before.state)[region]:
            return True
    return bool(forgone - {"move"} if kind == Move.WALK else forgone)


def _words(*words):
    """In lower case only, since the names of pieces use the same words."""
    return [f"(?-i:{word})" for word in words]


PLAIN = ()
TAUGHT = {
    "goal": ["VP", "yokai", *_words("vision"), "⭐", "🎴", "🎲", "🔮"],
    "wares": ["mitama", *_words("resource", "building", "crystal", "dragonfl"), *"🪵🪨🟢🍶🧺🏠💎💜💗💛👻🦋"],
    "steps": ["amulet", *_words("movement", "pilgrim", "kodama", "track"), *"👣🚶🌱💨🧧"],
    "spring": ["retire", "🍂", "→"],
    "summer": ["slot", "unlock", "locked", "🔓"],
    "regions": ["region", "forest action", "Yomi", "Forges", "discount", "🌙", "🪜", "🌳", "⚒️"],
    "keepsakes": ["bitoku", *_words("rock"), "🗿", "🧘", "📜"],
    "home": ["(?-i:Home)", "🦌"],
    "visit": [*_words("ancient"), "🏚️"],
    "kinds": [*_words("temple", "onsen", "ryokan", "shinigami"), "♨️", *"🛕🌾🏮🔥💧🌸🌀💀🐢🐛🐭🎭🐺"],
    "crystals": [*_words("pink", "purple", "yellow"), "⚡"],
    "spirits": _words("join"),
    "paths": ["enlightenment", *_words("gate"), "🪷", "⛩️"],
    "river": ["favour", *_words("river", "hill", "gift"), "🌊"],
    "favours": ["🎁"],
    "virtues": ["⚖️", "⚔️", *"🤲🍵🪞🪢👑"],
    "tengu": ["Tengu", "👺"],
}
SCORING = {
    ScoreLine.PLAY: "goal",
    ScoreLine.RETIRED: "spring",
    ScoreLine.FIRST: "ascension",
    ScoreLine.VIRTUES: "virtues",
    ScoreLine.ROCKS: "rocks",
    ScoreLine.KODAMA: "kodama",
    ScoreLine.LEFTOVERS: "ascension",
    ScoreLine.VISIONS: "visions",
    ScoreLine.BUILDINGS: "buildings",
    ScoreLine.CRYSTALS: "crystals",
}
