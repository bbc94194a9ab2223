advice-points = { $n } TP
advice-later = Bis zum Ende von Jahr { $n }
advice-score-play = Im Spiel
tally-buildings = { $n } Gebäude
tally-crystals = { $n ->
        [one] { $n } Kristall
       *[other] { $n } Kristalle
    }
tally-pairs = { $n ->
        [one] { $n } Paar aus Mitama und Libelle
       *[other] { $n } Paare aus Mitama und Libelle
    }
tally-mitama = { $n } Mitama
tally-dragonflies = { $n ->
        [one] { $n } Libelle
       *[other] { $n } Libellen
    }
tally-bitoku = { $n ->
        [one] { $n } Bitoku-Karte
       *[other] { $n } Bitoku-Karten
    }
tally-yokai = { $n } Yokai
tally-arrived = { $n } Pilger an einem Tor oder erleuchtet
tally-rocks = { $n ->
        [one] { $n } Fels
       *[other] { $n } Felsen
    }
tally-seated = { $n } Pilger am Fels
tally-visions = { $n ->
        [one] { $n } Vision
       *[other] { $n } Visionen
    }
tally-awake = { $n ->
        [one] { $n } wacher Pilger
       *[other] { $n } wache Pilger
    }
tally-resources = { $n ->
        [one] { $n } Rohstoff
       *[other] { $n } Rohstoffe
    }
tally-pips = { $n ->
        [one] { $n } Auge auf deinen Würfeln
       *[other] { $n } Augen auf deinen Würfeln
    }
tally-amulets = { $n } an Amuletten
tally-kodama = { $n ->
        [one] { $n } Kodama-Schritt
       *[other] { $n } Kodama-Schritte
    }
tally-steps = { $n ->
        [one] { $n } Schritt auf den Pfaden
       *[other] { $n } Schritte auf den Pfaden
    }
tally-followed = { $n ->
        [one] { $n } erreichte Bitoku-Karte
       *[other] { $n } erreichte Bitoku-Karten
    }
