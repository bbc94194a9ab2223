command-recover = Beim letzten heilen Zug weiterspielen, wenn der Spielstand beschädigt ist
name-recover = retten
recovered = Die Partie geht beim letzten heilen Zug weiter.
note-recovered = ⏪ Der Spielstand war beschädigt, und { $name } ist zum letzten heilen Zug zurückgegangen.
refused-not-damaged = Diese Partie ist nicht beschädigt, es gibt also nichts zu retten.
refused-no-good-turn = Kein Zug dieser Partie ist lesbar. Schließ sie mit /tisch beenden, oder bitte den Betreiber des Bots, eine Sicherung einzuspielen.
refused-history-damaged = Dieser frühere Stand ist beschädigt, die Partie kann also nicht dorthin zurück. Du kannst von hier aus weiterspielen.
database-damaged = Das hat nicht geklappt, weil ein Teil meiner Datenbank beschädigt ist. Nichts wurde geändert. Sag bitte dem Betreiber des Bots Bescheid: Er kann sie reparieren oder eine Sicherung einspielen.
