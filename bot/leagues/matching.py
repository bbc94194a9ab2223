"""One round at tables of two, as a matching of least cost."""

from collections.abc import Mapping, Sequence

from bot.leagues.meetings import Meetings, Round

# In a large field, each player is offered only to this many strangers below them. That keeps it quick.
_REACH = 12
_WHOLE_FIELD = 40
_BYE = -1
# Each outweighs any sum of the lesser ones.
_REPEAT, _GAP = 10**15, 10**5


def match_pairs(order: Sequence[int], points: Mapping[int, int], past: Meetings) -> Round:
    """`order` is best first. Fewest repeats, then closest points, then one who is due to go first in each."""
    # It takes a fifth of a second to import, which most starts of the bot can do without.
    import networkx

    def cost(one: int, other: int) -> int:
        gap = (points[one] - points[other]) ** 2
        both_due = past.lead[one] * past.lead[other]
        return _REPEAT * past.met[one][other] + _GAP * gap + round(max(0, both_due))

    def solve(reach: int | None) -> set[tuple[int, int]]:
        graph: networkx.Graph[int] = networkx.Graph()
        for place, one in enumerate(order):
            below = [other for other in order[place + 1 :] if not (reach and past.met[one][other])]
            graph.add_weighted_edges_from((one, other, cost(one, other)) for other in below[:reach])
            if len(order) % 2:
                # The bye goes to the lowest who has had none.
                graph.add_edge(one, _BYE, weight=_REPEAT * past.short[one] + _GAP**2 * (len(order) - place))
        found: set[tuple[int, int]] = networkx.min_weight_matching(graph)
        return found

    pairs = solve(_REACH) if len(order) > _WHOLE_FIELD else set()
    if 2 * len(pairs) < len(order):
        pairs = solve(None)
    return [[player for player in pair if player != _BYE] for pair in sorted(pairs)]
