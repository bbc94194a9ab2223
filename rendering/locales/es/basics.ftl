list-and = { $most } y { $last }
seat-0 = Zorro
seat-1 = Ballena
seat-2 = Rana
seat-3 = Búho
end-turn = Terminar turno
legend-title = Iconos
