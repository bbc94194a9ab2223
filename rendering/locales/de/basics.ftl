list-and = { $most } und { $last }
seat-0 = Fuchs
seat-1 = Wal
seat-2 = Frosch
seat-3 = Eule
end-turn = Zug beenden
legend-title = Symbole
