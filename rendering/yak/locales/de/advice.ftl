advice-later = Bis Tag { $n }
tally-groups = { $n ->
        [one] { $n } Gruppe
       *[other] { $n } Gruppen
    }
tally-stones = { $n ->
        [one] { $n } Stein im Turm
       *[other] { $n } Steine im Turm
    }
tally-food = { $n } Nahrung
tally-walled-in = { $n ->
        [one] { $n } eingemauerter Einzelstein
       *[other] { $n } eingemauerte Einzelsteine
    }
tally-joinable = { $n ->
        [one] { $n } Einzelstein mit Platz für einen zweiten
       *[other] { $n } Einzelsteine mit Platz für einen zweiten
    }
tally-growing = { $n ->
        [one] { $n } Gruppe mit Platz zum Wachsen
       *[other] { $n } Gruppen mit Platz zum Wachsen
    }
tally-crystals = { $n ->
        [one] { $n } freier Kristall
       *[other] { $n } freie Kristalle
    }
tally-fitting = { $n ->
        [one] { $n } passender Stein auf deinem nächsten Fuhrwerk
       *[other] { $n } passende Steine auf deinem nächsten Fuhrwerk
    }
tally-refused = { $n } Nahrung der Sorte, mit der du morgen nicht zahlen kannst
