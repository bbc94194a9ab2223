advice-points = { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
advice-line = { $points } ({ $line })
advice-rivals = { $n ->
        [one] { $points } for your rival
       *[other] { $points } for each rival
    }
advice-but = { $gains }, but { $costs }

review-judged = { $n ->
        [one] { $n } of your moves was judged, on what you could know at the time.
       *[other] { $n } of your moves were judged, each on what you could know at the time.
    }
review-unjudged = { $n } more could not be read from the record.
review-nothing-judged = There is no turn of yours to judge.
review-no-mistake = No clear mistake: nothing else would surely have done better.
review-no-other-mistake = No other clear mistake.
review-no-best = No turn was ahead of all its alternatives.
review-swing = { $when }: the chance of { $who } went from { $before }% to { $after }%.
review-swing-own = { $when }: { $who } went from { $before }% to { $after }% with this turn: { $play }
review-mistake = { $when }: cost about { $points }
review-best = { $when }: your best turn, by about { $points }
review-best-close = { $when }: your best turn, though the next best came close
review-played = Your turn: { $play }
review-better = Better: { $play }
review-next-best = Next best: { $play }
review-same-start = the same start, then: { $rest }
review-at-once = The difference at once: { $changes }.
review-end = By the end of the game
review-later = { $later }, on average if all play on well: { $changes }.
review-prospects = The gain comes later, from what the pieces can still earn.
review-estimate = Most of the points are an estimate of what that still earns by the end.

review-tried = This time: { $play }
review-tried-same = That comes to the same as your turn in the game.
review-tried-suggested = That is the turn that the review suggests.
review-over-played =
    .better = About { $points } better than your turn in the game
    .level = No clear difference from your turn in the game
    .worse = About { $points } worse than your turn in the game
review-over-suggested =
    .better = It even beats the suggestion, by about { $points }: { $play }
    .level = No clear difference from the suggestion: { $play }
    .worse = The suggestion is about { $points } better: { $play }

hint-against = Right now, against the first: { $changes }.
hint-course = As the log would tell it: { $play }
hint-close = About as good.
hint-behind = About { $points } worse in the end.
hint-play = Play { $numbers }
    .help = A button makes that turn's first choice, and you finish the turn here.
