history-chart-title = Evolución de los puntos
history-chart-points = Puntos
history-chart-turn = Turno
history-replay-title = Repetición
