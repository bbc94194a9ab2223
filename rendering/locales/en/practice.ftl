## Practice in a DM

practice = Practice
    .more = /table end ends the game, and /table show posts it again.
practice-open = This is a practice game against the computer. It is never rated, and nobody else sees it.
practice-lobby = For { $least } to { $most } players. Add computer players, and press Start.
practice-seats = Add a computer player…
practice-occupied = You have a game of { $game } under way here.
practice-go-on = Go on with it
practice-afresh = End it and begin anew
practice-ended = The earlier game is ended.
practice-not-shown = That is saved, but Discord did not take the message. /games leads back to the game.
refused-practice-alone = In a DM you play against the computer. To play with people, open a table in a server's channel.

## Try again

practice-second-try = Second try
    .go-on = Go on with the second try
note-second-try-over = This second try is over.
note-second-try = 🔁 You have this turn again, with all that you had not seen shuffled anew.
second-try-comparing = Comparing your turn with the one in the game…
second-try-not-compared = This turn could not be compared.
second-try-play-on = Play on
    .over = See the result
ask-second-try = Give up your other second try?
    .after = You can have one at a time, and you have played on in the last.
