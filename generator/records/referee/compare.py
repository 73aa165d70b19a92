"""Two players' sheets of one game: where they differ, and which is right."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from generator.editions import Edition
from generator.errors import BoardpressError
from generator.game import State, replay
from generator.messages import Message
from generator.records.parsing.claims import read_claim
from generator.records.record import Entry, Record
from generator.records.referee.starts import possible_starts
from generator.records.referee.verdict import Verdict, judge

BEAM = 64
LEAST_ALIKE = 0.4


class Stretch(NamedTuple):
    """Places on the two sheets that stand for the same part of the game."""

    places: tuple[range, range]
    same: bool
    alike: bool = False
    """One move in two forms, such as a path and its last square. Only an illegal one counts."""


class Difference(NamedTuple):
    rows: tuple[int, int]
    written: tuple[list[str], list[str]]
    right: int | None
    """Which sheet the rules bear out: 0, 1, or None if they allow both or neither."""
    both_legal: bool


class Comparison(NamedTuple):
    differences: list[Difference]
    results: tuple[str, str] | None
    """The two claimed results, if they disagree."""
    verdict: Verdict
    """On the game that the two sheets make together."""


class _Version(NamedTuple):
    start: State
    state: State
    choices: tuple[int, ...]
    length: int


def _stretches(edition: Edition, sheets: Sequence[Record]) -> Iterator[Stretch]:
    # An unreadable move equals nothing, not even another unreadable one.
    a, b = (
        [
            (side, place) if e.move is None else (edition.game.plain(e.move),)
            for place, e in enumerate(r.entries)
        ]
        for side, r in enumerate(sheets)
    )
    matcher = SequenceMatcher(None, a, b, autojunk=len(a) > 2000)
    shared = sum(block.size for block in matcher.get_matching_blocks())
    if min(len(a), len(b)) >= 8 and shared < LEAST_ALIKE * min(len(a), len(b)):
        raise BoardpressError(
            Message("not-one-game", one=sheets[0].file, other=sheets[1].file, shared=shared)
        )
    for kind, a0, a1, b0, b1 in matcher.get_opcodes():
        if kind == "replace" and a1 - a0 == b1 - b0:
            for i, j in zip(range(a0, a1), range(b0, b1), strict=True):
                yield Stretch((range(i, i + 1), range(j, j + 1)), False)
        elif kind == "equal":
            for i, j in zip(range(a0, a1), range(b0, b1), strict=True):
                same = sheets[0].entries[i].move == sheets[1].entries[j].move
                yield Stretch((range(i, i + 1), range(j, j + 1)), same, alike=not same)
        else:
            yield Stretch((range(a0, a1), range(b0, b1)), False)


def _played(edition: Edition, state: State, entries: Sequence[Entry]) -> Any:
    moves = [entry.move for entry in entries if entry.move is not None]
    if len(moves) < len(entries):
        return None
    played, state = replay(edition.game, state, moves)
    return state if played == len(moves) else None


def _versions(
    edition: Edition, sheets: Sequence[Record], stretches: list[Stretch], starts: list[State]
) -> list[_Version]:
    """The ways of choosing between the sheets that stay legal for longest, fullest first."""
    versions = [_Version(start, start, (), 0) for start in starts]
    for stretch in stretches:
        longer = []
        for version in versions:
            for choice in (0,) if stretch.same else (0, 1):
                entries = [sheets[choice].entries[place] for place in stretch.places[choice]]
                if (state := _played(edition, version.state, entries)) is not None:
                    choices = (*version.choices, choice)
                    longer.append(
                        _Version(version.start, state, choices, version.length + len(entries))
                    )
                    if stretch.alike:
                        break
        if not longer:
            break
        versions = sorted(longer, key=lambda version: -version.length)[:BEAM]
    return versions


def _merged(sheets: Sequence[Record], stretches: list[Stretch], choices: Sequence[int]) -> Record:
    record = Record(" + ".join(sheet.file for sheet in sheets))
    record.edition, record.bell = sheets[0].edition, sheets[0].bell
    filled = ({k: h for k, h in sheet.headers.items() if h.value} for sheet in reversed(sheets))
    record.headers = {key: header for headers in filled for key, header in headers.items()}
    record.results = sheets[0].results or sheets[1].results
    record.findings = [
        f._replace(message=Message("in-file", file=s.file, problem=f.message))
        for s in sheets
        for f in s.findings
    ]
    for stretch, choice in zip(stretches, choices, strict=True):
        for place in stretch.places[choice]:
            record.add_entry(sheets[choice].entries[place], *sheets[choice].spot_of(place))
    return record


def _settle(
    sheets: Sequence[Record], stretches: list[Stretch], versions: list[_Version]
) -> tuple[Verdict, tuple[int, ...]]:
    """Where both sheets fail, go on with whichever choices leave the least to repair."""

    def trouble(choices: tuple[int, ...]) -> tuple[float, Verdict, tuple[int, ...]]:
        verdict = judge(_merged(sheets, stretches, choices))
        account = verdict.explanation and verdict.explanation.account
        return (account.cost + 1000 * (not account.complete) if account else 0), verdict, choices

    known = versions[0].choices
    left = len(stretches) - len(known)
    best = min(
        (trouble(known + (sheet,) * left) for sheet in ((0, 1) if left else (0,))),
        key=lambda t: t[0],
    )
    for place in [
        p
        for p in range(len(known), len(stretches))
        if not (stretches[p].same or stretches[p].alike)
    ][:12]:
        choices = best[2]
        other = trouble((*choices[:place], 1 - choices[place], *choices[place + 1 :]))
        best = min(best, other, key=lambda t: t[0])
    return best[1], best[2]


def _both_fit(sheets: Sequence[Record], stretch: Stretch, verdict: Verdict, before: int) -> bool:
    """Past a fault that neither sheet mends there is no board to judge by, so both pass."""
    earlier = verdict.record.legible_moves()[: min(before, verdict.replayed)]
    state = replay(verdict.edition.game, verdict.start, earlier)[1]
    entries = (
        sheet.entries[places[0]] for sheet, places in zip(sheets, stretch.places, strict=True)
    )
    return before > verdict.replayed or all(
        _played(verdict.edition, state, [e]) is not None for e in entries
    )


def _differences(
    sheets: Sequence[Record],
    stretches: list[Stretch],
    versions: list[_Version],
    verdict: Verdict,
    choices: Sequence[int],
) -> Iterator[Difference]:
    failing, ply = {finding.ply for finding in verdict.findings}, 1
    for place, (stretch, choice) in enumerate(zip(stretches, choices, strict=True)):
        plies = range(ply, ply := ply + len(stretch.places[choice]))
        if stretch.same or (stretch.alike and _both_fit(sheets, stretch, verdict, plies[0] - 1)):
            continue
        both = len({v.choices[place] for v in versions if place < len(v.choices)}) > 1
        neither = not failing.isdisjoint(plies)
        one, other = (
            (
                sheet.row_of(min(places.start, len(sheet.entries) - 1)),
                [sheet.entries[p].text for p in places],
            )
            for sheet, places in zip(sheets, stretch.places, strict=True)
        )
        yield Difference(
            (one[0], other[0]), (one[1], other[1]), None if both or neither else choice, both
        )


def compare(first: Record, second: Record) -> Comparison:
    sheets = (first, second)
    for sheet in sheets:
        faults = [f for f in sheet.findings if f.severity == "error"]
        if faults or not sheet.entries:
            key = "in-file" if faults else "no-moves-to-compare"
            raise BoardpressError(
                Message(key, file=sheet.file, problem=faults and faults[0].message)
            )
    edition = first.edition
    assert edition and second.edition
    if edition.source != second.edition.source:
        raise BoardpressError(
            Message(
                "different-editions",
                one=first.file,
                ones=edition.full_title,
                other=second.file,
                others=second.edition.full_title,
            )
        )
    starts = [possible_starts(sheet, edition, []) for sheet in sheets]
    agreed = [start for start in starts[0] if start in starts[1]]
    if not agreed:
        raise BoardpressError(Message("different-starts", one=first.file, other=second.file))
    stretches = list(_stretches(edition, sheets))
    versions = _versions(edition, sheets, stretches, agreed)
    verdict, choices = _settle(sheets, stretches, versions)
    differences = list(_differences(sheets, stretches, versions, verdict, choices))
    claims = [sheet.results[-1].value for sheet in sheets if sheet.results]
    meant = {
        read_claim(s.results[-1].value, s.names or verdict.record.names)
        for s in sheets
        if s.results
    }
    disagree = len(meant) > 1
    return Comparison(differences, (claims[0], claims[1]) if disagree else None, verdict)
