"""Coverage-guided fuzzing of the parsers. It needs `pip install atheris`, and is not run in CI.

    python benchmarks/fuzz.py record|position|length CORPUS_FOLDER -max_total_time=180

A copy of examples/*.txt makes a good corpus for records. Keep what fails as a test.
"""

import sys
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["generator"]):
    from generator.drawing.paper import parse_length, parse_paper
    from generator.editions import load_edition
    from generator.errors import BoardpressError
    from generator.records.decoding import search
    from generator.records.parsing.detection import EditionDetector
    from generator.records.referee.verdict import judge, read_records
    from generator.records.referee.writing import corrected_record, verdict_json

    EDITIONS = [load_edition(None, name) for name in ("standard", "hill", "swarm")]

search.WORK = search.WORK_FOR_RIVALS = 300
search.WORK_PER_MOVE = 2


def record(data):
    for each in read_records(data, "a.csv" if len(data) % 4 == 0 else "a.txt", EditionDetector()):
        verdict = judge(each)
        verdict_json(verdict)
        assert verdict.sound != any(finding.severity == "error" for finding in verdict.findings)
        if verdict.sound and verdict.moves:
            (again,) = read_records(corrected_record(verdict).encode(), "b.txt", EditionDetector())
            assert judge(again).moves == verdict.moves


def position(data):
    for edition in EDITIONS:
        notation = edition.notation
        with suppress(BoardpressError):
            edition.game.grid.crop(data.decode(errors="replace"))
        try:
            state = notation.parse_position(data.decode(errors="replace"))
        except BoardpressError:
            continue
        assert notation.parse_position(notation.format_position(state)) == state
        next(iter(edition.game.moves(state)), None)


def length(data):
    for parse in (parse_length, parse_paper):
        with suppress(BoardpressError):
            parse(data.decode(errors="replace"))


if __name__ == "__main__":
    target = {each.__name__: each for each in (record, position, length)}[sys.argv.pop(1)]
    atheris.Setup(sys.argv, target)
    atheris.Fuzz()
