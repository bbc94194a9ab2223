## Commands

command-league = Rounds of games in this channel, with standings
command-league-new = Open a league in this channel (needs Manage Server)
    .game = The game that is played
    .name = What the league is called
    .pairing = Who plays whom. Swiss unless you choose
    .size = Players at a table. 4 unless you choose
    .rounds = How many rounds. Left out, it suits the number of players
command-league-join = Enter this channel's league, or come back to it
command-league-leave = Withdraw from this channel's league
command-league-start = Pair the first round and open its tables (needs Manage Server)
command-league-standings = The standings, your place and each round's tables
command-league-end = End the league early (needs Manage Server)
command-league-replace = Offer a player's place to somebody else, or remove them (needs Manage Server)
    .player = Whose place it is
    .successor = Who is to take it over. Left out, the player is removed
command-league-correct = Correct a table's result, or rule on a game that is stuck (needs Manage Server)
    .table = The table. Type a player's name to find it
name-league = league
name-standings = standings
name-correct = correct
name-pairing = pairing
name-size = size
name-rounds = rounds
name-join = join
name-start = start

## The league's message

league-default-name = { $game } league
league-system-swiss = Swiss
league-system-everyone = Everyone meets everyone
league-format = { $system } · tables of { $size } · { $rounds ->
        [0] rounds to suit the number of players
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
league-stage-sign-up = Open to join
league-stage-running = Round { $round } of { $rounds }
league-stage-finished = Final standings
league-stage-ended = Ended in round { $round } of { $rounds }
league-stage-cancelled = Called off
league-players = { $count ->
        [0] Nobody has joined yet.
        [one] { $count } player:
       *[other] { $count } players:
    }
league-options = Change an option (organisers)
league-winners = { $count ->
        [one] { $names } wins the league!
       *[other] { $names } share first place!
    }
league-row = { $rank }. { $name }: { $points } ({ $rounds }) · opponents { $opponents } · wins { $wins }
league-column-round = Round
league-column-opponents = Opp.
league-column-points = Points
league-see-text = (name below)
league-sign-playing = to be decided
league-sign-bye = bye
league-sign-forfeit = gave up
league-sign-void = void
league-sign-corrected = corrected
league-sign-out = withdrawn
league-all = All { $count } players
league-my-place = My place
league-tables = Tables
league-standings = Standings
league-changes = Changes
league-as-text = As text
league-as-picture = As a picture
league-page-back = ‹ Page { $page } of { $pages }
league-page-on = Page { $page } of { $pages } ›
league-own-place = You are in place { $rank }, with { $points } points.
league-own-table = Your table:
league-table = Round { $round }, table { $table }
league-round = Round { $round }
league-round-note = Each table in turn order, with the points won.
league-other-round = Another round
league-trouble-permissions = ⚠️ The next table is waiting: I need View Channel, Send Messages, Read Message History and Create Public Threads here.
league-trouble-channel-busy = ⏳ The next table opens when the other game in its channel is over.
league-trouble-server-limit = ⏳ This server has as many open tables as it may. The next one opens when there is room.

league-about = How it works
league-about-swiss = Each round you meet players whose points are close to yours, and nobody twice where that can be avoided.
league-about-everyone = You meet all the others as evenly as the numbers allow.
league-about-rounds = Starting positions are evened out. The next round begins when every table has finished.
league-about-scale = Points by place at a table of { $size }: { $points }
league-about-points = Equal places share their points. A bye is worth a win. Giving up a game scores nothing.
league-about-ties = Ties are broken by your opponents' mean points a game (Opp.), then by outright wins, then by the games among those still level.
league-about-absence = If your time runs out, you score nothing in that game and are withdrawn. /league join brings you back for the next round.

## What everyone is shown

league-change-left = 🚪 { $name } has withdrawn.
league-change-no-show = 🚪 { $name } ran out of time, and is out until they use /league join.
league-change-removed = 🚪 { $by } removed { $name }.
league-change-back = 👋 { $name } is back.
league-change-replaced = 🔁 { $by } replaced { $name } with { $other }.
league-change-corrected = ✏️ { $by } set the result of round { $round }, table { $table }.
league-change-voided = 🚫 { $by } made round { $round }, table { $table } void.
league-change-restored = ✏️ { $by } restored the result of round { $round }, table { $table }, as it was played.
league-change-ended = 🏁 { $by } ended the league.
league-offered = 🔁 { $other } has been offered the place of { $name }, and accepts with /league join.
league-offer = You are offered the place of { $name } in { $league }, with its points. /league join accepts it.
note-league-decided = 🏆 The league has its result, so the game ends here.
note-league-ruled = 🏆 An organiser has set this table's league result, so the game ends here.
note-substituted = 🔁 { $other } has taken over the league place of { $name }, and plays { $seat } from here.
price-league = In this league, whoever leaves a game scores nothing in it.
price-end-league = In the league, those who stayed share the points.
act-league-new = { $name } opened a league of { $game } in
act-league-start = { $name } started the league of { $game } in
act-league-end = { $name } ended the league of { $game } in
act-league-remove = { $name } removed { $member } from the league of { $game } in
act-league-replace = { $name } offered { $member } a player's place in the league of { $game } in
act-league-correct = { $name } set the result of round { $round }, table { $table } of the league of { $game } in

## Answers

league-opened = The league is open to join. Press Start when everyone is in.
league-no-threads = I cannot start threads here, so the tables are played in this channel, one after another.
league-opened-no-threads = { league-opened } { league-no-threads }
league-you-joined = You are in. You will be called to your table when the league starts.
league-you-next-round = You are in, from the next round.
league-you-took-over = The place is yours, with its points and any game that it is still playing.
league-you-left = You have left the league.
league-begun = The league has started.
league-asked = { $name } has been offered the place, and accepts with /league join.
league-corrected = The result is saved, and everyone is shown that you set it.
league-ask-start = Start the league?
    .after = Players: { $players }. Rounds: { $rounds }. The first games begin at once, and their clocks with them.
league-ask-leave = Withdraw from the league?
    .after = You keep your points and are not paired again. A game that you are playing still counts: finish it, or resign there.
    .yes = Withdraw
league-ask-remove = Remove { $name } from the league?
    .after = They are not paired again, and cannot rejoin by themselves. A game that they are playing still counts.
    .yes = Remove
league-ask-end = End the league?
    .after = The standings become final. Games under way can be played on, and no longer count for the league.
    .unplayed = It has not started, so it is called off.
    .damaged = Its record is damaged, and will be deleted. Its games can be played on.
    .yes = End the league
league-place = place { $place }
league-gave-up = gave up
league-place-now = { $name }: { $place }, { $points } points
league-correct-help = Choose each player's place, and save. Places may be shared. A void game scores nothing for anybody.
league-correct-ratings = Ratings stay as they are, and so do rounds that have been paired since.
league-correct-running = This game is not over. Saving ends it.
league-correct-save = Save the result
league-correct-void = Make it void

refused-no-league = There is no league in this channel. Somebody with Manage Server opens one with /league new.
refused-league-here = This channel has a league already. Use another channel, or end it with /league end.
refused-league-limit = A server can have { $most } leagues at a time.
refused-league-damaged = This league's record is damaged. The host can restore a backup, or an organiser can use /league end.
refused-league-over = This league is over.
refused-league-started = This league has already started.
refused-league-too-few = A league needs at least two players.
refused-league-joined = You are already in this league.
refused-league-removed = An organiser has removed you from this league.
refused-league-last-round = The last round has been paired, so there is nothing left to join.
refused-league-full = This league is full, with { $most } players.
refused-league-not-in = You are not in this league.
refused-league-no-such-player = That does not name one player of this league. Pick one of the suggestions.
refused-league-no-such-table = That does not name one table of this league. Pick one of the suggestions.
refused-league-successor-in = { $name } already has a place in this league.
refused-league-successor-barred = { $name } is barred from tables on this server.
refused-league-table-changed = That table's players have changed. Use /league correct again.
refused-league-same-result = That is the result already.
