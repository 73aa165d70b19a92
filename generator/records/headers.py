"""Telling headers and column headings from other lines.

It tolerates `Key: value`, `Key = value`, `[Key "value"]`, a key and its value in two boxes,
several headers on one line, Markdown emphasis, and the usual other words for each key.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from generator.game import Side
from generator.records.tokens import fold

OTHER_NAMES = {
    "game": ("game name",),
    "edition": ("variant", "rules"),
    "black": ("black player", "black name", "black's name", "player black"),
    "white": ("white player", "white name", "white's name", "player white"),
    "first": ("first player", "who began", "who went first", "who started", "began", "starts"),
    "position": ("starting position", "start position"),
    "result": ("winner", "outcome", "final result"),
}
KEYS = {name: key for key, names in OTHER_NAMES.items() for name in (key, *names)}
# Their values may look like moves (Room: B4-B5) without being any.
PLAIN_KEYS = {
    "date",
    "class",
    "table",
    "room",
    "event",
    "site",
    "school",
    "teacher",
    "group",
    "set",
}
REMARKS = {"note", "notes", "comment", "comments", "remark", "remarks"}
HEADINGS = REMARKS.union(
    """turn row move moves no nr number n black white b w from to first second st nd player players
    side roll die dice path square cell fight ant queen mantis pushed walk mover defender
    s ply""".split()  # noqa: SIM905
)

TAG = re.compile(r"""\[\s*(\w[\w ]*?)\s*["“”']((?:\\.|[^\\])*?)["“”']\s*\]""")
KEY_AND_VALUE = re.compile(r"""[\s*_"•-]*([^\W\d_][^:=\t]{0,30}?)[\s*_?]*[:=：][*_]*(.*)""")
KEY_ALONE = re.compile(
    r"\s*(?:(game|black|white|first)\s+[-–—]\s+(.*)|(first)\s+(black|white)\s*"
    r"|(result|winner|edition)\b[\s–—-]+((?:\S+\s*){1,5})|(position)\s+((?:black|white).*))",
    re.I,
)
NEXT_KEY = re.compile(
    r"[\s,;|]+(?=(?:black|white|first|result|edition|date|class|table)\s*:)", re.I
)

Found = tuple[str, str, int]
"""A key as written, its value, and where the key starts."""


@lru_cache
def standard_key(key: str) -> str:
    plain = " ".join(key.lower().replace("’", "'").strip(" *_?:").split())
    return KEYS.get(plain, plain)


def _tidy(value: str) -> str:
    value = " ".join(value.split()).strip(" ,;|")
    quoted = re.fullmatch('["“](.*)["”]', value)
    return quoted[1] if quoted else "" if not value.strip("_.") else value


@lru_cache
def find_headers(text: str) -> list[Found]:
    if len(text) > 2000:
        return []
    if text.lstrip().startswith("[") and not TAG.sub("", text).strip():
        return [
            (t[1], re.sub(r"\\(.)", r"\1", t[2]).strip(), t.start()) for t in TAG.finditer(text)
        ]
    if KEY_AND_VALUE.match(text):
        return _keys_and_values(text)
    if alone := KEY_ALONE.fullmatch(text.replace("\t", "\0")):
        key, value = (group for group in alone.groups() if group is not None)
        return [(key, _tidy(value.replace("\0", " ")), len(text) - len(text.lstrip()))]
    return _in_boxes(text)


def _keys_and_values(text: str) -> list[Found]:
    whole = KEY_AND_VALUE.match(text)
    assert whole
    # A position has the sides' names in it, perhaps with colons.
    parts = [text] if standard_key(whole[1]) == "position" else NEXT_KEY.split(text)
    matches = (KEY_AND_VALUE.match(part) for part in parts)
    return [(m[1], _tidy(m[2]), text.find(m[0]) + m.start(1)) for m in matches if m]


def _in_boxes(text: str) -> list[Found]:
    marks = "\t|" if "\t" in text or "|" in text else ",;"
    boxes = [box for box in re.finditer(f"[^{marks}]+", text) if box[0].strip()]
    keys = [standard_key(box[0]) for box in boxes]
    if not boxes or len(boxes[0][0]) == len(text) or not re.fullmatch(r"[^\W\d_][^\d]*", keys[0]):
        return []
    if keys[0] == "position":
        return [("Position", "; ".join(box[0].strip() for box in boxes[1:]), boxes[0].start())]
    names_a_side = keys[0] == "first" and len(keys) == 2 and keys[1] in ("black", "white")
    if is_heading(text, ()) and not names_a_side:
        return []
    known = [key in OTHER_NAMES or key in PLAIN_KEYS for key in keys]
    if all(known[::2]) or (len(boxes) == 2 and marks != ",;"):
        values = [_tidy(box[0]) for box in boxes[1::2]] + [""]
        return [(k[0].strip(), v, k.start()) for k, v in zip(boxes[::2], values, strict=False)]
    if known[0] and (marks != ",;" or keys[0] not in ("black", "white")):
        value = boxes[1][0] if marks != ",;" else text[boxes[1].start() :]
        return [(boxes[0][0].strip(), _tidy(value), boxes[0].start())]
    return []


def keys_across(text: str) -> list[str]:
    """The boxes of a row that holds nothing but keys, whose values are in the row below."""
    if len(boxes := text.split("\t")) < 3:
        return []
    keys = {standard_key(box) for box in boxes if box.strip()}
    across = keys <= {*OTHER_NAMES, *PLAIN_KEYS} and len(keys) > 2
    return boxes if across else []


def is_heading(text: str, names: Iterable[str]) -> bool:
    """Whether a line is nothing but column headings, which may use the players' names."""
    allowed = HEADINGS.union(*(re.findall(r"[^\W\d_]+", fold(name)) for name in names))
    plain = re.sub(r"(?<=player)\s*[12]\b|\b[12](?=st|nd)", "", fold(text))
    found = re.findall(r"[^\W_]+|\?", plain)
    return bool(found) and all(word in allowed for word in found)


def may_label_moves(key: str) -> bool:
    """`Black: E25-D20` and `Ann: E25-D20` are moves, where `Room: B4-B5` is a header."""
    key = standard_key(key)
    return key in ("black", "white") or not (key in OTHER_NAMES or key in PLAIN_KEYS)


class Columns:
    """What a line of headings says about the rows below it."""

    def __init__(self, heading: str) -> None:
        found = re.findall(r"\b(black|white)\b", fold(heading))
        self.sides = [Side[name.upper()] for name in dict.fromkeys(found)]
        boxes = [set(re.findall("[a-z]+", box)) for box in fold(heading).split("\t")]
        self.changes: dict[int, int | None] = {}
        """For a box that is not read as it stands: the box to read instead, or none."""
        for place, (box, following) in enumerate(pairwise([*boxes, set()])):
            numbers_last = place == len(boxes) - 1 > 1 and box in ({"turn"}, {"row"})
            partner = box - {"to"} | {"from"}
            if (box & REMARKS and len(boxes) > 1) or numbers_last:
                self.changes[place] = None
            elif "to" in box and following == partner and partner not in boxes[:place]:
                self.changes |= {place: place + 1, place + 1: place}

    def arranged(self, text: str) -> str:
        """A row without its remarks, and with each `from` before its `to`."""
        boxes = dict(enumerate(text.split("\t")))
        sources = (self.changes.get(place, place) for place in boxes)
        return "\t".join("" if source is None else boxes.get(source, "") for source in sources)
