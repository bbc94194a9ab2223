## Tables that the bot has arranged

note-all-seated = 🎲 Everyone is seated, and the game has begun.
note-too-few-left = Too few players are left, so this lobby is closed.

lobby-help-arranged = The game starts by itself once everyone has pressed Join. Leave declines the seat.
seats-menu-arranged = Free a seat that nobody takes…
refused-arranged = This table was arranged as it is, and has no host.
refused-not-your-lobby = This lobby was opened for you and others. Leave gives up your own seat.
refused-needs-company = This table is for at least two people. Wait for somebody to join.

## The host

name-seats = seats
name-private = private
name-player1 = player1
name-invite = invite
option-seats = Seats
    .help = How many play
option-private = Private
    .help = Only those you invite can join, and only you change the options
option-player1 = First seat
    .help = Reserve the first seat for this member, and host without playing
command-invite = Reserve a seat in your lobby for a member
host = host
games-hosting = You are the host
hosted-by = { $name } is the host, and does not play.
invitation-only = By invitation
    .help = By invitation only: the host uses /table invite.
options-locked = The host has locked the options.
seat-free-invited = free seat, by invitation
lobby-help-seats = Seats: { $count }. Once all are taken, anyone seated can press Start.
lobby-help-hosted = Press Join to take your seat. Anyone seated can press Start.
host-seats = Seats: { $count }
    .help = Only the host can start with fewer
host-invited-on = By invitation only
    .help = Nobody joins unless the host invites them
host-invited-off = Open to everyone
    .help = Anybody can take a free seat
host-locked-on = Lock the options
    .help = Only the host changes them
host-locked-off = Unlock the options
    .help = Anyone seated can change them
host-stand = Host without playing
    .help = The host's seat goes to somebody else
host-remove = They can come back only by invitation
invited = A seat is reserved for { $name }.
refused-host-only = Only the host, { $name }, can do that.
refused-invitation-only = This table is by invitation only. /tables lists the open ones.
refused-removed = The host has removed you from this lobby. Only an invitation lets you in again.
refused-seat-count = With those who already have a seat, this table can have { $least } to { $most } seats.
refused-seats-free = A seat is still free. Only the host, { $name }, can start with fewer players.
refused-nobody-seated = At least one person must take a seat first.
refused-already-invited = { $name } already has a seat at this table.
refused-guest-cannot-see = { $name } cannot see this channel.
refused-organiser-limit = One person can host { $tables } lobbies for others at most.

## Calling the server's role

call-role = Call players
role-call = { $name } is looking for players for { $game }.
refused-no-role = This server has no role to call.
refused-called-already = This lobby has already called for players.
refused-nobody-to-call = This table has no seat that anybody could take.
refused-call-too-soon = The role has been called lately. It can be called again in { $minutes } min.
refused-call-in-private = A call would bring the role's members into this private thread.
refused-role-not-mentionable = Discord does not let me ping { $role }. A manager can allow anyone to mention that role.
