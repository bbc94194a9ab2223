"""How each option is offered: its mark and icons on the button, and the same in words beside it."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from games.bitoku import board, previews
from games.bitoku.assignment import best_assignment, vision_progress
from games.bitoku.collection import count_things, retirement_vp
from games.bitoku.components import BUILDING, HOME, REGIONS, TILE_KINDS, Effect
from games.bitoku.kinds import (
    ANCIENT,
    AT_GATE,
    GIFTS,
    NEW_PILGRIM,
    NOTHING,
    ON_PATH,
    DecisionKind,
    Move,
    Plan,
)
from games.bitoku.rules import market
from games.bitoku.rules.context import effect_of
from games.bitoku.scoring import kodama_ranks
from games.bitoku.state import YEARS, State
from games.core import Option
from rendering.bitoku import marks, notation
from rendering.bitoku.faces import Face, face
from rendering.bitoku.notation import EMOJI, REGION_EMOJI
from rendering.bitoku.text.names import Names
from rendering.clipping import clip
from rendering.kit.seats import letter
from rendering.presenter import Choice

_LABEL, _DETAIL = 76, 100


def _fitted(*wordings: str) -> str:
    """The first wording that a detail has room for."""
    return next((text for text in wordings if len(text) <= _DETAIL), wordings[-1])


def _gain(now: int, then: int) -> str:
    return f" (+{then - now}⭐)" if then > now else ""


class Choices:
    """One seat's options in one position. Each kind of option has a method, which takes its arguments."""

    def __init__(self, t: Names, state: State, seat: int) -> None:
        self.t = t
        self.c = t.c
        self.state = state
        self.seat = seat
        self.player = state.players[seat]

    def choice(self, option: Option) -> Choice:
        # `pass` cannot be a method's name.
        made: Choice = getattr(self, "pass_year" if option.kind == Move.PASS else option.kind)(*option.args)
        return replace(made, label=clip(made.label, _LABEL), detail=clip(made.detail, _DETAIL))

    def end_turn(self) -> Choice:
        return Choice(self.t("end-turn"), style="finish", pinned=True)

    def skip(self) -> Choice:
        key: dict[str, str] = {
            DecisionKind.VISIT: "do-leave-region",
            DecisionKind.MOVE: "do-stop",
            DecisionKind.BUY: "do-buy-nothing",
        }
        return Choice(self.t(key.get(self.state.tasks[-1].kind, "do-skip")), pinned=True)

    def redraft(self) -> Choice:
        return Choice(self.t("do-redraft"), emoji="↩️", pinned=True)

    def discard(self, card: int) -> Choice:
        mark, name = letter(self.player.hand.index(card)), self.t.name(self.c.yokai[card])
        return Choice(f"{mark} · {self.t('do-discard', card=name)}")

    def retire(self, slot: int) -> Choice:
        if slot == NOTHING:
            return Choice(self.t("do-retire-none"))
        card = self.player.slots[slot]
        assert card is not None
        shown, vp = face(self.t, "yokai", card), retirement_vp(self.c, self.player, card)
        label = f"{letter(slot)} · {self.t('do-retire', card=shown.name, vp=vp)}"
        return Choice(
            label, self.t("do-retire.detail", does=shown.does) if self.state.year < YEARS else "", "🍂"
        )

    def arrange(self, *values: int) -> Choice:
        return Choice(" · ".join(map(str, values)), emoji="🎲")

    def take_bonus(self, amulets: int, vp: int) -> Choice:
        return Choice(self.t.owner_bonus(amulets, vp), emoji="🧧" if amulets else "⭐")

    def play_yokai(self) -> Choice:
        return Choice(self.t("do-play-yokai"), emoji="🎴", style="main", pinned=True)

    def play_card(self, card: int, slot: int) -> Choice:
        """The card's action is the same in every slot, so the prompt tells it."""
        t, die = self.t, self.player.dice[slot]
        key = "do-play-unlocking" if die.status == "locked" else "do-play"
        label = t(key, card=t.name(self.c.yokai[card]), slot=slot + 1, value=die.value)
        if (crystal := self.player.crystals[slot]) is not None:
            label += f" +{notation.effects(self.c.crystals[crystal].reward)}"
        return Choice(f"{letter(self.player.hand.index(card))} · {label}")

    def pay_card(self, card: int) -> Choice:
        yokai = self.c.yokai[card]
        label = self.t("do-pay", goods=self.t.goods(yokai.cost.amounts))
        return Choice(label, self.t.effects(yokai.action), style="main")

    def take_die(self, index: int, value: int, *amulets: int) -> Choice:
        t, die, spent = self.t, self.player.dice[index], notation.amulet_values(amulets)
        if die.status == "locked":
            raised = f"{die.value} → {value} (🧧{spent})" if spent else str(value)
            label = t("do-place-locked", die=raised, slot=index + 1)
            return Choice(label, self._everywhere(value), "🔓", menu=t("do-place-locked.menu"))
        if spent:
            label = t("do-place-raised", value=value, old=die.value, amulets=spent)
            return Choice(label, self._everywhere(value), "🎲")
        return Choice(t("do-place", value=value), self._everywhere(value), "🎲", "main")

    def _everywhere(self, value: int) -> str:
        """The forest action that a die of this value would get in each region that has a free space."""
        t = self.t
        placements = {region: previews.placement(self.c, self.state, region, value) for region in range(HOME)}
        actions = {region: placement.forest for region, placement in placements.items() if placement.free}

        def line(wording: Callable[[Sequence[Effect], int], str]) -> str:
            gains = {r: wording(action, r) if action else t("brief-too-low") for r, action in actions.items()}
            return " | ".join(f"{t(f'short-{REGIONS[region]}')}: {gain}" for region, gain in gains.items())

        return _fitted(line(t.briefly), line(notation.effects))

    def place(self, region: int, space: int) -> Choice:
        t, mark, emoji = self.t, marks.die_space(region, space), REGION_EMOJI[region]
        if region == HOME:
            return Choice(
                f"{mark} · {t('home-space', n=space + 1)}", t.effects(self.c.home[space].reward, HOME), emoji
            )
        value = self.player.dice[self.state.tasks[-1].args[0]].value
        placement = previews.placement(self.c, self.state, region, value)
        forest = (
            t.effects(placement.forest, region) if placement.forest else t("no-forest", n=placement.to_match)
        )
        uses = [previews.building_action(self.c, self.state, region, at) for at in placement.buildings]
        wordings = [forest]
        if uses:
            counted = f"{forest}; {t('and-buildings', n=len(uses))}"
            wordings[:0] = [f"{counted} ({' / '.join(map(t.effects, uses))})", counted, f"{forest}; +🏠"]
        return Choice(f"{mark} · {t.region(region)}", _fitted(*wordings), emoji)

    def forest(self, region: int, value: int) -> Choice:
        does = self.t.effects(self.c.regions[region].forest[value - 1], region)
        if value < self.state.tasks[-1].args[1]:
            return Choice(self.t("do-forest-lower", value=value), does, REGION_EMOJI[region])
        return Choice(self.t("title-forest-action"), does, REGION_EMOJI[region], "main")

    def use(self, region: int, space: int) -> Choice:
        t, area = self.t, self.state.areas[region]
        site = None if space == ANCIENT else area.sites[space]
        shown = face(t, "building", site.building) if site else face(t, "ancient", area.ancient or 0)
        detail = shown.does
        if site and site.owner != self.seat:
            detail = _fitted(t("do-use.detail", does=detail, owner=t.who(site.owner)), detail)
        return Choice(f"{marks.building(space)} · {shown.name}", detail, EMOJI[shown.band])

    def cross(self, index: int) -> Choice:
        t, dice = self.t, self.player.dice
        die, area = dice[index], self.state.areas[dice[index].region]
        favours = [
            t.inline(favour) + ("" if card == NOTHING else f" {t.favour(favour, card)}")
            for favour, card in board.favours(area).items()
        ]
        label = t("do-cross", region=t.region(die.region), old=die.value, new=board.after_crossing(die.value))
        # Two like dice in one region would otherwise read the same.
        twins = sum((d.status, d.region, d.value) == (die.status, die.region, die.value) for d in dice)
        return Choice(label + (f" #{index + 1}" if twins > 1 else ""), " / ".join(favours), "🌊", pinned=True)

    def _piece(self, mark: str, shown: Face, emoji: str) -> Choice:
        return Choice(
            f"{mark} · {shown.name}", _fitted(f"{shown.kind}. {shown.text}", shown.text, shown.does), emoji
        )

    def take_bitoku(self, card: int) -> Choice:
        return self._piece("A", face(self.t, "bitoku", card), EMOJI[self.c.bitoku_cards[card].virtue])

    def take_yokai(self, card: int) -> Choice:
        return self._piece("B", face(self.t, "yokai", card), "🎴")

    def take_gifts(self, *gifts: int) -> Choice:
        return Choice(" + ".join(self.t.thing(GIFTS[gift]) for gift in gifts), emoji="🎁")

    def pass_year(self) -> Choice:
        return Choice(self.t("do-pass"), style="finish", pinned=True)

    def take_resources(self, *amounts: int) -> Choice:
        return Choice(f"{notation.goods(amounts)} {self.t.goods(amounts)}")

    pay = take_resources

    def buy(self, tile: int, piece: int) -> Choice:
        t, shown = self.t, face(self.t, TILE_KINDS[tile], piece)
        cost, discount = self.c.tiles(tile)[piece].cost, effect_of(self.state.tasks[-1]).discount
        first, *others = market.payments(cost, self.player.resources, discount)
        price = notation.goods(first) or t("free")
        if others:
            price = t("price-off", cost=notation.goods(cost.amounts), n=discount)
        detail = shown.note
        if tile == BUILDING:
            action = t("building-action", die=shown.die, does=shown.does)
            bonus = t.effects(self.c.buildings[piece].bonus)
            detail = _fitted(t("building-action.bonus", action=action, bonus=bonus), action)
        return Choice(
            f"{marks.tile(self.state, tile, piece)} · {shown.name} ({price})", detail, EMOJI[shown.band]
        )

    def build(self, region: int, space: int) -> Choice:
        return Choice(f"{marks.die_space(region)} · {self.t.region(region)}", emoji=REGION_EMOJI[region])

    def socket(self, slot: int) -> Choice:
        key = "do-socket" if self.player.slots[slot] is None else "do-socket-used"
        label = self.t(key, slot=slot + 1, vp=self.c.board.crystal_spaces[slot].vp)
        return Choice(f"{letter(slot)} · {label}", emoji="💗")

    def join(self, mitama: int, dragonfly: int) -> Choice:
        soul, fly = face(self.t, "mitama", mitama), face(self.t, "dragonfly", dragonfly)
        return Choice(f"{soul.name} + 🦋 {fly.name}", fly.does, EMOJI[soul.band], "main")

    def walk(self, path: int, start: int, space: int, end: int, used: int) -> Choice:
        t = self.t
        origin = t("new-pilgrim") if start == NEW_PILGRIM else t("from-spot", spot=marks.spot(path, start))
        mark, how = marks.spot(path, space), f"({used}👣, {origin})"
        if end == ON_PATH:
            return Choice(f"{mark} · {t('do-wait')} {how}", emoji="🚶")
        gate = self.state.gates[path][space]
        at_gate = end == AT_GATE and gate is not None
        reward = self.c.gates[gate or 0].reward if at_gate else self.c.paths[path].spaces[space].enlightenment
        thing = "gate" if at_gate else "enlightenment"
        return Choice(f"{mark} · {t.thing(thing)} {how}", t.effects(reward), EMOJI[thing])

    def follow_bitoku(self, steps: int) -> Choice:
        ahead = self.player.bitoku[self.player.bitoku_marker :][:steps]
        rewards = [effect for card in ahead for effect in self.c.bitoku_cards[card].reward]
        label = f"{self.t('title-bitoku')} ({steps}👣)"
        return Choice(label, self.t.effects(rewards), "📜")

    def _worth(self, track: int, owner: int, space: int) -> tuple[int, int]:
        """The VP that the seat has from a track, now and with one kodama moved."""
        moved = self.state.copy()
        board.kodama_of(moved, owner)[track] = space
        now, then = (
            next(rank.vp for rank in kodama_ranks(self.c, state, track) if rank.who == self.seat)
            for state in (self.state, moved)
        )
        return now, then

    def climb(self, track: int) -> Choice:
        old = self.player.kodama[track]
        new = min(self.c.board.kodama_track, old + effect_of(self.state.tasks[-1]).amount)
        now, then = self._worth(track, self.seat, new)
        label = f"{letter(track)} · {self.t.region(track)}: {old} → {new}"
        return Choice(label + _gain(now, then), emoji=REGION_EMOJI[track])

    def push(self, rival: int, track: int) -> Choice:
        old = board.kodama_of(self.state, rival)[track]
        new = max(0, old - effect_of(self.state.tasks[-1]).amount)
        now, then = self._worth(track, rival, new)
        label = f"{letter(track)} · {clip(self.t.who(rival), 20)}, {self.t.region(track)}: {old} → {new}"
        return Choice(label + _gain(now, then), emoji="💨")

    def take_rock(self, rock: int) -> Choice:
        shown, owned = face(self.t, "rock", rock), count_things(self.c, self.player)
        matches = sum(owned[symbol] for symbol in self.c.rocks[rock].symbols)
        label = f"{letter(self.state.garden.index(rock))} · {shown.name}"
        return Choice(label, self.t("rock-matches", symbols=shown.does, n=matches), "🗿")

    def seat_pilgrim(self, space: int) -> Choice:
        rocks = [self.t.name(self.c.rocks[rock]) for rock in self.player.rocks[max(0, space - 1) : space + 1]]
        open_side = space == len(self.player.rocks) < self.c.board.rock_spaces
        beside = self.t.words.join(rocks + ([self.t("next-rock")] if open_side else []))
        seated = self.state.copy().players[self.seat]
        seated.rock_pilgrims[space] = True
        now, then = (sum(best_assignment(self.c, player).rocks) for player in (self.player, seated))
        return Choice(f"{letter(space)} · {self.t('do-seat', rocks=beside)}{_gain(now, then)}", emoji="🧘")

    def draw_visions(self) -> Choice:
        return Choice(self.t("do-draw-visions"), emoji="🔮", style="main")

    def keep_vision(self, vision: int) -> Choice:
        card, met = self.c.visions[vision], vision_progress(self.c, self.player, vision)
        mark = letter(self.state.drawn_visions.index(vision))
        label = f"{mark} · {self.t.name(card)}: +{card.vp} / −{card.penalty}"
        detail = self.t("vision-progress", needs=self.t.things(card.needs), have=sum(met), all=len(met))
        return Choice(label, detail, "🔮")

    def unlock(self, index: int) -> Choice:
        return Choice(
            f"{letter(index)} · {self.t('do-unlock', value=self.player.dice[index].value)}", emoji="🔓"
        )

    def draw_yokai(self) -> Choice:
        return Choice(self.t("do-draw-yokai"), emoji="🎴", style="main")


def plan_choice(t: Names, plan: Option) -> Choice:
    if plan.kind == Plan.PASS:
        return Choice(t("plan-pass"), t("plan-pass.detail"), "⏭️")
    amulets = bool(plan.args[0])
    return Choice(
        t("plan-amulets" if amulets else "plan-vp"), t("plan-bonus-detail"), "🧧" if amulets else "⭐"
    )
