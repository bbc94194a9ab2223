## Rewards with a choice or a price, drawn bitoku cards, and the Tengu's visits

either-or = { $first }, or { $second }
and-then = { $first }; then { $second }
effect-bitoku = draw a bitoku card
ask-choose = { $ways ->
        [one] Take this offer?
       *[other] Which do you take?
    }
    .help = On offer: { $what }.{ $priced ->
        [yes] {" "}You have { $stock }.
       *[no] {""}
    }
ask-bitoku = Draw a bitoku card?
    .help = The top card of the deck goes at the end of your bitoku path.
do-take = Take
do-draw-bitoku = Draw a bitoku card
warn-untraded = You lack the resources that its offer asks for
log-drew_bitoku = draws 📜 { $piece }
log-tengu_used = uses { $piece }
tengu-uses-buildings = A die that it places also uses the first of your buildings there that it reaches. It gains nothing, and you get the owner bonus.
