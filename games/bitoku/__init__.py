"""Bitoku, by Germán P. Millán: forest spirits compete for virtue over four years."""

from games.bitoku.ai.baseline import BaselineStrategy
from games.bitoku.ai.hints import BitokuAdviser
from games.bitoku.ai.player import BitokuStrategy
from games.bitoku.game import Bitoku

GAME = Bitoku
STRATEGY = BitokuStrategy
BASELINE = BaselineStrategy
ADVISER = BitokuAdviser
COMPLEXITY = 3
BASE_EDITION = 2
