game-name = Bitoku
game-blurb = Forest spirits send dice and yokai through four years to prove themselves the worthiest heir of the Great Spirit.
game-credit = By Germán P. Millán (Devir, 2021). The component values here are our own.

option-tengu = The Tengu
    .help = How hard the rival of a solo game plays
option-tengu-gentle = Gentle
option-tengu-cunning = Cunning
option-tengu-fierce = Fierce

## Things

thing-vp = Virtue points (VP)
thing-wood = Wood
thing-stone = Stone
thing-jade = Jade
thing-sake = Sake
thing-resource = Any resource
thing-amulet = Amulet
thing-die = Die
thing-unlock = Unlock a die
thing-move = Movement
thing-pilgrim = Pilgrim
thing-enlightenment = Enlightenment
thing-gate = Gate
thing-kodama = Kodama step
thing-push = Push a kodama back
thing-rock = Rock
thing-rock_pilgrim = Pilgrim by a rock
thing-vision = Vision
thing-gifts = Two gifts
thing-retire = Retirement
thing-building = Building
thing-temple = Temple
thing-onsen = Onsen
thing-farm = Farm
thing-ryokan = Ryokan
thing-ancient = Ancient building
thing-crystal = Crystal
thing-pink = Pink crystal
thing-purple = Purple crystal
thing-yellow = Yellow crystal
thing-mitama = Mitama
thing-ara = Ara mitama
thing-nigi = Nigi mitama
thing-saki = Saki mitama
thing-kushi = Kushi mitama
thing-shinigami = Shinigami
thing-dragonfly = Dragonfly
thing-yokai = Yokai
thing-kappa = Kappa
thing-imomushi = Imomushi
thing-nezumi = Nezumi
thing-kitsune = Kitsune
thing-ookami = Ookami
thing-bitoku = Bitoku card
thing-gi = Gi (justice)
thing-yu = Yu (courage)
thing-jin = Jin (kindness)
thing-rei = Rei (respect)
thing-makoto = Makoto (honesty)
thing-chugi = Chugi (loyalty)
thing-meiyo = Meiyo (honour)
thing-tengu = Tengu
thing-locked = Locked die
thing-cross = Cross the river
thing-when = Whenever a yokai does
thing-season = A new season
thing-done = Have it, or done
thing-missed = Missed
thing-leader = In the lead
thing-pay-for = Pay this for that
thing-treasure = Lake treasure
region-home = Home of the Great Spirit
home-space = Home, space { $n }
path-spot = { $path }, space { $space }
neutral-kodama = Neutral kodama
nothing = none
free = free
total = Total
in-the-stack = { $n } in the stack
small-amulets = { $n ->
        [one] a +1 amulet
       *[other] { $n } +1 amulets
    }
legend-notation = 🏠/💎 buy one or the other · 🏠+💎 buy one of each · −1 pay one resource less · 2🌱🌙 two steps on that region's track · +🎴 draw a yokai · +📜 draw a bitoku card · 🪵 / 2⭐ take one or the other · 🍶→ pay this to get that · 2⭐×💎 for each one you own

## Effects

effect-wood = { $n } wood
effect-stone = { $n } stone
effect-jade = { $n } jade
effect-sake = { $n } sake
effect-resource = { $n ->
        [one] any { $n } resource
       *[other] any { $n } resources
    }
effect-vp = { $n } VP
effect-amulet = a +{ $n } amulet
effect-move = { $n } movement
effect-kodama = { $n ->
        [one] { $n } kodama step
       *[other] { $n } kodama steps
    }
effect-push = push a rival's kodama back { $n }
effect-building = buy a building
effect-crystal = buy a crystal
effect-mitama = buy a mitama
effect-dragonfly = buy a dragonfly
effect-building_or_crystal = buy a building or a crystal
effect-building_and_crystal = buy a building and a crystal
effect-mitama_or_dragonfly = buy a mitama or a dragonfly
effect-mitama_and_dragonfly = buy a mitama and a dragonfly
effect-rock = a rock
effect-rock_pilgrim = a pilgrim by a rock
effect-vision = a vision
effect-unlock = unlock a die
effect-draw = draw a yokai
with-discount = { $what } for { $n } less
with-discount-each = { $what }, each for { $n } less
with-this-track = { $what } here
short-yomi = Yomi
short-stairs = Stairs
short-glade = Glade
short-forges = Forges
short-home = Home
pay-for = pay { $cost } → { $does }
retirement-each = { $n } VP per { $thing }
retirement-best_die = { $n } VP per pip of your highest die
retirement-two_dice = { $n } VP per pip of your two highest dice
owner-bonus-vp = 1 VP
owner-bonus-choice = 1 VP or a +1 amulet
owner-bonus-both = 1 VP and a +1 amulet

## What is printed on the pieces

piece-priced = Costs { $cost }. { $text }
piece-yokai = Action: { $does }. Retires for { $retirement }.
piece-building = Die { $die }+: { $does }. When built: { $bonus }. Owner bonus: { $owner }.
    .note =
        When built: { $bonus }
        Rival's use: { $owner }
piece-ancient = Die { $die }+: { $does }. It has no owner.
piece-pink = With each card in its slot: { $does }
piece-purple = Each spring: { $does }
piece-yellow = { $does } when your yokai { $deed }
    .building = buys a building
    .crystal = buys a crystal
    .mitama = buys a mitama
    .dragonfly = buys a dragonfly
    .resource = gives resources
    .amulet = gives an amulet
    .move = gives movement
    .kodama = moves a kodama
piece-mitama = At once: { $does }
    .shinigami = Any colour. At once: { $does }
piece-dragonfly = Once joined to a mitama: { $does }
    .short = With 👻: { $does }
piece-bitoku = Once you move 👣 onto it: { $does }
piece-gate = For a pilgrim who stops here: { $does }
piece-vision = Needs: { $needs }. Scores { $vp } VP if fulfilled, and loses { $penalty } if not.
piece-rock = Counts: { $symbols }. Each one you own scores 1 VP per pilgrim beside this rock.
piece-treasure = VP by rank on its track: { $prizes }.
about-yokai = Playing it also unlocks the die at its slot. You may retire it in the winter after you played it.
about-building = Any die in its region that is high enough may use it. The owner gets the bonus when a rival does, and VP at the end.
about-ancient = Any die in its region that is high enough may use it.
about-crystal = Buying it wakes a pilgrim, and uncovers VP for the end. A purple one pays once more after the last winter.
about-mitama = You may then join it to a dragonfly of yours, for that one's reward. Rocks and visions count its colour, and a shinigami is any colour.
about-dragonfly = You can join it when you gain it, or when you gain a mitama. Alone it gives no reward.
about-bitoku = Each movement point takes your marker one card on. Reached or not, different virtues score 1, 2, 4, 7, 11, 16 or 22 VP at the end.
about-vision = It is checked at the end, and each thing counts for only one vision.
about-rock = It scores at the end, and a pilgrim between two rocks serves both.
about-gate = Each player may claim it once. The pilgrim stays, and your later ones may start here.
about-treasure = It pays at the end. A kodama that has not moved gets nothing, and tied ones share.
about-tengu = The Tengu takes things for free, and scores a fixed amount for each.
about-region = A die gets the forest action of its value, or of a lower one, unless a higher die is there. It may also use one building there, and later cross the river to the region's hill.
about-home = A die here cannot cross the river. The lowest space taken leads the turn order next year, and leading it at the end is worth 3 VP.
about-gifts = Each hill gives them once a year, to a die that crosses the river.
about-enlightenment = Turning off costs 1 movement. The pilgrim stays for good, and nobody else can take that space.
gloss-amulet = An amulet 🧧 raises a die as you place it.
gloss-move = Movement 👣 walks pilgrims, or your bitoku marker, to rewards.
gloss-kodama = Kodama steps 🌱 climb tracks that pay VP by rank at the end.
gloss-building = A building 🏠 scores, and gives dice another action.
gloss-crystal = A crystal 💎 wakes a pilgrim and pays again and again.
gloss-mitama = A mitama 👻 is a tile that rewards you at once.
gloss-dragonfly = A dragonfly 🦋 rewards you once it is joined to a mitama.
gloss-rock = A rock 🗿 scores for things that you own, if a pilgrim is beside it.
gloss-vision = A vision 🔮 is a secret goal for the end.
gloss-bitoku = Bitoku cards 📜 score as a set of different virtues.
kind-place = Place
piece-region = { $actions }. { $plots }
    .action = With a { $die }: { $does }
    .plots = Building spaces: { $plots }
piece-home = With any die: { $does }
piece-enlightenment = A pilgrim who turns off the path here takes the reward shown
piece-tengu = { $region }, die { $die }: { $first }. Favour: { $favour }. Takes: { $takes }. Kodama +{ $steps }.
    .place = places, or else crosses
    .cross = crosses, or else places

## Scores

score-play = VP won in play
score-retired = Retired yokai
score-first = First in turn order
score-virtues = Virtues
score-rocks = Rocks
score-kodama = Kodama tracks
score-leftovers = Dice and resources
score-visions = Visions
score-buildings = Buildings
score-crystals = Crystals
score-head_start = Head start
score-tiles = Tiles and rocks
score-favours = Favours
score-pilgrims = Enlightenment
score-owner = Owner bonuses
verdict-won = 👺 The Tengu ({ $level }) scored { $vp } VP. You have outscored it!
verdict-lost = 👺 The Tengu ({ $level }) scored { $vp } VP, and wins.
