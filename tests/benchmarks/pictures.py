"""Each kind of page, encoded by the bot and by the first release's encoder: the sizes and the errors.

The games are not among those that the palettes were made from. Nothing here is timed.
"""

from statistics import mean

from games.registry import game_names, house_game
from tests.benchmarks.floor import first_release_png
from tests.benchmarks.report import print_table, verdict
from tests.rendering.samples import error, sample_pages

HEAD = ("page", "pictures", "mean KB", "largest KB", "mean error", "worst error", "larger", "worse")


def _compare(draw):
    """(size, error) for the first release's encoder and for the bot's."""
    canvas = draw()
    ours = canvas.png()
    return [(len(png) / 1000, error(canvas.image, png)) for png in (first_release_png(canvas.image), ours)]


def _row(name, compared):
    (old_sizes, old_errors), (sizes, errors) = (
        zip(*each, strict=True) for each in zip(*compared, strict=True)
    )
    return (
        *(name, len(compared)),
        *(f"{of(old_sizes):.0f} → {of(sizes):.0f}" for of in (mean, max)),
        *(f"{of(old_errors):.2f} → {of(errors):.2f}" for of in (mean, max)),
        *(sum(ours[which] > old[which] for old, ours in compared) for which in (0, 1)),
        verdict(mean(sizes) <= mean(old_sizes) and mean(errors) <= mean(old_errors)),
    )


async def run(folder, quick):
    rows = []
    for game in game_names():
        samples = sample_pages(house_game(game), range(4 if quick else 8), 2 if quick else 6)
        by_page = {page: [_compare(draw) for draw in draws] for page, draws in samples.items()}
        rows += [_row(f"  {page}", compared) for page, compared in by_page.items()]
        rows.append(_row(game, [each for compared in by_page.values() for each in compared]))
    print_table((*HEAD, "on average"), rows)
