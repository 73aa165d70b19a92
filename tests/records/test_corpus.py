"""Each small file in corpus/ is read as its folder's readings.toml says."""

import tomllib
from pathlib import Path

import pytest
from support import verdicts

CORPUS = Path(__file__).parent / "corpus"
READINGS = {
    f"{table.parent.name}/{name}": games
    for table in sorted(CORPUS.glob("*/readings.toml"))
    for name, games in tomllib.loads(table.read_text("utf-8")).items()
}


def reading(verdict):
    """Verdict and winner | edition | players | moves as read | each finding and its line."""
    record = verdict.record
    fields = (
        " ".join([verdict.verdict, *([] if verdict.winner is None else [verdict.winner.key])]),
        f"{verdict.edition.game_key} {verdict.edition.name}".removesuffix(" standard"),
        ", ".join(f"{side.key} {name}" for side, name in record.names.items()),
        ", ".join(entry.clean or "?" for entry in record.entries),
        ", ".join(f"{finding.rule} {finding.place.line}" for finding in verdict.findings),
    )
    return " | ".join(field or "-" for field in fields)


def readings_of(path):
    return [reading(each) for each in verdicts(path.read_bytes(), path.name, repair=False)]


@pytest.mark.parametrize("name", READINGS)
def test_a_file_is_read_as_expected(name):
    assert readings_of(CORPUS / name) == READINGS[name]


def test_every_file_has_its_reading():
    files = {f"{path.parent.name}/{path.name}" for path in CORPUS.glob("*/*")}
    assert {name for name in files if not name.endswith("readings.toml")} == {*READINGS}
