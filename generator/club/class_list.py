"""Reading a class list as schools export it, with an account of how it was read."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.base import limits
from generator.base.errors import BoardpressError, gathering_warnings, warn
from generator.base.files import File
from generator.base.messages import ENGLISH, Message, sentences
from generator.club import list_columns
from generator.club.list_columns import NameColumns, heading_in, letter_of
from generator.club.list_rows import ListRow, ListTab, list_tabs, too_long
from generator.club.names import told_apart, words_of
from generator.club.odd_rows import Likeness, UsualRow
from generator.records.formats.boxes import NO_VALUE
from generator.records.record import shortened
from generator.text.languages.folders import shipped_codes
from generator.text.vocabulary import other_vocabularies, vocabulary

LONGEST_NAME, MOST_QUOTED = 100, 10


class Child(NamedTuple):
    name: str
    language: str = ""
    """A shipped language's code, or else whatever the list says."""


class Candidate(NamedTuple):
    """A row that may be a child."""

    line: int
    text: str
    child: Child
    likeness: Likeness


class ListColumn(NamedTuple):
    letter: str
    heading: str
    example: str


@dataclass(frozen=True)
class ClassList:
    file: str
    columns: list[ListColumn]
    used: list[ListColumn]
    """In the order of a name's parts. None, if it is unclear which hold the names."""
    titles: list[Candidate]
    """The rows above the headings."""
    candidates: list[Candidate]
    remarks: list[Message]
    """On the file as a whole."""

    def children(self) -> list[Child]:
        """No two have one name. It warns of every row that is unlike the rest."""
        taken = [each for each in self.candidates if each.likeness != "no-child"]
        try:
            if not self.used:
                raise BoardpressError(Message("list-columns-unclear"))
            for each in taken:
                _check(each)
            for remark in self.remarks:
                warn(remark)
            for likeness, key in (("no-child", "list-rows-left-out"), ("odd", "list-rows-odd")):
                if rows := [each for each in self.candidates if each.likeness == likeness]:
                    warn(Message(key, file=self.file, count=len(rows), rows=_quoted(rows)))
            return as_class([each.child for each in taken])
        except BoardpressError as error:
            raise _in_file(self.file, error) from None

    def account(self) -> Message:
        """Which columns were used, and who was found."""
        names = [each.child.name for each in self.candidates if each.likeness != "no-child"]
        columns = [
            f"{each.letter} ({each.heading})" if each.heading else each.letter for each in self.used
        ]
        found = Message(
            "list-read",
            file=self.file,
            children=len(names),
            first=names[0],
            last=names[-1],
            count=len(columns),
            columns=columns,
        )
        if not self.titles:
            return found
        return sentences(found, Message("list-titles", rows=_quoted(self.titles)))


def read_class(file: File, columns: Sequence[str] = ()) -> ClassList:
    """`columns` are the headings, letters or numbers of those that hold the names."""
    try:
        return _read(file, columns)
    except BoardpressError as error:
        raise _in_file(file.name, error) from None


def as_class(children: Sequence[Child]) -> list[Child]:
    """For names that were read or typed. No two of those given back are alike."""
    named = [child._replace(name=tidy_name(child.name)) for child in children]
    if len(named) < 2:
        raise BoardpressError(Message("list-without-names"))
    if len(named) > limits.STUDENTS:
        raise too_long()
    names = told_apart([child.name for child in named])
    return [child._replace(name=name) for child, name in zip(named, names, strict=True)]


def tidy_name(typed: str) -> str:
    name = " ".join(typed.split())
    if not words_of(name) or len(name) > LONGEST_NAME:
        raise BoardpressError(Message("list-not-a-name", text=shortened(name), most=LONGEST_NAME))
    return name


def _in_file(name: str, error: BoardpressError) -> BoardpressError:
    return BoardpressError(Message("in-file", file=name, problem=error.message))


def _check(candidate: Candidate) -> None:
    name, line = candidate.child.name, candidate.line
    if len(name) > LONGEST_NAME:
        raise BoardpressError(Message("list-name-too-long", line=line, text=shortened(name)))
    if NO_VALUE in name:
        raise BoardpressError(Message("list-name-unreadable", line=line))


def _quoted(rows: Sequence[Candidate]) -> list[Message]:
    quoted = [Message("list-row", line=row.line, text=row.text) for row in rows[:MOST_QUOTED]]
    if len(rows) > MOST_QUOTED:
        lines = ", ".join(str(row.line) for row in rows[MOST_QUOTED:])
        quoted.append(Message("list-more-rows", lines=lines))
    return quoted


def _read(file: File, chosen: Sequence[str]) -> ClassList:
    with gathering_warnings() as remarks:
        rows = _rows_in(file, chosen)
    heading = heading_in(rows, chosen)
    width = max(len(row.boxes) for row in rows)
    if chosen:
        names = list_columns.by_choice(chosen, heading, width)
    else:
        names = list_columns.by_headings(heading) if heading else list_columns.by_look(rows)
    if heading is None and names.parts:
        heading = _unknown_heading(rows, names)
    above = rows[: rows.index(heading)] if heading else []
    body = _body(rows[len(above) :], heading, names) if heading else rows
    columns = {
        at: ListColumn(
            letter_of(at), shortened(heading.box(at)) if heading else "", shortened(text)
        )
        for at in range(width)
        if (text := next(filter(None, (row.box(at) for row in body)), "")) or at in names.used
    }
    language = list_columns.language_column(heading) if heading else None

    def candidate(row: ListRow, likeness: Likeness) -> Candidate:
        spoken = "" if language is None else _language(row.box(language))
        return Candidate(row.number, shortened(row.text), Child(names.name(row), spoken), likeness)

    # A register's spare lines have nothing but their numbers.
    body = [row for row in body if names.name(row) or any(map(str.isalpha, row.text))]
    likenesses = _likenesses(body, names, language, headed=bool(heading))
    return ClassList(
        file.name,
        list(columns.values()),
        [columns[at] for at in names.used],
        [candidate(row, "no-child") for row in above],
        list(map(candidate, body, likenesses)),
        remarks,
    )


def _rows_in(file: File, chosen: Sequence[str]) -> list[ListRow]:
    """Those of the first tab that has headings."""
    tabs = list(list_tabs(file))
    if not tabs:
        raise BoardpressError(Message("list-without-names"))
    tab = max(tabs, key=lambda tab: heading_in(tab.split, chosen) is not None)
    if len(tabs) > 1:
        warn(Message("list-other-sheets", file=file.name, sheet=shortened(tab.name)))
    _warn_of_findings(file, tab)
    heading = heading_in(tab.split, chosen)
    has_columns = heading is not None and len(heading.boxes) > 1
    return tab.split if has_columns or len(chosen) > 1 else tab.rows


def _warn_of_findings(file: File, tab: ListTab) -> None:
    for finding in tab.findings:
        if finding.rule == "encoding":
            warn(Message("list-encoding", file=file.name))
        elif finding.rule == "hidden-boxes":
            warn(Message("list-hidden", file=file.name))


def _unknown_heading(rows: Sequence[ListRow], names: NameColumns) -> ListRow | None:
    """Headings in words that we do not know still differ from the rows below them."""
    first, *rest = rows
    return first if len(rest) > 1 and UsualRow(rest, names, None).is_headings(first) else None


def _body(rows: Sequence[ListRow], heading: ListRow, names: NameColumns) -> list[ListRow]:
    """A long export repeats its headings on every page, and may stand in blocks side by side."""
    below = [row for row in rows if row.boxes != heading.boxes]
    own = [column for part in names.parts for column in part]
    if not all(map(heading.box, own)):
        return below
    shifts = [
        shift
        for shift in range(len(heading.boxes))
        if all(heading.box(column + shift) == heading.box(column) for column in own)
    ]
    ends = [*shifts[1:], None]
    blocks = zip(shifts, ends, strict=True)
    return [row._replace(boxes=row.boxes[start:end]) for start, end in blocks for row in below]


def _likenesses(
    rows: Sequence[ListRow], names: NameColumns, language: int | None, *, headed: bool
) -> list[Likeness]:
    if not rows or not names.parts:
        return ["no-child" for _ in rows]
    usual = UsualRow(rows, names, language)
    likenesses = [usual.likeness(row) for row in rows]
    gaps = [at for at in range(1, len(rows)) if rows[at].number > rows[at - 1].number + 1]
    if not headed and gaps == [1] and len(rows) > 2:
        # A first line that a blank line sets apart is the list's title.
        likenesses[0] = "no-child"
    return likenesses


def _language(written: str) -> str:
    words = words_of(written)
    known = [vocabulary("club"), *(each.get("club", {}) for each in other_vocabularies())]
    for code, own in zip((ENGLISH.code, *shipped_codes()), known, strict=True):
        names = own.get("list", {}).get("this-language", [])
        if words[:1] == words_of(code)[:1] or words in map(words_of, names):
            return code
    return shortened(written)
