"""A checked game as the page shows it."""

from base64 import b64encode
from typing import Literal, TypedDict

from generator.club.reports import report_of
from generator.club.term import Report
from generator.documents.reports.summary import Counted, counted, label, outcome, scores
from generator.jobs.pile import Pile, PiledGame
from generator.jobs.settling import Offer, Question, Settling, WrittenField, WrittenMove
from generator.model.game import Side
from generator.records.ink import InkRecord
from generator.records.record import Finding
from generator.records.referee.overview import what_was_read
from generator.records.referee.verdict import Verdict, course
from generator.records.repair.decisions import DecidedGame
from generator.text.wording import words
from generator.web.boards import EditionName


class ShownFinding(TypedDict):
    severity: Literal["error", "warning"]
    message: str
    ply: int | None
    line: int
    column: int
    length: int | None
    """Of its move as written. Any other finding is about the rest of its line."""
    rule_number: int | None


class Overruled(TypedDict):
    """Typed text that the teacher has read otherwise on the paper."""

    severity: Literal["overruled"]
    line: int
    column: int
    length: int


class ShownStep(TypedDict):
    row: int | None
    ply: int | None
    place: tuple[int, int] | None
    """Its line and column."""
    written: str
    move: str
    changed: bool


class CheckedGame(EditionName):
    sheet: str
    number: int
    players: dict[str, str | None]
    name_pictures: dict[str, str]
    """Hand-written names by side, as data addresses."""
    photographed: bool
    read: list[str]
    """What was read, and what was set aside."""
    counted: Counted
    report: Report
    """What a club keeps of it."""
    label: str
    outcome: str
    score: str
    """Of the game as repaired, or by both its sheets."""
    unrepaired: bool
    """The game has a fault, and the teacher's repairs leave no way to mend it."""
    partner: str | None
    findings: list[ShownFinding]
    overruled: list[Overruled]
    questions: list[Question]
    decided: list[Offer]
    moves: list[WrittenMove]
    fields: list[WrittenField]
    start: str
    steps: list[ShownStep]


def png_address(png: bytes) -> str:
    return f"data:image/png;base64,{b64encode(png).decode()}"


def checked_game(pile: Pile, game: PiledGame, *, repair: bool = True) -> CheckedGame:
    verdict, say = pile.verdict(game, repair=repair), words("report")
    record, original, played = verdict.record, game.decided.original, course(verdict)
    settling = Settling(game.decided, verdict)
    names = original.name_pictures if isinstance(original, InkRecord) else {}
    has_fault = verdict.replayed < len(record.entries)
    return {
        "game": verdict.edition.game_key,
        "edition": verdict.edition.name,
        "sheet": game.files[0],
        "number": game.number,
        "players": {side.key: record.names.get(side) for side in Side},
        "name_pictures": {side.key: png_address(png) for side, png in names.items()},
        "photographed": isinstance(original, InkRecord),
        "read": list(map(str, what_was_read(verdict))),
        "counted": counted(verdict),
        "report": report_of(verdict),
        "label": label(verdict, say),
        "outcome": outcome(verdict, say),
        "score": " ".join(scores(verdict)),
        "unrepaired": repair and has_fault and bool(game.decided.repairs) and not verdict.repairs,
        "partner": verdict.partner.file if verdict.partner else None,
        "findings": [_finding(verdict, finding) for finding in verdict.findings],
        "overruled": _overruled(game.decided),
        "questions": settling.questions(),
        "decided": settling.decided(),
        "moves": settling.moves(),
        "fields": settling.fields(),
        "start": verdict.edition.notation.format_position(
            played[0].before if played else verdict.start
        ),
        "steps": _steps(verdict),
    }


def _finding(verdict: Verdict, finding: Finding) -> ShownFinding:
    entries, ply = verdict.record.entries, finding.ply
    caution = words("report")("assumed") if finding.assumed else ""
    return {
        "severity": finding.severity,
        "message": f"{finding.message}{caution}",
        "ply": ply,
        "line": finding.place.line,
        "column": finding.place.column,
        "length": len(entries[ply - 1].text) if ply and ply <= len(entries) else None,
        "rule_number": verdict.edition.rule(finding.rule).number if finding.why else None,
    }


def _overruled(game: DecidedGame) -> list[Overruled]:
    record, marks = game.original, []
    for space in game.spaces.values():
        if space.label in game.readings and space.entry is not None:
            line, column, _ = record.place_of(space.entry)
            length = len(record.entries[space.entry].text)
            marks.append(Overruled(severity="overruled", line=line, column=column, length=length))
    return marks


def _steps(verdict: Verdict) -> list[ShownStep]:
    """The game as best understood. Where that stops, the move that stopped it is the last step."""
    record, notation = verdict.record, verdict.edition.notation
    moves = [(step.entry, step.move) for step in course(verdict)]
    following = max((entry + 1 for entry, _ in moves if entry is not None), default=0)
    if following < len(record.entries):
        moves.append((following, record.entries[following].move))
    return [
        {
            "row": None if entry is None else record.row_of(entry),
            "ply": None if entry is None else entry + 1,
            "place": None if entry is None else record.place_of(entry)[:2],
            "written": "" if entry is None else record.entries[entry].text,
            "move": "" if move is None else notation.format_move(move),
            "changed": entry is None or move != record.entries[entry].move,
        }
        for entry, move in moves
    ]
