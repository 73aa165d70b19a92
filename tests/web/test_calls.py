"""The page's source and its building, without a browser."""

import re
import shutil
import tomllib

import pytest
from packaging.requirements import Requirement
from support import ROOT

from generator.text.wording import site_words
from generator.web.building.fetching import SOURCE, pinned_wheels

NOT_IN_THE_BROWSER = {"babel", "pi-heif", "pillow", "python-docx", "rich", "typer", "zxing-cpp"}
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
NEEDS = {need.name: need for need in map(Requirement, PROJECT["dependencies"])}


def test_every_text_is_in_the_words_file():
    code = "".join(path.read_text("utf-8") for path in SOURCE.rglob("*.ts*"))
    said = set(re.findall(r'say\("([\w-]+)"', code))
    assert len(said) > 100
    assert said - site_words().texts.keys() == set()
    assert re.findall(r'(?:label|title|alt|placeholder)="\w|<(?:p|h\d|b|span)>[A-Za-z]', code) == []


def test_every_dependency_is_pinned_for_the_browser_or_known_to_stay_out():
    assert NEEDS.keys() - {wheel.name for wheel in pinned_wheels()} - NOT_IN_THE_BROWSER == set()


@pytest.mark.parametrize(
    ("python", "machine", "has_wheel"),
    [("3.14", "AMD64", True), ("3.15", "AMD64", False), ("3.12", "ARM64", False)],
)
def test_windows_asks_for_the_heic_library_only_where_it_has_a_wheel(python, machine, has_wheel):
    windows = {"sys_platform": "win32", "python_version": python, "platform_machine": machine}
    assert NEEDS["pi-heif"].marker.evaluate(windows) == has_wheel


def test_without_npm_the_command_says_so(boardpress, monkeypatch, tmp_path):
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)
    assert "needs npm" in boardpress("site", status=2).err
    assert list(tmp_path.iterdir()) == []
