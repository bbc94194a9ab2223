"""Pictures of a whole game, made from its stored history."""
