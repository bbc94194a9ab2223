advice-points = { $n ->
        [one] { $n } punto
       *[other] { $n } puntos
    }
advice-line = { $points } ({ $line })
advice-rivals = { $n ->
        [one] { $points } para tu rival
       *[other] { $points } para cada rival
    }
advice-but = { $gains }, pero { $costs }

review-judged = { $n ->
        [one] Se valoró { $n } de tus turnos, según lo que podías saber entonces.
       *[other] Se valoraron { $n } de tus turnos, cada uno según lo que podías saber entonces.
    }
review-unjudged = { $n ->
        [one] Hubo { $n } más que no se pudo leer del registro.
       *[other] Hubo { $n } más que no se pudieron leer del registro.
    }
review-nothing-judged = No hay ningún turno tuyo que valorar.
review-no-mistake = Ningún error claro: nada habría sido mejor con seguridad.
review-no-other-mistake = Ningún otro error claro.
review-no-best = Ningún turno superó a todas sus alternativas.
review-swing = { $when }: la probabilidad de { $who } pasó del { $before } % al { $after } %.
review-swing-own = { $when }: { $who } pasó del { $before } % al { $after } % con este turno: { $play }
review-mistake = { $when }: costó cerca de { $points }
review-best = { $when }: tu mejor turno, por cerca de { $points }
review-best-close = { $when }: tu mejor turno, aunque por poco
review-played = Tu turno: { $play }
review-better = Mejor: { $play }
review-next-best = La siguiente opción: { $play }
review-same-start = el mismo comienzo, y luego: { $rest }
review-at-once = La diferencia inmediata: { $changes }.
review-end = Hasta el final de la partida
review-later = { $later }, de media si todos juegan bien: { $changes }.
review-prospects = La ventaja llega después, por lo que aún pueden rendir las piezas.
review-estimate = La mayoría de los puntos son una estimación de lo que eso aún rinde hasta el final.

review-tried = Esta vez: { $play }
review-tried-same = Equivale a tu turno de la partida.
review-tried-suggested = Es el turno que propone el análisis.
review-over-played =
    .better = Cerca de { $points } mejor que tu turno de la partida
    .level = Sin diferencia clara con tu turno de la partida
    .worse = Cerca de { $points } peor que tu turno de la partida
review-over-suggested =
    .better = Incluso supera la propuesta, por cerca de { $points }: { $play }
    .level = Sin diferencia clara con la propuesta: { $play }
    .worse = La propuesta es cerca de { $points } mejor: { $play }

hint-against = Por ahora, frente a la primera: { $changes }.
hint-course = El registro diría: { $play }
hint-close = Casi igual de buena.
hint-behind = Al final, cerca de { $points } peor.
hint-play = Jugar { $numbers }
    .help = Un botón hace la primera elección de esa jugada, y la terminas aquí.
