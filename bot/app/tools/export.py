"""`tableside components export`: the house set, to be edited."""

import sys
from pathlib import Path

from bot.app.tools.output import refuse, write_file
from games.registry import house_game, house_text
from rendering.words import Words


def _contents(game: str, edition: int | None, output: Path | None, language: str) -> bytes:
    suffix = output.suffix.lower() if output else ""
    if suffix in (".xls", ".xlsm", ".ods"):
        refuse(f"cannot write a {suffix} file. Name it .xlsx, which every spreadsheet opens.")
    if suffix != ".xlsx":
        # As bytes, because Windows would write text in the console's code page.
        return house_text(game, edition).encode("utf-8")
    from games.sets.workbook.writing import write_workbook

    return write_workbook(house_game(game, edition), Words(language, game))


def run(game: str, edition: int | None, output: Path | None, language: str) -> None:
    data = _contents(game, edition, output, language)
    if output is None:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
        return
    try:
        write_file(output, data, overwrite=False)
    except FileExistsError:
        refuse(f"{output} is already there. Choose another name, or delete it first.")
    except OSError as error:
        refuse(f"cannot write {output}: {error.strerror}.")
