prompt-fresh = Elige una acción
    .help = Envía colonos 👷 a hacer una cosa. Luego puedes invitar a un héroe. Pasar termina tu ronda.
prompt-acted = Invita a un héroe o termina el turno
    .help = Si terminas el turno sigues en la ronda, con { $n ->
            [one] { $n } colono
           *[other] { $n } colonos
        }. Si pasas la dejas, y quien pasa primero abre la siguiente.
prompt-invited = Termina el turno o pasa
    .help = Si terminas el turno sigues en la ronda, con { $n ->
            [one] { $n } colono
           *[other] { $n } colonos
        }. Si pasas la dejas, y quien pasa primero abre la siguiente.
prompt-closing = Termina tu turno
    .help = No queda nada que decidir en este turno.
prompt-menu-activate = ¿Qué activas?
    .help = Cada región, calle y fortaleza tuya produce una vez por ronda. Una región puede despertar monstruos después.
prompt-menu-explore = ¿Qué región exploras?
    .help = Robas una loseta, que produce al activar su región. Las regiones lejanas dan más y esconden monstruos más fuertes.
prompt-menu-build = ¿Qué edificio?
    .help = Actúa cada vez que activas su calle. Un precio con 🔄 incluye los cambios necesarios.
prompt-menu-fight = ¿Contra qué monstruo luchas?
    .help = Siempre ganas. Cobras la recompensa y la loseta vuelve a producir.
prompt-menu-build_outpost = ¿Dónde alzas una fortaleza?
    .help = Aleja a los monstruos de su loseta, se activa para cobrar su producción y guarda un recurso básico entre rondas.
prompt-menu-invite = ¿A qué héroe invitas?
    .help = Los precios incluyen el recargo y, con 🔄, un cambio. Los puntos con + aún pueden subir. Después no habrá acción en este turno.
prompt-menu-exchange = ¿Qué cambias?
    .help = Cambiar no gasta la acción. Rara vez hace falta: los precios y el pase ya incluyen los cambios necesarios.
prompt-place_building = ¿Dónde va? { $name }: { $effect }
    .help = Una calle actúa de izquierda a derecha: pon los edificios que producen antes de los que piden un pago.
prompt-place_tile = Has descubierto: { $name }. ¿Dónde va?
    .help = { $text } Las próximas losetas deben ir junto a una tuya.
prompt-work = { $name }: ¿pagas?
    .help = Este efecto es opcional, y luego sigue la calle. Un precio con 🔄 incluye un cambio.
prompt-keep = ¿Qué guardas?
    .help = Te { $n ->
            [one] cabe { $n } recurso básico
           *[other] caben { $n } recursos básicos
        } y el resto se descarta. Los diamantes y el oro se conservan.
prompt-pick_artifact = Elige tu artefacto para la ronda { $n }
    .help = Te ayuda durante toda esa ronda. Al pasar, lo cambias por otro.
menu-activate = Activar
menu-explore = Explorar
menu-build = Construir
menu-fight = Combatir
menu-build_outpost = Alzar una fortaleza
menu-invite = Invitar a un héroe
menu-exchange = Cambiar
undo-goes-back = «Deshacer» vuelve atrás.
side-0 = izquierda
side-1 = centro
side-2 = derecha
choice-build = Construir { $name }
choice-activate = Activar { $name }
choice-fight = Combatir { $name }
choice-fortify = Fortaleza en { $name }
choice-invite = Invitar: { $name }
choice-lot = Calle { $street }, { $side }
choice-plot = Región { $row }, { $side }
choice-wakes = despierta { $monsters }
choice-skip = Omitir
choice-pass = Pasar esta ronda
choice-pass-unsaved = Solo pasar
choice-save-and-pass = Salvar y pasar
choice-keeps = guardas { $goods }
choice-loses = pierdes { $goods }
choice-loses-some = pierdes { $n ->
        [one] { $n } recurso
       *[other] { $n } recursos
    }
choice-store = Guardar { $goods }
plan-pass = Pasar en mi próximo turno
    .detail = Antes se cambian los recursos sobrantes.
plan-pass-for = Salvar, pasar y tomar { $name }
cancelled-moved = Has jugado o pasado desde que lo programaste.
cancelled-artifact = Otra persona tomó el artefacto que querías.
cancelled-hero = Ahora puedes pagar un héroe que antes no estaba a tu alcance.
subject-action = Una acción
subject-fight = Combatir en la parcela { $mark }
subject-build_outpost = Fortaleza en la parcela { $mark }
subject-outpost = Activar la fortaleza de la parcela { $mark }
subject-place_tile = Parcela { $mark }
subject-work = Usarlo { $n ->
        [one] una vez
       *[other] { $n } veces
    }
why-nothing-done = antes actúa o invita; si no, debes pasar
why-acted = ya has actuado en este turno
why-action-first = la acción va antes de la invitación
why-invited = solo un héroe por turno
why-settlers = requiere { $n ->
        [one] { $n } colono
       *[other] { $n } colonos
    } y tienes { $have }
why-closed = no quedan casillas en esta ronda
why-used = ya se activó en esta ronda
why-cost = No te alcanza ni cambiando: { $things }
why-no-yield = no tienes allí ninguna loseta sin monstruo
why-no-building = no tienes allí ningún edificio
why-region-full = las tres parcelas están exploradas
why-out-of-reach = antes necesitas una loseta en la región de abajo
why-not-adjacent = sin loseta tuya al lado
why-town-full = tu pueblo está lleno
why-no-monster = no hay monstruos en tus tierras
why-no-tile = no tienes ninguna loseta sin fortaleza
why-monster = allí hay un monstruo
why-no-exchange = tienes demasiado poco para cambiar
log-round = Empieza la ronda { $n } y abre { $who }.
log-market = Mercado:
log-sent = envía { $settlers }
log-exploring = explora la región { $row } con { $settlers }
log-built = construye { $name } en la calle { $street } por { $goods }
log-explored = descubre { $name }
log-monster = despierta: { $name }
log-fought = derrota: { $name }, +{ $goods }
log-fortified = alza una fortaleza en { $name }, región { $row }
log-region = activa la región { $row }: +{ $goods }
log-street = activa la calle { $street }
log-worked = usa { $name }: { $change }
log-outpost = activa la fortaleza de { $name }: +{ $goods }
log-invited = invita a { $name } por { $goods }
log-exchanged = cambia { $change }
log-passed = { $n ->
        [one] pasa primero y abrirá la próxima ronda
       *[other] pasa
    }
log-discarded = descarta { $goods }
log-artifact = toma { $name }
log-rewarded = recibe { $goods } por { $name }
log-new_building = sale a la venta { $name }
log-new_hero = llega { $name }
log-hero_left = se marcha { $name }
log-rival_sent = envía { $settlers } a «{ $site }»
log-rival_hero = se lleva a { $name }
motive-menu = Tu mejor opción está en esta lista.
motive-build = Este edificio debería devolver su precio en puntos e ingresos.
motive-place_building = Aquí es donde más aporta a una calle.
motive-explore = Otra loseta enriquece cada activación de esa región.
motive-place_tile = Desde aquí tus tierras pueden seguir creciendo.
motive-fight = La recompensa vale los colonos, y la loseta queda libre.
motive-build_outpost = Vale la pena proteger esta loseta, que podría producir dos veces por ronda.
motive-region = Esta región rinde bien por un solo colono.
motive-street = Esta calle rinde bien por un solo colono.
motive-outpost = La fortaleza produce sin despertar monstruos.
motive-work = Así sacas el máximo de tus recursos.
motive-invite = Este héroe te da buenos puntos por su precio.
motive-exchange = Con este cambio pierdes menos.
motive-save_and_pass = Queda poco por hacer, y así salvas los recursos sobrantes.
motive-pass = Nada más vale la pena en esta ronda.
motive-keep = Una mezcla de recursos paga más edificios.
motive-artifact = Este debería ayudarte más en la ronda que viene.
motive-end_turn = No vale la pena hacer más en este turno.
