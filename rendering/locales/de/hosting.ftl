## Tables that the bot has arranged

note-all-seated = 🎲 Alle sitzen, und die Partie hat begonnen.
note-too-few-left = Es sind zu wenige übrig, darum ist diese Lobby geschlossen.
