"""What `balance` is told about the actions and the pieces."""

from collections.abc import Iterator, Sequence

from games.ai.merits import Merits
from games.core import Event
from games.settlement.catalogue import Catalogue
from games.settlement.components import SITE_NAMES, Building, Cost, Hero, Power
from games.settlement.kinds import ActionSite, EventKind
from games.settlement.rules.spaces import BASE_PRICES, OPEN_SITES
from games.settlement.state import State

# By site. The three streets are alike, so they count as one.
_SITES = (*("street" if name.startswith("street") else name for name in SITE_NAMES), "fight")
_VISITS = ("at the usual price", "with more settlers")
_THIRDS = ("in rounds 1 and 2", "in rounds 3 and 4", "in rounds 5 and 6")


def actions(catalogue: Catalogue, state: State) -> dict[str, Sequence[str]]:
    groups: dict[str, Sequence[str]] = {"actions": list(dict.fromkeys(_SITES)), "invitations": _THIRDS}
    if not state.personal_spaces:
        groups["open spaces"] = _VISITS
    groups["artifacts"] = [catalogue.artifacts[artifact].name.en for artifact in state.artifacts]
    return groups


def actions_taken(catalogue: Catalogue, state: State, events: Sequence[Event]) -> Iterator[tuple[str, str]]:
    for event in events:
        if event.kind == EventKind.ARTIFACT:
            yield "artifacts", catalogue.artifacts[event.args[0]].name.en
        elif event.kind == EventKind.INVITED:
            yield "invitations", _THIRDS[(state.round - 1) // 2]
        elif event.kind == EventKind.SENT:
            site, settlers = event.args
            yield "actions", _SITES[site]
            if ActionSite(site) in OPEN_SITES and not state.personal_spaces:
                yield "open spaces", _VISITS[settlers > BASE_PRICES[site]]


def merits(catalogue: Catalogue) -> dict[str, Merits]:
    """Tiles are left out, because they are drawn unseen."""
    return {
        **{f"building-{n}": _building(building) for n, building in enumerate(catalogue.buildings)},
        **{
            f"hero-{n}": Merits("hero", _card(hero) | _power(hero.power))
            for n, hero in enumerate(catalogue.heroes)
        },
        **{
            f"artifact-{n}": Merits("artifact", _power(each.power))
            for n, each in enumerate(catalogue.artifacts)
        },
    }


def _power(power: Power | None) -> dict[str, float]:
    if power is None:
        return {}
    label = f"{power.effect}-{power.when}"
    return {label: 1 + power.amount, **_goods(label, power.goods)}


def _goods(label: str, goods: Cost, sign: int = 1) -> dict[str, float]:
    return {f"{label}-{good}": sign * count for good, count in enumerate(goods.amounts)}


def _card(card: Building | Hero) -> dict[str, float]:
    end: dict[str, float] = {card.end.per: card.end.points / card.end.every} if card.end else {}
    return {"points": card.points, **_goods("cost", card.cost, -1), **_goods("gain", card.gain), **end}


def _building(building: Building) -> Merits:
    use = {"limit": building.limit, "every": -building.every, "worth": building.worth}
    return Merits(
        (building.effect, building.per), {**_card(building), **_goods("pay", building.pay, -1), **use}
    )
