"""The page's source and its building, without a browser."""

import re
import shutil
import tomllib

from support import ROOT

from generator.text.wording import site_words
from generator.web.building.fetching import SOURCE, pinned_wheels

NOT_IN_THE_BROWSER = {"babel", "pi-heif", "pillow", "python-docx", "rich", "typer", "zxing-cpp"}


def test_every_text_is_in_the_words_file():
    code = "".join(path.read_text("utf-8") for path in SOURCE.rglob("*.ts*"))
    said = set(re.findall(r'say\("([\w-]+)"', code))
    assert len(said) > 100
    assert said - site_words().texts.keys() == set()
    assert re.findall(r'(?:label|title|alt|placeholder)="\w|<(?:p|h\d|b|span)>[A-Za-z]', code) == []


def test_every_dependency_is_pinned_for_the_browser_or_known_to_stay_out():
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    names = {re.split("[<>=]", need)[0] for need in needs}
    assert names - {wheel.name for wheel in pinned_wheels()} - NOT_IN_THE_BROWSER == set()


def test_without_npm_the_command_says_so(boardpress, monkeypatch, tmp_path):
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)
    assert "needs npm" in boardpress("site", status=2).err
    assert list(tmp_path.iterdir()) == []
