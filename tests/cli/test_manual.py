"""The manual's commands and examples run, its links lead somewhere, and its promises hold."""

import doctest
import json
import re
import shlex
import shutil

import pytest
from support import ROOT, page_texts

import generator

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
STORED = ROOT / "tests" / "stored" / "format-1"
ENDS_WITH_ERRORS = re.compile(r"^(check|compare) examples(/slips|\s)")


def commands(page):
    blocks = re.findall(r"```sh\n(.*?)```", page.read_text("utf-8"), re.S)
    lines = (line for block in blocks for line in block.splitlines())
    return [line.removeprefix("boardpress ") for line in lines if line.startswith("boardpress ")]


@pytest.mark.slow
@pytest.mark.parametrize(
    "page", [page for page in PAGES if commands(page)], ids=lambda page: page.name
)
def test_the_commands_run(boardpress, tmp_path, page):
    for folder in ("examples", "docs"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for command in commands(page):
        ran = boardpress(*shlex.split(command), status=int(bool(ENDS_WITH_ERRORS.match(command))))
        assert (bool(ran.out), "warning" in ran.err) == (True, False), command


def test_the_readme_quotes_the_referee_truly(boardpress):
    quoted = " ".join(re.findall(r"^> (.*)", PAGES[0].read_text("utf-8"), re.M))
    assert quoted in " ".join(
        boardpress("check", ROOT / "examples" / "slips.txt", status=1).out.split()
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    text = re.sub(r"`[^`\n]*`", "", page.read_text("utf-8"))
    targets = re.findall(r'(?:\]\(|src=")([^)#"\s:]+)[)#"]', text)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_python_page():
    path = ROOT / "docs" / "python.md"
    failed, attempted = doctest.testfile(str(path), module_relative=False)
    assert failed == 0
    assert attempted > 8
    for name in generator.__all__:
        assert f"`{name}" in path.read_text("utf-8")
        assert getattr(generator, name).__doc__


def test_a_notebook_shows_a_position_and_files_can_be_checked():
    (game,) = generator.check_file(ROOT / "examples" / "hive-queen.txt")
    assert (game.edition.game, game.position.winner) == ("hive-queen", game.winner)
    assert game.position == game.edition.start("white").play(*game.moves)
    assert "<svg" in game.position._repr_svg_()
    assert game.position.draw().png(dpi=50).startswith(b"\x89PNG")


@pytest.mark.parametrize("edition", ["edition.toml", "hive-edition.toml"])
def test_all_that_customise_wrote_in_1_0_still_works(boardpress, edition):
    own = STORED.parent / "customised-1.0"
    look = ["--theme", own / "theme.toml", "--templates", own / "templates"]
    calls = [
        ["pack", "--students", 2],
        ["rulebook", "-o", "rules.html"],
        ["rulebook", "--brief", "-o", "brief.md"],
        ["playtest", "--games", 2, "-o", "playtest.pdf"],
        ["check", STORED / "whole-game.txt", "--report", "r.html", "--report", "r.pdf"],
    ]
    for call in calls:
        assert boardpress(*call, *look, "--edition", own / edition).err == "", call


def test_what_users_stored_with_1_1_still_works(boardpress, tmp_path):
    own = STORED.parent / "1.1"
    look = ["--theme", own / "theme.toml", "--templates", own / "templates"]
    look += ["--edition", own / "edition.toml"]
    assert boardpress("pack", "--names", own / "class.csv", *look).err == ""
    assert boardpress("annotate", own / "annotated.txt", "-o", "game.html").err == ""
    assert "81 moves" in boardpress("check", own / "corrected.txt").out
    boardpress("rulebook", "--language", own / "de", "-o", "regeln.pdf")
    assert "Königinnenwache" in page_texts(tmp_path / "regeln.pdf")[0]
    club = boardpress("club", own / "class.csv", own / "round-1", "--edition", "quick", "--json")
    kept = json.loads((own / "club.json").read_bytes())
    assert json.loads(club.out)["standings"] == kept["standings"]


def test_files_that_users_stored_in_format_1_still_open(boardpress, tmp_path):
    own = ("--theme", STORED / "theme.toml", "--templates", STORED / "templates")
    for command in ("rulebook", "pack"):
        for edition in ("edition.toml", "whole-edition.toml"):
            assert (
                boardpress(command, *own, "--edition", STORED / edition, "-o", "out.pdf").err == ""
            )
    assert "The rules in a flash" in " ".join(page_texts(tmp_path / "out.pdf"))
    assert "2 games: 2 finished." in boardpress("check", *STORED.glob("*.txt")).out
