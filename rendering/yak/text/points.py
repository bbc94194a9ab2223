"""Where each point comes from, and what decides a tie."""

from itertools import groupby

from games.yak.bonus import Earned
from games.yak.components import BonusCard
from games.yak.kinds import CRYSTAL
from games.yak.scoring import appraise, bonuses
from games.yak.state import State
from games.yak.tower import spots_in
from rendering.presenter import ScoreItem
from rendering.yak.text.names import Names, spot_ranges


def score_items(names: Names, state: State, seat: int) -> dict[str, list[ScoreItem]]:
    words, scoring, player = names.words, names.components.scoring, state.players[seat]
    appraisal, food = appraise(scoring, player.tower), sum(player.food)
    items = {
        "groups": [
            ScoreItem(
                names.stone(group.colour),
                group.points,
                words(
                    "item-group.crystal"
                    if any(player.tower[at] == CRYSTAL for at in group.spots)
                    else "item-group",
                    n=len(group.spots),
                    spots=spot_ranges(group.spots),
                ),
            )
            for group in appraisal.groups
        ],
        "group_count": [
            ScoreItem(
                words("item-count", n=len(appraisal.groups)), appraisal.count_points, words("item-count.why")
            )
        ],
        "food": [
            ScoreItem(
                names.foods(player.food),
                food // scoring.food_per_point,
                words("item-food", n=scoring.food_per_point),
            )
        ],
        "stupa": [ScoreItem(words("stupa"), scoring.stupa, words("item-stupa"))]
        if state.stupa == seat
        else [],
    }
    for index, earnings in bonuses(names.components, state).items():
        items.setdefault("bonus", []).append(
            bonus_item(names, names.components.bonus_cards[index], earnings, seat)
        )
    return items


def bonus_item(names: Names, card: BonusCard, earnings: list[Earned], seat: int) -> ScoreItem:
    points, count, spots = earnings[seat]
    counts = [each.times for each in earnings]
    if not spots:
        key = "item-bonus.none"
    elif card.kind == "most":
        key = "item-bonus.shared" if counts.count(count) > 1 else "item-bonus.most"
    else:
        key = "item-bonus.stones" if card.kind in ("missing", "exactly") else "item-bonus"
    why = names.words(
        key,
        rule=names.bonus(card, brief=True),
        n=count,
        points=card.points,
        place=1 + sum(other > count for other in counts),
        spots=spot_ranges(spots_in(spots)),
    )
    return ScoreItem(names.words.name(card.name), points, why)


def tie_break(names: Names, state: State) -> str:
    totals, places = [score.total for score in names.game.scores(state)], names.game.ranking(state)
    told = []
    for total, level in groupby(sorted(range(len(totals)), key=places.__getitem__), totals.__getitem__):
        food = {seat: sum(state.players[seat].food) for seat in level}
        if len(food) > 1:
            key = "tie.shared" if len(set(food.values())) == 1 else "tie"
            amounts = ", ".join(f"{names.who(seat)} ({amount})" for seat, amount in food.items())
            told.append(names.words(key, points=names.points(total), food=amounts))
    return " ".join(told)
