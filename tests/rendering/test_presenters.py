"""What every game's pictures and words must satisfy, in every language."""

import random
import re

import msgspec
import pytest

from games.ai.players import ComputerPlayer
from games.core import BaseState, Cancelled, View
from games.registry import house_game
from rendering.kit.audit import auditing
from rendering.kit.canvas import MAX_HEIGHT, WIDTH
from rendering.kit.sprites import emoji_svg
from rendering.presenter import Focus
from rendering.registry import presenter_for
from rendering.words import LANGUAGES, in_english
from tests.support.playing import GAMES, probe, random_play

NAMES = ("Ada", "W" * 32, "山田太郎", "@everyone **x**")
every_game = pytest.mark.parametrize("name", GAMES)
every_language = pytest.mark.parametrize("language", LANGUAGES)


def other_settings(game):
    return {option.name: option.values[-1] for option in game.table_options}


def spoken(presenter, match, seat):
    """All the text and controls that the seat, or with None the channel, can get."""
    game, view = match.game, match.view(seat)
    said = {"status": presenter.status(view), "pages": presenter.pages(view)}
    asked = [seat] if seat is not None else [s for s in match.waiting if not match.decision(s).secret]
    for actor in asked:
        if decision := match.decision(actor):
            said["prompt"] = presenter.prompt(view, actor, decision)
            said["choices"] = presenter.choices(view, actor, decision.offered)
            said["page"] = presenter.table_page(view, Focus(actor, decision))
            assert len(said["choices"]) == len(decision.offered)
    if seat is None:
        said["table"] = presenter.table_page(view, Focus())
        if match.over:
            said["verdict"] = presenter.verdict(view)
        elif not asked:
            said["prompt"] = presenter.private_prompt(view)
            said["choices"] = presenter.choices(view, None, game.common_options(view.known))
    else:
        said["own"] = presenter.own_page(view)
        said["summary"] = presenter.summary(view)
        said["plans"] = [presenter.plan_choice(view, plan) for plan in game.plans(view)]
        if decision := match.decision(seat):
            said["why"] = [presenter.explain_refusal(view, refusal) for refusal in game.refusals(view)]
            said["lessons"] = [
                presenter.words(f"lesson-{key}", **presenter.rule_values())
                for key in presenter.lessons(view, decision)
            ]
    shown = said.get("page") or said.get("own") or said["table"]
    said["described"] = presenter.describe(view, shown)
    return said


def check_limits(said):
    keys = [page.key for page in said["pages"]]
    assert len(set(keys)) == len(keys) <= 20
    assert all(re.fullmatch("[a-z0-9-]{1,24}", key) for key in keys)
    assert all(said[page] in keys for page in ("page", "own", "table") if page in said)
    for choices in (said.get("choices", ()), said.get("plans", ())):
        assert len({(c.label, c.detail) for c in choices}) == len(choices), "two options read the same"
        assert sum(choice.pinned for choice in choices) <= 5
        for choice in choices:
            assert 0 < len(choice.label) <= 76, choice
            assert len(choice.detail) <= 100, choice
            assert not choice.emoji or emoji_svg(choice.emoji), choice
    if prompt := said.get("prompt"):
        assert 0 < len(prompt.title) <= 160, prompt
        assert 0 < len(prompt.help) <= 240, prompt
    check_description(said["described"])


def check_description(sections):
    assert 0 < sum(len(section.title) + sum(map(len, section.lines)) for section in sections) < 2400


@every_language
@every_game
def test_words_fit_at_every_step(name, language):
    game = house_game(name)
    players = {"en": game.player_counts[0], "de": 4, "es": 2}[language]
    presenter, rng = presenter_for(game, language, NAMES), random.Random(1)
    settings, queued = other_settings(game) if language == "de" else {}, []
    for match, actor, option in random_play(game, players, settings, 11):
        for seat in {None, actor, rng.randrange(players)}:
            check_limits(spoken(presenter, match, seat))
        for plan in list(queued):
            if verdict := game.follow_plan(match.view(0), plan):
                queued.remove(plan)
                assert not isinstance(verdict, Cancelled) or presenter.words(f"cancelled-{verdict.reason}")
            else:
                assert presenter.plan_choice(match.view(0), plan).label
        queued = queued or list(game.plans(match.view(0)))
        if option:
            events = match.fork().apply(actor, option).events
            for seat in (None, actor):
                lines = presenter.narrate([event for event in events if event.visible_to(seat)])
                assert all(0 < len(line) <= 400 for line in lines)
    for line in game.scores(match.state)[0].lines:
        assert presenter.words(f"score-{line}")


def positions(game, players, settings, seed):
    """Every position of a random game, with the events that led to it."""
    recent, found = [], []
    for match, seat, option in random_play(game, players, settings, seed):
        found.append((match.fork(), recent))
        if option:
            events = match.fork().apply(seat, option, hold_turn=True).events
            recent = [*recent, *(event for event in events if event.audience is None)][-8:]
    return found


def check_picture(canvas):
    assert canvas.image.width <= WIDTH
    assert canvas.image.height <= MAX_HEIGHT


@every_language
@every_game
def test_pictures_are_readable(name, language):
    game = house_game(name)
    players = {"en": 2, "de": 4, "es": game.player_counts[0]}[language]
    presenter = presenter_for(game, language, NAMES)
    found = positions(game, players, other_settings(game), 12)
    with auditing() as faults:
        for fifth in range(5):
            match, recent = found[(len(found) - 1) * fifth // 4]
            seat = None if fifth % 2 else 0
            view = match.view(seat)
            for page in presenter.pages(view):
                canvas = presenter.draw(view, page.key, Focus(recent=recent))
                check_picture(canvas)
                check_description(presenter.describe(view, page.key))
        kinds = set()
        for match, recent in reversed(found[:-1]):
            seat = match.waiting[0]
            decision = match.decision(seat)
            if decision.kind not in kinds:
                kinds.add(decision.kind)
                view, focus = match.view(seat if decision.secret else None), Focus(seat, decision, recent)
                canvas = presenter.draw(view, presenter.table_page(view, focus), focus)
                check_picture(canvas)
                assert len(canvas.png()) < 250_000
    assert sorted(set(map(in_english, faults))) == []


@pytest.mark.long
@every_language
@every_game
def test_every_picture_of_a_whole_game_is_readable(name, language):
    game = house_game(name)
    presenter = presenter_for(game, language, NAMES)
    with auditing() as faults:
        for match, recent in positions(game, 4, other_settings(game), 13)[:-1]:
            seat = match.waiting[0]
            view, focus = match.view(seat), Focus(seat, match.decision(seat), recent)
            check_picture(presenter.draw(view, presenter.table_page(view, focus), focus))
    assert sorted(set(map(in_english, faults))) == []


@every_language
@every_game
def test_rules_cards_and_legend_can_be_looked_up(name, language):
    game = house_game(name)
    presenter = presenter_for(game, language)
    words = presenter.words
    assert all(words(key) for key in ("game-name", "game-blurb", "game-credit"))
    for option in game.table_options:
        keys = [f"option-{option.name}{end}" for end in ("", ".help", *(f"-{v}" for v in option.values))]
        assert all(0 < len(words(key)) <= 100 for key in keys)
    assert 0 < len(presenter.rule_topics) <= 24
    for topic in presenter.rule_topics:
        assert len(words(f"rules-{topic}.title")) <= 60
        assert len(words(f"rules-{topic}", **presenter.rule_values())) <= 2400
    cards = presenter.cards()
    assert len({card.key for card in cards}) == len(cards) > 0
    with auditing() as faults:
        check_picture(presenter.draw_legend())
        for card in cards:
            assert card.name and card.kind and card.text
            check_picture(presenter.draw_card(card.key))
    assert sorted(set(map(in_english, faults))) == []
    assert all(emoji and meaning for emoji, meaning in presenter.legend())


@every_game
def test_a_hint_has_a_reason(name):
    game = house_game(name)
    player, words = ComputerPlayer(game, "easy", 1), presenter_for(game, "de").words
    for match, _ in positions(game, 2, {}, 14)[:-1:3]:
        view = match.view(match.waiting[0])
        assert words(f"motive-{player.strategy.motive(view, player.choose(view))}")


def watched(value, read, fields, subclasses):
    """A copy of the value whose structs note each field that is read."""
    if isinstance(value, list | tuple) and not hasattr(value, "_fields"):
        return type(value)(watched(item, read, fields, subclasses) for item in value)
    if not isinstance(value, msgspec.Struct):
        return value
    kind = type(value)
    names = {field: f"{kind.__name__}.{field}" for field in kind.__struct_fields__}
    if isinstance(value, BaseState):
        del names["chance"], names["turn"]
    fields.update(names.values())
    if kind not in subclasses:

        def getattribute(self, field):
            if field in names:
                read.add(names[field])
            return object.__getattribute__(self, field)

        subclasses[kind] = type(kind)(kind.__name__, (kind,), {"__getattribute__": getattribute})
    return subclasses[kind](
        **{
            field: watched(getattr(value, field), read, fields, subclasses) if field in names else held
            for field, held in msgspec.structs.asdict(value).items()
        }
    )


@every_game
def test_text_mode_tells_every_field_of_the_view(name):
    game = house_game(name)
    presenter = presenter_for(game, "en", NAMES)
    read, fields, subclasses = set(), set(), {}
    for players in (game.player_counts[0], 3):
        found = positions(game, players, other_settings(game), 16)
        for match, _ in [*found[::4], found[-1]]:
            seat = (match.waiting or [0])[0]
            view = View(seat, watched(match.view(seat).known, read, fields, subclasses))
            presenter.status(view)
            for page in presenter.pages(match.view(seat)):
                presenter.describe(view, page.key)
            if decision := match.decision(seat):
                presenter.prompt(view, seat, decision)
    assert sorted(fields - read - set(getattr(probe(name), "UNTOLD", ()))) == []
