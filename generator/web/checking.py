"""Checking score sheets, and stepping through their games."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, NotRequired, TypedDict

from generator.base import limits
from generator.base.errors import BoardpressError
from generator.base.files import File, Unopened, decoded
from generator.base.messages import Message
from generator.documents.reports.feedback import moment_of, moment_text
from generator.documents.reports.summary import Tally, outcome, source_name
from generator.editions.scenes import Scene
from generator.jobs import check as job
from generator.jobs.as_json import finding_json, verdict_json
from generator.jobs.options import Options
from generator.jobs.records import Source
from generator.model.game import Violation
from generator.records.record import Finding
from generator.records.referee.verdict import Verdict, course
from generator.text.wording import words
from generator.web.boards import Json, position, scores
from generator.web.calls import progress
from generator.web.photographs import cut_outs, scanned
from generator.web.playing import GameInPlay
from generator.web.printing import one_file
from generator.web.texts import say

LONGEST_TO_EDIT = 50_000
"""In bytes. A longer text could not be checked between two keystrokes."""
TEXT_SUFFIXES = (".txt", ".text", ".md", ".pgn")
REPORTS: dict[str, dict[str, Any]] = {
    "slips": {"reports": ["feedback.pdf"]},
    "table": {"reports": ["results.csv"]},
    "corrected": {"corrected": "corrected/"},
}


class DroppedFile(TypedDict):
    name: str
    content: str | bytes | None
    """None for a file that was too large to pass on, and for pictures."""
    scan: NotRequired[bytes]
    settled: dict[str, list[str]]
    """What a person has decided, by the number of the game in the file."""


def source_of(sheet: DroppedFile) -> Source:
    name, content = sheet["name"], sheet["content"]
    if "scan" in sheet:
        return scanned(name, sheet["scan"])
    if content is None:
        return Unopened(name, Message("too-large", most=limits.RECORD_BYTES // limits.MEGABYTE))
    return File(name, content.encode(errors="replace") if isinstance(content, str) else content)


def _checked(
    sheets: Sequence[DroppedFile],
    each: Callable[[Verdict], None],
    options: Options,
    **keywords: Any,
) -> job.Checked:
    places = {sheet["name"]: place for place, sheet in enumerate(sheets, start=1)}
    settled = {
        (sheet["name"], int(number)): moves
        for sheet in sheets
        for number, moves in sheet["settled"].items()
    }

    def watched(verdict: Verdict) -> None:
        each(verdict)
        progress(places[verdict.record.file], len(sheets))

    return job.check(options, map(source_of, sheets), watched, settled=settled, **keywords)


def warm_up(game: str, edition: str) -> None:
    """So that the first sheet need not wait for a worker and its imports."""
    check([DroppedFile(name="a.txt", content="Black: Ada", settled={})], game, edition, False, True)


def as_text(name: str, data: bytes) -> str | None:
    """A file's text, if it can be edited on the page and still get the same verdict."""
    if not name.lower().endswith(TEXT_SUFFIXES) or len(data) > LONGEST_TO_EDIT:
        return None
    text, guessed = decoded(data)
    return None if guessed or "\0" in text else text


def check(sheets: Sequence[DroppedFile], game: str, edition: str, bell: bool, repair: bool) -> Json:
    """The game and edition are for records that do not name their own."""
    games: list[Json] = []
    numbers, tally = Counter[str](), Tally()

    def add(verdict: Verdict) -> None:
        if len(games) == limits.GAMES_IN_A_REPORT:
            raise BoardpressError(say("too-many-games", most=limits.GAMES_IN_A_REPORT))
        games.append(_game(verdict) | {"number": numbers[verdict.record.file]})
        numbers[verdict.record.file] += 1
        tally.add(verdict)

    _checked(sheets, add, Options(game=game, edition=edition), bell=bell, repair=repair)
    return {"games": games, "summary": tally.sentences(words("report"))}


def report(
    sheets: Sequence[DroppedFile], bell: bool, kind: str, options: dict[str, Any], paper: str
) -> Json:
    look = Options(**options)
    made = _checked(sheets, lambda _: None, look, bell=bell, paper=paper, **REPORTS[kind])
    file = one_file(made.files, kind) if made.files else None
    return {"file": file, "summary": "", "warnings": list(map(str, made.warnings))}


def telling_moment(
    sheets: Sequence[DroppedFile], game: str, edition: str, bell: bool, number: int
) -> Json | None:
    """What the feedback slip shows of this game, if it is sound."""
    verdicts: list[Verdict] = []
    _checked(sheets, verdicts.append, Options(game=game, edition=edition), bell=bell, repair=False)
    for verdict in verdicts[number : number + 1]:
        if found := moment_of(verdict):
            text = moment_text(verdict, found, words("report"))
            return {"text": text, "position": position(verdict.edition, found.scene)}
    return None


def _finding(verdict: Verdict, finding: Finding) -> Json:
    entries, ply = verdict.record.entries, finding.ply
    return finding_json(finding, verdict.edition) | {
        "message": str(finding.message) + words("report")("assumed") * finding.assumed,
        "length": len(entries[ply - 1].text) if ply and ply <= len(entries) else None,
    }


def _game(verdict: Verdict) -> Json:
    report_words = words("report")
    return (
        verdict_json(verdict)
        | _steps(verdict)
        | cut_outs(verdict)
        | {
            "source": source_name(verdict),
            "title": verdict.edition.full_title,
            "label": report_words(f"verdict-{verdict.verdict}"),
            "outcome": outcome(verdict, report_words),
            "findings": [_finding(verdict, finding) for finding in verdict.findings],
        }
    )


def _steps(verdict: Verdict) -> Json:
    """The game as best understood. Where that stops, the move that stopped it is the last step."""
    record, notation, played = verdict.record, verdict.edition.notation, course(verdict)
    moves = [(step.entry, step.move) for step in played]
    following = max((entry + 1 for entry, _ in moves if entry is not None), default=0)
    moves += [(following, entry.move) for entry in record.entries[following : following + 1]]
    steps = [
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
    start = played[0].before if played else verdict.start
    return {"start": notation.format_position(start), "steps": steps}


def moment(game: str, edition: str, start: str, moves: Sequence[str]) -> Json:
    """The board at the last of these moves. Players may have made an illegal one regardless."""
    chosen, state, parsed = GameInPlay.of(game, edition, start, moves)
    scene = Scene(state)
    for move in parsed:
        after = chosen.game.play(state, move)
        if isinstance(after, Violation):
            scene = Scene(state, forbidden=[move], marked=after.cells)
            state = chosen.game.force(state, move) or state
        else:
            scene, state = Scene(state, [move]), after
    shown = state if scene.moves else scene.state
    return {"position": position(chosen, scene), "scores": scores(chosen, shown)}
