"""Computer players: a search that works for any game, steered by that game's Strategy."""
