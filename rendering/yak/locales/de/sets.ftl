## Why a set cannot be played

check-name-twice = der Name { $name } kommt zweimal vor
check-paint-twice = zwei Farben haben den Anstrich { $paint }
check-crystal-name = der Name 'crystal' gehört den Kristallen
check-no-such-paint = keine Farbe hat den Anstrich { $paint }; der Satz hat { $paints }
check-needs-other = eine Karte der Art 'touching' braucht eine zweite, andere Farbe
check-has-no-other = nur eine Karte der Art 'touching' hat eine zweite Farbe
check-needs-count = eine Karte der Art 'exactly' braucht eine Anzahl von mindestens 1
check-has-no-count = nur eine Karte der Art 'exactly' hat eine Anzahl
check-has-no-second = nur eine Karte der Art 'most' hat einen zweiten Preis
check-second-larger = der zweite Preis ist größer als der erste
check-needs-position = eine Karte der Art 'placed' braucht eine Position
check-has-no-positions = nur die Arten 'placed' und 'missing' haben Positionen
check-row-width = Reihe { $row } hat nur { $width } Plätze
check-position-twice = diese Position steht zweimal da
check-too-few-colours = verlangt { $wanted } Farben, und der Satz hat { $count }
check-too-few-stones = { $stones } Steine sind zu wenige für { $players } Türme aus je { $size }
check-too-few-cards = weniger als { $least } Karten nennen eine Farbe, die bei { $players } Spielern dabei ist

## Notes in the workbook, by the part of the set that they are about. Lines stay as they are broken here.

workbook-note =
    Die Werte des Haussatzes sind unser eigener Entwurf, nicht die des Verlags.
    Es genügt ein Name in der Spalte "name", in jeder Sprache. Leere dann "name de" und "name es".

    Die Blätter: scoring (Wertung), bag (Beutel), colours (Farben), bonus cards (Bonuskarten).
    Die Anstriche: red (rot), orange, yellow (gelb), green (grün), blue (blau), purple (lila), brown (braun), black (schwarz).
workbook-note-scoring-groups = Punkte für eine Gruppe aus 2, 3, 4, 5, 6 und 7 oder mehr Steinen.
workbook-note-scoring-food_per_point = So viel übrige Nahrung ergibt einen Punkt, abgerundet.
workbook-note-scoring-stupa = Für den ersten fertigen Turm.
workbook-note-bag =
    Was bei zwei, drei und vier Spielern in den Beutel kommt: je 8 Steine der ersten so vielen Farben ("colours")
    und die Kristalle ("crystals"). Es müssen 14 Steine je Spieler sein.
workbook-note-colours = Der Anstrich ("paint") bestimmt Aussehen und Symbol. Jeder kommt höchstens einmal vor.
workbook-note-bonus_cards =
    Zwei Bonuskarten werden aus denen gezogen, deren Farben ("colour") im Beutel sind. Die Arten ("kind") und ihre Punkte ("points"):
      most        für die meisten Steine der Farbe, und "second" für die zweitmeisten
      exactly     für genau "count" Steine der Farbe
      missing     Abzug, wenn die Farbe fehlt, oder mit "positions", wenn sie dort fehlt
      placed      je Stein der Farbe auf einer der "positions"
      rows        je Reihe, in der die Farbe vorkommt
      alone       je Stein der Farbe, der an keinen seiner Farbe grenzt
      surrounded  je andere Farbe, die an deinen besten Stein der Farbe grenzt
      beside      je zwei Steine der Farbe, die in einer Reihe nebeneinander liegen
      mirrored    je zwei Steine der Farbe in einer Reihe, gleich weit von ihrer Mitte
      stacked     je Stein der Farbe, der auf zweien seiner Farbe liegt
      touching    je Stelle, an der ein Stein der Farbe an einen der Farbe "other" grenzt
    Eine Position ist eine Reihe ("row", 1 unten bis 4 oben) und ein Platz von links ("place").
