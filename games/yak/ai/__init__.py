"""Yak's computer player: it evaluates towers, plans the next days, and plays out sampled games."""
