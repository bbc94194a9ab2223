## /sets

name-sets = sets
name-list = list
name-workbook = workbook
name-upload = upload
name-default = default
name-remove = remove
name-file = file

command-sets = Play with the values from your own box
    .game = The game
    .set = The component set
command-sets-list = This server's component sets, and how to add one
command-sets-workbook = Get a spreadsheet to type your box into
    .name = The set to start from. By default, the house set
command-sets-upload = Check a filled-in workbook and offer it on this server
    .file = An .xlsx workbook or a .toml file, up to 1 MB
    .name = What to call the set. By default, the file's name
command-sets-show = A set's check, and every piece to hold beside the box
command-sets-default = Choose the set that new tables on this server begin with
command-sets-remove = Remove a set that was uploaded to this server

house-edition = house set, edition { $edition }
sets-menu = Component sets
sets-title = Component sets on this server
sets-uploaded = uploaded here
sets-is-default = default
sets-help = To play with your own box, get /sets workbook, type over our values, and send it back with /sets upload.
sets-limits = Limits: { $most } sets for each game, { $size } MB a file ({ $unpacked } MB unpacked), and { $seconds } seconds for its check.
sets-workbook = Open this in Excel, LibreOffice or Google Sheets and type over its values. Part of a box is enough: see its first sheet. Then send it back as .xlsx with /sets upload.
sets-removed = Removed. Games under way keep it. Here it is as a workbook, in case you want it back.
sets-refused = { $file } cannot be used:
sets-unchanged = Nothing was changed. Mend the file and upload it again.
sets-playable = This set can be played: { $count } test games ended.
sets-based-on = It is based on edition { $edition } of the house set. Later editions will not change it.
sets-ours = Still the house set's values:
sets-unreadable = Some text does not fit. A shorter name usually mends that:
sets-proof = Every piece, to hold beside the box:
sets-proof-sheet = Proof sheet { $number } of { $count }. With text mode on in /settings, the proof comes as text.
sets-on-offer = Lobbies on this server now offer it.
sets-make-default = Make it the default
sets-default-now = New tables of this game on this server begin with: { $name }.

refused-manage-server = Component sets are looked after by members who have the permission Manage Server.
refused-set-too-large = That file is larger than the limit of { $size } MB.
refused-set-name = A set's name has 1 to { $most } printable characters. Give it one with the option “name”.
refused-set-name-taken = “{ $name }” is the name of a set that comes with this bot. Give yours another with the option “name”.
refused-sets-full = This server already has { $most } sets for that game, which is the limit. Remove one, or upload under its name to replace it.
refused-set-gone = That set has been removed.
refused-set-not-yours = “{ $name }” comes with this bot. Only a set that was uploaded here can be removed.
refused-checking = Another set is being checked. Try again in a minute.
refused-check-too-slow = The check was stopped after { $seconds } seconds, and nothing was changed. The bot may be very busy. If it happens again, look for rewards that give each other.
refused-check-too-large = The check was stopped, probably at its limit of { $megabytes } MB of memory. Nothing was changed.
