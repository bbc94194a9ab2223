coach-review = Review
    .menu = 🧠 Review a game…
coach-working = { $percent }%
    .help = I am replaying your turns against the alternatives. You need not wait: the review is kept.
coach-queued =
    { $count ->
        [one] Waiting for { $count } other review.
       *[other] Waiting for { $count } other reviews.
    }
coach-failed = The review could not be made, and that has been logged. The game's record is as it was.
    .again = Ask again
coach-chart = Chance to win
    .turning-point = Turning point
coach-chance = { $who }: { $percent }%
coach-no-turning-point = No single turn swung the game.
coach-onlooker = You did not play in this game. Each player sees their own turns here.
coach-costliest =
    { $count ->
        [one] Your costliest turn
       *[other] Your costliest turns
    }
coach-best = Your best turn
coach-next = Next
coach-overview = Chart
coach-back = Back to the review
coach-try-again = Try again
refused-own-reviews-queued = You are already waiting for { $count } reviews. Ask again when one of them is ready.
refused-reviews-queued = Too many reviews are waiting. Please ask again in a few minutes.
refused-not-reviewed = That turn is not in your review. Open the review again.
