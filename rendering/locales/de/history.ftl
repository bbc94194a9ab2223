history-chart-title = Punkte im Spielverlauf
history-chart-points = Punkte
history-chart-turn = Zug
history-replay-title = Rückblick
