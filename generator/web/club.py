"""Class lists, and the club's rounds."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, cast

from generator.base.errors import gathering_warnings
from generator.base.files import File
from generator.club.class_list import Child, read_class_list
from generator.club.pairing import Table
from generator.jobs import club as job
from generator.jobs.options import Options
from generator.model.game import Side
from generator.records.referee.verdict import Verdict
from generator.web.boards import Json
from generator.web.calls import progress
from generator.web.checking import DroppedFile, source_of

RESULTS = ("", *(side.key for side in Side), "draw")
ROUNDS_KEPT = 40


def names(name: str, data: bytes) -> Json:
    with gathering_warnings() as warnings:
        return {"names": read_class_list(File(name, data)), "warnings": list(map(str, warnings))}


@lru_cache(ROUNDS_KEPT)
def _judged(
    sheets: tuple[tuple[tuple[str, Any], ...], ...], game: str, edition: str, bell: bool
) -> list[Verdict]:
    """Kept, since photographs are slow to judge and each tick on the page asks again."""
    files = (source_of(cast(DroppedFile, dict(sheet))) for sheet in sheets)
    return job.judged_round(Options(game=game, edition=edition), files, bell=bell)


def _meeting(
    name: str | None,
    options: dict[str, Any],
    children: Sequence[str],
    rounds: Sequence[Sequence[DroppedFile]],
    bell: bool,
    **choices: Any,
) -> job.Meeting:
    def verdicts() -> Iterator[list[Verdict]]:
        for done, sheets in enumerate(rounds):
            progress(done, len(rounds))
            frozen = tuple(tuple(i for i in each.items() if i[0] != "settled") for each in sheets)
            yield _judged(frozen, options["game"], options["edition"], bell)

    listed = [Child(name) for name in children]
    return job.club(Options(**options), name, children=listed, rounds=verdicts(), **choices)


def meeting(**club: Any) -> Json:
    made = _meeting(None, **club)
    return {
        "round": made.rounds + 1,
        "standings": [
            {"place": place, "name": each.name, "played": each.played, "points": each.score}
            for place, each in made.standings
        ],
        "tables": [
            table._asdict() | {"records": {result: _record(table, result) for result in RESULTS}}
            for table in made.paired.tables
        ],
        "bye": made.paired.bye,
        "note": made.note,
        "queries": list(map(str, made.warnings)),
    }


def _record(table: Table, result: str) -> str:
    return f"Black: {table.black}\nWhite: {table.white}\nResult: {result}\n"


def download(**club: Any) -> Json:
    """Only the PDF: the page keeps the note on who does not play, and shows the queries."""
    name, data = next(iter(_meeting("", **club).files.items()))
    return {"file": {"name": name, "data": data}, "summary": "", "warnings": []}
