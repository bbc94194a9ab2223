prompt-fresh = Wähle eine Aktion
    .help = Schicke Siedler 👷 zu einer Aktion. Danach darfst du einen Helden einladen. Passen beendet deine Runde.
prompt-acted = Lade einen Helden ein oder beende den Zug
    .help = Mit „Zug beenden“ bleibst du in der Runde, mit { $n ->
            [one] { $n } Siedler
           *[other] { $n } Siedlern
        }. Wer passt, steigt aus; wer zuerst passt, beginnt die nächste.
prompt-invited = Beende den Zug oder passe
    .help = Mit „Zug beenden“ bleibst du in der Runde, mit { $n ->
            [one] { $n } Siedler
           *[other] { $n } Siedlern
        }. Wer passt, steigt aus; wer zuerst passt, beginnt die nächste.
prompt-closing = Beende deinen Zug
    .help = In diesem Zug gibt es nichts mehr zu entscheiden.
prompt-menu-activate = Was aktivierst du?
    .help = Jede deiner Regionen, Straßen und Festungen liefert einmal pro Runde. Eine Region kann danach Monster wecken.
prompt-menu-explore = Welche Region erkundest du?
    .help = Du ziehst ein Plättchen, das beim Aktivieren seiner Region liefert. Ferne Regionen bringen mehr und bergen stärkere Monster.
prompt-menu-build = Welches Gebäude?
    .help = Es wirkt, wenn du seine Straße aktivierst. Ein Preis mit 🔄 enthält die nötigen Tauschgeschäfte.
prompt-menu-fight = Welches Monster bekämpfst du?
    .help = Du gewinnst immer. Du nimmst die Belohnung, und das Plättchen liefert wieder.
prompt-menu-build_outpost = Wo baust du eine Festung?
    .help = Sie hält Monster von ihrem Plättchen fern, lässt sich für dessen Ertrag aktivieren und lagert einen Grundrohstoff.
prompt-menu-invite = Welchen Helden lädst du ein?
    .help = Die Preise enthalten den Aufpreis, mit 🔄 auch einen Tausch. Punkte mit + können noch steigen. Danach ist keine Aktion mehr möglich.
prompt-menu-exchange = Was tauschst du?
    .help = Tauschen kostet keine Aktion. Du brauchst es selten: Preise und Passen enthalten den nötigen Tausch schon.
prompt-place_building = Wohin damit? { $name }: { $effect }
    .help = Eine Straße wirkt von links nach rechts: Setze erzeugende Gebäude vor solche, die etwas verlangen.
prompt-place_tile = Entdeckt: { $name }. Wohin damit?
    .help = { $text } Spätere Plättchen müssen an eines von dir grenzen.
prompt-work = { $name }: Zahlst du?
    .help = Dieser Effekt ist freiwillig, danach geht die Straße weiter. Ein Preis mit 🔄 enthält einen Tausch.
prompt-keep = Was lagerst du ein?
    .help = Du hast Platz für { $n ->
            [one] { $n } Grundrohstoff
           *[other] { $n } Grundrohstoffe
        }, der Rest verfällt. Diamanten und Gold bleiben immer.
prompt-pick_artifact = Wähle dein Artefakt für Runde { $n }
    .help = Es hilft dir in dieser ganzen Runde. Wenn du passt, tauschst du es gegen ein anderes.
menu-activate = Aktivieren
menu-explore = Erkunden
menu-build = Bauen
menu-fight = Kämpfen
menu-build_outpost = Festung bauen
menu-invite = Held einladen
menu-exchange = Tauschen
undo-goes-back = „Rückgängig“ führt zurück.
side-0 = links
side-1 = Mitte
side-2 = rechts
choice-build = { $name } bauen
choice-activate = { $name } aktivieren
choice-fight = Kampf: { $name }
choice-fortify = Festung auf { $name }
choice-invite = { $name } einladen
choice-lot = Straße { $street }, { $side }
choice-plot = Region { $row }, { $side }
choice-wakes = weckt { $monsters }
choice-skip = Auslassen
choice-pass = Für die Runde passen
choice-pass-unsaved = Nur passen
choice-save-and-pass = Retten und passen
choice-keeps = behalte { $goods }
choice-loses = verliere { $goods }
choice-loses-some = verliere { $n ->
        [one] { $n } Rohstoff
       *[other] { $n } Rohstoffe
    }
choice-store = { $goods } einlagern
plan-pass = Im nächsten Zug passen
    .detail = Übrige Rohstoffe werden vorher getauscht.
plan-pass-for = Retten, passen, { $name } nehmen
cancelled-moved = Du hast seitdem gezogen oder gepasst.
cancelled-artifact = Jemand anderes hat dein Wunschartefakt genommen.
cancelled-hero = Du kannst dir jetzt einen Helden leisten, der vorher nicht zu haben war.
subject-action = Eine Aktion
subject-fight = Kampf auf Feld { $mark }
subject-build_outpost = Festung auf Feld { $mark }
subject-outpost = Festung auf Feld { $mark } aktivieren
subject-place_tile = Feld { $mark }
subject-work = { $n ->
        [one] Einmal
       *[other] { $n }-mal
    } nutzen
why-nothing-done = handle erst oder lade ein; sonst musst du passen
why-acted = du hast in diesem Zug schon gehandelt
why-action-first = die Aktion kommt vor der Einladung
why-invited = nur ein Held pro Zug
why-settlers = braucht { $n } Siedler, und du hast { $have }
why-closed = in dieser Runde ist kein Feld mehr frei
why-used = in dieser Runde schon aktiviert
why-cost = Zu teuer, auch mit Tauschen: { $things }
why-no-yield = du hast dort kein Plättchen ohne Monster
why-no-building = du hast dort kein Gebäude
why-region-full = alle drei Felder sind erkundet
why-out-of-reach = du brauchst erst ein Plättchen in der Region darunter
why-not-adjacent = nicht neben einem deiner Plättchen
why-town-full = deine Stadt ist voll
why-no-monster = auf deinem Land ist kein Monster
why-no-tile = du hast kein Plättchen ohne Festung
why-monster = dort steht ein Monster
why-no-exchange = du hast zu wenig zum Tauschen
log-round = Runde { $n } beginnt, { $who } fängt an.
log-market = Markt:
log-sent = schickt { $settlers }
log-exploring = erkundet Region { $row } mit { $settlers }
log-built = baut { $name } in Straße { $street } für { $goods }
log-explored = entdeckt { $name }
log-monster = weckt: { $name }
log-fought = besiegt: { $name }, +{ $goods }
log-fortified = baut eine Festung auf { $name } in Region { $row }
log-region = aktiviert Region { $row }: +{ $goods }
log-street = aktiviert Straße { $street }
log-worked = nutzt { $name }: { $change }
log-outpost = aktiviert die Festung auf { $name }: +{ $goods }
log-invited = lädt { $name } für { $goods } ein
log-exchanged = tauscht { $change }
log-passed = { $n ->
        [one] passt zuerst und beginnt die nächste Runde
       *[other] passt
    }
log-discarded = verliert { $goods }
log-artifact = nimmt { $name }
log-rewarded = erhält { $goods } durch { $name }
log-new_building = { $name } ist neu im Angebot
log-new_hero = { $name } trifft ein
log-hero_left = { $name } zieht weiter
log-rival_sent = schickt { $settlers } zu „{ $site }“
log-rival_hero = wirbt { $name } ab
motive-menu = Deine beste Möglichkeit steht in dieser Liste.
motive-build = Dieses Gebäude sollte seinen Preis mit Punkten und Ertrag einspielen.
motive-place_building = Hier bringt es einer Straße am meisten.
motive-explore = Ein weiteres Plättchen macht jede Aktivierung dieser Region ergiebiger.
motive-place_tile = Von hier aus kann dein Land gut wachsen.
motive-fight = Die Belohnung ist die Siedler wert, und das Plättchen wird frei.
motive-build_outpost = Dieses Plättchen lohnt den Schutz und kann zweimal pro Runde liefern.
motive-region = Diese Region bringt viel für einen Siedler.
motive-street = Diese Straße bringt viel für einen Siedler.
motive-outpost = Die Festung liefert, ohne ein Monster zu wecken.
motive-work = So holst du das meiste aus deinen Rohstoffen.
motive-invite = Dieser Held bringt dir für den Preis gute Punkte.
motive-exchange = Bei diesem Tausch verlierst du am wenigsten.
motive-save_and_pass = Es bleibt wenig zu tun, und so rettest du übrige Rohstoffe.
motive-pass = In dieser Runde lohnt sich nichts mehr.
motive-keep = Mit gemischten Rohstoffen bezahlst du die meisten Gebäude.
motive-artifact = Dieses sollte dir in der kommenden Runde am meisten helfen.
motive-end_turn = In diesem Zug lohnt sich nichts weiter.
