"""Games with one turn thrown away, by a definition that rests on the rules alone."""

import random
from functools import partial

from games.ai.review.moves import frames_of
from games.ai.search import play_line
from games.ai.selfplay import SelfPlay
from games.core import Match

# The kinds of option that decline what is on offer.
DECLINING = ("end_turn", "pass", "skip")


def _has_settlers(play, seat):
    state = play.match.state
    return state.players[seat].settlers >= 3 and 2 <= state.round <= 5


def _would_score(points, play, seat):
    """Declining leaves the score at least that far below what the seat's own player would have made."""
    game, totals = play.match.game, []
    for decline in (False, True):
        match = play.match.fork()
        for _ in turn_steps(match, play.players[seat], seat, decline):
            pass
        totals.append(game.scores(match.state)[seat].total)
    return totals[0] - totals[1] >= points


# Yak: builds nothing. Settlement: passes at once. Bitoku: makes its move, and skips all that it can.
HAS_MUCH_TO_LOSE = {
    "yak": partial(_would_score, 4),
    "settlement": _has_settlers,
    "bitoku": partial(_would_score, 8),
}


def turn_steps(match, player, seat, decline):
    turn = match.state.turn
    while match.state.turn == turn and (options := match.options(seat)):
        declining = [option for option in options if decline and option.kind in DECLINING]
        line = declining or player.choose(match.view(seat))
        for option in line[:1] if decline else line:
            if match.state.turn != turn or option not in match.options(seat):
                break
            yield match.apply(seat, option)


def game_with_a_blunder(game, players, seed, seat=0):
    """The frames of a game of `normal`, and the index of the one in which the seat declines everything.

    That is its first turn with much to lose after a random number of turns. None if there was no such turn.
    """
    play, planted = SelfPlay(game, ["normal"] * players, {}, seed), []
    match, wait = play.match, random.Random(seed).randrange(2 * players, 14 * players)

    def steps():
        while waiting := match.waiting:
            mover, state = waiting[0], match.state
            due = not planted and mover == seat and state.turn >= wait and not game.simultaneous(state)
            if decline := due and HAS_MUCH_TO_LOSE[game.name](play, seat):
                planted.append(state.turn)
            yield from turn_steps(match, play.players[mover], mover, decline)

    frames = frames_of(match, steps())
    return frames, next((index for index, frame in enumerate(frames) if frame.state.turn in planted), None)


def final_margin(game, state, seat, options, seed):
    """Over the rivals' average, when the options are played in a copy and `normal` plays every seat on."""
    play = SelfPlay(game, ["normal"] * len(game.turn_order(state)), {}, seed)
    play.match = Match(game, game.copy(state))
    play_line(play.match, seat, options)
    totals = [score.total for score in game.scores(play.finish().state)]
    return totals[seat] - (sum(totals) - totals[seat]) / (len(totals) - 1)
