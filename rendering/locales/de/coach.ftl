coach-review = Analyse
    .menu = 🧠 Eine Partie analysieren …
coach-working = { $percent } %
    .help = Ich spiele deine Züge gegen die Alternativen durch. Du musst nicht warten: Die Analyse wird aufbewahrt.
coach-queued =
    { $count ->
        [one] Vorher ist noch { $count } andere Analyse dran.
       *[other] Vorher sind noch { $count } andere Analysen dran.
    }
coach-failed = Die Analyse ist nicht gelungen, und das wurde protokolliert. Die Partie ist unverändert gespeichert.
    .again = Noch einmal anfordern
coach-chart = Siegchance
    .turning-point = Wendepunkt
coach-chance = { $who }: { $percent } %
coach-no-turning-point = Kein einzelner Zug hat die Partie gedreht.
coach-onlooker = Du hast in dieser Partie nicht mitgespielt. Wer dabei war, sieht hier die eigenen Züge.
coach-costliest =
    { $count ->
        [one] Dein teuerster Zug
       *[other] Deine teuersten Züge
    }
coach-best = Dein bester Zug
coach-next = Weiter
coach-overview = Verlauf
coach-back = Zurück zur Analyse
coach-try-again = Neu versuchen
refused-own-reviews-queued = Du wartest schon auf { $count } Analysen. Frag wieder, wenn eine davon fertig ist.
refused-reviews-queued = Es warten zu viele Analysen. Bitte frag in ein paar Minuten wieder.
refused-not-reviewed = Dieser Zug steht nicht in deiner Analyse. Öffne die Analyse noch einmal.
