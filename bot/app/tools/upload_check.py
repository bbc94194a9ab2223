"""The check of a set that was uploaded in Discord: a shorter `components check`, run in a capped worker."""

from bot.app.tools.series import Series
from bot.app.tools.trials import Unplayable, trial_series, try_cards, try_game
from bot.tables.set_checker import CheckRequest, CheckResult, SetReport
from games.core import Wording
from games.registry import AnyGame, dump_components, game_class, stored_game
from games.sets import SetRefused, examine_set
from rendering.proof import proof_sheets, proof_text
from rendering.registry import presenter_for
from rendering.set_checks import ours_lines, refusal_lines
from rendering.words import Words

# In `trial_series`, an easy game and a random one.
_TRIALS = (1, 2)
_MAX_UNREADABLE = 30


def _proof(game: AnyGame, request: CheckRequest) -> list[bytes]:
    presenter = presenter_for(game, request.language)
    return [proof_text(presenter).encode()] if request.as_text else proof_sheets(presenter, request.name)


def _try(game: AnyGame, language: str) -> list[str]:
    faults = try_cards(Series.of(game, (), {}, 0, 1), language)
    for players in game.player_counts:
        for index in _TRIALS:
            drawn = (players, index) == (game.player_counts[-1], _TRIALS[0])
            faults += try_game(trial_series(game, players, index), language, drawn=drawn)
    return sorted(set(map(Words(language).say, faults)))[:_MAX_UNREADABLE]


def check_upload(request: CheckRequest) -> CheckResult:
    if request.file is None:
        return CheckResult(proof=_proof(stored_game(request.game, request.components), request))
    try:
        game, base, ours = examine_set(game_class(request.game), request.file)
    except SetRefused as refusal:
        return CheckResult(refusal_lines(refusal, request.game, request.language))
    try:
        played, misfits = len(_TRIALS) * len(game.player_counts), _try(game, request.language)
        report = SetReport(played, base, ours_lines(ours, request.language), misfits)
        return CheckResult((), dump_components(game), report, _proof(game, request))
    except MemoryError:
        raise
    except Exception as error:
        cause = error.cause if isinstance(error, Unplayable) else f"{error!r:.500}"
        return CheckResult([Words(request.language).say(Wording("trial-failed", cause=cause))])
