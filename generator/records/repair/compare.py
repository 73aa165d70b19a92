"""Two players' sheets of one game: where they differ, and which is right."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple

from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.editions import Edition
from generator.model.game import Side, replay
from generator.records.decoding.alignment import Match, align
from generator.records.decoding.decoder import Reading
from generator.records.parsing.claims import read_claim
from generator.records.record import Record, shortened, warning
from generator.records.referee.verdict import SETTLED, Verdict, as_written, in_order
from generator.records.repair.explaining import HORIZON, shared_starts, told
from generator.records.repair.judging import judge
from generator.records.repair.narration import Narrator, agrees
from generator.records.repair.pairing import opening, shared_moves, sides_named_differently
from generator.records.repair.sources import Sources, as_read

LEAST_ALIKE = 0.4


class Stretch(NamedTuple):
    """Entries on the two sheets that stand for the same part of the game."""

    entries: tuple[list[int], list[int]]
    moves: range | None
    """That part, unless the game was lost sight of before it."""
    fits: tuple[bool, ...]
    """For each sheet, whether it has that part as it was played."""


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
    """On the game that the two sheets make together, or on the first if the names differ."""
    names: dict[Side, tuple[str, str]]
    """Those that differ."""


def compare(first: Record, second: Record) -> Comparison:
    edition = _common_edition(first, second)
    sources = Sources(edition, (first, second))
    decoding = sources.decode(shared_starts(edition, (first, second)))
    matches = [align(s, decoding.best, complete=decoding.complete) for s in sources.sheets]
    records = [
        as_read(*each)[0] for each in zip((first, second), sources.sheets, matches, strict=True)
    ]
    stretches = list(_stretches(edition, records, matches))
    stretches += _unfollowed(records, stretches)
    merged = _merged(records, stretches)
    names = {s: (first.names[s], second.names[s]) for s in sides_named_differently(first, second)}
    if names:
        verdict = _unmerged(first, second, names)
    elif decoding.complete:
        verdict = told(as_written(merged), sources.sheet(merged), decoding, {})
        # A doubt is settled on a real sheet, so it is named as the first one has it.
        narrator = Narrator(records[0], edition, sources.sheets[0], decoding.chances[0], matches[0])
        assert verdict.explanation
        doubts = list(narrator.doubts())
        verdict = verdict._replace(explanation=verdict.explanation._replace(doubts=doubts))
    else:
        verdict = judge(merged)
    claims = [record.results[-1].value for record in records if record.results]
    meant = {read_claim(r.results[-1].value, r.names or merged.names) for r in records if r.results}
    return Comparison(
        list(_differences(edition, records, stretches, decoding.best)),
        (claims[0], claims[1]) if len(meant) > 1 else None,
        verdict,
        names,
    )


def _unmerged(first: Record, second: Record, names: dict[Side, tuple[str, str]]) -> Verdict:
    verdict, files = judge(first), {"first": first.file, "second": second.file}
    findings = [
        warning(
            "names-differ",
            first.headers[side.key].place,
            side=side,
            one=shortened(one),
            other_name=shortened(other),
            **files,
        )
        for side, (one, other) in names.items()
    ]
    return verdict._replace(findings=in_order([*findings, *verdict.findings]))


def _common_edition(first: Record, second: Record) -> Edition:
    """Refuses sheets that cannot be of one game."""
    for sheet in (first, second):
        faults = [f for f in sheet.findings if f.severity == "error"]
        if faults or not sheet.entries:
            key = "in-file" if faults else "no-moves-to-compare"
            raise BoardpressError(
                Message(key, file=sheet.file, problem=faults and faults[0].message)
            )
    edition, files = first.edition, {"one": first.file, "other": second.file}
    assert edition and second.edition
    if edition.source != second.edition.source:
        titles = {"ones": edition.full_title, "others": second.edition.full_title}
        raise BoardpressError(Message("different-editions", **files, **titles))
    if not shared_starts(edition, (first, second)):
        raise BoardpressError(Message("different-starts", **files))
    one, other = opening(first), opening(second)
    shared, least = shared_moves(one, other), min(len(one), len(other))
    if least >= 8 and shared < LEAST_ALIKE * least:
        raise BoardpressError(Message("not-one-game", **files, shared=shared))
    return edition


def _by_move(matches: Sequence[Match]) -> Iterator[tuple[list[int], Match | None]]:
    """Each move of the game, and then its end, with the entries passed over in front of it."""
    dropped: list[int] = []
    for match in matches:
        if match.step:
            yield dropped, match
            dropped = []
        elif match.entry is not None:
            dropped.append(match.entry)
    yield dropped, None


def _stretches(
    edition: Edition, records: Sequence[Record], matches: Sequence[Sequence[Match]]
) -> Iterator[Stretch]:
    """Move by move, except that moves which only one sheet has are taken together."""
    run: Stretch | None = None
    for at, both in enumerate(zip(*map(_by_move, matches), strict=True)):
        dropped = both[0][0], both[1][0]
        one, other = ([m.slot.entry] if m and m.slot and not m.slot.after else [] for _, m in both)
        fits = tuple(
            bool(own and match and agrees(edition, record.entries[own[0]], match))
            for record, own, (_, match) in zip(records, (one, other), both, strict=True)
        )
        here = Stretch((one, other), range(at, at + 1), fits)
        if run and not any(dropped) and [*map(bool, run.entries)] == [bool(one), bool(other)]:
            assert run.moves
            run.entries[bool(other)].extend(one or other)
            both_fit = tuple(map(min, run.fits, fits))
            run = Stretch(run.entries, range(run.moves.start, at + 1), both_fit)
            continue
        yield from filter(None, [run])
        if any(dropped):
            yield Stretch(dropped, range(at, at), (not dropped[0], not dropped[1]))
        run = here if bool(one) != bool(other) else None
        if one and other:
            yield here


def _unfollowed(records: Sequence[Record], followed: Sequence[Stretch]) -> list[Stretch]:
    """Past the game's last known move there is no board, and only the writing to go by."""
    a, b = (sum(len(stretch.entries[n]) for stretch in followed) for n in (0, 1))
    texts = ([e.text for e in r.entries[at:]] for r, at in zip(records, (a, b), strict=True))
    return [
        Stretch(([] if i is None else [a + i], [] if j is None else [b + j]), None, (False, False))
        for _, a0, a1, b0, b1 in SequenceMatcher(None, next(texts), next(texts)).get_opcodes()
        for i, j in zip_longest(range(a0, a1), range(b0, b1))
    ]


def _merged(records: Sequence[Record], stretches: Sequence[Stretch]) -> Record:
    """Each stretch from a sheet that has it right, or else from one that has it at all."""
    record = Record(" + ".join(sheet.file for sheet in records))
    record.edition, record.bell = records[0].edition, records[0].bell
    for sheet in reversed(records):
        record.headers |= {k: h for k, h in sheet.headers.items() if h.value and k != SETTLED}
    record.results = records[0].results or records[1].results
    record.result_in_doubt = any(sheet.result_in_doubt for sheet in records)
    record.set_aside = [aside for sheet in records for aside in sheet.set_aside]
    record.findings = [
        f._replace(message=Message("in-file", file=s.file, problem=f.message))
        for s in records
        for f in s.findings
    ]
    for entries, _, fits in stretches:
        choice = fits.index(True) if any(fits) else int(not entries[0])
        for entry in entries[choice]:
            record.add_entry(records[choice].entries[entry], *records[choice].spot_of(entry))
    return record


def _differences(
    edition: Edition, records: Sequence[Record], stretches: Sequence[Stretch], game: Reading
) -> Iterator[Difference]:
    passed = [0, 0]
    for stretch in stretches:
        rows = [r.row_of(min(n, len(r.entries) - 1)) for r, n in zip(records, passed, strict=True)]
        passed = [n + len(entries) for n, entries in zip(passed, stretch.entries, strict=True)]
        one, other = ([r.entries[e] for e in stretch.entries[n]] for n, r in enumerate(records))
        moves = [[entry.move for entry in entries] for entries in (one, other)]
        if all(stretch.fits) or (moves[0] == moves[1] and None not in moves[0]):
            continue
        right, both = stretch.fits.index(True) if any(stretch.fits) else None, False
        if right is not None and stretch.moves is not None:
            start, stop = stretch.moves.start, stretch.moves.stop
            later = [step.move for step in game.steps[stop : stop + HORIZON]]
            instead = [move for move in moves[1 - right] if move is not None]
            state = game.steps[start].before if start < len(game.steps) else game.end
            legal = replay(edition.game, state, instead + later)[0]
            both = legal == len(moves[1 - right]) + len(later)
        written = [entry.text for entry in one], [entry.text for entry in other]
        yield Difference((rows[0], rows[1]), written, None if both else right, both)
