advice-points = { $n ->
        [one] { $n } Punkt
       *[other] { $n } Punkte
    }
advice-line = { $points } ({ $line })
advice-rivals = { $n ->
        [one] { $points } für die Gegenseite
       *[other] { $points } für alle anderen
    }
advice-but = { $gains }, aber { $costs }

review-judged = { $n ->
        [one] { $n } deiner Züge wurde bewertet, nach dem, was du damals wissen konntest.
       *[other] { $n } deiner Züge wurden bewertet, jeder nach dem, was du damals wissen konntest.
    }
review-unjudged = { $n ->
        [one] { $n } weiterer ließ sich aus der Aufzeichnung nicht lesen.
       *[other] { $n } weitere ließen sich aus der Aufzeichnung nicht lesen.
    }
review-nothing-judged = Es gibt keinen Zug von dir zu bewerten.
review-no-mistake = Kein klarer Fehler: Nichts anderes wäre sicher besser gewesen.
review-no-other-mistake = Sonst kein klarer Fehler.
review-no-best = Kein Zug lag vor allen seinen Alternativen.
review-swing = { $when }: Die Chance von { $who } ging von { $before } % auf { $after } %.
review-swing-own = { $when }: { $who } kam mit diesem Zug von { $before } % auf { $after } %: { $play }
review-mistake = { $when }: kostete etwa { $points }
review-best = { $when }: dein bester Zug, um etwa { $points }
review-best-close = { $when }: dein bester Zug, wenn auch knapp
review-played = Dein Zug: { $play }
review-better = Besser: { $play }
review-next-best = Zweitbester: { $play }
review-same-start = derselbe Anfang, dann: { $rest }
review-at-once = Der Unterschied sofort: { $changes }.
review-end = Bis zum Spielende
review-later = { $later }, im Schnitt bei gutem Spiel aller: { $changes }.
review-prospects = Der Vorteil kommt später, aus dem, was das Material noch einbringen kann.
review-estimate = Die meisten Punkte sind eine Schätzung dessen, was das bis zum Ende noch einbringt.

review-tried = Diesmal: { $play }
review-tried-same = Das läuft auf deinen Zug aus der Partie hinaus.
review-tried-suggested = Das ist der Zug, den die Analyse vorschlägt.
review-over-played =
    .better = Etwa { $points } besser als dein Zug in der Partie
    .level = Kein klarer Unterschied zu deinem Zug in der Partie
    .worse = Etwa { $points } schlechter als dein Zug in der Partie
review-over-suggested =
    .better = Er schlägt sogar den Vorschlag, um etwa { $points }: { $play }
    .level = Kein klarer Unterschied zum Vorschlag: { $play }
    .worse = Der Vorschlag ist etwa { $points } besser: { $play }

hint-against = Vorerst, gegenüber dem ersten: { $changes }.
hint-course = Im Protokoll stünde: { $play }
hint-close = Etwa gleich gut.
hint-behind = Am Ende etwa { $points } schlechter.
hint-play = { $numbers } spielen
    .help = Ein Knopf trifft die erste Wahl dieses Zugs, und du spielst ihn hier zu Ende.
