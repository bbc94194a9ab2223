"""Why something is not on offer."""

from games.core import Refusal
from games.yak.kinds import Move
from rendering.kit.seats import letter
from rendering.yak.text.names import Names

# What a refusal's arguments are called in its message.
_FACTS = {
    "tower-full": ("n",),
    "too-dear": ("cost", "n"),
    "too-dear-in-two-kinds": ("cost", "n"),
    "too-dear-without": ("cost", "n", "food"),
    "food-refused": ("food",),
    "not-carried": ("food",),
    "none-on-cart": ("food",),
    "hands-full": ("n",),
    "sold-out": ("food", "n"),
}


def explain_refusal(names: Names, refusal: Refusal) -> str:
    words, args, facts = names.words, refusal.option.args, refusal.args
    match refusal.option.kind:
        case Move.BUY:
            subject = words("what-buy", stones=names.stones(args))
        case Move.PAY:
            subject = words("what-pay", food=names.foods(args))
        case Move.PLACE:
            subject = words("what-place", spot=args[1] + 1)
        case Move.RESTOCK:
            subject = words("choice-take", food=names.food_name(args[0]))
        case Move.SHOP:
            subject = words("choice-take", food=names.foods(args))
        case _:
            subject = words("what-load", letter=letter(args[1]))
    named: dict[str, int | str] = dict(zip(_FACTS.get(refusal.reason, ()), facts, strict=True))
    if isinstance(food := named.get("food"), int):
        named["food"] = names.food_name(food)
    return f"{subject}: {words(f'why-{refusal.reason}', **named)}"
