"""Every document is proofread. A new one needs a line in DOCUMENTS.

PROOF=all tries every edition, look and paper together, and PROOF_LANGUAGE=de another language.
"""

import os
from itertools import cycle, product

import pytest
from proof import Proof
from support import EDITIONS, EXAMPLES, ROOT

from generator.art import marks
from generator.cli import COMMANDS
from generator.drawing.shapes import Box, Group, Page, Path, rectangle
from generator.drawing.style import SMALL_TYPE, Style
from generator.drawing.theme import THEMES, load_theme
from generator.drawing.type import SMALLEST
from generator.jobs.job import Job
from generator.text.languages.folders import shipped_codes

SHEETS, POSTERS = ("A4", "Letter", "A5", "A3"), ("A3", "A4", "Tabloid", "A2")
TRIMS = ("230x300mm", "210x280mm", "A4")
LOOKS = [*(f"--theme {theme}" for theme in THEMES), "--large-print"]
# Each call, with the papers to try. A call on a record takes its edition from that.
DOCUMENTS = {
    "board {edition}": POSTERS,
    "board {edition} --tile A4": ("A3", "A2"),
    "board {edition} --spread across": TRIMS,
    "board {edition} --spread beside": TRIMS,
    "rulebook {edition}": SHEETS,
    "rulebook {edition} --brief": SHEETS[:2],
    "pieces {edition}": SHEETS[:2],
    "scoresheet {edition}": SHEETS[:2],
    "pack {edition} --masters": SHEETS[:2],
    "unit --lesson 5 --masters": SHEETS[:2],
    "puzzles {edition} --count 1": SHEETS[:2],
    "playtest {edition} --games 4": SHEETS[:2],
    "figure {examples}/whole-game.txt --after 20 --next 12": (),
    "figure {examples}/hive-queen.txt --after 4 --next 4": (),
    "annotate {examples}/../docs/feature/game.txt": TRIMS,
    "check {examples}/slips.txt {examples}/illegal-move.txt --report out.pdf": SHEETS[:2],
    "club {club}/class.csv {club}/round-1 --game {edition}": SHEETS[:2],
    "club {club}/class.csv {club}/round-1 --final --game {edition}": SHEETS[:2],
}
SLOW = ("pack", "unit", "puzzles", "playtest", "club")
"""Ordinarily these are tried once."""
FOR_CHILDREN = ("board", "rulebook", "pieces", "scoresheet", "pack", "unit", "puzzles")
IN_EVERY_LANGUAGE = (
    "pack queens-guard --edition quick --masters",
    "pack hive-queen --masters --paper Letter",
    "rulebook hive-queen --edition hill",
)
KIT = "kit --paper 210x280mm --theme {examples}/../docs/feature/theme.toml"
NO_PAGES_OF_THEIR_OWN = {"site", "build", "compare", "customise"}


def cases():
    language = os.environ.get("PROOF_LANGUAGE", "en")
    for turn, (call, papers) in enumerate(DOCUMENTS.items()):
        editions = [f"{game} --edition {name}" for game, name in EDITIONS if "{edition}" in call]
        choices = editions or [""], LOOKS, [f"--paper {paper}" for paper in papers] or [""]
        if os.environ.get("PROOF") == "all":
            settings = product(*choices)
        else:
            # Each document starts at another place in the lists, so that together they vary.
            turned = [each[turn % len(each) :] + each[: turn % len(each)] for each in choices]
            count = 1 if call.startswith(SLOW) else max(map(len, choices))
            settings = list(zip(range(count), *map(cycle, turned), strict=False))
            settings = [setting[1:] for setting in settings]
        for edition, look, paper in settings:
            yield f"{call.replace('{edition}', edition)} {look} {paper} --language {language}"
    for code, call in product(shipped_codes(), IN_EVERY_LANGUAGE):
        yield f"{call} --language {code}"
    yield f"{KIT} --language {language}"


@pytest.mark.parametrize("call", list(cases()))
def test_no_page_has_a_fault(boardpress, monkeypatch, call):
    printed = {}

    def keep(job, pages, *_):
        printed.update({id(page.shapes): page for page in pages})
        return b""

    monkeypatch.setattr(Job, "pdf", keep)
    arguments = [word.format(examples=EXAMPLES, club=ROOT / "docs/club") for word in call.split()]
    checking = call.startswith("check")
    output = "kit" if call.startswith("kit") else "out.pdf"
    boardpress(*arguments, *["-o", output] * (not checking), status=int(checking))
    assert printed
    pages = enumerate(printed.values(), start=1)
    least = SMALL_TYPE if call.startswith(FOR_CHILDREN) else SMALLEST
    faults = {f"page {n}: {fault}": 0 for n, page in pages for fault in Proof(page).faults(least)}
    assert not faults, "\n".join(faults)


def test_every_command_that_prints_is_proofread():
    commands = {name for names in COMMANDS.values() for name in names}
    assert commands - NO_PAGES_OF_THEIR_OWN == {call.split()[0] for call in (*DOCUMENTS, KIT)}


def test_each_kind_of_fault_is_caught():
    style = Style(load_theme(THEMES[0], "queens-guard"))
    line, black = style.type.line, style.colours.text
    route = marks.Route([(5, 9), (35, 9)], False, 10, 0)
    arrow = Group([marks.arrow(style, route, black)], name="move")
    dot = marks.dot(style, (9, 9), 10)
    bad = {
        "ends inside a word": style.type.paragraph("Queen’s", 9, 12).shapes,
        "is only 4.0 pt": [Group([line("small", 9, 9, 8)], scale=0.5)],
        "leaves its box": [style.type.label("tall", Box(9, 9, 20, 1), 30)],
        "leaves the page": [line("wide", 39, 9, 12)],
        "overlaps": [line("one", 9, 9, 12), line("two", 11, 10, 12)],
        "contrast": [Path(rectangle(Box(0, 0, 40, 40)), black), line("dark", 9, 9, 12)],
        "covered by a dot": [line("A1", 8, 10, 6), dot],
        "dot covers a move": [arrow, dot],
        "move covers a move": [arrow, arrow],
    }
    for fault, shapes in bad.items():
        assert fault in " ".join(Proof(Page(40, 40, shapes)).faults())
