## What a locked phone shows, after the game's name

alert-turn = it is your turn.
alert-reminder = it is still your turn.
alert-unfinished = your turn is not finished yet.
alert-nudge = the others are waiting for you.
alert-proposal = the others need your answer.
alert-warning = your time is nearly up.
alert-invited = a seat is reserved for you.
alert-idle = make a move, or the game will be put away.
alert-hand = here is your hand.
alert-by-dm = I cannot write in the channel, so you can play on here.
alert-over = the game is over.

notice-turn = It is your turn in { $game }.
note-vanished = The table is closed, because its channel is gone.

## Places that refuse

private-thread = I am not a member of this private thread. Mention me in it once, and I can post the board and reminders here.
thread-locked = This thread is locked. The game goes on, but reminders and computer turns come by DM until a moderator unlocks it.
blocked-by-automod = This server's AutoMod blocked the table message, perhaps for a word in a name. A server manager can exempt my role from the rule.

## Direct messages

dms-closed = I cannot send you DMs, so you are pinged in the channel, and My hand shows your hand. To get DMs, allow them in this server's Privacy Settings.
dms-still-closed = Discord still refuses my DMs to you. Allow direct messages in this server's Privacy Settings, and check that you have not blocked me.
dms-try-again = Try DMs again
dms-test = Tableside: my DMs reach you now.
dms-open = That worked. Your hands come by DM again.
dms-turned-off = You have turned DMs off. /settings turns them on again.
settings-dms-on = DMs: on
settings-dms-off = DMs: off. Alerts come in the channel.
settings-dms-refused = DMs: on, but Discord refused my last one.
help-stored = I store your id, name, settings, moves and results, and cannot read chat. /forget-me deletes you from all of it.
