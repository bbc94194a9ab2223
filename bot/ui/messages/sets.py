"""The answers of /sets."""

from collections.abc import Iterable, Sequence

from bot.tables.naming import set_label
from bot.tables.offered_sets import MAX_UPLOADS_PER_GAME, OfferedSets
from bot.tables.set_checker import MAX_SECONDS, SetReport
from bot.ui.controls import control_id
from bot.ui.markup import bold, escape, heading, lines, small
from bot.ui.messages.parts import Button, Buttons, Message, Part, Text, Upload
from games.sets.loader import MAX_BYTES, MAX_UNPACKED
from rendering.registry import presenter_class
from rendering.words import Words

_MAX_FILES = 10


def _title(game: str, name: str, words: Words) -> str:
    return f"{presenter_class(game).emoji} {words('game-name')} · {set_label(game, name, words)}"


def _bullets(title: str, entries: Sequence[str], spare: int) -> Text:
    return Text(f"{bold(title)}\n{lines(f'• {entry}' for entry in entries)}" if entries else "", spare)


def _limits(words: Words) -> str:
    sizes = {"size": MAX_BYTES // 10**6, "unpacked": MAX_UNPACKED // 10**6}
    return small(words("sets-limits", most=MAX_UPLOADS_PER_GAME, seconds=MAX_SECONDS, **sizes))


def overview(offers: Iterable[OfferedSets], language: str) -> Message:
    parts: list[Part] = [Text(heading(Words(language)("sets-title")))]
    for offered in offers:
        words, entries = Words(language, offered.game, shared_first=True), []
        for name in offered.names:
            marks = [words("sets-uploaded")] * bool(offered.upload(name))
            marks += [f"⭐ {words('sets-is-default')}"] * (name == offered.default)
            entries.append(" · ".join([set_label(offered.game, name, words), *marks]))
        parts.append(_bullets(f"{presenter_class(offered.game).emoji} {words('game-name')}", entries, 1))
    words = Words(language)
    return Message([*parts, Text(f"{escape(words('sets-help'))}\n{_limits(words)}")])


def workbook_message(game: str, name: str, workbook: bytes, said: str, words: Words) -> Message:
    text = Text(f"{heading(_title(game, name, words))}\n{escape(said)}\n{_limits(words)}")
    return Message([text, Upload(f"{game}.xlsx", workbook)], presenter_class(game).accent)


def refusal_message(file: str, problems: Sequence[str], words: Words) -> Message:
    return Message(
        [_bullets(words("sets-refused", file=file), problems, 1), Text(small(words("sets-unchanged")))]
    )


def proof_message(
    offered: OfferedSets,
    name: str,
    report: SetReport | None,
    proof: Sequence[bytes],
    words: Words,
    *,
    as_text: bool,
) -> Message:
    game = offered.game
    parts: list[Part] = [Text(heading(_title(game, name, words)))]
    if report:
        said = [f"✅ {words('sets-playable', count=report.games)}"]
        said += [] if report.base is None else [words("sets-based-on", edition=report.base)]
        parts += [
            Text(lines(said)),
            _bullets(words("sets-ours"), report.ours, 1),
            _bullets(f"⚠️ {words('sets-unreadable')}", report.unreadable, 2),
        ]
    parts.append(Text(small(words("sets-proof"))))
    for number, sheet in enumerate(proof[:_MAX_FILES], 1):
        alt = "" if as_text else words("sets-proof-sheet", number=number, count=len(proof))
        parts.append(Upload(f"{game}-proof{'.txt' if as_text else f'-{number}.png'}", sheet, alt))
    if name == offered.default:
        parts.append(Text(f"⭐ {escape(words('sets-default-now', name=set_label(game, name, words)))}"))
    elif upload := offered.upload(name):
        button = Button(control_id("default-set", 0, upload.id), words("sets-make-default"), "⭐", "main")
        parts += [Text(escape(words("sets-on-offer"))), Buttons([button])]
    return Message(parts, presenter_class(game).accent)
