"""Coverage-guided fuzzing of the parsers. It needs `pip install atheris`, and is not run in CI.

    python benchmarks/fuzz.py record|office|position|length CORPUS_FOLDER -max_total_time=180

Following coverage is slow. Once it has grown a corpus, `--blind -keep_seed=1` mutates that
many times faster. A copy of examples/*.txt makes a good corpus for records. Keep what fails as a
test.
"""

import io
import re
import sys
import zipfile
from contextlib import nullcontext, suppress

import atheris

BLIND = "--blind" in sys.argv

with nullcontext() if BLIND else atheris.instrument_imports(include=["generator"]):
    from generator.base.errors import BoardpressError
    from generator.base.files import File
    from generator.drawing.paper import parse_length, parse_paper
    from generator.editions import load_edition
    from generator.jobs.as_json import verdict_json
    from generator.records.parsing.detection import EditionDetector
    from generator.records.reading import read_records
    from generator.records.referee.verdict import as_written
    from generator.records.repair.writing import corrected_record

EDITIONS = [load_edition(None, name) for name in ("standard", "hill", "swarm")]
DETECTOR = EditionDetector()
LINK = '<r><r Id="{}" Type="/{}" Target="{}"/></r>'
PACKAGES = [
    ("content.xml", {}),
    ("word/d.xml", {"_rels/.rels": LINK.format("a", "officeDocument", "word/d.xml")}),
    (
        "s.xml",
        {
            "_rels/.rels": LINK.format("a", "officeDocument", "b.xml"),
            "_rels/b.xml.rels": LINK.format("s", "worksheet", "s.xml"),
            "b.xml": '<b><sheets><sheet name="One" id="s"/></sheets></b>',
        },
    ),
]


def record(data):
    """Every input is read. One in sixteen is also judged, which takes far longer."""
    # Most inputs are made UTF-8, since the rest spend their time in guessing an encoding.
    text = (
        data
        if len(data) % 32 == 1 or data.startswith(b"PK")
        else data.decode(errors="ignore").encode()
    )
    for each in read_records(File("a.csv" if len(data) % 3 == 0 else "a.txt", text), DETECTOR):
        assert all(str(finding.message) for finding in each.findings)
        assert len(each.entries) == len(each.spots)
        if len(data) % 16:
            continue
        verdict = as_written(each)
        verdict_json(verdict)
        assert verdict.sound != any(finding.severity == "error" for finding in verdict.findings)
        # A name that is itself a spoilt move need not read back as a name.
        if (
            verdict.moves
            and not verdict.findings
            and not any(re.search(r"[\d?]", h.value) for h in each.headers.values())
        ):
            copy = File("b.txt", corrected_record(verdict).encode(errors="replace"))
            (again,) = read_records(copy, DETECTOR)
            assert as_written(again).moves == verdict.moves


def office(data):
    """The input is the main part of a spreadsheet or a Word file."""
    for main, others in PACKAGES:
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as package:
            for name, content in {main: data, **others}.items():
                package.writestr(name, content)
        record(buffer.getvalue())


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
    target = {each.__name__: each for each in (record, office, position, length)}[sys.argv.pop(1)]
    atheris.Setup(sys.argv, atheris.instrument_func(target))
    atheris.Fuzz()
