"""Checking records."""

from dataclasses import dataclass, fields
from os import PathLike
from pathlib import Path
from typing import Any

from generator.api.playing import Edition, Position
from generator.base.errors import BoardpressError
from generator.base.files import File, Unopened
from generator.base.messages import Message, speaking
from generator.disk.reading import Inputs, Name
from generator.jobs.as_json import finding_json
from generator.jobs.check import check
from generator.jobs.options import Options
from generator.records.referee.verdict import Verdict


@dataclass(frozen=True, kw_only=True)
class Finding:
    """As in the JSON of `boardpress check`."""

    severity: str
    rule: str
    ply: int | None
    line: int
    column: int
    assumed: bool
    message: str


@dataclass(frozen=True, kw_only=True)
class Repair:
    """As in the JSON of `boardpress check`."""

    description: str
    moves: tuple[str, ...]
    tied: bool


@dataclass(frozen=True, kw_only=True)
class CheckedGame:
    """As in the JSON of `boardpress check`, except that the edition and position are objects."""

    edition: Edition
    verdict: str
    winner: str | None
    moves: tuple[str, ...]
    position: Position
    findings: tuple[Finding, ...]
    repairs: tuple[Repair, ...]


def check_text(
    text: str, *, edition: Edition | None = None, bell: bool = False, language: Name = "en"
) -> list[CheckedGame]:
    """Check the games in a text. A bad record gives findings, not an exception."""
    return _check(File("text", text.encode(errors="replace")), edition, None, bell, language)


def check_file(
    path: str | PathLike[str],
    *,
    edition: Edition | None = None,
    bell: bool = False,
    encoding: str | None = None,
    language: Name = "en",
) -> list[CheckedGame]:
    """Check the games in a text file, a table or a Word document."""
    if not Path(path).is_file():
        raise BoardpressError(Message("no-such-file", file=str(path)))
    file = Inputs().record(Path(path))._replace(name=str(path))
    return _check(file, edition, encoding, bell, language)


def _check(
    file: File | Unopened, edition: Edition | None, encoding: str | None, bell: bool, language: Name
) -> list[CheckedGame]:
    games: list[CheckedGame] = []
    options = edition._options if edition else Options()
    with speaking(Inputs().language(language)):
        check(
            options,
            [file],
            lambda verdict: games.append(_checked(verdict)),
            encoding=encoding,
            bell=bell,
        )
    return games


def _checked(verdict: Verdict) -> CheckedGame:
    findings: list[dict[str, Any]] = [finding_json(f, verdict.edition) for f in verdict.findings]
    return CheckedGame(
        edition=Edition(verdict.edition),
        verdict=verdict.verdict,
        winner=None if verdict.winner is None else verdict.winner.key,
        moves=tuple(verdict.moves),
        position=Position(verdict.edition, verdict.state),
        findings=tuple(
            Finding(**{f.name: found[f.name] for f in fields(Finding)}) for found in findings
        ),
        repairs=tuple(
            Repair(description=str(r.description), moves=tuple(r.moves), tied=r.tied)
            for r in verdict.repairs
        ),
    )
