## /history

command-history = Finished games, each with its result, replay and export
    .player = Whose games, if not your own
name-history = history
history-title = Games of { $name }
history-button = History
played-place = { $place } of { $seats }
played-solo = solo
played-voided = voided
played-with = with { $names }
open-result = Open a game…
result-title = Result
result-voided = 🚫 A manager has voided this result. It counts for no rating and no record.
export-game = Export
only-visible = Other people's games count only if you can see their channel.
    .incomplete = Other people's games count only if you can see their channel. I have not yet checked every old thread, so asking again may find more.
results-csv = Results as CSV
    .count =
        { $count ->
            [one] The results of one game.
           *[other] The results of { $count } games, the latest first.
        }
    .earlier = Earlier results
refused-no-visible-games = I found no such finished game that you can see.
refused-threads-unchecked = I have not yet checked which old threads you can see. Please ask again.

## /stats and /leaderboard

rating-chart = Rating over time
    .games = Rated games
    .row =
        { $games ->
            [0] At the start: { $rating }
           *[other] After game { $games }: { $rating }
        }
bests = Personal bests
    .score = Highest score: { $value }
    .margin = Widest winning margin: { $value }
    .streak = Most wins in a row: { $value }
    .rating = Highest rating: { $value }
    .menu = Open one of these games…
head-to-head = Head-to-head
    .row = Against { $name }: { $ahead } ahead, { $behind } behind{ $level ->
            [0] { "" }
           *[other] , { $level } level
        }
leader-you = you

## Voiding a result

refused-already-voided = That result has been voided already.
