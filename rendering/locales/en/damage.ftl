command-recover = Go on from the last good turn, if the saved game is damaged
name-recover = recover
recovered = The game goes on from its last good turn.
note-recovered = ⏪ The saved game was damaged, and { $name } went back to its last good turn.
refused-not-damaged = This game is not damaged, so there is nothing to recover.
refused-no-good-turn = No turn of this game can be read. Close it with /table end, or ask the bot's host to restore a backup.
refused-history-damaged = That earlier position is damaged, so the game cannot go back to it. You can play on from here.
database-damaged = That did not work, because part of my database is damaged. Nothing has changed. Please tell the bot's host, who can repair it or restore a backup.
