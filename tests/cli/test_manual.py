"""The manual's commands and examples run, its links lead somewhere, and its promises hold."""

import doctest
import re
import shlex
import shutil

import pytest
from support import ROOT

import generator
from generator.cli import COMMANDS

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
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


def test_ci_runs_every_command_from_the_installed_wheel():
    script = (ROOT / ".ci" / "every-command").read_text("utf-8")
    tried = set(re.findall(r"^boardpress (\w+)", script, re.MULTILINE))
    assert tried == {name for names in COMMANDS.values() for name in names}
