## Why a set cannot be played

check-endless-exchanges = eine Kette von Tauschen bringt endlos { $goods } ein
check-no-yield = ein Plättchen muss etwas einbringen
check-every-needs-per = every braucht per, das sagt, was gezählt wird
check-limit-needs-per = every und limit brauchen per, das sagt, was gezählt wird
check-too-few-buildings = der Markt braucht { $needed } Gebäude, aber es gibt { $count }
check-too-few-tiles = Region { $region } braucht { $needed } Plättchen, hat aber { $count }
check-too-few-orders = eine Runde deckt { $needed } Befehle auf, aber es gibt { $count }
check-too-many-goods =
    hier ist Platz für { $most ->
        [one] { $most } Warenart
       *[other] { $most } Warenarten
    }, nicht für { $count }
check-effect-needs = der Effekt "{ $effect }" braucht { $name }
check-effect-does-not-use = der Effekt "{ $effect }" verwendet { $name } nicht
check-monster-twice = ein Monster steht zweimal da
check-power-alone = ein Held mit power hat keinen Platz für gain oder end
check-occasion = der Effekt "{ $effect }" gilt für { $others } oder { $last }
check-settler-discount = einen Rabatt gibt es nicht in Siedlern
check-first-rank = der erste Rang muss bei 0 Punkten beginnen
check-rank-order = ein Rang muss mehr Punkte verlangen als der vorige

## Notes in the workbook, by the part of the set that they are about. Lines stay as they are broken here.

workbook-note =
    Namen und Werte des Haussatzes sind unser eigener Entwurf, nicht die des Verlags.
    Es genügt ein Name in der Spalte "name", in jeder Sprache. Leere dann "name de" und "name es".

    Die Waren: wood (Holz), stone (Stein), clay (Lehm), diamond (Diamant), gold und settler (Bonussiedler, nie als Preis).
    Die Spalten: cost (Kosten), gain (Ertrag), pay (Einsatz), points (Punkte), end (Punkte am Ende).

    Was "per" auf dem eigenen Tableau zählen kann:
      Stadt   buildings (Gebäude), building_kinds (Gebäudearten), full_streets (volle Straßen)
      Land    tiles (Plättchen), forests (Wälder), steppes (Steppen), waters (Gewässer), caves (Höhlen),
              terrain_kinds (Geländearten), full_regions (volle Regionen), outposts (Festungen),
              far_tiles (Plättchen in den Regionen II und III), farthest_tiles (die in III)
      Jagd    trophies (besiegte Monster), trophy_kinds (ihre Arten), trophy_strength (die Summe ihrer Stärken)
      sonst   heroes (Helden)
workbook-note-spaces =
    Wie viele gemeinsame Felder jede Aktion bei 1, 2, 3 und 4 Spielern hat: build (bauen), explore (erkunden),
    build outpost (Festung bauen) und das Aktivieren von region, street (Straße) und outpost (Festung).
    Jede Region und jede Straße hat so viele eigene. "explore near" gilt für das Erkunden von Region I und darf leer sein.
workbook-note-exchanges =
    Tausche mit dem Vorrat, zwischen "basic" (Holz, Stein und Lehm, beliebig gemischt), "diamond" und "gold".
    "give" ist, was du abgibst. Keine Kette von Tauschen darf Gewinn bringen.
workbook-note-buildings =
    Gebäude. Von jedem gibt es 3, wenn "copies" nichts anderes sagt, und "points" zählen am Ende.
    Wird seine Straße aktiviert, hat ein Gebäude einen dieser Effekte:
      produce   nimm "gain". Mit "per" nimmst du es für je "every" davon, höchstens "limit"-mal.
                Hier kann "per" auch buildings_to_left sein, die Gebäude links davon.
      convert   du darfst "pay" gegen "gain" tauschen, höchstens "limit"-mal
      collect   du darfst "pay" auf das Gebäude legen, höchstens "limit"-mal. Jedes Mal zählt am Ende "worth" Punkte.
      none      nichts, aber das Gebäude kann wie ein Held mit "end" punkten
workbook-note-tiles =
    Geländeplättchen: mindestens 12 je Region. Das Gelände bestimmt das Monster:
    forest (Wald: Gnoll), steppe (Mantikor), water (Gewässer: Hydra) oder cave (Höhle: Drache).
    Mit "per" bringt ein Plättchen seinen Ertrag für je "every" eigene
    buildings, outposts, trophies, forests, steppes, waters oder caves.
workbook-note-heroes =
    Helden. "monsters" sind die Symbole, die Monster wecken, solange der Held ausliegt. "gain" gibt es sofort,
    und "end" zählt seine Punkte für je "every" dessen, was "per" zählt.
    Statt dieser beiden kann ein Held eine Kraft ("power") haben. Sie steht da wie ein Artefakt und gilt die ganze Partie.
workbook-note-artifacts =
    Ein Artefakt hat einen dieser Effekte:
      reward           nimm "goods" bei jedem "when": round (Rundenbeginn), build (bauen), explore (erkunden), fight (kämpfen),
                       build_outpost (Festung bauen), invite (einladen) oder das Aktivieren von region, street oder outpost
      score            du erhältst "amount" Punkte bei jedem "when"
      harvest          nimm den Ertrag des Plättchens, auf dem du "when" ausführst: explore, fight oder build_outpost
      discount         zahle "goods" weniger für jedes build oder invite
      fewer_settlers   explore oder fight mit "amount" Siedlern weniger, aber mindestens 1
      no_crowding      besetzte offene Felder kosten nicht mehr Siedler als leere
      storage          lagere "amount" Grundrohstoffe mehr, wenn du passt
      calm             auf deinem Land erscheint kein Monster
      no_surcharge     Helden kosten keinen Aufpreis
workbook-note-solo = Jede Runde erhält der Sologegner so viele offene Befehle, und nach jedem deiner Züge führt er einen aus.
workbook-note-solo-orders = Befehle. Der Sologegner besetzt das Feld "space" und entfernt mit "takes hero" den Helden, der am weitesten vom Stapel liegt.
workbook-note-solo-ranks =
    Die vier Soloränge und ihre Punktzahl mit gemeinsamen ("shared") und mit eigenen Feldern ("personal").
    Jeder Rang außer dem ersten ist ein Sieg.
