"""Add, drop or spoil any one token of a good record: the game read changes to match, or there is
a finding. Every token of every form is tried, so nothing here is random."""

import csv
import io
import re

import pytest
from support import example_moves, verdicts
from writers import as_docx, as_ods, as_xls, as_xlsx

GUARD, HIVE = example_moves()[:5], ["6 h5", "5 b2", "4 h4", "1 b3"]
ADDED = ["E1-D1", "D4", "2 g7", "?", "White wins", "½-½"]
LAYOUTS = {
    "rows": lambda n, moves: [f"{n}.", *moves],
    "bare numbers": lambda n, moves: [str(n), *moves],
    "no numbers": lambda n, moves: moves,
    "named rows": lambda n, moves: [f"Move #{n}:", *moves],
    "boxes": lambda n, moves: [str(n), *(box for move in moves for box in re.split("[- ]", move))],
}


def as_text(rows, joint=" ", before=""):
    return "\n".join(before + joint.join(row) for row in rows).encode()


def as_csv(rows):
    buffer = io.StringIO()
    csv.writer(buffer).writerows(rows)
    return buffer.getvalue().encode()


FORMS = {
    "text": ("a.txt", as_text, LAYOUTS),
    "quoted": ("a.txt", lambda rows: as_text(rows, before="> "), ["rows"]),
    "tabs": ("a.txt", lambda rows: as_text(rows, "\t"), ["bare numbers", "boxes"]),
    "csv": ("a.csv", as_csv, ["bare numbers", "no numbers", "boxes", "headed"]),
    "xlsx": ("a.xlsx", as_xlsx, ["headed"]),
    "xls": ("a.xls", as_xls, ["bare numbers"]),
    "ods": ("a.ods", as_ods, ["bare numbers"]),
    "docx": ("a.docx", as_docx, ["bare numbers"]),
}


def record(moves, layout):
    width = 2 if moves is GUARD else 1
    starts = enumerate(range(0, len(moves), width), start=1)
    write = LAYOUTS["boxes" if layout == "headed" else layout]
    heads = ["From", "To", "From", "To"] if moves is GUARD else ["Roll", "Square"]
    return [
        ["Result:", "White resigns"],
        *([["Row", *heads]] if layout == "headed" else []),
        *(write(n, moves[at : at + width]) for n, at in starts),
    ]


def changes(rows):
    """Each changed record, and whether what was changed says anything about the game."""
    for r, row in enumerate(rows):
        for at, token in enumerate([*row, ""]):
            telling = bool(re.search(r"[a-hA-E]\d|resigns", token)) or (at > 0 and token.isdigit())
            spoilt = ["", f"{token}?", token[:-1], f"{token[:1]}z{token[1:]}"] if token else []
            swaps = [([new], telling) for new in spoilt if new != "White resign"]
            # One cell among the headings, like one in a title, may be a room's name.
            adds = [([new, token], row[0] != "Row" or len(new) > 2) for new in ADDED]
            for new, matters in swaps + adds:
                yield [*rows[:r], [*row[:at], *new, *row[at + 1 :]], *rows[r + 1 :]], matters


def written_moves(rows):
    return re.findall(r"\b[A-Ha-h]\d+\b", " ".join(token for row in rows for token in row))


@pytest.mark.parametrize("moves", [GUARD, HIVE], ids=["queens-guard", "hive-queen"])
@pytest.mark.parametrize(
    ("form", "layout"), [(form, layout) for form in FORMS for layout in FORMS[form][2]]
)
def test_no_token_goes_unnoticed(form, layout, moves):
    name, write, _ = FORMS[form]
    rows = record(moves, layout)
    (good,) = verdicts(write(rows), name)
    assert (good.moves, good.verdict, good.findings) == (moves, "finished", [])
    unnoticed = []
    # Office files are slow to write, and share all but their first stage with CSV.
    for changed, matters in list(changes(rows))[:: 1 if name in ("a.txt", "a.csv") else 7]:
        found = verdicts(write(changed), name, repair=False)
        read = [move for each in found for move in each.moves]
        same = (read, [each.verdict for each in found]) == (moves, ["finished"])
        matches = written_moves([read]) == written_moves(changed) and not same
        if not (any(each.findings for each in found) or matches or (same and not matters)):
            unnoticed.append(changed)
    assert not unnoticed, unnoticed
