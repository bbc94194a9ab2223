"""Yak behind the interface that the bot shows every game through."""

from collections.abc import Sequence
from functools import cached_property

from games.core import Decision, Event, Option, Refusal, View
from games.yak.kinds import BUILD, CRYSTAL, FOURTH_CART
from games.yak.state import Phase, State
from games.yak.tower import EMPTY, SPOT_COUNT
from rendering.kit.canvas import Canvas
from rendering.kit.legend import legend_sheet
from rendering.presenter import Card, Choice, Focus, Page, Presenter, Prompt, Section
from rendering.yak import art, catalogue, controls, description, log
from rendering.yak.road_page import draw_road
from rendering.yak.score_page import draw_scores
from rendering.yak.terms import Terms
from rendering.yak.tower_page import draw_tower

ROAD, HAND, SCORES, BONUS = "road", "hand", "scores", "bonus"
TOWERS = tuple(f"tower-{seat}" for seat in range(4))

_LESSONS = {
    Phase.MORNING: ("goal", "cards"),
    Phase.BUY: ("prices", "groups"),
    Phase.PAY: ("paying",),
    Phase.SPILL: ("spill",),
    Phase.PLACE: ("placing", "groups"),
    Phase.RESTOCK: ("restock",),
    Phase.SHOP: ("market",),
    Phase.LOAD: ("loading",),
    Phase.DONE: ("ending-a-turn",),
}


class YakPresenter(Presenter[State]):
    accent = 0xB5343F
    emoji = "🏔️"
    rule_topics = ("overview", "setup", "day", "build", "restock", "market", "fog", "end", "scoring", "bonus")

    @cached_property
    def terms(self) -> Terms:
        return Terms(self)

    def status(self, view: View[State]) -> str:
        return self.terms.status(view.known)

    def prompt(self, view: View[State], seat: int, decision: Decision) -> Prompt:
        return controls.prompt(self.terms, view.known, seat)

    def private_prompt(self, view: View[State]) -> Prompt:
        return Prompt(self.words("ask-everyone"), self.words("ask-everyone.help"))

    def choices(self, view: View[State], seat: int | None, options: Sequence[Option]) -> Sequence[Choice]:
        return [controls.choice(self.terms, view.known, seat, option) for option in options]

    def narrate(self, events: Sequence[Event]) -> Sequence[str]:
        return log.narrate(self.terms, events)

    def pages(self, view: View[State]) -> Sequence[Page]:
        words, state = self.words, view.known
        pages = [Page(ROAD, words("page-road"))]
        if view.seat is not None:
            pages.append(Page(HAND, words("page-hand")))
        seats = range(len(state.players))
        pages += [Page(TOWERS[seat], words("page-tower", who=self.who(seat))) for seat in seats]
        pages.append(Page(SCORES, words("page-final" if state.phase is Phase.OVER else "page-scores")))
        if state.bonus_cards:
            pages.append(Page(BONUS, words("option-bonus_cards")))
        return pages

    def table_page(self, view: View[State], focus: Focus) -> str:
        phase = view.known.phase
        if phase is Phase.OVER:
            return SCORES
        if focus.decision is None or focus.seat is None:
            return ROAD
        if phase is Phase.MORNING:
            return HAND if view.seat == focus.seat else ROAD
        building = phase in (Phase.BUY, Phase.PAY, Phase.SPILL, Phase.PLACE) or (
            phase is Phase.DONE and view.known.players[focus.seat].card == BUILD
        )
        return TOWERS[focus.seat] if building else ROAD

    def own_page(self, view: View[State]) -> str:
        return SCORES if view.known.phase is Phase.OVER else HAND

    def draw(self, view: View[State], page: str, focus: Focus) -> Canvas:
        terms, state = self.terms, view.known
        if page == HAND and view.seat is not None:
            return draw_tower(terms, state, focus, view.seat, with_hand=True)
        if page in TOWERS:
            return draw_tower(terms, state, focus, TOWERS.index(page))
        if page == SCORES:
            return draw_scores(terms, state)
        return catalogue.draw_bonus_cards(terms, state) if page == BONUS else draw_road(terms, state, focus)

    def describe(self, view: View[State], page: str) -> Sequence[Section]:
        terms, state = self.terms, view.known
        if page == HAND and view.seat is not None:
            return [description.hand(terms, state, view.seat), *description.tower(terms, state, view.seat)]
        if page in TOWERS:
            return description.tower(terms, state, TOWERS.index(page))
        if page == SCORES:
            return description.scores(terms, state)
        return description.bonus_cards(terms, state) if page == BONUS else description.road(terms, state)

    def summary(self, view: View[State]) -> Sequence[str]:
        terms, state, seat = self.terms, view.known, view.seat
        if seat is None:
            return []
        food = description.food_line(terms, state, seat)
        if state.phase is Phase.OVER:
            return [food]
        card = self.words("tell-card", card=terms.card_status(state.players[seat].card))
        return [card, food, description.cart_line(terms, state.carts[seat])]

    def hand_key(self, view: View[State]) -> int:
        # The same three cards are held for the whole game.
        return 0

    def explain_refusal(self, view: View[State], refusal: Refusal) -> str:
        return controls.refusal(self.terms, refusal)

    def plan_choice(self, view: View[State], plan: Option) -> Choice:
        return controls.plan_choice(self.terms, plan)

    def lessons(self, view: View[State], decision: Decision) -> Sequence[str]:
        state = view.known
        seat = state.active if view.seat is None else view.seat
        cart, morning = state.carts[seat], state.phase is Phase.MORNING
        stones = [SPOT_COUNT - player.tower.count(EMPTY) for player in state.players]
        arising = {
            "carts": morning and state.day > 1,
            "crystals": state.phase is Phase.BUY and CRYSTAL in cart.stones,
            "fourth-cart": morning and cart.kind == FOURTH_CART,
            "fog": state.fog > 0 or not state.cloud,
            "bonus": bool(state.bonus_cards) and state.day > 2,
            "group-count": morning and stones[seat] >= 4,
            "stupa": morning and max(stones) >= 10,
            "last-day": state.day == state.last_day,
        }
        return [*_LESSONS.get(state.phase, ()), *(key for key, now in arising.items() if now)]

    def cards(self) -> Sequence[Card]:
        return [entry.card for entry in catalogue.entries(self.terms)]

    def draw_card(self, key: str) -> Canvas:
        return catalogue.draw_card(self.terms, key)

    def legend(self) -> Sequence[tuple[str, str]]:
        return catalogue.legend(self.terms)

    def draw_legend(self) -> Canvas:
        return legend_sheet(self.words("legend-title"), self.legend(), "#f3e3c3", art.ICONS)

    def rule_values(self) -> dict[str, int | str]:
        scoring, bags = self.terms.components.scoring, self.terms.components.bag
        values: dict[str, int | str] = {"food": scoring.food_per_point, "stupa": scoring.stupa}
        values |= {f"group{size}": points for size, points in enumerate(scoring.groups, 2)}
        for players in self.game.player_counts:
            bag = bags.for_players(players)
            values |= {f"colours{players}": bag.colours, f"crystals{players}": bag.crystals}
        return values
