"""Telling headers from other lines.

It tolerates `Key: value`, `Key = value`, `[Key "value"]`, a key and its value in two boxes,
several headers on one line, Markdown emphasis, and the usual other words for each key.
"""

import re
from functools import lru_cache

from generator.notation import TO_MOVE
from generator.records.parsing.columns import is_heading

OTHER_NAMES = {
    "game": ("game name",),
    "edition": ("variant", "rules"),
    "black": ("black player", "black name", "black's name", "player black"),
    "white": ("white player", "white name", "white's name", "player white"),
    "first": ("first player", "who began", "who went first", "who started", "began", "starts"),
    "position": ("starting position", "start position"),
    "result": ("winner", "outcome", "final result", "results", "who won", "won by", "score"),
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

TAG = re.compile(r"""\[\s*(\w[\w ]*?)\s*["“”']((?:\\.|[^\\])*?)["“”']\s*\]""")
KEY_AND_VALUE = re.compile(r"""[\s*_"•-]*([^\W\d_][^:=\t]{0,30}?)[\s*_?]*[:=：][*_]*(.*)""")
KEY_ALONE = re.compile(
    r"\s*(?:(game|black|white|first)\s+[-–—]\s+(.*)|(first)\s+(black|white)\s*"
    r"|(result|winner|edition)\b[\s–—-]+([^\W_][^_]{0,50})|(position)\s+((?:black|white).*))",
    re.I,
)
NEXT_KEY = re.compile(
    r"[\s,;|]+(?=(?:black|white|first|result|winner|edition|date|class|table)\s*:)", re.I
)
QUOTED = re.compile('["“](.*)["”]')
REST_OF_POSITION = re.compile(r"\s*(black|white)\b(\W*q?([a-z]\d|t\b)(?!.*-)|\s+to\s)", re.I)

Found = tuple[str, str, int]
"""A key as written, its value, and where the key starts."""


@lru_cache
def standard_key(key: str) -> str:
    plain = " ".join(key.lower().replace("’", "'").strip(" *_?:").split())
    return KEYS.get(plain, plain)


def _tidy(value: str) -> str:
    value = " ".join(value.split()).strip(" ,;|")
    quoted = QUOTED.fullmatch(value)
    return quoted[1] if quoted else "" if not value.strip("_.") else value


@lru_cache
def find_headers(text: str) -> list[Found]:
    if len(text) > 2000:
        return []
    if text.lstrip().startswith("[") and not TAG.sub("", text).strip():
        return [
            (t[1], re.sub(r"\\(.)", r"\1", t[2]).strip(), t.start()) for t in TAG.finditer(text)
        ]
    if whole := KEY_AND_VALUE.match(text):
        return _keys_and_values(text, whole)
    if alone := KEY_ALONE.fullmatch(text.replace("\t", "\0")):
        key, value = (group for group in alone.groups() if group is not None)
        return [(key, _tidy(value.replace("\0", " ")), len(text) - len(text.lstrip()))]
    return _in_boxes(text)


def _keys_and_values(text: str, whole: re.Match[str]) -> list[Found]:
    # A position has the sides' names in it, perhaps with colons.
    parts = [text] if standard_key(whole[1]) == "position" else NEXT_KEY.split(text)
    matches = map(KEY_AND_VALUE.match, parts) if len(parts) > 1 else [whole]
    return [(m[1], _tidy(m[2]), text.find(m[0]) + m.start(1)) for m in matches if m]


def _in_boxes(text: str) -> list[Found]:
    marks = "\t|" if "\t" in text or "|" in text else ",;"
    if not any(mark in text for mark in marks):
        return []
    boxes = [box for box in re.finditer(f"[^{marks}]+", text) if box[0].strip()]
    keys = [standard_key(box[0]) for box in boxes]
    if not boxes or not re.fullmatch(r"[^\W\d_][^\d]*", keys[0]):
        return []
    if keys[0] == "position":
        return [("Position", "; ".join(box[0].strip() for box in boxes[1:]), boxes[0].start())]
    names_a_side = keys[0] == "first" and len(keys) == 2 and keys[1] in ("black", "white")
    if is_heading(text, ()) and not names_a_side:
        return []
    known = [key in OTHER_NAMES or key in PLAIN_KEYS for key in keys]
    if all(known[::2]) or "result" in keys[2::2] or (len(boxes) == 2 and marks != ",;"):
        values = [_tidy(box[0]) for box in boxes[1::2]] + [""]
        return [(k[0].strip(), v, k.start()) for k, v in zip(boxes[::2], values, strict=False)]
    if known[0] and (marks != ",;" or keys[0] not in ("black", "white")):
        value = boxes[1][0] if marks != ",;" and keys[0] != "result" else text[boxes[1].start() :]
        return [(boxes[0][0].strip(), _tidy(value), boxes[0].start())]
    return []


def keys_across(text: str) -> list[str]:
    """The boxes of a row that holds nothing but keys, whose values are in the row below."""
    if len(boxes := text.split("\t")) < 2:
        return []
    keys = {standard_key(box) for box in boxes if box.strip()}
    enough = len(keys) > 2 or ("result" in keys and keys - {"result", "black", "white"})
    return boxes if enough and keys <= {*OTHER_NAMES, *PLAIN_KEYS} else []


def goes_on(key: str, value: str, below: str) -> bool:
    """Whether the line below belongs to a header: a wrapped position, or a result's value."""
    if standard_key(key) == "position":
        return not TO_MOVE.search(value) and bool(REST_OF_POSITION.match(below))
    if standard_key(key) != "result" or value:
        return False
    short = re.fullmatch(r"\s*[^\W\d_][^\d:\t]{0,30}", below) and len(below.split()) < 5
    return bool(short) and not ("black" in below.lower() and "white" in below.lower())


def may_label_moves(key: str) -> bool:
    """`Black: E25-D20` and `Ann: E25-D20` are moves, where `Room: B4-B5` is a header."""
    key = standard_key(key)
    return key in ("black", "white") or not (key in OTHER_NAMES or key in PLAIN_KEYS)
