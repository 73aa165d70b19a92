"""Boxes beside or below a table's moves that say who played, and how it ended."""

import re
from itertools import islice

from generator.model.game import Side
from generator.records.parsing.claims import Names, mentions_a_result, named_side, read_claim
from generator.records.parsing.columns import Columns
from generator.records.parsing.headers import (
    SIDE_KEYS,
    Found,
    box_edge,
    find_headers,
    is_key,
    is_plain_key,
    standard_key,
    tidy,
)
from generator.records.parsing.headings import WORDS, heading_words, is_heading
from generator.records.parsing.scanner import may_name_a_cell

NAME_THEN_SIDE = re.compile(r"\s*(?P<name>[^()]+?)\s*\((?P<side>\w+)\)\s*")
SIDE_THEN_NAME = re.compile(r"\s*(?P<side>\w+)\s*[:(]\s*(?P<name>[^():]+?)\)?\s*")
PANEL = re.compile(r"(?<=\S)\t\t+(?=[^\W\d])")
MOST_GAPS = 2
"""An empty box for a move may come before the empty column."""


def _boxes(text: str, edge: str) -> list[tuple[int, str]]:
    return [(box.start(1), box[1]) for box in re.finditer(f"(?:^|[{edge}])([^{edge}]*)", text)]


def names_in_headings(text: str) -> tuple[str, list[Found]]:
    """`No | Ann (Black) | White: Bob` as `No | Black | White`, and the names that it had."""
    edge, heads, names = box_edge(text), [], []
    for start, box in _boxes(text, edge) if text.count(edge) > 1 else ():
        forms = filter(None, (form.fullmatch(box) for form in (SIDE_THEN_NAME, NAME_THEN_SIDE)))
        found = next((form for form in forms if standard_key(form["side"]) in SIDE_KEYS), None)
        heads.append(found["side"] if found else box)
        if found and not is_heading(found["name"], ()):
            names.append(Found(found["side"], tidy(found["name"]), start))
    numbered = names and WORDS["number"].issuperset(heading_words(heads[0]))
    return (edge.join(heads), names) if numbered and not may_name_a_cell(text) else (text, [])


def under_sides(columns: Columns, text: str, names: Names) -> list[Found]:
    """A row that has each side's name, or how it fared, in that side's column."""
    if may_name_a_cell(text) or len(columns.side_of_box) != len(Side):
        return []
    own, label = [], ""
    for at, (start, box) in enumerate(_boxes(text, columns.edge)):
        if at not in columns.side_of_box:
            label += f" {box}"
        elif box.strip():
            own.append(Found(columns.side_of_box[at].key.capitalize(), box.strip(), start))
    if not own or any(named_side(each.value, {}) is not None for each in own):
        return []
    if (words := heading_words(label)) and WORDS["side"].issuperset(words):
        return own
    claims = [f"{side} {fared}" for side, fared, _ in own]
    # `White wins` in Black's column says who by itself, and `-` says nothing.
    clear = all(
        mentions_a_result(each.value, {})
        and read_claim(each.value, names).winner is None
        and read_claim(claim, {}).winner is not None
        for each, claim in zip(own, claims, strict=True)
    )
    if clear and (not label.strip(" .0123456789") or standard_key(label) == "result"):
        return [Found("result", ", ".join(claims), own[0].start)]
    return []


def beside_the_table(columns: Columns | None, text: str) -> list[Found]:
    """Headers in a panel to the right of a table, beyond an empty column."""
    for gap in islice(PANEL.finditer(text), MOST_GAPS):
        table, panel = text[: gap.start()], text[gap.end() :]
        found = find_headers(panel)
        if not (found and is_key(found[0].key)) or is_heading(panel, ()):
            continue
        has_a_column = columns and any(columns.heads[text.count("\t", 0, gap.end()) :])
        of_moves = may_name_a_cell(panel) and not is_plain_key(standard_key(found[0].key))
        in_a_table = is_heading(table, ()) or (columns and table.lstrip()[:1].isdigit())
        if in_a_table and not (has_a_column or of_moves):
            return [each._replace(start=gap.end() + each.start) for each in found]
    return []
