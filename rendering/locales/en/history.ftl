history-chart-title = Standings over time
history-chart-points = Points
history-chart-turn = Turn
history-replay-title = Replay
