## Seats

the-computer = the computer
forgotten = A former player
computer-easy = Easy bot
    .help = Plays with purpose, and forgives mistakes
computer-normal = Normal bot
    .help = Looks one turn ahead
computer-hard = Hard bot
    .help = Plays its best moves on before it chooses
computer-random = Random bot
    .help = Picks any legal move

## The lobby

seat-free = free seat
seat-reserved = reserved: press Join to take it
lobby-needs =
    { $count ->
        [one] Needs { $count } more player.
       *[other] Needs { $count } more players.
    }
lobby-help = For { $least } to { $most } players. Press Join, or add a computer player. Anyone seated can press Start.
join = Join
leave = Leave
start = Start
seats-menu = Add a computer player, or act as host…
options-menu = Change a table option…
add-computer = Add: { $name }
free-seat = Remove: { $name }
lobby-open = Your lobby is open. Others can press Join, or you can add a computer player.
tutorial-open = Your guided game against an easy computer player has begun. Each new idea is marked 🎓 when it first comes up. Try things freely: Undo takes a step back, and Why not? explains what is missing.
open-thread = Open mine in a thread
thread-open = Your table is open in
house-set = house set

option-pace = Pace
    .help = Live reminds after 5 minutes, and relaxed after 12 hours
option-pace-relaxed = relaxed
option-pace-live = live
option-limit = Time limit
    .help = Time for each turn, or a bank for the game. By pace: 15 minutes live, 3 days relaxed
option-limit-pace = by pace
option-limit-hour = 1 hour
option-limit-day = 1 day
option-limit-week = 1 week
option-hints = Hints
    .help = A private suggestion on request. At a rated table, all must agree to play unrated
option-hints-on = on
option-hints-off = off
option-language = Language
    .help = For the table message. Private replies are in each reader's own language
option-language-en = English
option-language-de = Deutsch
option-language-es = Español
option-display = Board
    .help = Text tells everything in the pictures, for screen readers
option-display-pictures = pictures
option-display-text = text
option-components = Components
    .help = The house set, or a set from this server or the bot's host

## The table message and the panel

to-play = To play:
thinking = Thinking:
waiting-for = Waiting for:
have-chosen =
    { $count ->
        [one] { $names } has chosen.
       *[other] { $names } have chosen.
    }
paused = The game is paused.
closed = Closed
game-over = Game over
earlier-lines =
    { $count ->
        [one] One earlier line is in /table log.
       *[other] { $count } earlier lines are in /table log.
    }
unfinished = This turn is not finished yet.
lock-note = A choice marked 🔒 cannot be undone.
    .all = 🔒 This choice cannot be undone.
choose-among = Choose one of { $count }…
choose-between = Options { $first } to { $last }…
more-options = More options ({ $page }/{ $pages })
chosen = You chose { $choice }. Only you can see this, and you can change it until everyone has chosen.
chosen-final = You chose { $choice }.
undo = Undo
restart-turn = Restart turn
why-not = Why not?
hint = Hint
my-hand = My hand
look = Look
look-menu = Another picture…
refresh = Refresh
more = More…
    .help = /table leave can give your seat to another member, /table end ends the game, and /settings changes your pings.
rules = Rules
log = Log
nudge = Nudge
pause = Pause
resume = Resume
take-back = Take back my last turn
replace = Replace the absent player
step-away = Let the computer play for me
reclaim = Take my seat back
to-the-table = Go to the table
since-last-turn = Since your last turn
score-now =
    { $count ->
        [one] If the game ended now, you would have { $count } point.
       *[other] If the game ended now, you would have { $count } points.
    }
not-up = It is not your turn. This panel changes when it is.
panel-blank = You no longer hold this seat.
queue-menu = Queue a move for later…
queued = Queued: { $moves }
    .help = It stays secret, is played for you when its time comes, and is cancelled if the situation changes.
unqueue = Clear my queued moves
why-not-title = Not on offer now
why-not-nothing = No rule stands in your way here: all that is not taken is on offer.
play-hint = Play it
rules-menu = Another topic…
log-page = Log { $page }/{ $pages }
page-first = First
page-earlier = Earlier
page-later = Later
page-last = Last

## The end

winners =
    { $count ->
        [one] { $names } wins!
       *[other] { $names } share the win!
    }
no-winner = No win this time.
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
rematch = Rematch
chart = Standings
replay = Replay
    .alt = An animation of the board through all { $count } turns.
replay-drawing = Drawing the replay. This takes a few seconds.
step-through = Step through

## Consent

agree = Agree
decline = Decline
proposal-end = { $name } asks to end the game.
proposal-take-back = { $name } asks to take back their last turn, and everything played since.
proposal-hand-over = { $name } offers their seat to { $other }.
proposal-replace = { $holder } is past the time limit. { $name } asks to give the seat to { $other }.
proposal-crosses-reveal = Something hidden has been revealed since then, and cannot be unseen.
proposal-waiting = Still to answer: { $names }.

## Reminders

notice-reminder = It is your turn in { $game }.
notice-unfinished = Your turn in { $game } is not finished yet.
notice-nudge = The others are waiting for you in { $game }.
notice-overdue = The time limit has passed, so the others may vote on this seat with /table replace.

## The table's own lines in the log

note-started = 🎲 { $name } started the game.
note-deserted = Everyone has left.
note-expired = This lobby has expired, because the game was never started.
note-ended = 🛑 The players ended the game.
note-ended-by = 🛑 { $name } ended the game.
note-paused = ⏸️ { $name } paused the game.
note-resumed = ▶️ { $name } resumed the game.
note-empty = ⏸️ Only computers are left, so the game is paused until somebody returns with /table reclaim.
note-left = 🤖 { $name } left the { $seat } seat to the computer.
note-returned = 🪑 { $other } took the { $seat } seat back from the computer.
note-handed-over = 🪑 { $name } handed the { $seat } seat to { $other }.
note-replaced = ⌛ { $name } was past the time limit, and the { $seat } seat went to { $other }.
note-proposed-end = 🗳️ { $name } asked to end the game.
note-proposed-take-back = 🗳️ { $name } asked to take back a turn.
note-proposed-hand-over = 🗳️ { $name } offered the { $seat } seat to somebody else.
note-proposed-replace = 🗳️ { $name } asked to replace the player in the { $seat } seat.
note-declined = 🗳️ { $name } said no, and the request is closed.
note-lapsed = 🗳️ The request by { $name } has lapsed, because things have changed since.
note-took-back = ⏪ { $name } took back their last turn, { $consent }.
note-took-back-reveal = ⏪ { $name } took back their last turn across a reveal, { $consent }.
note-hinted = 💡 { $name } took a hint, so this game is unrated.
note-plan-played = ⏭️ { $name } had a move queued.
note-plan-cancelled = ⏭️ Your queued move was cancelled. { $reason }
cancelled-take-back = A turn was taken back.
