## Rewards with a choice or a price, drawn bitoku cards, and the Tengu's visits

either-or = { $first } oder aber { $second }
and-then = { $first }; dann { $second }
effect-bitoku = eine Bitoku-Karte ziehen
ask-choose = { $ways ->
        [one] Nimmst du das Angebot an?
       *[other] Was nimmst du?
    }
    .help = Zur Wahl: { $what }.{ $priced ->
        [yes] {" "}Du hast { $stock }.
       *[no] {""}
    }
ask-bitoku = Eine Bitoku-Karte ziehen?
    .help = Die oberste Karte des Stapels kommt ans Ende deines Bitoku-Pfads.
do-take = Nehmen
do-draw-bitoku = Bitoku-Karte ziehen
warn-untraded = Für das Angebot fehlen dir die Rohstoffe
log-drew_bitoku = zieht 📜 { $piece }
log-tengu_used = nutzt { $piece }
tengu-uses-buildings = Ein Würfel, den er einsetzt, nutzt dort auch das erste deiner Gebäude, dessen Wert er erreicht. Er erhält nichts, du aber den Besitzerbonus.
