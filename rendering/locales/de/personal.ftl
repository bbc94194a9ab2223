## /help

help-title = Brettspiele, direkt hier gespielt
help-game = { $least } bis { $most } Personen · /{ $command } neu eröffnet einen Tisch · /{ $command } lernpartie bringt es dir bei
help =
    Eröffne einen Tisch, lass deine Runde „Beitreten“ drücken oder nimm einen Computergegner dazu, und drücke „Starten“. Danach drückst du nur noch Knöpfe: Ich kenne die Regeln, biete an, was erlaubt ist, und zähle die Punkte.
    🖐️ „Meine Hand“ öffnet deine private Ansicht, 🔍 „Ansehen“ zeigt jeden Teil des Spielplans, und 🏷️ „Was ist das?“ erklärt jedes Teil und Symbol. ↩️ „Rückgängig“ geht einen Schritt zurück, außer er war mit 🔒 markiert.
    /tisch zeigen postet den Spielplan noch einmal, /partien zeigt deine Tische, und /einstellungen regelt deine Pings, Ruhezeiten und den Textmodus.
    /tische zeigt die Tische dieses Servers, und /suchen findet Mitspielende. /liga richtet Spielrunden mit Tabelle aus.
    🧠 Nach einer Partie zeigt „Analyse“, wo sie gekippt ist, und du kannst einen Zug neu versuchen. Allein üben kannst du in einer Direktnachricht an mich.
unofficial = Dieser Bot ist inoffiziell. Die Werte der Karten und Plättchen stammen von uns, nicht von den Verlagen.

## /games

games-title = Deine Tische
games-your-turn = Du bist am Zug
games-asked = Deine Antwort fehlt noch
games-invited = Ein Platz ist für dich reserviert
games-lobby = In der Lobby
games-away = Der Computer spielt für dich

## /settings

settings-title = Deine Einstellungen
    .help = Um eine zu ändern, gib sie als Option von /einstellungen an.
settings-ping = Benachrichtigung: { $style }
settings-reminders = Erste Erinnerung: { $when }
settings-zone = Zeitzone: { $zone }, dort ist es jetzt { $time }
settings-quiet = Ruhezeit: { $start } bis { $end }
settings-no-quiet = Ruhezeit: keine
settings-text-on = Textmodus: an. Die Tischnachricht behält ihr Bild, spiele also über „Meine Hand“
settings-text-off = Textmodus: aus
ping-channel = ein Ping im Kanal
ping-dm = eine Direktnachricht
ping-none = keine
reminders-pace = nach dem Tempo des Tisches
reminders-0 = nie
reminders-5 = nach 5 Minuten
reminders-15 = nach 15 Minuten
reminders-60 = nach 1 Stunde
reminders-240 = nach 4 Stunden
reminders-720 = nach 12 Stunden
reminders-1440 = nach 1 Tag
reminders-2880 = nach 2 Tagen

## /stats and /leaderboard

stats-title = { $name } auf diesem Server
stats-line = { $played } gespielt, { $won } gewonnen.
stats-rating = Wertung { $rating } (gewertete Partien: { $games }).
stats-unrated = Noch keine gewerteten Partien.
leader-line = { $place }. { $name }: { $rating } (Partien: { $games })
leaders-none = Noch keine gewerteten Partien.
leaders-note = Nur gewertete Partien zählen. Bis eine Wertung auf fünf Partien beruht, ist sie vorläufig und steht hinter den anderen.

## /forget-me

forget-warning = Das löscht deinen Namen, deine Einstellungen, Ergebnisse, Wertungen und Analysen auf allen Servern sowie deine Übungspartien und lässt sich nicht rückgängig machen. In offenen Partien übernimmt der Computer deinen Platz, und die Partien der anderen bleiben vollständig. Nachrichten, die schon in Discord stehen, können deinen Namen weiter zeigen. Eine Sperre auf einem Server bleibt, ohne deinen Namen.
forget-confirm = Vergiss mich
forgotten-now = Ich habe dich vergessen.
