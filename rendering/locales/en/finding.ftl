## /tables

name-tables = tables
command-tables = This server's lobbies and games, and who is looking for one
tables-title = Tables on this server
tables-none = No table is open in the channels that you can see.
tables-help = /seek finds others who want the same game.
tables-seats = { $taken } of { $seats } seats
tables-playing = being played
tables-paused = paused
tables-rated = rated
tables-invitation-only = by invitation
tables-back = Back
tables-more = More tables
joined = You have a seat:
seekers = Looking for a game
and-more = and { $count } more

## /seek

name-seek = seek
name-or_game = or_game
name-players = players
command-seek = Look for a game. I open a table when enough others want the same
    .game = The game you want. Leave it out for any
    .or_game = Another game that would do as well
    .pace = Live is one sitting, and relaxed takes days
    .players = How many play, you included. Leave it out for any number
seeking = You are looking for a game
    .until = When enough others match, I open a table and ping you. Your search ends { $when }.
seek-no-room = Enough others match, but the channel has a table and I cannot open a thread there. Use /seek again in a free channel. Your search ends { $when }.
seek-any-game = any game
seek-any-number = any number of players
seek-players = { $count } players
seek-lobbies = Or take a seat now
seek-found = Enough players match. Press Join at your table:
seek-stop = Stop looking
seek-stopped = You are no longer looking for a game.
seek-over = Your search had already ended. /games lists your tables.
refused-seek-withdrawn = Somebody has just stopped looking, so no table was opened. Your search goes on.

## After a turn

next-game = Next game
    .waiting = { $count ->
        [one] Another table is waiting for you:
       *[other] { $count } other tables are waiting for you. First:
    }
