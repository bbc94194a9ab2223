status-spring = Year { $year } of 4 · Spring
status-income = Year { $year } of 4 · Spring income
status-summer = Year { $year } of 4 · Summer
status-winter = Year { $year } of 4 · Winter
status-ascension = The Ascension
status-over = Game over

page-forest = The forest
page-hand = Your hand
page-workshop = Buildings and crystals
page-spirits = Mitama and dragonflies
page-regions = Regions and buildings
page-market = The market
page-hills = Hills and rock garden
page-hill = Hill: { $region }
page-garden = Rocks
page-paths = Paths of wisdom
page-kodama = Kodama tracks
page-board = Board of { $who }
page-tengu = The Tengu
page-scores = If the game ended now
page-final = The Ascension

display-building = Buildings
display-crystal = Crystals
display-mitama = Mitama
display-dragonfly = Dragonflies
title-buildings = Buildings
title-forest-action = Forest action
title-garden = The rock garden
title-bitoku = Bitoku path
title-drawn-visions = Keep one of these visions
title-tengu-takings = What it has taken
title-tengu-cards = Its cards this year, latest first
title-players = Players
title-decks = Decks
title-collection = Collection

## In the pictures

draw-full = No free space
draw-too-low = Needs a { $n }, like the highest die here
draw-owner-gets = Owner: { $bonus }
draw-to-match = The forest action needs a die of { $n } or more
draw-sold = Refilled in winter
draw-gifts = Two of four gifts
draw-garden-rule = Each match scores 1⭐ per 🚶 beside the rock
draw-ready = ready
draw-passed = passed
draw-no-spirits = Join a 👻 and a 🦋 to get the dragonfly's reward.
draw-empty-hand = No yokai in hand. You draw again in spring.
draw-discarded = Discard
draw-face-up = (face up)
draw-vision-rule = Each thing counts for one vision only
draw-more-visions = and { $n } more
draw-assignment = The best use of each player's things
draw-secrets-left-out = Visions shown as ? are not counted
draw-head-start = Head start: { $n }
draw-tengu-turns = { $n ->
        [one] { $n } turn left this year
       *[other] { $n } turns left this year
    }
draw-tengu-rule = and what each scores
