## Look

whole-table = Ganzer Tisch
what-is-this = Was ist das?
    .menu = Was ist das? { $kinds }
    .help = Das sind die Symbole. Wähle ein Teil aus dem Bild, um seine Karte und Regel zu sehen.
    .other-page = Die Teile eines anderen Bildes…
back-to-picture = Zurück zum Bild
earlier-in-log = Es ist mehr passiert, als hier Platz hat. Im Verlauf steht alles.

## Points

trace-points = Punkte
    .running = Punkte, wenn das Spiel jetzt endete
    .final = Endstand
    .menu = Eine Zeile aufschlüsseln…
rival-score-now = { $name } hätte { $count }.
chart-row = Zug { $turn } ({ $status }): { $scores }

## Lessons

lessons = Lektionen
    .page = Lektionen { $page }/{ $pages }
    .read = Verstanden
    .next = Weiter (noch { $count })
    .skip = Überspringen
refused-no-lessons = An diesem Tisch gab es noch keine Lektion.
lesson-screen = Die letzten Züge stehen kurz unter dem Bild und ganz darüber. Unter den Optionen findest du Rückgängig, „Warum nicht?“, Ansehen (alle Bilder) und „Was ist das?“ (jedes Teil und Zeichen). Ein 🔒 heißt nur, dass sich eine Wahl nicht rückgängig machen lässt.
