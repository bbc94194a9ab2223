per-farthest_tiles = por { $n ->
        [one] loseta
       *[other] cada { $n } losetas
    } en III
legend-lasting = Dura toda la partida
effect-lasting = desde ahora: { $power }
    .sign = ♾️ { $power }
log-hero_rewarded = { log-rewarded }
log-scored = { log-rewarded }
log-hero_scored = { log-rewarded }
artifact-harvest-explore = Una loseta produce en cuanto la descubres.
artifact-harvest-fight = Una loseta produce cuando combates en ella.
artifact-harvest-build_outpost = Una loseta produce al recibir una fortaleza.
artifact-no_crowding = Construir y explorar no cuesta más en casillas ocupadas.
power-reward-round = +{ $goods } cada ronda
power-reward-build = +{ $goods } al construir
power-reward-explore = +{ $goods } al explorar
power-reward-fight = +{ $goods } al combatir
power-reward-build_outpost = +{ $goods } al alzar fortaleza
power-reward-region = +{ $goods } al usar una región
power-reward-street = +{ $goods } al usar una calle
power-reward-outpost = +{ $goods } al usar fortaleza
power-reward-invite = +{ $goods } por héroe posterior
power-harvest-explore = produce al explorar
power-harvest-fight = produce al combatir
power-harvest-build_outpost = produce al alzar fortaleza
power-discount-build = edificios: { $goods } menos
power-discount-invite = héroes: { $goods } menos
power-fewer_settlers-explore = explorar: { $n }👷 menos
power-fewer_settlers-fight = combatir: { $n }👷 menos
power-no_crowding = construye y explora sin 👷 de más
power-storage = guarda { $n } más
power-calm = no aparecen monstruos
power-no_surcharge = héroes sin recargo
