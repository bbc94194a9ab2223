## Rewards with a choice or a price, drawn bitoku cards, and the Tengu's visits

either-or = { $first }, o bien { $second }
and-then = { $first }; luego { $second }
effect-bitoku = robar una carta bitoku
ask-choose = { $ways ->
        [one] ¿Aceptas el trato?
       *[other] ¿Qué eliges?
    }
    .help = A elegir: { $what }.{ $priced ->
        [yes] {" "}Tienes { $stock }.
       *[no] {""}
    }
ask-bitoku = ¿Robas una carta bitoku?
    .help = La primera carta del mazo va al final de tu senda bitoku.
do-take = Tomar
do-draw-bitoku = Robar una carta bitoku
warn-untraded = Te faltan los recursos que pide su trato
log-drew_bitoku = roba 📜 { $piece }
log-tengu_used = usa { $piece }
tengu-uses-buildings = Cada dado que coloca usa además el primero de tus edificios de esa región cuyo valor alcance. Él no gana nada y tú recibes el bono de dueño.
