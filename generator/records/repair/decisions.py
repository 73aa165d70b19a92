"""What a teacher has decided about a game, and which of her decisions still stand.

"The paper says this" replaces our reading, and the game is judged anew. "The child meant this"
is a repair, and leaves the verdict. Each decision remembers the text that it was made over, and
lapses when that text is edited.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, TypedDict
from zlib import crc32

from generator.records.decoding.sheet import Slot
from generator.records.ink import InkRecord
from generator.records.record import Record
from generator.records.repair.paper import FIELDS, amended, entries_in, field_text, spaces_of
from generator.records.repair.settling import NO_MOVE, Labels, parts_of, with_settled

Kind = Literal["paper", "meant", "not-meant", "removed"]


class Decision(TypedDict):
    """Browsers store these, so their form is fixed."""

    game: str
    """Which of its file's games."""
    kind: Kind
    place: str
    """A move's label, as in the Settled header, or a field such as `black`."""
    text: str
    """Empty for no move."""
    over: str
    """What stood there when it was made."""


class DecidedGame:
    """A record under the decisions that still stand."""

    def __init__(self, original: Record, number: int, decisions: Iterable[Decision]) -> None:
        self.original, self.key = original, _key(original, number)
        self.spaces = {space.label: space for space in spaces_of(original)}
        own = [decision for decision in decisions if decision["game"] == self.key]
        self.removed = self.removal() in own
        read = {d["place"]: d for d in own if d["kind"] == "paper" and self._reading_stands(d)}
        self.readings = {place: decision["text"] for place, decision in read.items()}
        self.record, self.origins = amended(original, self.readings)
        self._labels = Labels(self.record)
        self.repairs = [d for d in own if d["kind"].endswith("meant") and self._repair_stands(d)]
        self.standing = [d for d in own if d in self.repairs or d is read.get(d["place"])]
        if self.repairs:
            self.record = with_settled(self.record, map(self._item, self.repairs))

    def removal(self) -> Decision:
        original = self.original
        written = [original.names, *(entry.text for entry in original.entries)]
        over = "" if isinstance(original, InkRecord) else str(crc32(ascii(written).encode()))
        return self._decision("removed", "", "", over)

    def paper_says(self, place: str, text: str) -> Decision:
        """`place` is a space's label or a field."""
        return self._decision("paper", place, text, self._as_given(place))

    def child_meant(self, label: str, move: str, *, played: bool = True) -> Decision:
        """`label` is a slot's, in the record as it is amended."""
        slot = self.slot(label)
        assert slot
        over = self._surroundings(slot, dropping=not move)
        return self._decision("meant" if played else "not-meant", label, move, over)

    def slot(self, label: str) -> Slot | None:
        return self._labels.slot(label)

    def label(self, entry: int) -> str:
        return self._labels.of(Slot(entry))

    def from_settled(self, items: Sequence[str]) -> Iterator[Decision]:
        """Items of a Settled header, which is how release 1.1.0 stored decisions."""
        for label, move, played in filter(None, map(parts_of, items)):
            if self.slot(label):
                yield self.child_meant(label, "" if move == NO_MOVE else move, played=played)

    def _decision(self, kind: Kind, place: str, text: str, over: str) -> Decision:
        return Decision(game=self.key, kind=kind, place=place, text=text, over=over)

    def _as_given(self, place: str) -> str:
        """Nobody can edit a photograph, so what is read off one never lapses."""
        if isinstance(self.original, InkRecord):
            return ""
        if place in FIELDS:
            return field_text(self.original, place)
        entry = self.spaces[place].entry
        return "" if entry is None else self.original.entries[entry].text

    def _reading_stands(self, decision: Decision) -> bool:
        place = decision["place"]
        exists = self.original.edition and (place in FIELDS or place in self.spaces)
        return bool(exists) and decision["over"] == self._as_given(place)

    def _repair_stands(self, decision: Decision) -> bool:
        slot = self.slot(decision["place"])
        dropping = not decision["text"]
        return slot is not None and decision["over"] == self._surroundings(slot, dropping=dropping)

    def _surroundings(self, slot: Slot, *, dropping: bool) -> str:
        """The entries whose editing would leave a repair at this slot pointless."""
        first, last = slot.entry, slot.entry
        if slot.after:
            last += 1
        elif dropping:
            # It may repeat a move of the row above, and either of the two may be deleted.
            first -= self.record.moves_per_row
        entries = range(max(0, first), min(last + 1, len(self.record.entries)))
        return " | ".join(map(self._fixed_text, entries))

    def _fixed_text(self, entry: int) -> str:
        """How ink is read depends on the rest of the game, so its space stands for it."""
        record = self.record
        if isinstance(record, InkRecord) and entry not in record.certain:
            return self.origins[entry]
        return record.entries[entry].text

    def _item(self, decision: Decision) -> str:
        slot, edition = self.slot(decision["place"]), self.record.edition
        assert slot
        assert edition
        move = " ".join(entry.clean or "?" for entry in entries_in(decision["text"], edition))
        return self._labels.item(slot, move, played=decision["kind"] == "meant")


def _key(record: Record, number: int) -> str:
    """A photographed game's number in its file may change as pages find their games."""
    if isinstance(record, InkRecord):
        return str(crc32(b"".join(record.box_pictures[: record.moves_per_row])))
    return str(number)
