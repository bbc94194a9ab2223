## Tables that the bot has arranged

note-all-seated = 🎲 Todo el mundo tiene asiento y la partida ha empezado.
note-too-few-left = Queda muy poca gente, así que esta sala de espera se ha cerrado.
