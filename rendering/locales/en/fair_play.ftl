## Rated and casual

option-rated = Rated
    .help = Whether the result changes ratings. It can only if every seat is a person
option-rated-on = on
option-rated-off = off
name-rated = rated
rated = rated
casual = casual
lobby-rated = Rated: whoever leaves is placed last
lobby-casual = Casual: no rating changes
rating-now = rating { $rating } ({ $change })
provisional-note = A rating with ? is provisional: it rests on fewer than five games.
stats-scores = Best score { $best }, average { $mean }.
stats-provisional = Rating { $rating } (rated games: { $games }), provisional.
leader-provisional = { $place }. { $name }: { $rating } (games: { $games }, provisional)
note-unrated = ⚖️ The game is now unrated.
proposal-hint = { $name } asks to allow hints for everyone.
note-proposed-hint = 🗳️ { $name } asked to allow hints.
note-hints-agreed = 💡 The players agreed to allow hints.
consent-everyone = with everyone's consent
consent-present = with the consent of those still at the table
consent-nobody = with nobody else there to ask

## What it costs

price-unrated = The game would become unrated for everyone.
price-stays-rated = The game stays rated, because somebody has already been placed last.
price-replace = The game is rated, so the absent player is placed last.
price-hand-over = The game is rated: whoever leaves is placed last, and their successor plays unrated.
price-end = There will be no result.
price-end-rated = It is rated all the same: those who stayed share first place, above those who left.
price-rated = This game is rated. You will be placed last, whatever the seat scores.
price-casual = You will be placed last. No rating changes.
price-none = The others gave up before you, so the win is still yours.
stays-last = You can play on, but you stay placed last.

## Asking first

cancel = Cancel
nothing-changed = Nothing has changed.
ask-ends-game = No other person is playing, so this ends the game.
ask-leave = Leave your seat to the computer?
    .after = You can come back with /table reclaim. The computer's moves stand.
    .yes = Leave my seat
ask-hand-over = Offer your seat to { $name }?
    .after = Once they accept, you cannot take it back.
    .yes = Offer my seat
ask-resign = Resign this game?
    .after = The computer plays your seat on, and you cannot come back.
ask-take-back = Take back your last turn?
    .after = Everything played since is lost too.
    .yes = Take it back
ask-take-win = Take the win now?
    .after = The game ends here. The win is yours just the same if you play on.
ask-hint = Ask the others to allow hints?
    .after = This game is rated, so a hint needs everyone's consent.
    .yes = Ask them
ask-end = End this game for everyone?
    .after = The players are not asked, and it cannot be undone.
    .yes = End the game

## Giving up

command-resign = Give up the game and take last place. The computer plays your seat on
name-resign = resign
resign = Resign
resigned = You have resigned.
take-win = Take the win
rematch-joined = You have your seat at the rematch.
forfeit-resigned = resigned
forfeit-left = left
forfeit-handed-over = handed over
forfeit-replaced = replaced
forfeit-timed-out = out of time
forfeit-gone = left the server
partly-played-by = partly played by { $names }
note-resigned = 🏳️ { $name } resigned, and left the { $seat } seat to the computer.
note-timed-out = ⌛ { $name } ran out of time, and the { $seat } seat went to the computer.
note-gone = 🚪 { $name } had left the server, and the { $seat } seat went to { $other }.
note-not-a-member = 🚪 { $name } is no longer on this server. /table replace fills the seat at once.
note-last-remaining = 🏆 { $name } is the last one left, and may take the win or play on.
note-took-win = 🏆 { $name } took the win.
note-decided = 🏁 Nobody is playing on, so the game ends here.
refused-not-last-remaining = Only the last person left can take the win, when all the others have given up.
refused-seat-kept = The computer is playing your seat, and keeping it for you.
refused-successor-gone = That member is no longer on this server.

## Clocks

option-limit-bank-live = bank of 20 min, +2 min a turn, up to 30 min
option-limit-bank-fast = bank of 1 day, +4 hours a turn, up to 2 days
option-limit-bank-slow = bank of 3 days, +1 day a turn, up to 7 days
option-timeout = Out of time
    .help = Whether the others vote on the seat, or the computer takes it after one warning
option-timeout-vote = the others vote
option-timeout-stand-in = the computer stands in
name-timeout = timeout
time-days = { $count } d
time-hours = { $count } h
time-minutes = { $count } min
clock-stopped = clock stopped
clock-ran-out = time ran out { $when }
clock-gone = left the server
notice-deadline = Your time runs out { $when }.
notice-warning = Your time in { $game } is nearly up.
notice-stand-in = Unless you finish your turn, the computer takes your seat { $when }.
notice-stand-in-rated = Unless you finish your turn, the computer takes your seat { $when }, and you are placed last.
notice-invited = A seat in { $game } is reserved for you.

## Pauses and holidays

game-paused = The game is paused
pause-ends = resumes { $when }
paused-briefly = The game is paused for a short while, and for longer if the others agree.
pause-needs-consent = You have used up your own pause time in this game, so it pauses only once all the others agree.
proposal-pause = { $name } asks for a pause that lasts until somebody resumes.
note-proposed-pause = 🗳️ { $name } asked for a pause.
note-pause-agreed = ⏸️ The players agreed to pause until somebody resumes.
note-pause-over = ▶️ The pause is over.
name-holiday = holiday
on-holiday = { $name } is on holiday until { $when }
settings-holiday = Holiday: until { $when }. Your clocks stand still, except at live tables. Days left: { $days } of { $allowance } a year
settings-no-holiday = Holiday: none. Days left: { $days } of { $allowance } a year
refused-holiday-too-long = That is more holiday than you have, so nothing changed. Days left: { $days } of { $allowance } in any 365.

## Closed votes

vote-carried = This request was agreed.
vote-declined = This request was declined.
vote-lapsed = This request has lapsed, because things have changed since.
vote-closed = This request is closed.

## Tables that are put away

put-away = Put away
    .help = This channel is free for a new table. The players can bring this game back, here or from /games.
bring-back = Bring back
bring-back-there = Another table is open in that game's channel. To bring yours back in a thread, use /games in
notice-idle = Nobody has touched your game of { $game } for a long time. Unless somebody plays, it is put away { $when }. /games can bring it back.
notice-put-away = Nobody had touched your game of { $game } for a long time, so it has been put away. /games can bring it back.
note-put-away = 📦 Nobody had touched the game for a long time, so it was put away.
note-brought-back = 📦 { $name } brought the game back.
refused-put-away = That game has been put away. Its players can bring it back from /games.
refused-not-put-away = That game is already back on its table.

## Time zones

zone-ambiguous = “{ $name }” can mean several time zones, so yours has not changed yet. Which has your time now?
zone-menu = Choose your time zone…
refused-no-such-zone = I do not know the time zone “{ $name }”, so nothing changed. Try your country, its capital, or an offset such as UTC+2.
refused-bad-offset = “{ $name }” is no offset that a clock has. Give one with its sign, in quarter hours from -12 to +14, such as +5:30.
