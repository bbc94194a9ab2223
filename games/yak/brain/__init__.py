"""Yak's computer player: a judge of positions, a planner of the next days, and trials in sampled games."""

from games.yak.brain.thinker import YakStrategy

__all__ = ["YakStrategy"]
