"""What a teacher can decide about a game. Each choice comes with the decision that it makes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TypedDict

from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.editions import Edition
from generator.model.game import OTHER, Side
from generator.model.notation import SIDE_NAMES
from generator.records.decoding.sheet import Slot
from generator.records.ink import InkRecord
from generator.records.record import shortened
from generator.records.referee.explanation import Change, Doubt, Spot, percent
from generator.records.referee.verdict import Verdict
from generator.records.repair.decisions import DecidedGame, Decision
from generator.records.repair.paper import FIELDS, RESULT, entries_in, field_text

FIRST = "first"
BLANK = Message("field-blank")


class Offer(TypedDict):
    label: str
    decision: Decision


class Typing(TypedDict):
    """Decisions for a person to type the text of. They start with what is there now."""

    title: str
    space: str | None
    """The label of the space whose picture goes with it."""
    paper: Decision | None
    meant: Decision | None


class Question(TypedDict):
    text: str
    row: int
    ply: int | None
    paper: list[Offer]
    meant: list[Offer]
    reject: Decision | None
    typing: Typing


class WrittenMove(TypedDict):
    """What stands in one space of the sheet."""

    row: int
    ply: int | None
    text: str
    meant: str | None
    """If the likeliest repair changes it. Empty for no move."""
    confirmed: bool
    typing: Typing


class WrittenField(TypedDict):
    label: str
    decision: Decision
    """With the text that the field has now."""
    choices: list[tuple[str, str]]
    """Texts and their labels. Without any, the text is typed."""


class Settling:
    def __init__(self, game: DecidedGame, verdict: Verdict) -> None:
        self._game, self._verdict, self._record = game, verdict, verdict.record
        self._entries_in: dict[str, list[int]] = defaultdict(list)
        for entry, space in enumerate(game.origins):
            self._entries_in[space].append(entry)

    def questions(self) -> list[Question]:
        """Each change of the likeliest repair and each doubt that is still open, in order."""
        repairs = self._verdict.repairs
        changes = {change.spot.label: change for change in repairs[0].changes} if repairs else {}
        doubts = {doubt.spot.label: doubt for doubt in self._verdict.doubts}
        settled = {label for label, change in changes.items() if change.settled}
        labels = sorted({*changes, *doubts} - settled, key=self._slot)
        asked = (self._question(changes.get(label), doubts.get(label)) for label in labels)
        return [question for question in asked if question["paper"] or question["meant"]]

    def decided(self) -> list[Offer]:
        """The decisions that stand, oldest first."""
        return [
            Offer(label=str(self._described(decision)), decision=decision)
            for decision in self._game.standing
        ]

    def moves(self) -> list[WrittenMove]:
        changed = {
            change.spot.ply: change.meant
            for repair in self._verdict.repairs[:1]
            for change in repair.changes
            if change.spot.ply
        }
        written = []
        for label, space in self._game.spaces.items():
            ply = next((entry + 1 for entry in self._entries_in[label]), None)
            written.append(
                WrittenMove(
                    row=space.row,
                    ply=ply,
                    text=" ".join(self._texts(label)),
                    meant=changed.get(ply) if ply else None,
                    confirmed=label in self._game.readings,
                    typing=self._typing(label),
                )
            )
        return written

    def fields(self) -> list[WrittenField]:
        if not self._record.edition:
            return []
        fields = []
        for field in FIELDS:
            text = field_text(self._record, field)
            known = [(value, str(label)) for value, label in _choices(field)]
            if known and text not in dict(known):
                known.append((text, shortened(text)))
            decision = self._game.paper_says(field, text)
            fields.append(WrittenField(label=str(_title(field)), decision=decision, choices=known))
        return fields

    def _slot(self, label: str) -> Slot:
        slot = self._game.slot(label)
        assert slot
        return slot

    def _texts(self, space: str) -> list[str]:
        return [self._record.entries[entry].text for entry in self._entries_in[space]]

    def _typing(self, space: str) -> Typing:
        text, entries = " ".join(self._texts(space)), self._entries_in[space]
        meant = self._game.child_meant(self._game.label(entries[0]), "?") if entries else None
        return Typing(
            title=str(Message("row", row=self._game.spaces[space].row)),
            space=space,
            paper=self._game.paper_says(space, text),
            meant=meant,
        )

    def _question(self, change: Change | None, doubt: Doubt | None) -> Question:
        if doubt:
            spot, text = doubt.spot, doubt.description
            moves = [option.move for option in doubt.options]
        else:
            assert change
            spot, moves = change.spot, [change.meant]
            text = Message("how-sure", guess=change.description, percent=percent(change.confidence))
        # Where ink is only unclear, no repair is in question.
        is_repair = change or not isinstance(self._record, InkRecord)
        return Question(
            text=str(text),
            row=spot.row,
            ply=spot.ply,
            paper=list(self._paper_offers(spot, moves)),
            meant=[_offer(m, self._game.child_meant(spot.label, m)) for m in moves if is_repair],
            reject=None if doubt else self._game.child_meant(spot.label, moves[0], played=False),
            typing=self._typing_at(spot),
        )

    def _space_at(self, slot: Slot) -> str | None:
        """For a move that was left out, the blank space where it belongs, if there is one."""
        origins, labels = self._game.origins, list(self._game.spaces)
        if not slot.after:
            return origins[slot.entry]
        start = labels.index(origins[slot.entry]) + 1 if slot.entry >= 0 else 0
        following = labels[start : start + slot.after]
        blank = [label for label in following if not self._entries_in[label]]
        return blank[-1] if len(blank) == slot.after else None

    def _typing_at(self, spot: Spot) -> Typing:
        meant = self._game.child_meant(spot.label, "?")
        if space := self._space_at(self._slot(spot.label)):
            return {**self._typing(space), "meant": meant}
        return Typing(title=str(Message("row", row=spot.row)), space=None, paper=None, meant=meant)

    def _paper_offers(self, spot: Spot, moves: Sequence[str]) -> Iterator[Offer]:
        """We may have misread a photograph, and a typist may have slipped."""
        slot, photographed = self._slot(spot.label), isinstance(self._record, InkRecord)
        space = self._space_at(slot)
        if space in self._game.readings or (photographed and not space):
            return
        if space:
            ours = self._record.entries[slot.entry]
            as_read = [ours.clean] if photographed and ours.clean and not slot.after else []
            for move in dict.fromkeys([*moves, *as_read]):
                yield _offer(move, self._game.paper_says(space, move))
            return
        # A move that the typist left out shares the space of its neighbour.
        space = self._game.origins[max(0, slot.entry)]
        texts = self._texts(space)
        at = sum(entry <= slot.entry for entry in self._entries_in[space])
        for move in filter(None, moves):
            both = " ".join([*texts[:at], move, *texts[at:]])
            yield _offer(move, self._game.paper_says(space, both))

    def _described(self, decision: Decision) -> Message:
        kind, place, text = decision["kind"], decision["place"], decision["text"]
        if place in FIELDS:
            labels = dict(_choices(place)) | {"": BLANK}
            return Message("decided-field", field=_title(place), text=labels.get(text, text))
        if kind == "paper":
            row, text = self._game.spaces[place].row, " ".join(self._texts(place))
        else:
            slot = self._slot(place)
            entry = slot.entry + 1 if slot.after else slot.entry
            row = self._record.row_of(min(entry, len(self._record.entries) - 1))
        key = f"decided-{kind}" if text else f"decided-{kind}-nothing"
        return Message(key, row=row, move=shortened(text))


def one_move(text: str, edition: Edition) -> str:
    """In written form. What a child meant must be a move, though not a legal one."""
    entries = entries_in(text, edition)
    if len(entries) != 1 or entries[0].move is None:
        move = next(iter(edition.game.moves(edition.game.start(Side.WHITE))))
        example = edition.notation.format_move(move)
        raise BoardpressError(Message("not-one-move", text=shortened(text), example=example))
    return entries[0].clean


def _offer(move: str, decision: Decision) -> Offer:
    return Offer(label=move or str(Message("offer-no-move")), decision=decision)


def _title(field: str) -> Message:
    return Message(f"field-{field}" if field in (FIRST, RESULT) else field)


def _choices(field: str) -> list[tuple[str, Message]]:
    """What a score sheet has boxes to tick for, each as it is typed and as it is shown."""
    if field == FIRST:
        return [("", BLANK), *((SIDE_NAMES[side], Message(side.key)) for side in Side)]
    if field != RESULT:
        return []
    results = [("", BLANK)]
    for side in Side:
        winner, loser = SIDE_NAMES[side], SIDE_NAMES[OTHER[side]]
        results += [
            (f"{winner} wins", Message("ticked-win", side=side)),
            (f"{winner} wins on time", Message("ticked-time", side=side)),
            (f"{loser} resigns", Message("ticked-resigned", side=OTHER[side])),
        ]
    return results + [(text, Message(f"ticked-{text}")) for text in ("draw", "unfinished")]
