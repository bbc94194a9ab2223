"""What makes every game playable by a stranger: short questions, true options, and nothing unexplained.

Each game's `tests/rendering/NAME/probe.py` has:

    promised(trial), delivered(trial)   amounts by name, read from the option's text and from the game
    futile(trial)                       whether the option gave nothing, or less than it seems to
    TAUGHT                              for each lesson, the words (as patterns) and signs that it explains
    PLAIN                               the signs that need no lesson
    SCORING                             for each line of a score, the lesson that explains it
"""

import random
import re
from functools import cache
from importlib import import_module

import msgspec
import pytest

from games.ai.players import ComputerPlayer
from games.core import Match
from games.registry import house_game
from rendering.kit.audit import collecting_signs
from rendering.kit.seats import SEAT_EMOJI
from rendering.kit.sprites import emoji_svg
from rendering.kit.type import runs
from rendering.offering import HEIGHT_BUDGET, TEXT_BUDGET, WARNING, arrange, height, text_length
from rendering.presenter import GALLERY_LENGTH, Focus
from rendering.registry import presenter_for
from rendering.words import LANGUAGES
from tests.support.playing import GAMES, random_play, scrambled
from tests.support.trials import trials

NAMES = ("Ada", "Ben", "Cleo", "Dev")
# The bot explains these itself.
SHARED_SIGNS = {*SEAT_EMOJI, "🔒", WARNING.rstrip("\ufe0f")}
every_game = pytest.mark.parametrize("name", GAMES)


def probe(name):
    return import_module(f"tests.rendering.{name}.probe")


@cache
def played(name, players, seed=21):
    """Every position of a random game, with the seat that moves. Odd counts have the other table options."""
    game = house_game(name)
    settings = {option.name: option.values[-1] for option in game.table_options} if players % 2 else {}
    return [(match.fork(), seat) for match, seat, _ in random_play(game, players, settings, seed)]


def counts(name):
    return sorted({house_game(name).player_counts[0], 3, 4})


def decisions(name, step=1):
    return [position for players in counts(name) for position in played(name, players)[:-1:step]]


def moments(name, each):
    """Evenly spread positions of each game, with its end."""
    games = [played(name, players) for players in counts(name)]
    return [found[(len(found) - 1) * part // each][0] for found in games for part in range(each + 1)]


def asked(presenter, match, seat):
    view, decision = match.view(seat), match.decision(seat)
    return presenter.prompt(view, seat, decision), presenter.choices(view, seat, decision.offered)


def as_text(said):
    return msgspec.json.encode(said).decode()


def signs_in(text):
    return {piece.replace("\ufe0f", "") for is_emoji, piece in runs(text) if is_emoji} - SHARED_SIGNS


@pytest.mark.parametrize("language", LANGUAGES)
@every_game
def test_a_question_leaves_room_for_its_picture(name, language):
    presenter = presenter_for(house_game(name), language, NAMES)
    budget = TEXT_BUDGET * (1.15 if language == "de" else 1)
    found, too_long = decisions(name, 2), []
    for match, seat in found:
        prompt, choices = asked(presenter, match, seat)
        if (length := text_length(prompt, choices)) > budget:
            too_long.append((length, match.decision(seat).kind, prompt.title))
        for key in presenter.lessons(match.view(seat), match.decision(seat)):
            assert len(presenter.words(f"lesson-{key}", **presenter.rule_values())) <= (
                TEXT_BUDGET if language == "en" else 280
            ), key
    assert len(too_long) <= len(found) / 20, sorted(too_long, reverse=True)


@every_game
def test_picture_question_and_options_fit_a_phone_together(name):
    presenter, found, too_tall = presenter_for(house_game(name), "en", NAMES), decisions(name, 2), []
    for match, seat in found:
        prompt, choices = asked(presenter, match, seat)
        if (pixels := height(prompt, choices)) > HEIGHT_BUDGET:
            too_tall.append((pixels, match.decision(seat).kind, prompt.title))
    assert len(too_tall) <= len(found) / 20, sorted(too_tall, reverse=True)


@every_game
def test_an_option_does_what_it_says(name):
    hooks, presenter = probe(name), presenter_for(house_game(name), "en", NAMES)
    tried = promising = 0
    for match, seat in decisions(name, 3):
        _, choices = asked(presenter, match, seat)
        arranged = arrange(choices)
        assert arranged.buttons or arranged.menus or not choices, "every option is hidden"
        assert len({menu.title for menu in arranged.menus} - {""}) <= 3
        for trial in trials(presenter, match, seat):
            promised, delivered = hooks.promised(trial), hooks.delivered(trial)
            assert {key: delivered.get(key, 0) for key in promised} == promised, trial.choice
            assert trial.choice.warning or not hooks.futile(trial), trial.choice
            assert len(trial.choice.warning) <= 60
            tried, promising = tried + 1, promising + bool(promised)
    assert promising > tried / 10, "too few options name an amount for this to prove much"


@every_game
def test_every_sign_is_in_the_legend_once(name):
    presenter = presenter_for(house_game(name), "en", NAMES)
    legend, icons = presenter.legend(), presenter.draw_legend().icons
    assert len({sign.replace("\ufe0f", "") for sign, _ in legend}) == len(legend), "a sign has two meanings"
    assert len({meaning for _, meaning in legend}) == len(legend), "a thing has two signs"
    said = [presenter.cards()]
    said += [presenter.words(f"rules-{topic}", **presenter.rule_values()) for topic in presenter.rule_topics]
    for match, seat in decisions(name, 3):
        view, decision = match.view(seat), match.decision(seat)
        said += [asked(presenter, match, seat), presenter.summary(view), presenter.status(view)]
        said += [
            presenter.words(f"lesson-{key}", **presenter.rule_values())
            for key in presenter.lessons(view, decision)
        ]
        said += [presenter.explain_refusal(view, refusal) for refusal in match.game.refusals(view)]
        said.append(presenter.narrate(match.fork().apply(seat, decision.offered[0]).events))
    with collecting_signs() as drawn:
        for match in moments(name, 2):
            view = match.view(0)
            said.append(presenter.score_items(view, 0))
            for page in presenter.pages(view):
                said.append(presenter.describe(view, page.key))
                assert presenter.draw(view, page.key, Focus()).icons == icons, page
        for card in presenter.cards():
            presenter.draw_card(card.key)
    explained = signs_in(" ".join(sign for sign, _ in legend))
    assert signs_in(as_text(said)) - explained == set(), "in chat"
    assert signs_in(" ".join(drawn)) - explained == set(), "in pictures"


@every_game
def test_whatever_is_on_the_table_can_be_asked_about(name):
    game, rng = house_game(name), random.Random(3)
    presenter = presenter_for(game, "en", NAMES)
    cards = {card.key for card in presenter.cards()}
    assert all(emoji_svg(card.emoji) for card in presenter.cards() if card.emoji)
    pages_with_pieces, pages_seen = set(), set()
    for match in moments(name, 6):
        for seat in (None, 0):
            view, twin, found = match.view(seat), scrambled(match, seat, rng).view(seat), set()
            pages, whole = [page.key for page in presenter.pages(view)], presenter.whole_table(view)
            assert 0 < len(set(whole)) == len(whole) <= GALLERY_LENGTH
            assert set(whole) <= set(pages)
            for page in pages:
                pieces = presenter.pieces(view, page)
                assert len(pieces) <= 100
                assert presenter.pieces(twin, page) == pieces
                found |= {piece.key for piece in pieces}
                pages_with_pieces |= {page} if pieces else set()
            pages_seen |= set(pages)
            assert found <= cards
            held = [key for each in game.turn_order(view.known) for key in game.holdings(view.known, each)]
            assert {*held, *([] if match.over else game.on_offer(view.known))} & cards <= found
    assert pages_seen - pages_with_pieces <= {"scores"}


@pytest.mark.parametrize("language", LANGUAGES)
@every_game
def test_every_point_can_be_traced(name, language):
    game = house_game(name)
    presenter = presenter_for(game, language, NAMES)
    for match in moments(name, 6):
        for view in (match.view(None), match.view(0)):
            for seat, score in enumerate(game.scores(view.known)):
                items = presenter.score_items(view, seat)
                assert set(items) <= set(score.lines)
                sums = {line: sum(item.points for item in items.get(line, ())) for line in score.lines}
                assert sums == score.lines
                assert all(item.what for line in items.values() for item in line)
            if rival := presenter.rival_score(view):
                assert all(presenter.words(f"score-{line}") for line in rival.items)


@every_game
def test_a_tie_names_its_tie_break(name):
    game, ties = house_game(name), 0
    presenter = presenter_for(game, "en", NAMES)
    for seed in range(200):
        *_, (match, _, _) = random_play(game, 4, {}, seed)
        totals = [score.total for score in game.scores(match.state)]
        tied = len(set(totals)) < len(totals)
        assert bool(presenter.tie_break(match.view(None))) == tied, totals
        ties += tied
        if ties == 2:
            return
    pytest.fail("no game ended in a tie")


def tutorial_decisions(game, seed):
    """The learner's decisions against an easy computer. Odd seeds learn by pressing at random."""
    match, _ = Match.start(game, 2, {}, seed)
    rng, player = random.Random(seed), ComputerPlayer(game, "easy", seed)
    while not match.over:
        seat = match.waiting[0]
        if seat == 0:
            yield match
        at_random = seat == 0 and seed % 2
        option = rng.choice(match.options(seat)) if at_random else player.choose(match.view(seat))[0]
        match.apply(seat, option, hold_turn=seat == 0)


def untaught(text, hooks, told):
    known = {term for lesson in told for term in hooks.TAUGHT.get(lesson, ())}
    unknown = {term for terms in hooks.TAUGHT.values() for term in terms} - known
    words = {term for term in unknown if not signs_in(term) and re.search(rf"(?i)\b(?:{term})", text)}
    return words | signs_in(text) - signs_in(" ".join([*known, *hooks.PLAIN]))


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(n, marks=pytest.mark.long) for n in range(2, 12))])
@every_game
def test_a_tutorial_explains_each_word_and_sign_before_it_uses_it(name, seed):
    hooks, game = probe(name), house_game(name)
    presenter, told = presenter_for(game, "en", NAMES), []
    assert all(presenter.words(f"lesson-{lesson}", **presenter.rule_values()) for lesson in hooks.TAUGHT)
    for match in tutorial_decisions(game, seed):
        for lesson in presenter.lessons(match.view(0), match.decision(0)):
            if lesson not in told:
                told.append(lesson)
                assert (
                    untaught(presenter.words(f"lesson-{lesson}", **presenter.rule_values()), hooks, told)
                    == set()
                ), lesson
        prompt, choices = asked(presenter, match, 0)
        said = [prompt.title, prompt.help]
        said += [f"{c.emoji} {c.label} {c.detail} {c.warning} {c.menu}" for c in choices if not c.hidden]
        assert untaught("\n".join(said), hooks, told) == set(), (said, told)
    assert {
        line for line in game.scores(match.state)[0].lines if hooks.SCORING.get(line) not in told
    } == set()


@every_game
def test_a_lesson_stands_under_a_picture_that_the_table_may_show(name):
    presenter = presenter_for(house_game(name), "en", NAMES)
    for match, seat in decisions(name, 9):
        view = match.view(None)
        shown = {
            presenter.lesson_page(view, key)
            for key in presenter.lessons(match.view(seat), match.decision(seat))
        }
        assert shown - {None} <= {page.key for page in presenter.pages(view)}
