import ast as python_ast
import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from rendering.words import LANGUAGES, MissingWords, Words, language_of, locale_files
from tests.support.playing import GAMES


class Variables(Visitor):
    def __init__(self):
        self.names = set()

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def catalogue(language, game):
    """Each message and attribute, with the variables that it uses."""
    found = {}
    for file in locale_files(language, game):
        for entry in parse(file.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ast.Junk), f"{file}: {entry.content}"
            if isinstance(entry, ast.Message):
                parts = {"": entry.value, **{f".{a.id.name}": a.value for a in entry.attributes}}
                for suffix, pattern in parts.items():
                    key, variables = entry.id.name + suffix, Variables()
                    assert key not in found, f"{file}: {key} is there twice"
                    variables.visit(pattern)
                    found[key] = variables.names
    return found


@pytest.mark.parametrize("language", LANGUAGES[1:])
@pytest.mark.parametrize("game", [None, *GAMES])
def test_every_message_is_translated_with_the_same_variables(game, language):
    english = catalogue("en", game)
    assert english
    assert catalogue(language, game) == english


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", [None, *GAMES])
def test_no_singular_writes_its_own_1_since_minus_one_is_singular_too(game, language):
    text = "".join(file.read_text(encoding="utf-8") for file in locale_files(language, game))
    assert re.findall(r"\[one][^$\n]* 1\b[^$\n]*$", text, re.MULTILINE) == []


def test_a_score_of_minus_one_keeps_its_sign():
    assert [Words(language)("points", count=-1) for language in LANGUAGES] == [
        "-1 point",
        "-1 Punkt",
        "-1 punto",
    ]


def test_a_missing_message_or_variable_is_an_error():
    with pytest.raises(MissingWords):
        Words("en")("no-such-message")
    with pytest.raises(MissingWords):
        Words("en")("list-and", most="a")


@pytest.mark.parametrize(("locale", "language"), [("es-419", "es"), ("de", "de"), ("ja", "en"), (None, "en")])
def test_a_locale_is_served_by_its_language_or_english(locale, language):
    assert language_of(locale) == language


def wordings_in(game):
    """The key and variables of each `Wording` in a game's code, or with None in the shared code."""
    root = Path(__file__).parents[2]
    for file in (file for top in ("bot", "games", "rendering") for file in (root / top).rglob("*.py")):
        folder, source = file.relative_to(root).parts[1], file.read_text(encoding="utf-8")
        if (folder if folder in GAMES else None) != game or "Wording(" not in source:
            continue
        for node in python_ast.walk(python_ast.parse(source)):
            match node:
                case python_ast.Call(python_ast.Name("Wording"), [python_ast.Constant(key)], keywords):
                    yield key, {keyword.arg for keyword in keywords}


@pytest.mark.parametrize("game", [None, *GAMES])
def test_every_wording_has_a_message_with_its_variables(game):
    messages, found = catalogue("en", None) | catalogue("en", game), list(wordings_in(game))
    assert found
    assert [(key, messages.get(key)) for key, _ in found] == found
