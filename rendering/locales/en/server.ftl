## /server

command-server = Choose where and how tables open on this server, and keep order
refused-managers-only = That is for members who have the permission Manage Server.
refused-barred = This server's managers have barred you from its tables.

## The record of acts

command-server-log = What managers have changed here, and who did it
acts-title = Who did what
acts-none = Nothing has been recorded.
hidden-channel = a channel that you cannot see

act-channel-added = { $name } let tables open in:
act-channel-removed = { $name } took a channel off the list for tables:
act-all-channels = { $name } let tables open in every channel.
act-threads-on = { $name } gave each new table a thread.
act-threads-off = { $name } let tables open without a thread.
act-default = { $name } set a default. { $option }
act-defaults-reset = { $name } reset the default options.
act-role = { $name } chose the role to call: { $role }
act-no-role = { $name } turned off calling a role.
act-barred = { $name } barred { $member }.
act-unbarred = { $name } lifted the bar on { $member }.
act-ended = { $name } ended a stalled game of { $game } in:
act-discarded = { $name } closed a damaged game in:

## Settings

name-server = server
name-channel = channel
name-allow = allow
name-threads = threads
name-on = on
name-defaults = defaults
name-role = role
command-server-show = This server's settings for tables
command-server-channel = List a channel for tables. With none listed, they open anywhere
    .channel = The channel, with its threads
    .allow = False takes it off the list
command-server-threads = Give each new table a thread of its own
    .on = Whether each table gets a thread
command-server-defaults = The options that new lobbies begin with
command-server-role = The role that a lobby may call for players
    .role = Leave it out for none
server-title = This server's settings
server-back = All settings
server-channels = Channels
    .command = /server channel
    .all = Tables open in any channel.
    .hidden = hidden from you: { $count }
    .reset = Allow every channel
server-threads = Threads
    .command = /server threads
    .on = Each table gets a thread.
    .off = Only when a channel is taken.
    .lacking = Where I lack Create Public Threads or Send Messages in Threads, tables open in the channel itself.
server-defaults = Default options
    .command = /server defaults
    .none = The usual ones.
    .shared = Change a default for all games…
    .own = Change one game's default…
    .reset = Reset all
    .help = New lobbies begin with these, and their players can change them. /sets default chooses the components.
server-role = Role to call
    .command = /server role
    .none = None.
server-barred = Barred
    .command = /server bar, /server unbar
    .none = Nobody.
refused-wrong-channel = On this server, tables open in { $channels }.
refused-no-channel-for-you = Tables cannot open in this channel. Ask a server manager where to play.
refused-channel-hidden = You cannot see that channel.
refused-channel-not-listed = That channel is not on the list. To keep tables out of it, list the channels where they may open.
refused-channels-full = The list holds { $most } channels at most.
refused-role-everyone = I never ping everyone. Choose a role that members take to be called.

## Keeping order

name-stalled = stalled
name-bar = bar
name-unbar = unbar
command-server-stalled = The games that nobody is moving, with a way to end them
command-server-bar = Keep a member from taking a seat on this server
    .player = The member
command-server-unbar = Let a barred member play again
stalled-title = Stalled tables
stalled-none = No game has stalled in the channels that you can see.
stalled-since = Last touched { $when }
stalled-damaged = The saved game is damaged.
stalled-end = End
stalled-help = A game has stalled when a player is out of time or has left the server, or nobody has touched it for longer than a turn may take.
barred = { $name } can take no new seat on this server, and has left its lobbies. Games under way go on.
unbarred = { $name } can play again.
refused-already-barred = { $name } is already barred.
refused-not-barred = { $name } is not barred.
refused-not-stalled = That game is not stalled now, so it was left as it is.
refused-own-rated-game = That is a rated game of your own. Another manager can end it, or its players with /table end.
