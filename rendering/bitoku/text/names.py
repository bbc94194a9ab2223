"""The game's things in words, for one table and one language."""

from collections.abc import Sequence
from typing import Protocol

from games.bitoku.assignment import Share
from games.bitoku.components import (
    DOUBLE_PURCHASES,
    HOME,
    PRICES,
    REGIONS,
    RESOURCES,
    SHOPS,
    Components,
    Effect,
    Retirement,
)
from games.bitoku.effects import Way, split, ways
from games.bitoku.kinds import AutoTask, DecisionKind
from games.bitoku.state import NEUTRAL, TENGU, State, Task
from games.core import Name
from rendering.bitoku import notation
from rendering.presenter import Presenter


class Named(Protocol):
    @property
    def name(self) -> Name: ...


class Names:
    def __init__(self, presenter: Presenter[State]) -> None:
        self.presenter = presenter
        self.words = presenter.words
        self.c: Components = presenter.game.components

    def __call__(self, key: str, /, **variables: int | str) -> str:
        return self.words(key, **variables)

    def name(self, piece: Named) -> str:
        return self.words.name(piece.name)

    def who(self, owner: int) -> str:
        """A seat, the Tengu or the neutral kodama, in running text."""
        if owner == NEUTRAL:
            return self("neutral-kodama")
        return f"👺 {self('thing-tengu')}" if owner == TENGU else self.presenter.who(owner)

    def sign(self, owner: int | None) -> str:
        """The emoji alone. An event of the Tengu's has no seat."""
        return self.who(TENGU if owner is None else owner).partition(" ")[0]

    def drawn_name(self, owner: int) -> str:
        return self("thing-tengu") if owner == TENGU else self.presenter.drawn_name(owner)

    def status(self, state: State) -> str:
        return self(f"status-{state.phase}", year=state.year)

    def region(self, region: int) -> str:
        return self("region-home") if region == HOME else self.name(self.c.regions[region])

    def short_region(self, region: int) -> str:
        return self(f"short-{REGIONS[region]}")

    def thing(self, thing: str) -> str:
        return self(f"thing-{thing}")

    def inline(self, thing: str) -> str:
        """The thing's name inside a sentence, where only German keeps its capital."""
        name = self.thing(thing)
        return name if self.words.language == "de" else name[0].lower() + name[1:]

    def things(self, things: Sequence[str]) -> str:
        """`2 × temple, mitama`."""
        counts = {thing: things.count(thing) for thing in things}
        return self.listed(
            [f"{n} × {self.inline(k)}" if n > 1 else self.inline(k) for k, n in counts.items()]
        )

    def listed(self, items: Sequence[str], separator: str = ", ") -> str:
        return separator.join(items) or self("nothing")

    def effect(self, effect: Effect, here: int | None = None) -> str:
        text = self(f"effect-{effect.kind}", n=effect.amount)
        if effect.kind in SHOPS and effect.discount:
            key = "with-discount-each" if effect.kind in DOUBLE_PURCHASES else "with-discount"
            return self(key, what=text, n=effect.discount)
        if effect.track == "any":
            return text
        track = REGIONS.index(effect.track)
        return self("with-this-track", what=text) if track == here else f"{text} ({self.region(track)})"

    def effects(self, effects: Sequence[Effect], here: int | None = None) -> str:
        given, asked = split(effects)
        parts = [self.effect(effect, here) for effect in given]
        if not asked:
            return self.listed(parts)
        either, *others = (self.way(way, here) for way in ways(asked))
        for other in others:
            either = self("either-or", first=either, second=other)
        return self("and-then", first=self.listed(parts), second=either) if parts else either

    def way(self, way: Way, here: int | None = None) -> str:
        """One side of an "or", joined with "and" so that it reads as one."""
        given, asked = split(way.gains)
        does = self.words.join([self.effect(effect, here) for effect in given])
        if asked:
            does = self("and-then", first=does, second=self.effects(asked, here))
        price = [self(f"effect-{PRICES[part.kind]}", n=part.amount) for part in way.price]
        return self("pay-for", cost=self.words.join(price), does=does) if price else does

    def goods(self, amounts: Sequence[int]) -> str:
        return self.listed([self(f"effect-{r}", n=n) for r, n in zip(RESOURCES, amounts, strict=True) if n])

    def amulets(self, counts: Sequence[int]) -> str:
        return notation.amulet_values(counts) or self("nothing")

    def vp(self, amount: int) -> str:
        return self("effect-vp", n=amount)

    def retirement(self, retirement: Retirement) -> str:
        if retirement.per == "once":
            return self.vp(retirement.vp)
        if retirement.per in ("best_die", "two_dice"):
            return self(f"retirement-{retirement.per}", n=retirement.vp)
        return self("retirement-each", n=retirement.vp, thing=self.inline(retirement.per))

    def vision_standing(self, vision: int, share: Share) -> str:
        """What a vision needs and has, and where a thing that it lacks has gone."""
        needs = self.c.visions[vision].needs
        if all(share.met):
            return self("vision-fulfilled", needs=self.things(needs))
        lacking = self.things([need for need, met in zip(needs, share.met, strict=True) if not met])
        text = self("vision-lacking", needs=self.things(needs), lacking=lacking)
        if share.taken_by:
            others = self.words.join([self.name(self.c.visions[other]) for other in share.taken_by])
            return self("vision-lacking.used", text=text, others=others)
        return self("vision-lacking.shinigami", text=text) if share.shinigami_elsewhere else text

    def owner_bonus(self, amulets: int, vp: int) -> str:
        parts = [self.vp(vp)] if vp else []
        return self.words.join(parts + ([self("small-amulets", n=amulets)] if amulets else []))

    def task_piece(self, task: Task) -> str:
        """The name of the card or tile that a task is about, if there is one."""
        match task.kind:
            case AutoTask.ACTION | DecisionKind.CARD_COST:
                return self.name(self.c.yokai[task.args[0]])
            case AutoTask.CRYSTAL | DecisionKind.SOCKET:
                return self.name(self.c.crystals[task.args[0]])
            case DecisionKind.PAY | DecisionKind.JOIN:
                return self.name(self.c.tiles(task.args[0])[task.args[1]])
        return self.name(self.c.buildings[task.args[0]]) if task.kind == DecisionKind.SITE else ""

    def favour(self, favour: str, card: int) -> str:
        if favour == "gifts":
            return self.thing(favour)
        return self.name((self.c.bitoku_cards if favour == "bitoku" else self.c.yokai)[card])

    def spot(self, path: int, space: int) -> str:
        return self("path-spot", path=self.name(self.c.paths[path]), space=space + 1)
