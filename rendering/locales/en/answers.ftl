## Done

done = Done.
asked-the-others = The request is on the table message, waiting for an answer.
vote-counted = Your answer is counted.
nudged = The nudge is on its way.
nudged-later = They are in their quiet hours or on holiday, and will be reminded afterwards.
seat-kept = The computer plays for you now. /table reclaim gives you the seat back.
board-below = I am posting the board again below.
exported-earlier = This is the last game that ended in this channel.
discarded = The damaged game is closed, and this channel is free for a new one.

## Failures

unexpected = Something went wrong on my side, and it has been logged. The game is as it was before you pressed.
not-saved = That was not taken, because I could not write to my database. The game is as it was. Try again, and tell the bot's host if it goes on.
not-saved-busy = That was not taken, because my database is busy. The game is as it was. Please try again.
not-sent = Discord did not take my answer. Please try again.
saved-not-shown = That is saved, but I could not update the table message. I will keep trying, and /table show or /table hand brings the present state.
missing-permissions = I lack a permission in this channel: { $names }. The game goes on, but reminders and computer turns may not show until a server manager grants it.
cannot-post = Discord does not let me post in this channel. The game goes on, but a server manager should check my permissions View Channel, Send Messages and Attach Files.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-attach-files = Attach Files

## Refusals

refused-stale = That control was for an earlier moment, so nothing changed. Here is the game as it stands.
refused-not-your-turn = That is another player's decision. My hand shows your own side of the table.
refused-no-decision = You have nothing to decide at the moment.
refused-already-chosen = You have already chosen that.
refused-nothing-to-undo = There is nothing to undo: the turn has just begun, or something hidden has been revealed.
refused-spectator = You have no seat at this table. You can still use Look and /table log.
refused-unknown-control = I do not recognise that control, so nothing changed. /table show posts the board again.
refused-unknown-table = That control belongs to no table that you can reach from here.
refused-no-table = There is no table in this channel. /help tells how to open one.
refused-servers-only = Tables are opened in a server's channels.
refused-damaged = This channel's saved game is damaged and cannot be read. A player or a server manager can go back to its last good turn with /table recover, or close it with /table end.
refused-occupied = This channel already has an open table. Its players can close it with /table end.
refused-not-started = The game has not started yet.
refused-never-started = That game was never started, so there is nothing to show.
refused-started = The game has already started.
refused-over = That game is over.
refused-paused = The game is paused. Any player can press Resume.
refused-not-paused = The game is not paused.
refused-full = All { $seats } seats are taken.
refused-already-seated = You already have a seat at this table.
refused-seat-gone = That seat is already free.
refused-too-few = This game needs at least { $seats } players. Wait for somebody to join, or add a computer player.
refused-reserved = A seat is still reserved for { $names }. Wait for them to join, or free the seat.
refused-not-a-player = { $name } is a bot or is not in this server, and cannot take a seat.
refused-unknown-set = No component set called “{ $name }” is installed. Pick one from the list.
refused-unknown-topic = There is no topic “{ $name }”. Did you mean “{ $nearest }”?
refused-unknown-card = There is no component “{ $name }”. Did you mean “{ $nearest }”?
refused-unknown-zone = I do not know the time zone “{ $name }”. Did you mean “{ $nearest }”?
refused-no-threads-here = Threads cannot be opened here. Use another channel.
refused-no-threads-for-you = You need the permission Create Public Threads for that. Use another channel.
refused-no-thread-permission = I lack the permission Create Public Threads in this channel.
refused-hints-off = Hints are turned off at this table.
refused-nobody-to-nudge = The table is not waiting for anybody else.
refused-nudge-too-soon = They have just been nudged. You can nudge again in { $minutes } min.
refused-last-human = You are the only person at this table. Pause it, or close it with /table end.
refused-no-seat-kept = The computer is not keeping a seat for you at this table.
refused-successor-seated = { $name } already has another seat at this table.
refused-successor-knows = { $name } has held another seat in this game, and knows its secrets.
refused-not-overdue = Only a player who is past the table's time limit, or has left the server, can be replaced.
refused-no-turn-to-take-back = You have no finished turn to take back. During a turn, use Undo.
refused-already-proposed = That has already been asked, and is waiting for answers.
refused-proposal-closed = That request is no longer open.
refused-voted = You have already answered.
refused-not-a-voter = That question is for other people.
refused-still-secret = That is available once the game is over, when no secret matters any more.
refused-no-games = You have no open tables here. /help tells how to open one.
refused-no-record = { $name } has not finished a game on this server yet.
refused-busy = I am too busy at the moment, so that was not taken. Please try again in a few seconds.
refused-too-fast = I am still working on your last presses, so this one was not taken.
refused-too-often = That takes a lot of work, so please wait { $seconds } s before asking again.
refused-replay-busy = I am drawing another replay. Please try again in a few seconds.
refused-person-limit = One person can sit at { $tables } open tables at most. /games lists yours.
refused-server-limit = A server can have { $tables } open tables at most. Finish or end one first.
