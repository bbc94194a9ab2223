## Tables that the bot has arranged

note-all-seated = 🎲 Everyone is seated, and the game has begun.
note-too-few-left = Too few players are left, so this lobby is closed.
