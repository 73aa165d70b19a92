"""The printing jobs of the public interface."""

import shutil

import pytest
from support import ROOT

import generator
from generator import BoardpressError, BoardpressWarning, Look, load_edition

HOUSE = ROOT / "docs" / "house-style"


@pytest.mark.parametrize("job", ["board", "rulebook", "pieces", "scoresheet", "pack"])
def test_each_job_gives_what_its_command_writes(boardpress, tmp_path, job):
    look = Look(theme=HOUSE / "theme.toml", templates=HOUSE / "templates", title="6B")
    made = getattr(generator, f"make_{job}")(load_edition(None, HOUSE / "edition.toml"), look=look)
    flags = ["--theme", look.theme, "--templates", look.templates, "--title", look.title]
    boardpress(job, "--edition", HOUSE / "edition.toml", *flags)
    assert made.files == {path.name: path.read_bytes() for path in (tmp_path / "output").iterdir()}


def test_a_kit_is_saved_in_its_folder(tmp_path):
    saved = generator.make_kit(load_edition("hive-queen"), name="parts").save(tmp_path)
    assert tmp_path / "parts" / "rules.docx" in saved
    assert all(path.is_file() for path in saved)


def test_warnings_come_with_the_files():
    with pytest.warns(BoardpressWarning, match="日"):
        made = generator.make_scoresheet(look=Look(title="日"))
    assert len(made.warnings) == 1


def test_saving_never_replaces_an_input(tmp_path):
    theme = shutil.copy(HOUSE / "theme.toml", tmp_path / "theme.svg")
    made = generator.make_board(name="theme.svg", look=Look(theme=theme))
    with pytest.raises(BoardpressError, match="also an input"):
        made.save(tmp_path)
