"""Importing this loads the bot and draws some boards, so that a fork of the process starts in no time."""

import gc
import os
import signal
import sys

from bot.app import serve  # noqa: F401
from bot.app.cli import main
from games.registry import game_names, house_game
from rendering.presenter import Focus
from rendering.registry import presenter_for
from rendering.words import LANGUAGES, Words
from tests.loopback.redirected import redirect
from tests.loopback.seeding import NAMES
from tests.support.playing import open_decisions


def _draw_boards():
    for name in game_names():
        for language in LANGUAGES:
            Words(language, name)("game-name")
            Words(language)("done")
        game = house_game(name)
        presenter = presenter_for(game, "en", NAMES)
        for match in open_decisions(game, 4, 0)[::10]:
            view, seat = match.view(None), match.waiting[0]
            focus = Focus(seat, game.decision(view.known, seat))
            presenter.draw(view, presenter.table_page(view, focus), focus).png()


def run_bot(port, folder, environment, output):
    """`tableside run` on one core, where it draws for itself and so has the use of the warm caches."""
    os.sched_setaffinity(0, [sorted(cores := os.sched_getaffinity(0))[os.getpid() % len(cores)]])
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for stream in (1, 2):
        os.dup2(output.fileno(), stream)
    sys.stdout, sys.stderr = os.fdopen(1, "w", closefd=False), os.fdopen(2, "w", 1, closefd=False)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    redirect(port)
    sys.argv = ["tableside", "run"]
    main()


_draw_boards()
gc.freeze()
