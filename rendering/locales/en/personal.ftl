## /help

help-title = Board games, played right here
help-game = { $least } to { $most } players · /{ $command } new opens a table · /{ $command } tutorial teaches you
help =
    Open a table, let friends press Join or add a computer player, and press Start. From then on you only press buttons: I know the rules, offer what is legal and keep the score.
    🖐️ My hand opens your private panel, 🔍 Look shows any part of the board, and 🏷️ What is this? explains any piece or sign. ↩️ Undo takes a step back, unless it was marked 🔒.
    /table show posts the board again, /games lists your tables, and /settings sets your pings, quiet hours and text mode.
    /tables lists this server's tables, and /seek finds you opponents. /league holds rounds of games with standings.
    🧠 After a game, Review shows where it turned and lets you try a turn again. To practise alone, use new or tutorial in a DM with me.
unofficial = This bot is unofficial. The card and tile values are our own, not the publishers'.

## /games

games-title = Your tables
games-your-turn = Your turn
games-asked = Your answer is needed
games-invited = A seat is reserved for you
games-lobby = In the lobby
games-away = The computer is playing for you

## /settings

settings-title = Your settings
    .help = To change one, give it as an option of /settings.
settings-ping = Alerts: { $style }
settings-reminders = First reminder: { $when }
settings-zone = Time zone: { $zone }, where it is { $time } now
settings-quiet = Quiet hours: { $start } to { $end }
settings-no-quiet = Quiet hours: none
settings-text-on = Text mode: on. The table message keeps its picture, so play from My hand
settings-text-off = Text mode: off
ping-channel = a ping in the channel
ping-dm = a direct message
ping-none = none
reminders-pace = as the table's pace says
reminders-0 = never
reminders-5 = after 5 minutes
reminders-15 = after 15 minutes
reminders-60 = after 1 hour
reminders-240 = after 4 hours
reminders-720 = after 12 hours
reminders-1440 = after 1 day
reminders-2880 = after 2 days

## /stats and /leaderboard

stats-title = { $name } on this server
stats-line = Played { $played }, won { $won }.
stats-rating = Rating { $rating } (rated games: { $games }).
stats-unrated = No rated games yet.
leader-line = { $place }. { $name }: { $rating } (games: { $games })
leaders-none = No rated games yet.
leaders-note = Only rated games count. A rating is provisional, and listed after the others, until it rests on five games.

## /forget-me

forget-warning = This deletes your name, settings, results, ratings and reviews on every server, and your practice games. It cannot be undone. The computer takes your seat in open games, and other people's games stay whole. Messages already in Discord may still show your name. A server's bar on you stays, without your name.
forget-confirm = Forget me
forgotten-now = You are forgotten.
