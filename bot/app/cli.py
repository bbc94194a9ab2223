"""The command line. Each command imports its own body, so `--help` is quick and workers stay small."""

import errno
import io
import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.app.stdout import discard_output

MAX_GAMES = 100_000
# Windows allows no more processes in one pool.
MAX_JOBS = 61

app = typer.Typer(
    help="Tableside hosts board games on Discord.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    # Typer's own tracebacks can show local variables, and one of those is the token.
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
components_app = typer.Typer(help="Play with the values from your own box.", no_args_is_help=True)
app.add_typer(components_app, name="components")

GameName = Annotated[str, typer.Argument(metavar="GAME", help="The game's name, as in its slash command.")]
Games = Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="How many games to play.")]
Seed = Annotated[int, typer.Option(min=0, max=2**62, help="The first game's seed. Each further game adds 1.")]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=MAX_JOBS, help="How many processes to use. By default, one a core.")
]
TableOptions = Annotated[
    list[str] | None, typer.Option("--option", metavar="NAME=VALUE", help="A table option. May be repeated.")
]
Components = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="A TOML file or workbook, or house-1: the first edition."),
]


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"tableside {version('tableside')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


@app.command()
def run() -> None:
    """Connect to Discord."""
    from bot.app import serve

    raise typer.Exit(serve.run())


@app.command()
def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="With 0, any free port.")] = 0,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
) -> None:
    """Try the bot in a Discord look-alike on this machine."""
    from bot.app import demo

    raise typer.Exit(demo.run(port, not no_open))


@app.command()
def start() -> None:
    """Run on Discord if there is a token, and otherwise the demo."""
    from bot.app import serve

    raise typer.Exit(serve.start())


@app.command()
def status(as_json: Annotated[bool, typer.Option("--json", help="Print it as JSON.")] = False) -> None:
    """Tell whether the bot is well, and exit with 0 only if it is."""
    from bot.app import status

    raise typer.Exit(status.run(as_json=as_json))


@app.command()
def doctor(
    channel: Annotated[
        int | None,
        typer.Option(metavar="ID", min=1, max=2**63 - 1, help="Also try every kind of message there."),
    ] = None,
) -> None:
    """Check the settings, the database and Discord. Safe while the bot runs."""
    from bot.app.doctor import command

    raise typer.Exit(command.run(channel))


@app.command()
def backup(file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to write the copy.")]) -> None:
    """Copy the database and check the copy. Safe while the bot runs."""
    from bot.app import backup

    raise typer.Exit(backup.back_up(file))


@app.command()
def restore(file: Annotated[Path, typer.Argument(metavar="FILE", help="The backup.")]) -> None:
    """Check a backup and put it in the database's place, which is kept. Stop the bot first."""
    from bot.app import backup

    raise typer.Exit(backup.restore(file))


@app.command()
def repair() -> None:
    """Rebuild a damaged database from all that can still be read. Stop the bot first."""
    from bot.app import backup

    raise typer.Exit(backup.repair())


@app.command()
def simulate(
    game: GameName,
    seats: Annotated[
        str,
        typer.Option(help="A player for each seat: easy, normal, hard, random, baseline or normal:ROUTE."),
    ] = "normal,normal",
    games: Games = 10,
    seed: Seed = 0,
    rotate: Annotated[
        bool, typer.Option("--rotate", help="Move the players on by one seat after each game.")
    ] = False,
    option: TableOptions = None,
    components: Components = None,
    pictures: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Save every view of the first game's start, middle and end."),
    ] = None,
    language: Annotated[str, typer.Option(help="The pictures' language.")] = "en",
    jobs: Jobs = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON a game.")] = False,
    review: Annotated[
        bool, typer.Option("--review", help="Tell each seat's mean loss in a turn. Takes seconds a seat.")
    ] = False,
) -> None:
    """Play whole games between computer players."""
    from bot.app.tools import arguments, simulate
    from bot.app.tools.series import Series

    rules = arguments.game(game, components)
    series = Series.of(
        rules, arguments.seats(rules, seats), arguments.settings(rules, option), seed, games, rotate=rotate
    )
    if pictures is not None:
        from bot.app.tools.pictures import save_first_game

        save_first_game(series, pictures, arguments.language(language))
    simulate.run(series, jobs, as_json=as_json, review=review)


@app.command()
def balance(
    game: GameName,
    players: Annotated[int | None, typer.Option(help="By default, as many as the game seats.")] = None,
    games: Games = 200,
    seed: Seed = 0,
    level: Annotated[str, typer.Option(help="Who plays: easy, normal, hard or random.")] = "normal",
    route: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="Seat one player who favours this route, or with no-PART refuses one."
        ),
    ] = None,
    option: TableOptions = None,
    components: Components = None,
    jobs: Jobs = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Report how fair a component set is, from self-play."""
    from bot.app.tools import arguments, balance
    from bot.app.tools.series import Series

    rules = arguments.game(game, components)
    seats = [arguments.level(level)] * arguments.player_count(rules, players)
    if route is not None:
        route = arguments.route(rules, route, len(seats))
        seats[0] = f"normal:{route}"
    series = Series.of(rules, seats, arguments.settings(rules, option), seed, games, rotate=route is not None)
    balance.run(series, route, jobs, as_json=as_json)


@components_app.command()
def export(
    game: GameName,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write a new .toml or .xlsx."),
    ] = None,
    edition: Annotated[int | None, typer.Option(metavar="N", help="By default, the newest.")] = None,
    language: Annotated[str, typer.Option(help="The language of a workbook's help.")] = "en",
) -> None:
    """Print the house set as commented TOML, or write it as a workbook."""
    from bot.app.tools import arguments, export

    name = arguments.game_name(game)
    export.run(name, arguments.edition(name, edition), output, arguments.language(language))


@components_app.command()
def check(
    game: GameName,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The component set.")],
    games: Annotated[int, typer.Option(min=1, max=1000, help="Test games at each player count.")] = 6,
    proof: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Draw every piece on a few sheets."),
    ] = None,
    language: Annotated[str, typer.Option(help="The proof's language.")] = "en",
    jobs: Jobs = None,
) -> None:
    """Validate a set, play test games with it and draw it."""
    from bot.app.tools import arguments, check

    examined, language = arguments.component_set(game, file), arguments.language(language)
    if proof is not None:
        check.save_proof(examined.game, file, proof, language)
    check.run(examined, file, games, jobs)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A name from a component file may not exist in the console's code page.
            stream.reconfigure(errors="backslashreplace")
    try:
        try:
            app(prog_name="tableside")
        finally:
            print(end="", flush=True)
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        discard_output()
        print(f"tableside: cannot write the output: {error.strerror}.", file=sys.stderr)
        sys.exit(2)
