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
command-server-void = Take a result out of the records, and work the ratings out again
    .player = Only this member's games
void-title = Void a result
    .menu = Choose the game…
void-question = Void this result?
    .rated = Its players' ratings are worked out again without it, and so are those of everyone whom they have affected since.
    .casual = It leaves its players' records. It was not rated, so no rating changes.
    .final = This cannot be undone, and is recorded under your name.
    .yes = Void it
void-done = The result is voided.
    .rated = The result is voided, and the ratings have been worked out again.
act-void = { $name } voided the result of table { $table } ({ $game }) in
name-void = void
