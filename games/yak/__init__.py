"""Yak: buy stones from passing carts and build the most valuable tower."""

from games.yak.ai.baseline.player import BaselineStrategy
from games.yak.ai.hints import YakAdviser
from games.yak.ai.player import YakStrategy
from games.yak.game import Yak

GAME = Yak
STRATEGY = YakStrategy
ADVISER = YakAdviser
BASELINE = BaselineStrategy
COMPLEXITY = 1
BASE_EDITION = 2
