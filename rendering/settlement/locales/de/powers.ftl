per-farthest_tiles = je { $n ->
        [one] Plättchen
       *[other] { $n } Plättchen
    } in III
legend-lasting = Gilt für das ganze Spiel
effect-lasting = von nun an: { $power }
    .sign = ♾️ { $power }
log-hero_rewarded = { log-rewarded }
log-scored = { log-rewarded }
log-hero_scored = { log-rewarded }
artifact-harvest-explore = Ein Plättchen liefert sofort, wenn du es entdeckst.
artifact-harvest-fight = Ein Plättchen liefert, wenn du dort kämpfst.
artifact-harvest-build_outpost = Ein Plättchen liefert, wenn es eine Festung erhält.
artifact-no_crowding = Bauen und Erkunden: Besetztes kostet nichts extra.
power-reward-round = +{ $goods } jede Runde
power-reward-build = +{ $goods } beim Bauen
power-reward-explore = +{ $goods } beim Erkunden
power-reward-fight = +{ $goods } beim Kämpfen
power-reward-build_outpost = +{ $goods } je neue Festung
power-reward-region = +{ $goods } je genutzte Region
power-reward-street = +{ $goods } je genutzte Straße
power-reward-outpost = +{ $goods } je genutzte Festung
power-reward-invite = +{ $goods } je weiteren Helden
power-harvest-explore = neue Plättchen liefern sofort
power-harvest-fight = Kampf bringt den Ertrag
power-harvest-build_outpost = neue Festungen liefern sofort
power-discount-build = Gebäude: { $goods } billiger
power-discount-invite = Helden: { $goods } billiger
power-fewer_settlers-explore = Erkunden: { $n }👷 weniger
power-fewer_settlers-fight = Kämpfen: { $n }👷 weniger
power-no_crowding = Bau, Erkunden ohne Extra-👷
power-storage = lagere { $n } mehr
power-calm = kein Monster erscheint
power-no_surcharge = Helden ohne Aufpreis
