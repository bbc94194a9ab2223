from random import Random

import pytest

from bot.leagues import rounds
from bot.leagues.model import Correction, Entrant, League, Pairing
from bot.tables.model import Person
from bot.ui.messages.league import league_words
from bot.ui.messages.league_standings import standings_parts
from rendering.kit.audit import auditing
from rendering.kit.canvas import MAX_HEIGHT
from rendering.standings import ROWS_A_PAGE

NAMES = [
    "Ada",
    "Ben",
    "Cy",
    "Dee",
    "Eve",
    "Maximiliane von Wolkenstein 1234",
    "林檎",
    "Íñigo",
    "Jo 🎲",
    "Kit",
]


def sample_league(game, language, count, size, played, total):
    """With a game of every kind in it."""
    rng = Random(1)
    league = League(
        guild_id=1,
        channel_id=1,
        game=game,
        name="Winter Cup",
        system="swiss",
        size=size,
        round_count=total,
        options={"language": language},
        seed=1,
        threads=True,
        stage="running",
        people=[Person(n + 1, NAMES[n] if n < len(NAMES) else f"Player {n}", language) for n in range(count)],
        entrants=[Entrant(n) for n in range(count)],
    )
    for _ in range(played):
        tables = rounds.plan_rounds(league)[0]
        league.rounds.append(
            [Pairing(t, closed=True, places=rng.sample(range(len(t)), len(t))) for t in tables]
        )
    first, last = league.rounds[0], league.rounds[-1]
    first[0].correction = Correction(0, [*range(len(first[0].players) - 1), None])
    league.entrants[first[0].players[-1]].out = "no-show"
    if played == total:
        league.stage = "finished"
    else:
        first[1].places = last[0].places = None
        last[0].closed = False
    return league


@pytest.mark.parametrize(
    "shape",
    [("yak", "en", 13, 4, 3, 4), ("bitoku", "de", 6, 2, 3, 3), ("settlement", "es", 21, 2, 7, 9)],
    ids=str,
)
def test_the_standings_are_legible_and_the_text_tells_the_same(shape):
    league = sample_league(*shape)
    shown, words = league.standings()[:ROWS_A_PAGE], league_words(league)
    picture, undrawn = standings_parts(league, shown, words, as_text=False)
    with auditing() as faults:
        assert picture.draw().image.height <= MAX_HEIGHT
    assert not faults
    text = standings_parts(league, shown, words, as_text=True)[0].markup
    assert text.splitlines() == picture.alt.splitlines()[: len(shown)]
    assert ("林檎" in undrawn.markup) == ("林檎" in text)
