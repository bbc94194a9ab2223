"""What the check of a component file found, in the reader's language."""

from collections.abc import Mapping, Sequence

from games.core import Wording
from games.sets.problems import MAX_PROBLEMS, Place, Problem, SetRefused
from rendering.words import DEFAULT_LANGUAGE, Words


def _path(place: Place) -> str:
    """Such as `cards #4 > cost.wood`. Entries count from 1, as the file's owner would."""
    path, joint = "", ""
    for step in place:
        path += f" #{step + 1}" if isinstance(step, int) else f"{joint}{step}"
        joint = " > " if isinstance(step, int) else "."
    return path


def _line(problem: Problem, words: Words) -> str:
    spot = Wording("file-line", line=str(problem.line)) if problem.line else problem.where
    where = ", ".join(filter(None, (words.say(spot) if spot else "", _path(problem.place))))
    cause = words.say(problem.cause)
    if problem.hint:
        cause += f"{'' if cause.endswith(('.', '?')) else '.'} {words.say(problem.hint)}"
    return f"{where}: {cause}" if where else cause


def refusal_lines(refusal: SetRefused, game: str, language: str = DEFAULT_LANGUAGE) -> list[str]:
    words = Words(language, game)
    more = [Problem(Wording("file-more-problems"))] * (len(refusal.problems) > MAX_PROBLEMS)
    return [_line(problem, words) for problem in (*refusal.problems[:MAX_PROBLEMS], *more)]


def ours_lines(ours: Mapping[str, Sequence[Wording]], language: str = DEFAULT_LANGUAGE) -> list[str]:
    """A line for each part of a set that still has values of the house set."""
    return [f"{part}: {'; '.join(map(Words(language).say, said))}" for part, said in ours.items()]
