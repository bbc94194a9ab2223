## /server

command-server = Choose where and how tables open on this server, and keep order
refused-managers-only = That is for members who have the permission Manage Server.
refused-barred = This server's managers have barred you from its tables.

## The record of acts

command-server-log = What managers have changed here, and who did it
acts-title = Who did what
acts-none = Nothing has been recorded.
hidden-channel = a channel that you cannot see
