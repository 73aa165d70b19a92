"""Putting one reading of a sheet into words: its changes, its doubts and its later faults."""

import math
from collections.abc import Iterator, Mapping, Sequence

from generator.base.messages import Alternatives, Message, sentences
from generator.editions import Edition
from generator.model.game import Move, Violation
from generator.records.decoding.alignment import Match
from generator.records.decoding.decoder import Chances
from generator.records.decoding.sheet import Sheet, Slot
from generator.records.decoding.slips import WORD
from generator.records.decoding.typed import backwards
from generator.records.record import Entry, Finding, Record, shortened, warning
from generator.records.referee.explanation import Change, Doubt, Option, Spot, percent
from generator.records.referee.faults import fault, who
from generator.records.repair.settling import Labels

SURE = 0.8
"""A move is in doubt below this confidence."""
MOST_OPTIONS, LEAST_OPTION = 4, 0.02


def agrees(edition: Edition, entry: Entry, match: Match) -> bool:
    """Whether an entry is the match's move, perhaps in another form, such as a path's end."""
    game, move = edition.game, entry.move
    if move is None or match.step is None:
        return False
    return move == match.step.move or (
        game.plain(move) == game.plain(match.step.move)
        and not isinstance(game.play(match.before, move), Violation)
    )


class Narrator:
    def __init__(
        self,
        record: Record,
        edition: Edition,
        sheet: Sheet,
        chances: Mapping[Slot, Chances],
        matches: Sequence[Match],
    ) -> None:
        self.record, self.edition, self.sheet = record, edition, sheet
        self._chances, self._labels = chances, Labels(record)
        self.matches = [(match.slot, match) for match in matches if match.slot]
        self.beyond = len(matches) - len(self.matches)
        """Moves after the sheet has stopped."""
        self.changes = {
            slot: self._change(slot, match)
            for slot, match in self.matches
            if slot.after or not agrees(edition, record.entries[slot.entry], match)
        }

    def _written(self, move: Move | None) -> str:
        return "" if move is None else self.edition.notation.format_move(move)

    def _spot(self, slot: Slot, match: Match) -> Spot:
        record, label, side = self.record, self._labels.of(slot), match.before.turn
        if not slot.after:
            text = record.entries[slot.entry].text
            return Spot(label, record.row_of(slot.entry), slot.entry + 1, side, text)
        row = record.row_of(min(slot.entry + 1, len(record.entries) - 1))
        skipped = record.gaps.get(slot.entry + 1, 0) - slot.after + 1
        return Spot(label, row - max(0, math.ceil(skipped / record.moves_per_row)), None, side, "")

    def _options(self, slot: Slot, match: Match) -> Chances:
        return match.step.chances if match.step else self._chances.get(slot, {None: 1.0})

    def _change(self, slot: Slot, match: Match) -> Change:
        spot, move = self._spot(slot, match), match.step.move if match.step else None
        meant, ruling = self._written(move), self.sheet.rulings.get(slot)
        settled = bool(ruling and ruling.only)
        description = self._slip(slot, match, spot, meant)
        if settled and meant:
            where = who(self.record, spot.side, spot.row)
            description = Message("slip-settled", where=where, meant=meant)
        accept, reject = (self._labels.item(slot, meant, played=p) for p in (True, False))
        confidence = self._options(slot, match)[move]
        return Change(spot, meant, confidence, settled, description, accept, reject)

    def _slip(self, slot: Slot, match: Match, spot: Spot, meant: str) -> Message:
        was, now = _differing(spot.written, meant)
        facts = {
            "where": who(self.record, spot.side, spot.row),
            "row": spot.row,
            "written": shortened(spot.written),
            "meant": meant,
        }
        if match.entry is None:
            return Message("slip-left-out", **facts)
        if match.dropped_as:
            return Message(f"slip-{match.dropped_as}", **facts)
        if match.entry != slot.entry and agrees(
            self.edition, self.record.entries[match.entry], match
        ):
            one, other = (self.record.entries[e].text for e in sorted([slot.entry, match.entry]))
            row = self.record.row_of(max(slot.entry, match.entry))
            return Message("slip-swapped", row=row, other=one, written=other)
        if meant in backwards(spot.written):
            return Message("slip-reversed", **facts)
        if "?" in spot.written:
            return Message("slip-illegible", **facts)
        return Message("slip", **facts, was=shortened(was), now=now)

    def misnumberings(self) -> list[Message]:
        """For the jumps in the row numbers at which nothing is missing."""
        filled = {slot.entry for slot in self.changes if slot.after}
        return [
            Message("slip-misnumbered", row=self.record.row_of(entry))
            for entry in self.record.gaps
            if filled.isdisjoint(range(entry - 2, entry + 1))
        ]

    def doubts(self, also: Sequence[int] = ()) -> Iterator[Doubt]:
        """`also` names entries that are in doubt whatever their confidence."""
        for slot, match in self.matches:
            chances, chosen = self._options(slot, match), match.step.move if match.step else None
            if chances[chosen] >= SURE and (slot.after or slot.entry not in also):
                continue
            others = [m for m in chances if m != chosen and chances[m] >= LEAST_OPTION]
            moves = [chosen, *sorted(others, key=lambda move: -chances[move])][:MOST_OPTIONS]
            options = [
                Option(text, chances[move], self._labels.item(slot, text))
                for move, text in zip(moves, map(self._written, moves), strict=True)
            ]
            spot = self._spot(slot, match)
            listed = Alternatives(
                Message(
                    "option" if o.move else "no-move", move=o.move, percent=percent(o.confidence)
                )
                for o in options
            )
            where = who(self.record, spot.side, spot.row)
            yield Doubt(spot, options, Message("doubt", where=where, options=listed))

    def findings(self, first: Finding | None, *, borne_out: bool) -> list[Finding]:
        """The first error stands as found. Everything else here rests on this reading.

        `borne_out` is whether no legal game comes near one in which an illegal move was played.
        """
        found = {first.ply: first} if first else {}
        first_ply = first.ply if first and first.ply else math.inf
        notes: dict[Message, Finding] = {}
        explained = set()
        for number, (slot, match) in enumerate(self.matches, start=1):
            change, forced = self.changes.get(slot), bool(match.step and match.step.forced)
            entry = min(slot.entry + bool(slot.after), len(self.record.entries) - 1)
            ply = entry + 1
            if (change or forced) and ply > first_ply and ply not in found:
                # The second of a swapped pair is only out of place because of the first.
                second = match.entry is not None and match.entry < slot.entry
                if not second and (own := fault(self.record, self.edition, entry, match.before)):
                    found[ply] = own._replace(assumed=True)
            if forced and ply in found and borne_out and number < len(self.matches):
                message = sentences(found[ply].message, Message("played-on"))
                found[ply] = found[ply]._replace(message=message)
            elif change and ply in found:
                explained.add(change.description)
            elif change and not change.settled:
                note = warning(
                    "probable-slip", self.record.place_of(entry), slip=change.description
                )
                notes.setdefault(change.description, note._replace(ply=ply, assumed=True))
        return [*found.values(), *(note for said, note in notes.items() if said not in explained)]


def _differing(written: str, meant: str) -> tuple[str, str]:
    """The one word that differs, if that is all and it is plain which. Otherwise the moves."""
    words, others = WORD.findall(written), WORD.findall(meant)
    pairs = [(a, b) for a, b in zip(words, others, strict=False) if a != b]
    lone = len(pairs) == 1 and len(words) == len(others) and words.count(pairs[0][0]) == 1
    return pairs[0] if lone else (written, meant)
