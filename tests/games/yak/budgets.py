"""What the shared tests and benchmarks hold this game to."""

TAPS_A_TURN = 6
# A random game's time, as a multiple of the rival engine's.
GAME_TIME_RATIO = 0.5
