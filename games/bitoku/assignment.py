"""Rocks and visions, which are scored together because a shinigami takes one colour for both."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement

from msgspec import Struct

from games.bitoku.collection import FAMILY, SHINIGAMI, count_things
from games.bitoku.components import MITAMA_COLOURS, Components, MitamaColour
from games.bitoku.state import Player
from games.core import HIDDEN


class Assignment(Struct, frozen=True):
    """The best use of a player's things. Visions that are HIDDEN in the view take no part."""

    # A colour for each of the player's shinigami.
    shinigami: tuple[MitamaColour, ...]
    # The VP of each of the player's rocks.
    rocks: tuple[int, ...]
    fulfilled: tuple[int, ...]
    failed: tuple[int, ...]
    # The fulfilled visions' VP, less the failed ones' penalties.
    vision_vp: int


class Share(Struct, frozen=True):
    """How a vision stands in the best assignment."""

    # For each of its `needs`.
    met: tuple[bool, ...]
    # The fulfilled visions that use things which it lacks.
    taken_by: tuple[int, ...] = ()
    # It lacks only what a shinigami could be, but that scores more in another colour.
    shinigami_elsewhere: bool = False


@lru_cache(maxsize=256)
def demand(needs: tuple[str, ...]) -> Mapping[str, int]:
    """What a vision uses up. A temple is also one of the buildings, so it is counted under both."""
    return Counter([*needs, *(FAMILY[thing] for thing in needs if thing in FAMILY)])


def pilgrims_beside(player: Player, rock_space: int) -> int:
    return player.rock_pilgrims[rock_space] + player.rock_pilgrims[rock_space + 1]


def best_assignment(c: Components, player: Player) -> Assignment:
    """Most VP from rocks and visions together, and then most visions fulfilled."""
    owned = count_things(c, player)
    visions = [vision for vision in player.visions if vision != HIDDEN]
    candidates = []
    for colours in combinations_with_replacement(MITAMA_COLOURS, owned[SHINIGAMI]):
        counts = owned.copy()
        for colour in colours:
            counts[colour] += 1
        rocks = tuple(
            pilgrims_beside(player, space) * sum(counts[symbol] for symbol in c.rocks[rock].symbols)
            for space, rock in enumerate(player.rocks)
        )
        fulfilled = _best_visions(c, visions, counts)
        failed = tuple(vision for vision in visions if vision not in fulfilled)
        vp = sum(c.visions[v].vp for v in fulfilled) - sum(c.visions[v].penalty for v in failed)
        candidates.append(Assignment(colours, rocks, fulfilled, failed, vp))
    return max(candidates, key=lambda found: (sum(found.rocks) + found.vision_vp, len(found.fulfilled)))


def _best_visions(c: Components, visions: Sequence[int], counts: Mapping[str, int]) -> tuple[int, ...]:
    """An exact knapsack, over what is left of only those things that the visions compete for."""
    demands = {vision: demand(c.visions[vision].needs) for vision in visions}
    possible = [v for v in visions if all(counts[thing] >= n for thing, n in demands[v].items())]
    wanted: Counter[str] = Counter()
    for vision in possible:
        wanted.update(demands[vision])
    scarce = [thing for thing, total in wanted.items() if total > counts[thing]]
    best: dict[tuple[int, ...], tuple[int, int, tuple[int, ...]]] = {
        tuple(counts[thing] for thing in scarce): (0, 0, ())
    }
    for vision in possible:
        uses = [demands[vision].get(thing, 0) for thing in scarce]
        swing = c.visions[vision].vp + c.visions[vision].penalty
        for left, (gained, count, chosen) in list(best.items()):
            after = tuple(have - used for have, used in zip(left, uses, strict=True))
            taken = (gained + swing, count + 1, (*chosen, vision))
            if min(after, default=0) >= 0 and (after not in best or taken > best[after]):
                best[after] = taken
    return max(best.values())[2]


def vision_progress(c: Components, player: Player, vision: int) -> tuple[bool, ...]:
    """For each of the vision's `needs`, whether the player could meet it if this were their only vision."""
    return _met(c.visions[vision].needs, count_things(c, player))


def vision_shares(c: Components, player: Player) -> dict[int, Share]:
    """What each vision that is not HIDDEN has, once the fulfilled ones have taken their things."""
    best, left = best_assignment(c, player), count_things(c, player)
    shares = {vision: Share((True,) * len(c.visions[vision].needs)) for vision in best.fulfilled}
    for vision in best.fulfilled:
        for thing, count in demand(c.visions[vision].needs).items():
            left[thing] -= count
    for colour in MITAMA_COLOURS:
        left[SHINIGAMI] += min(0, left[colour])
        left[colour] = max(0, left[colour])
    for vision in best.failed:
        needs = c.visions[vision].needs
        met = _met(needs, left)
        if all(met):
            shares[vision] = Share(_met(needs, left | {SHINIGAMI: 0}), shinigami_elsewhere=True)
            continue
        lacking = tuple(need for need, has in zip(needs, met, strict=True) if not has)
        contested = demand(lacking).keys() if sum(met) < sum(vision_progress(c, player, vision)) else set()
        users = tuple(other for other in best.fulfilled if contested & demand(c.visions[other].needs).keys())
        shares[vision] = Share(met, users)
    return shares


def _met(needs: Sequence[str], owned: Mapping[str, int]) -> tuple[bool, ...]:
    left, met = dict(owned), [False] * len(needs)
    # Particular things first, so that "any building" does not use up the only temple.
    for index in sorted(range(len(needs)), key=lambda index: needs[index] not in FAMILY):
        thing = needs[index]
        family = FAMILY.get(thing)
        if thing in MITAMA_COLOURS and not left[thing]:
            thing = SHINIGAMI
        if left[thing] and (not family or left[family]):
            met[index] = True
            left[thing] -= 1
            if family:
                left[family] -= 1
    return tuple(met)
