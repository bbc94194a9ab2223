"""What the tests of clarity need to know about Yak."""

import re

from games.core import END_TURN
from games.yak.kinds import BUILD, FOOD_KEYS, MARKET, RESTOCK, EventKind, Move
from games.yak.rules.rounds import FIRST_STEP
from games.yak.tower import EMPTY

TAUGHT = {
    "goal": ("tower", "stone", "food", "cart", "stop", "🍖", "🥛", "🍞"),
    "cards": ("restock", "market", "🔨", "🧺", "⛺", "❌"),
    "groups": ("group",),
    "placing": ("spot", "base"),
    "crystals": ("crystal", "💎"),
    "turn-order": ("baby yak", "🐂", "⏳", "🎴"),
    "fog": ("fog", "💨"),
    "bonus": ("bonus", "📜"),
    "stupa": ("stupa", "🛕"),
}
# A colour's sign stands beside its name.
PLAIN = ("🔺", "⭐", "🍀", "💧", "💜", "🎱")
SCORING = {"groups": "groups", "group_count": "group-count", "food": "food-points", "stupa": "stupa"}


def _number(pattern, label):
    found = re.search(pattern, label)
    return int(found[1]) if found else 0


def promised(trial):
    label, kind = trial.choice.label, trial.option.kind
    foods = {food: _number(rf"(\d+) {food}", label) for food in FOOD_KEYS}
    match kind:
        case Move.CARD:
            return {"most": _number(r"(\d+) (?:stone|food)", label)}
        case Move.BUY:
            return {"price": _number(r": (\d+) food", label)}
        case Move.PAY:
            return {food: -amount for food, amount in foods.items()}
        case Move.RESTOCK | Move.SHOP:
            return foods
        case Move.SPILL:
            return {f"market {food}": amount for food, amount in foods.items()}
        case Move.PLACE:
            return {"points": _number(r"\(([+-]\d+) pts", label), "spot": _number(r" on (\d+)", label)}
        case Move.LOAD:
            return {"cart": re.search(r" on (\w)", label)[1]}
    return {"ends the game": "your game" in label or "last turn" in label}


def _most(trial):
    """The most that the card gets, if it is played at once."""
    (card,), seat, gains = trial.option.args, trial.seat, [0]
    state = trial.game.copy(trial.before.state)
    state.active, state.phase = seat, FIRST_STEP[card]
    for option in set(trial.game.decision(state, seat).options) - {END_TURN}:
        after = trial.game.copy(state)
        trial.game.resolve(after, seat, option, [])
        food = sum(after.players[seat].food) - sum(state.players[seat].food)
        gains.append({BUILD: len(option.args), RESTOCK: food, MARKET: food}[card])
    return max(gains)


def _price(trial):
    paid = [event.args for event in trial.events if event.kind == EventKind.PAID]
    (price,) = {sum(mix) for mix in paid or (option.args for option in trial.after.options(trial.seat))}
    return price


def delivered(trial):
    before, after, seat = trial.before.state, trial.after.state, trial.seat
    old, new = before.players[seat], after.players[seat]
    found = {"ends the game": before.day == before.last_day}
    for food, name in enumerate(FOOD_KEYS):
        found[name] = new.food[food] - old.food[food]
        found[f"market {name}"] = after.market[food] - before.market[food]
    match trial.option.kind:
        case Move.CARD:
            found["most"] = _most(trial)
        case Move.BUY:
            found["price"] = _price(trial)
        case Move.PLACE:
            found["points"] = trial.game.scores(after)[seat].total - trial.game.scores(before)[seat].total
            spot = trial.events[0].args[1]
            found["spot"] = spot + 1 if old.tower[spot] == EMPTY != new.tower[spot] else 0
        case Move.LOAD:
            found["cart"] = "ABCD"[trial.events[0].args[0]]
    return found


def futile(trial):
    return trial.option.kind == Move.CARD and not _most(trial)
