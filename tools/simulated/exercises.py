"""A page of random words in every manner and with every mishap, for training the reader."""

from collections.abc import Sequence

from numpy.random import Generator
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from generator.documents.play.scoresheet import ScoreSheet
from generator.drawing.shapes import Box
from generator.scanning.network import DIGITS, LETTERS, Content
from simulated import mishaps
from simulated.cameras import grain
from simulated.writers import PER_MM, Hand, Manner, Pen

Label = tuple[Content, str]
USUAL_LETTERS = "ABCDE" * 7 + "FGH" * 3 + "TT" + LETTERS
"""Each about as often as it deserves: few boards have a column beyond h."""
DRAWN_SHARE = 0.3
MOVES = {"written": 0.85, "blank": 0.08, "crossed out": 0.06, "stroke": 0.01}
BOXES = {
    "written": 0.74,
    "over a rubbed-out word": 0.07,
    "overwritten": 0.025,
    "corrected": 0.075,
    "crossed out": 0.025,
    "stroke": 0.015,
    "blank": 0.03,
    "rubbed out": 0.02,
}


def shared(one: Box, other: Box) -> float:
    """How much of the first box lies in the second."""
    across = min(one.right, other.right) - max(one.x, other.x)
    down = min(one.bottom, other.bottom) - max(one.y, other.y)
    return max(0, across) * max(0, down) / (one.width * one.height)


class Exercise:
    def __init__(
        self, sheet: ScoreSheet, blank: Image.Image, hands: tuple[Hand, Hand], chance: Generator
    ) -> None:
        """The hands are a copied one and a drawn one."""
        self.sheet, self.hands, self.chance = sheet, hands, chance
        self.pen = Pen(blank, chance, Manner())
        self.labels: dict[Box, Label | None] = {}
        """By the box on the paper. None where no one answer is right."""
        self._size = chance.uniform(0.58, 1.0) if chance.random() < 0.8 else chance.uniform(1, 1.25)

    def _one_of(self, shares: dict[str, float]) -> str:
        return list(shares)[int(self.chance.multinomial(1, list(shares.values())).argmax())]

    def _pick(self, characters: str) -> str:
        return characters[self.chance.integers(len(characters))]

    def _hand(self) -> Hand:
        return self.hands[1] if self.chance.random() < DRAWN_SHARE else self.hands[0]

    def _word(self, slots: int) -> str:
        """Mostly a cell or dice, but the network must also read what is neither."""
        luck, letter = self.chance.random(), self._pick(USUAL_LETTERS)
        if luck < 0.06:
            word = "".join(self._pick(DIGITS * 6 + USUAL_LETTERS) for _ in range(slots))
        elif slots == 1 or (slots == 2 and luck < 0.3):
            word = "".join(self._pick("123456" * 3 + DIGITS) for _ in range(slots))
        elif luck > 0.97:
            word = self._pick("TT" + letter)
        elif slots == 2 or luck < 0.5:
            word = letter + self._pick(DIGITS[1:])
        else:
            word = letter + self._pick("1111122223" * 2 + DIGITS) + self._pick(DIGITS)
        return word.lower() if self.chance.random() < 0.45 else word

    def _manner(self) -> Manner:
        chance = self.chance
        return Manner(
            size=self._size * chance.uniform(0.88, 1.1),
            stray=chance.uniform(0.025, 0.06) if chance.random() < 0.8 else 0.09,
            spacing=chance.uniform(-0.6, 1.4) if chance.random() < 0.35 else None,
            dip=chance.uniform(-0.9, 1.4) if chance.random() < 0.2 else None,
            mirrored="2534679" if chance.random() < 0.05 else "",
            level=255 if chance.random() < 0.85 else int(chance.uniform(110, 255)),
        )

    def _fill_box(self, box: Box, slots: int, what: str) -> Label:
        pen, chance, hand, word = self.pen, self.chance, self._hand(), self._word(slots)
        if slots == 1:
            # A mirrored 2 is like a 5, and for a roll the rules cannot tell them apart.
            pen.manner = pen.manner._replace(mirrored=pen.manner.mirrored.strip("25"))
        if what in ("rubbed out", "over a rubbed-out word"):
            mishaps.rub_out(pen, self._word(slots), box, slots, hand, chance.uniform(0.1, 0.42))
        if what in ("blank", "rubbed out"):
            return Content.WRITING, ""
        if what == "stroke":
            pen.stroke(box)
            return Content.STROKE, ""
        if what == "corrected":
            mishaps.correct(pen, self._word(slots), word, box, slots, hand)
            return Content.CORRECTED, word
        if what == "crossed out" and chance.random() < 0.2:
            pen.scribble(box)
            return Content.CROSSED_OUT, ""
        if what == "overwritten":
            self._overwrite(word, box, slots, hand)
        else:
            indent = " " if len(word) < slots and chance.random() < 0.08 else ""
            pen.write(indent + word, box, slots, hand)
        if what == "crossed out":
            mishaps.cross_out(pen, box)
            return Content.CROSSED_OUT, ""
        return Content.WRITING, word

    def _overwrite(self, word: str, box: Box, slots: int, hand: Hand) -> None:
        at = int(self.chance.integers(len(word)))
        wrong = self._pick(DIGITS if word[at].isdigit() else "ABCDE")
        with self.pen.writing(self.pen.manner._replace(spacing=None)):
            self.pen.write(word[:at] + wrong + word[at + 1 :], box, slots, hand)
            self.pen.write(" " * at + word[at], box, slots, Heavy(hand))

    def _fill_move(self, boxes: Sequence[tuple[Box, int]]) -> None:
        self.pen.manner, what = self._manner(), self._one_of(MOVES)
        whole = boxes[0][0]._replace(width=boxes[-1][0].right - boxes[0][0].x)
        if what == "written":
            # Faint traces only count as rubbed out beside something darker.
            kinds = [self._one_of(BOXES) for _ in boxes]
            if set(kinds) <= {"blank", "rubbed out"}:
                kinds[0] = "written"
            for (box, slots), kind in zip(boxes, kinds, strict=True):
                self.labels[box] = self._fill_box(box, slots, kind)
            return
        content = {"blank": Content.WRITING, "stroke": Content.STROKE}.get(
            what, Content.CROSSED_OUT
        )
        for box, slots in boxes:
            self._fill_box(box, slots, "written" if what == "crossed out" else "blank")
            self.labels[box] = content, ""
        if what != "blank":
            line = what == "stroke" or self.chance.random() < 0.7
            (self.pen.stroke if line else self.pen.scribble)(whole.inset(-0.1 * whole.width, 0))

    def _doodle(self, centre: tuple[float, float]) -> None:
        side = self.chance.uniform(8, 24)
        room = Box(centre[0] - side / 2, centre[1] - side / 2, side, side)
        for box, label in self.labels.items():
            if shared(box, room):
                plain = label == (Content.WRITING, "") and shared(box, room.inset(1)) > 0.12
                self.labels[box] = (Content.DOODLE, "") if plain else None
        mishaps.doodle(self.pen, room)

    def fill(self, margins: Sequence[Box]) -> None:
        sheet, chance = self.sheet, self.chance
        moves = [[(sheet.on_paper(p.box), p.slots) for p in m] for m in sheet.layouts[0].moves]
        unused = int(chance.choice([0, 0, 4, 5])) * sheet.layouts[0].moves_per_row
        used, spare = moves[: len(moves) - unused], moves[len(moves) - unused :]
        for move in used:
            self._fill_move(move)
        self.labels |= {box: (Content.WRITING, "") for move in spare for box, _ in move}
        for box in map(sheet.on_paper, margins):
            word = self._word(3) if chance.random() < 0.45 else ""
            astray = box._replace(x=box.x + chance.normal(0, 0.4), y=box.y + chance.normal(0, 0.8))
            mishaps.write_small(self.pen, word, astray.inset(0.3, 0.5), self._hand())
            self.labels[box] = Content.WRITING, word
        self._doodle(sheet.on_paper(margins[chance.integers(len(margins))]).centre)
        for _ in range(3 if spare else 0):
            box, _ = spare[chance.integers(len(spare) // 4, len(spare))][chance.integers(2)]
            self._doodle((box.x + box.width * chance.random(), box.y + 8 * chance.random()))

    def page(self, grey: int) -> Image.Image:
        """In pen, felt pen or grainy pencil, perhaps with a thumb on it, on a desk."""
        chance, pen = self.chance, self.pen
        if grey < 90 and chance.random() < 0.14:
            spread = pen.ink.filter(ImageFilter.BoxBlur(chance.uniform(1, 2.3)))
            pen.ink = spread.point([min(255, max(0, 7 * level - 120)) for level in range(256)])
        elif grey > 90 and chance.random() < 0.5:
            rough = grain(pen.ink.size, chance).point([min(255, 90 + n) for n in range(256)])
            pen.ink = ImageChops.multiply(pen.ink, rough)
        page = pen.page(grey)
        if chance.random() < 0.45:
            x, y = chance.uniform(0, 170), chance.uniform(50, 220)
            thumb = Box(x, y, chance.uniform(25, 60), chance.uniform(14, 26))
            mishaps.cover(page, thumb, chance)
            for box in self.labels:
                if shared(box, thumb) > 0.05:
                    covered = shared(box, thumb.inset(1.5, 0)) > 0.25
                    self.labels[box] = (Content.COVERED, "") if covered else None
        edge = round(chance.uniform(0, 1.5) * PER_MM)
        desk = int(chance.uniform(40, 255))
        ImageDraw.Draw(page).rectangle((0, 0, *page.size), outline=desk, width=edge)
        return page


class Heavy:
    """A hand that goes over each character several times."""

    def __init__(self, hand: Hand) -> None:
        self.hand = hand

    def glyph(self, character: str) -> Image.Image:
        return self.hand.glyph(character).filter(ImageFilter.MaxFilter(5))
