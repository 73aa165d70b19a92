"""Every shipped language is whole and sound, and a translator's own folder works as one."""

import json
import re
import subprocess
import sys

import polib
import pytest
from babel.lists import format_list
from jinja2 import Environment
from support import EXAMPLES, ROOT, page_texts
from translate import released_prose

from generator import BoardpressWarning, Look, check_text, make_rulebook
from generator.base.files import File
from generator.base.messages import Alternatives, Language, filled, plural, speaking, worded
from generator.model.game import Side
from generator.text.languages.english import FILES, originals, translated_template
from generator.text.languages.faults import fault
from generator.text.languages.folders import shipped_codes, shipped_file
from generator.text.languages.loading import load_language
from generator.text.languages.po import (
    key_of,
    language_in,
    read_po,
    translations,
    unusable,
    updated,
)
from generator.web import calls

ILLEGAL = EXAMPLES / "illegal-move.txt"
STORED = ROOT / "tests" / "stored"


def test_three_languages_are_shipped():
    assert {"de", "es", "uk"} <= {*shipped_codes()}


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("code", shipped_codes())
def test_nothing_is_missing_stale_or_malformed(code, name):
    """tools/translate.py lists what to mend."""
    po = read_po(shipped_file(code, name))
    assert {key: str(why) for key, why in unusable(name, po)} == {}
    assert {key_of(entry) for entry in po if not entry.obsolete} == originals(name).keys()


@pytest.mark.parametrize("code", shipped_codes())
def test_prose_that_users_copied_from_a_release_stays_translated(code):
    assert released_prose() - translations(read_po(shipped_file(code, "texts.po"))).keys() == set()


@pytest.mark.parametrize("code", shipped_codes())
def test_translated_templates_are_sound_jinja(code):
    with speaking(load_language(code)):
        for path in (ROOT / "templates").rglob("*.md.j2"):
            name = path.relative_to(ROOT / "templates").as_posix()
            assert Environment().parse(translated_template(name, path.read_text("utf-8"))).body


@pytest.mark.parametrize(
    ("context", "english", "text", "key"),
    [
        ("messages:x", "Row {row}", "Рядок {rov}", "translation-placeholders"),
        ("messages:x", "Row {row}", "Рядок {row} {", "translation-placeholders"),
        ("messages:x", "{n:move|moves}", "{n:хід|ходи}", "translation-forms"),
        ("x.md.j2", "{% if a %}A{% endif %}", "{% if a %}А", "translation-tags"),
    ],
)
def test_malformed_translations_are_caught(context, english, text, key):
    assert fault(context, english, text, 3).key == key


def test_ukrainian_plurals_lists_and_cases():
    with speaking(load_language("uk")):
        said = [filled("{n:хід|ходи|ходів}", {"n": n}) for n in (1, 3, 5, 11, 21, 112)]
        assert said == ["1 хід", "3 ходи", "5 ходів", "11 ходів", "21 хід", "112 ходів"]
        assert filled("{n:move|moves}", {"n": 21}) == "21 moves"
        sides = (Side.BLACK, Side.WHITE, "Оля")
        said = [filled("{side?чорних|білих}", {"side": side}) for side in sides]
        assert said == ["чорних", "білих", "Оля"]
        assert filled("{all}", {"all": ["A1", "A2", "T"]}) == "A1, A2 і T"


@pytest.mark.parametrize("code", shipped_codes())
def test_only_the_words_of_json_follow_the_language(boardpress, code):
    def finding(*more):
        ran = boardpress("check", ILLEGAL, "--json", "--no-repair", *more, status=1)
        (game,) = json.loads(ran.out)["games"]
        return game.pop("findings")[0], game

    (ours, game), (english, english_game) = finding("--language", code), finding()
    assert "breaks rule" in english.pop("message")
    assert not {"breaks", "Black", "Sideways", "throne"} & {*ours.pop("message").split()}
    assert (ours, game) == (english, english_game)


def test_a_program_chooses_the_language_call_by_call():
    (german,), (english,) = (check_text("1. E25-D20 E3-D2", language=c) for c in ("de-AT", "en"))
    assert "Weiß" in german.findings[0].message
    assert "White" in english.findings[0].message


def test_a_translator_starts_a_language_tries_it_and_updates_it(boardpress, tmp_path):
    boardpress("customise", "--language", "fr", "-o", "own")
    path = tmp_path / "own/fr/texts.po"
    po = polib.pofile(str(path))
    po.find("messages:black", by="msgctxt").msgstr = "Noirs"
    po.find("messages:row-and-player", by="msgctxt").msgstr = "Ligne {ligne}"
    changed = po.find("messages:white", by="msgctxt")
    changed.msgid, changed.msgstr = "Whites", "Blancs"
    po.save()
    ran = boardpress("check", ILLEGAL, "--no-repair", "--language", "own/fr", status=1)
    assert "Row 9, Noirs" in ran.out
    assert ran.err.count("\n") == ran.err.count("English stands in") == 1
    with pytest.warns(BoardpressWarning, match="English stands in"):
        made = make_rulebook(brief=True, name="a.html", look=Look(language=path.parent))
    assert b'<html lang="fr">' in made.files["a.html"]
    boardpress("customise", "--language", "fr", "-o", "own")
    po = polib.pofile(str(path))
    assert po.find("messages:black", by="msgctxt").msgstr == "Noirs"
    assert [(entry.msgid, entry.msgstr) for entry in po.fuzzy_entries()] == [("White", "Blancs")]


def test_bad_languages_are_refused_plainly(boardpress, tmp_path):
    assert "en, de" in boardpress("board", "--language", "xx", status=2).err
    assert "such as fr" in boardpress("customise", "--language", "../x", status=2).err
    for text, said in (("msgid 'a'\nnonsense", "gettext"), ('msgid "a"\nmsgstr "b"', "Plural")):
        (tmp_path / "texts.po").write_text(text)
        assert said in boardpress("board", "--language", tmp_path, status=2).err


def test_own_wording_from_1_0_wins_and_the_rest_is_translated(boardpress, tmp_path):
    old = (STORED / "customised-1.0/templates/words/pages.toml").read_text("utf-8")
    (tmp_path / "own/words").mkdir(parents=True)
    (tmp_path / "own/words/pages.toml").write_text(old.replace("sits here", "perches"), "utf-8")
    boardpress("board", "--templates", "own", "--language", "de", "-o", "board.pdf")
    (text,) = page_texts(tmp_path / "board.pdf")
    assert "Schwarz perches" in text
    assert b"/Lang (de)" in (tmp_path / "board.pdf").read_bytes()
    stored = ["--templates", STORED / "customised-1.0/templates"]
    stored += ["--edition", STORED / "customised-1.0/edition.toml"]
    boardpress("rulebook", *stored, "--language", "uk", "-o", "rules.md")
    assert "трон" in (tmp_path / "rules.md").read_text("utf-8")


def test_english_loads_no_translation(tmp_path):
    program = (
        "import sys; from generator.cli import main; main(['check', sys.argv[1]]);"
        "print({'babel', 'polib'} & {*sys.modules})"
    )
    record = tmp_path / "game.txt"
    record.write_text("Black: Ann\nWhite: Bob Lee\n1. E25-D20\nResult: unfinished\n")
    command = [sys.executable, "-c", program, record]
    assert subprocess.run(command, capture_output=True, text=True).stdout.endswith("set()\n")


def test_the_web_pages_calls_are_answered_in_its_language():
    def reply(**more):
        kept = {"game": "queens-guard", "edition": "standard", "start": "black"}
        request = {"kept": kept | {"moves": [], "given": [], "names": {}}}
        answer = calls.answer("playing.play", json.dumps(request | more), [], lambda *_: None)
        return str(json.loads(answer[0])).lower()

    assert "чорні" in reply(language="uk")
    assert "чорні" not in reply()


@pytest.mark.parametrize("code", shipped_codes())
@pytest.mark.parametrize("count", [1, 2, 3, 5])
def test_lists_are_joined_as_cldr_says(code, count):
    items = [f"A{number}" for number in range(count)]
    with speaking(load_language(code)):
        assert worded(items) == format_list(items, locale=code)
        assert worded(Alternatives(items)) == format_list(items, "or", code)


def test_a_new_language_starts_with_cldrs_lists():
    texts = translations(updated("texts.po", "ja", None))
    with speaking(Language("ja", texts)):
        assert worded(["A", "B", "C"]) == format_list(["A", "B", "C"], locale="ja")


@pytest.mark.parametrize(
    "header",
    [
        "Language: es\nPlural-Forms: nplurals=3; "
        "plural=n == 1 ? 0 : n != 0 && n % 1000000 == 0 ? 1 : 2;",
        "language: es_MX\nplural-forms: nplurals=2; plural = (n != 1);",
        "Language: es@informal\nPlural-Forms: nplurals=2; plural=(n != 1);",
    ],
)
def test_headers_as_translators_tools_write_them(header):
    lines = "".join(f'"{line}\\n"\n' for line in header.splitlines())
    language = language_in(File("texts.po", f'msgid ""\nmsgstr ""\n{lines}'.encode())).language
    assert language.code[:2] == "es"
    with speaking(language):
        assert [plural(n, "paso", "pasos") for n in (1, 0, 2, 10**6)] == ["paso", *["pasos"] * 3]


def test_a_variant_of_a_language(boardpress, tmp_path):
    assert "Schwarz" in boardpress("check", ILLEGAL, "--language", "de@informal", status=1).out
    boardpress("customise", "--language", "de@informal", "-o", "own")
    assert (tmp_path / "own" / "de@informal" / "texts.po").is_file()
    boardpress("pieces", "--language", "own/de@informal")


@pytest.mark.parametrize("call", [("check", "nope.txt"), ("board", "--theme", "nope.toml")])
def test_a_missing_file_is_told_in_the_language_asked_for(boardpress, call):
    said = boardpress(*call, "--language", "uk", status=2).err
    assert re.findall("[A-Za-z]+", said.partition("nope.")[2]) in (["txt"], ["toml"])
