"""Verdicts as terminal text, or as JSON."""

import json
import sys
from collections.abc import Iterator
from textwrap import fill, indent

from generator.base.messages import Message
from generator.cli import console
from generator.documents.reports.summary import Tally, afterword, changes, outcome, source_name
from generator.editions import Edition
from generator.jobs.as_json import JSON_FORMAT, verdict_json
from generator.model.game import Move, State
from generator.records.record import Finding
from generator.records.referee.overview import what_was_read
from generator.records.referee.verdict import Verdict
from generator.text.wording import Words, words

COLUMN = 7
MOST_BOARDS, MOST_FINDINGS = 3, 25


def small_board(edition: Edition, state: State, move: Move, finding: Finding) -> str:
    """The cells around a move, with those that matter in brackets."""
    game, grid = edition.game, edition.game.grid
    involved = {
        cell for trail in game.trails(state, move) for cell in (trail.cells[0], trail.cells[-1])
    }
    involved |= {*finding.cells}
    cells = grid.window(involved) if involved else grid.cells
    letters: dict[int, str] = {}
    for piece in game.pieces(state):
        case = edition.registration.kind(piece.kind).letter
        if piece.side is not None and case != "none":
            letter = piece.side.name[0] if case == "capital" else piece.side.key[0]
            mark = f"{letter}!" if piece.captured else letter
            letters[piece.cell] = letters.get(piece.cell, "") + mark
    columns, rows = (sorted({round(grid.centres[c][axis], 3) for c in cells}) for axis in (0, 1))
    lines = [[""] * len(columns) for _ in rows]
    for cell in cells:
        x, y = (round(value, 3) for value in grid.centres[cell])
        text = grid.names[cell] + (f":{letters[cell]}" if cell in letters else "")
        lines[rows.index(y)][columns.index(x)] = f"[{text}]" if cell in involved else text
    drawn = ["".join(text.center(COLUMN) for text in line).rstrip() for line in lines]
    return "\n".join([*drawn, words("report")("board-key")])


def _below(text: str) -> str:
    return fill(text, 96, initial_indent="    ", subsequent_indent="    ", break_on_hyphens=False)


def _place(name: str, finding: Finding) -> str:
    line, column, cell = finding.place
    return f"{name}:{line}:{column}: ({cell}) " if cell else f"{name}:{line}:{column}: "


def verdict_lines(verdict: Verdict, *, places: bool = True) -> Iterator[str]:
    say, name, boards = words("report"), source_name(verdict), 0
    if read := what_was_read(verdict):
        yield f"{name}: {read[0]}"
        yield from (_below(str(message)) for message in read[1:])
    for finding in verdict.findings[:MOST_FINDINGS]:
        place = _place(name, finding) if places else ""
        severity = Message(f"terminal-{finding.severity}")
        guessed = say("assumed") if finding.assumed else ""
        yield f"{place}{severity}: {finding.message}{guessed}"
        if finding.why and finding.state and finding.move and boards < MOST_BOARDS:
            boards += 1
            rule = verdict.edition.rule(finding.rule)
            yield _below(say("rule", number=rule.number, text=rule.text))
            board = small_board(verdict.edition, finding.state, finding.move, finding)
            yield f"\n{indent(board, '    ')}\n"
    if len(verdict.findings) > MOST_FINDINGS:
        yield say("more-findings", count=len(verdict.findings) - MOST_FINDINGS)
    yield from map(_below, _repair_lines(verdict, say))
    if not verdict.record.is_a_game:
        return
    word = Message(f"terminal-{verdict.verdict}")
    yield " ".join([f"{name}: {word}.", outcome(verdict, say), *afterword(verdict, say)])


def _repair_lines(verdict: Verdict, say: Words) -> Iterator[str]:
    """Several slips get a line each, and the doubts then stand for the other repairs."""
    for best in verdict.repairs[:1]:
        slips, remarks = changes(best, say), [str(remark) for remark in best.remarks]
        if len(slips) > 1:
            yield say("repair", description=say("changes", count=len(slips)))
            yield from (f"  {line}" for line in (*slips, " ".join(remarks)))
        else:
            yield say("repair", description=" ".join([*slips, *remarks]))
            for other in verdict.repairs[1:]:
                yield say("other-repair", description=other.description)
    for doubt in verdict.doubts[:MOST_FINDINGS]:
        yield say("doubt", description=doubt.description, item=doubt.options[0].settle)


class TextPrinter:
    def __init__(self) -> None:
        self.games, self._tally = 0, Tally()

    def add(self, verdict: Verdict) -> None:
        self.games += 1
        self._tally.add(verdict)
        if self.games > 1:
            console.say("")
        console.say("\n".join(verdict_lines(verdict)))

    def finish(self) -> None:
        if self.games > 1:
            console.say("\n" + "\n".join(self._tally.sentences(words("report"))))


class JsonPrinter:
    """Game by game, so that memory does not grow with their number."""

    OPENING = f'{{"format": {JSON_FORMAT}, "games": ['

    def __init__(self) -> None:
        self.games = 0

    def add(self, verdict: Verdict) -> None:
        sys.stdout.write(
            f"{',' if self.games else self.OPENING}\n{json.dumps(verdict_json(verdict))}"
        )
        self.games += 1

    def finish(self) -> None:
        sys.stdout.write(f"{'' if self.games else self.OPENING}\n]}}\n")
