## Look

whole-table = Whole table
what-is-this = What is this?
    .menu = What is this? { $kinds }
    .help = These are the signs. Pick any piece of the picture for its card and rule.
    .other-page = The pieces of another picture…
back-to-picture = Back to the picture
earlier-in-log = More has happened than fits here. Log has all of it.

## Points

trace-points = Points
    .running = Points if the game ended now
    .final = Final points
    .menu = Open a line into its pieces…
rival-score-now = { $name } would have { $count }.
chart-row = Turn { $turn } ({ $status }): { $scores }

## Lessons

lessons = Lessons
    .page = Lessons { $page }/{ $pages }
    .read = Got it
    .next = Next ({ $count } more)
    .skip = Skip
refused-no-lessons = There has been no lesson at this table yet.
lesson-screen = The latest moves are under the picture, and in full above it. Scroll past the options for Undo, Why not?, Look (every picture) and What is this? (any piece or sign). A 🔒 only means that a choice cannot be undone.
