advice-later = Hasta el día { $n }
tally-groups = { $n ->
        [one] { $n } grupo
       *[other] { $n } grupos
    }
tally-stones = { $n ->
        [one] { $n } piedra en tu torre
       *[other] { $n } piedras en tu torre
    }
tally-food = { $n ->
        [one] { $n } alimento
       *[other] { $n } alimentos
    }
tally-walled-in = { $n ->
        [one] { $n } piedra suelta encerrada
       *[other] { $n } piedras sueltas encerradas
    }
tally-joinable = { $n ->
        [one] { $n } piedra suelta con sitio para otra
       *[other] { $n } piedras sueltas con sitio para otra
    }
tally-growing = { $n ->
        [one] { $n } grupo con sitio para crecer
       *[other] { $n } grupos con sitio para crecer
    }
tally-crystals = { $n ->
        [one] { $n } cristal libre
       *[other] { $n } cristales libres
    }
tally-fitting = { $n ->
        [one] { $n } piedra que te encaja en tu próxima carreta
       *[other] { $n } piedras que te encajan en tu próxima carreta
    }
tally-refused = { $n ->
        [one] { $n } alimento del tipo que no podrás gastar mañana
       *[other] { $n } alimentos del tipo que no podrás gastar mañana
    }
