"""What the pieces are called, in chat and in pictures alike."""

from collections import Counter
from collections.abc import Sequence

from games.core import HIDDEN
from games.yak.components import BonusCard, Components
from games.yak.kinds import CARD_KEYS, CRYSTAL, FOOD_KEYS, NO_CARD
from games.yak.state import Phase, State
from rendering.clipping import clip
from rendering.kit.seats import letter
from rendering.presenter import Presenter
from rendering.yak.art.icons import CARD_EMOJI, CRYSTAL_EMOJI, FOOD_EMOJI
from rendering.yak.art.palette import PAINTS

# A button's label has room for three names of this length.
_SHORT_NAME = 14


class Names:
    def __init__(self, presenter: Presenter[State]) -> None:
        self.game = presenter.game
        self.components: Components = presenter.game.components
        self.words = presenter.words
        self.rule_values = presenter.rule_values
        self.who = presenter.who
        self.drawn_name = presenter.drawn_name

    def paint(self, stone: int) -> str:
        return self.components.colours[stone].paint

    def stone_emoji(self, stone: int) -> str:
        return CRYSTAL_EMOJI if stone == CRYSTAL else PAINTS[self.paint(stone)].emoji

    def stone_name(self, stone: int) -> str:
        if stone == CRYSTAL:
            return self.words("crystal")
        return self.words.name(self.components.colours[stone].name)

    def short_name(self, stone: int) -> str:
        return clip(self.stone_name(stone), _SHORT_NAME)

    def stone(self, stone: int) -> str:
        return f"{self.stone_emoji(stone)} {self.short_name(stone)}"

    def stones(self, stones: Sequence[int]) -> str:
        counts = Counter(stones).items()
        return " + ".join(self.stone_emoji(stone) * (n - 1) + self.stone(stone) for stone, n in counts)

    def food_name(self, food: int) -> str:
        return self.words(FOOD_KEYS[food])

    def food(self, food: int, amount: int) -> str:
        return f"{FOOD_EMOJI[food]} {self.words(f'{FOOD_KEYS[food]}.amount', n=amount)}"

    def foods(self, mix: Sequence[int]) -> str:
        parts = [self.food(food, amount) for food, amount in enumerate(mix) if amount]
        return " + ".join(parts) or self.words("no-food")

    def card_name(self, card: int) -> str:
        return self.words(f"card-{CARD_KEYS[card]}")

    def card(self, card: int) -> str:
        return f"{CARD_EMOJI[card]} {self.card_name(card)}"

    def card_status(self, card: int) -> str:
        if card in (NO_CARD, HIDDEN):
            return self.words("card-unchosen" if card == NO_CARD else "card-face-down")
        return self.card(card)

    def cart(self, kind: int) -> str:
        return self.words("cart", letter=letter(kind))

    def cart_rule(self, kind: int) -> str:
        return self.words(f"cart-rule-{kind}")

    def direction(self, clockwise: int) -> str:
        return self.words("clockwise" if clockwise else "anticlockwise")

    def points(self, points: int) -> str:
        return self.words("points", n=points)

    def status(self, state: State) -> str:
        if state.phase is Phase.OVER:
            return self.words("status-over", day=state.day)
        day = self.words("last-day" if state.on_last_day else "day", day=state.day)
        return f"{day} · {self.words('morning' if state.phase is Phase.MORNING else 'noon')}"

    def bonus(self, card: BonusCard, *, brief: bool = False) -> str:
        name = self.stone_emoji if brief else self.stone
        key = "bonus-missing-there" if card.kind == "missing" and card.positions else f"bonus-{card.kind}"
        rule = self.words(
            f"{key}.brief" if brief else key,
            stone=name(self.components.stone_of(card.colour)),
            other=name(self.components.stone_of(card.other or card.colour)),
            points=card.points,
            second=card.second,
            count=card.count,
            spots=spot_ranges([position.spot for position in card.positions]),
        )
        return rule if brief else f"{rule} {self.words('bonus-no-crystals')}"

    def group_values(self) -> str:
        return self.words("group-values", **self.rule_values())


def spot_ranges(spots: Sequence[int]) -> str:
    """The spots' numbers, with runs of three or more shortened: `1, 6–9`."""
    runs: list[list[int]] = []
    for number in sorted(spot + 1 for spot in spots):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)
