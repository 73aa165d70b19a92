"""What Check and Print ask of Python, without a browser."""

import json
import re
import tomllib

import pytest
from support import ROOT, page_texts

from generator.base.messages import PLACEHOLDER
from generator.drawing.fonts import fira_folder
from generator.editions import edition_names
from generator.model.registry import GAMES
from generator.text.wording import site_texts
from generator.web import calls

GUARD = {"game": "queens-guard", "edition": "standard"}
HIVE = {"game": "hive-queen", "edition": "standard"}
LOOK = {"theme": "colour", "title": "", "large_print": False, "language": "en", "fonts": []}
CHILDREN = [["محمد علي", ""], ["李明", ""]]

JARGON = re.compile(r"--[a-z]|`|\b[a-z]+_[a-z]+\b")
OFF_THE_PAGE = (
    # The command line and Python's own front ends.
    *("cli/", "api/", "disk/"),
    # Jobs that the page does not offer, and files that it does not take.
    *("jobs/annotate", "jobs/playtest", "jobs/translation", "records/repair/compare"),
    *("base/settings", "editions/", "games/queens_guard/options", "text/languages/"),
)
FOR_OPTIONS_THAT_THE_PAGE_LACKS = {
    *("bleed-without-press", "press-not-pdf", "bad-board-layout", "win-and-kind"),
    *("no-such-game-number", "not-in-encoding", "club-seat-two"),
}


def answer(function, /, *buffers, **request):
    text, attached = calls.answer(function, json.dumps(request), buffers, lambda *_: None)
    reply = json.loads(text, object_hook=lambda t: attached[t["$bytes"]] if "$bytes" in t else t)
    return reply.get("value", reply)


def pile(*texts, edition=GUARD, decisions=()):
    sheets = [
        {"id": str(n), "name": "a.txt", "content": text, "decisions": [] if n else decisions}
        for n, text in enumerate(texts)
    ]
    return edition | {"bell": False, "sheets": sheets}


def checked(sent, known=None):
    """As the page does it: again and again until there is a summary."""
    known, judged = dict(known or {}), {}
    while True:
        standing = answer("checking.check", pile=sent, known=known)
        judged |= standing["judged"]
        known |= {stamp: game["counted"] for stamp, game in judged.items()}
        if standing["summary"] is not None:
            return standing | {"judged": judged, "known": known}


def only_game(sent):
    (game,) = checked(sent)["judged"].values()
    return game


def test_no_message_on_the_page_names_a_flag_or_an_inner_name():
    files = (ROOT / "templates" / "messages").glob("*.toml")
    texts = {k: v for file in files for k, v in tomllib.loads(file.read_text("utf-8")).items()}
    package = ROOT / "generator"
    code = {p.relative_to(package).as_posix(): p.read_text("utf-8") for p in package.rglob("*.py")}
    said = site_texts()
    for key in texts.keys() - FOR_OPTIONS_THAT_THE_PAGE_LACKS:
        users = [path for path, source in code.items() if f'"{key}"' in source]
        if not (users and all(path.startswith(OFF_THE_PAGE) for path in users)):
            said[key] = texts.get(f"{key}--on-page", texts[key])
    with_jargon = [key for key, text in said.items() if JARGON.search(PLACEHOLDER.sub("", text))]
    assert with_jargon == [], "Word each for the page, in templates/messages/on_page.toml"
    assert [key for key, text in said.items() if "{option}" in text] == []
    for key in (key for key in texts if key.endswith("--on-page")):
        on_page, usual = texts[key], texts[key.removesuffix("--on-page")]
        facts = [{found["name"] for found in PLACEHOLDER.finditer(t)} for t in (on_page, usual)]
        assert facts[0] <= facts[1], key


def test_a_finding_names_the_pages_own_cure():
    game = only_game(pile("Result: Black wins\n1. E25-D20"))
    assert "tick “Played to the bell”" in game["findings"][0]["message"]


def test_only_the_game_that_was_decided_is_judged_again_and_the_summary_follows():
    texts = "1. E25-D20 E1-C1\n2. E3-D2", "1. E3-D2"
    before = checked(pile(*texts))
    assert before["summary"][1] == "1 has a likely repair."
    offer = before["judged"][before["games"][0]["stamp"]]["questions"][0]["paper"][0]
    after = checked(pile(*texts, decisions=[offer["decision"]]), before["known"])
    assert after["summary"] == ["2 games: 2 legal but unfinished."]
    (game,) = after["judged"].values()
    assert game["overruled"] == [{"severity": "overruled", "line": 1, "column": 12, "length": 5}]


def test_only_a_game_with_a_fault_can_lack_a_repair():
    def unrepaired(text):
        meant = only_game(pile(text))["moves"][1]["typing"]["meant"] | {"text": "A1-A2"}
        return only_game(pile(text, decisions=[meant]))["unrepaired"]

    assert (unrepaired("1. E25-D20 ?"), unrepaired("1. E25-D20 E1-D1")) == (True, False)


def test_a_file_that_is_no_game_gets_no_slip_and_no_corrected_record(tmp_path):
    sent = pile("Name\nAda Quill\nBram Okoro\n", "Black: Cy\n1. E25-D20")
    request = {"pile": sent, "look": LOOK, "paper": "A4"}
    (tmp_path / "slips.pdf").write_bytes(
        answer("checking.report", **request, kind="slips")["file"]["data"]
    )
    text = " ".join(page_texts(tmp_path / "slips.pdf"))
    assert text.count("Our answer") == 1 and "No game" in text
    corrected = answer("checking.report", **request, kind="corrected")
    assert (corrected["file"]["name"], corrected["warnings"]) == ("a-2-corrected.txt", [])


def test_stepping_ends_on_the_move_that_broke_a_rule():
    (game,) = answer("checking.check_as_typed", pile=pile("1. E25-D20 E1-C1\n2. E3-D2"))
    moves = [step["move"] for step in game["steps"]]
    assert moves == ["E25-D20", "E1-C1"]
    board = answer("reviewing.board_at", **GUARD, start=game["start"], moves=moves)
    assert "White QE1 " in board["position"]["text"]


@pytest.mark.parametrize(
    ("chosen", "text", "meant"),
    [
        (GUARD | {"edition": "quick"}, "1. D16-C13 D15-C12", GUARD | {"edition": "quick"}),
        (GUARD | {"edition": "quick"}, "Edition: standard\n1. E25-D20", GUARD),
        (HIVE, "1. E25-D20", GUARD),
        (HIVE, "Edition: standard\n1. E25-D20", GUARD),
        (GUARD, "Game: Hive Queen\nEdition: standard\nFirst: White\n1. 4 a2", HIVE),
    ],
)
def test_the_chosen_edition_serves_records_that_name_no_other(chosen, text, meant):
    game = only_game(pile(text, edition=chosen))
    assert {key: game[key] for key in meant} == meant
    assert game["counted"]["verdict"] == "unfinished"


def printed(tmp_path, job, *buffers, look=None, **arguments):
    order = GUARD | {"job": job, "arguments": arguments, "live_text": False}
    made = answer("printing.download", *buffers, order=order, look=LOOK | (look or {}))
    (tmp_path / "made.pdf").write_bytes(made["file"]["data"])
    return made, page_texts(tmp_path / "made.pdf")


def test_names_that_cannot_be_printed_share_one_warning_and_get_a_line(tmp_path):
    made, pages = printed(tmp_path, "scoresheet", children=CHILDREN)
    (warning,) = made["warnings"]
    assert "محمد علي" in warning and "李明" in warning and "--" not in warning
    assert "______" in pages[0] and "??" not in pages[0]


def test_the_printout_has_its_own_language(tmp_path):
    made, pages = printed(tmp_path, "scoresheet", look={"language": "de", "title": "李"})
    assert "Schwarz" in pages[0]
    assert made["warnings"][0].startswith("The font cannot print")
    order = GUARD | {"job": "puzzles", "arguments": {"count": 0}, "live_text": False}
    refused = answer("printing.preview", order=order, look=LOOK | {"language": "de"})
    assert refused == {"refusal": "Choose a number from 1 to 200, not 0."}


def test_only_a_font_is_taken_as_one():
    font = {"name": "a.ttf", "data": {"$bytes": 0}}
    fira = (fira_folder() / "FiraSans-Bold.ttf").read_bytes()
    assert answer("printing.check_font", fira, font=font) is None
    assert "cannot be used as a font" in answer("printing.check_font", b"hi", font=font)["refusal"]


def test_pieces_are_counted_as_the_pack_counts_them(tmp_path):
    summaries = [printed(tmp_path, "pieces", students=n)[0]["summary"] for n in (12, 13, 14)]
    assert summaries[0] == summaries[1] != summaries[2]


def arranged(edition, start, *edits):
    shown = {"position": {"text": start}, "hidden": []}
    for edit in edits:
        request = {"start": shown["position"]["text"], "hidden": shown["hidden"], "edit": edit}
        shown = answer("setting_up.arrange", **edition, **request)
    return shown


def test_a_piece_is_placed_dragged_and_erased():
    def text(*edits):
        return arranged(GUARD, "Black QA1; White; Black to move", *edits)["position"]["text"]

    assert text({"place": [0, 0]}, {"turn": "white"}) == "Black QT; White; White to move"
    assert text({"place": [3, 2]}, {"move": [2, 3]}) == "Black QA1; White A3; Black to move"
    assert text({"place": [0, 1]}) == text({"erase": 5}) != text({"erase": 1})
    assert "on T" in arranged(GUARD, "black", {"move": [63, 0]})["refusal"]


@pytest.mark.parametrize(("game", "name"), [(g, n) for g in GAMES for n in edition_names(g)])
def test_every_board_can_be_emptied_and_takes_each_piece_and_example(game, name):
    edition = {"game": game, "edition": name}
    start = arranged(edition, "white", {})
    empty = arranged(edition, "white", {"empty": True})
    assert empty["position"]["pieces"] == []
    for number, spare in enumerate(start["spares"]):
        placed = arranged(edition, "white", {"empty": True}, {"place": [number, 9]})
        assert spare["name"] in [piece["name"] for piece in placed["position"]["pieces"]]
    assert all(start["examples"].values())
    marks = start["examples"] | {"hidden": empty["hidden"]}
    order = edition | {"job": "figure", "arguments": {"marks": marks}, "live_text": False}
    assert answer("printing.download", order=order, look=LOOK, suffix=".svg")["file"]
