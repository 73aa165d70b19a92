"""Finding a line's headers. A key that is only nearly right is just another unknown one.

It tolerates `Key: value`, `Key = value`, `[Key "value"]`, a key and its value in two boxes,
several headers on one line, Markdown and quoting in front, and a key put as a question.
"""

import re
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from generator.model.game import Side
from generator.text.lexicons import Phrase, bare_words, in_english
from generator.text.vocabulary import RECORDS, Vocabulary, any_of, other_vocabularies

REFEREE_KEYS = frozenset(RECORDS["headers"])
SIDE_KEYS = tuple(side.key for side in Side)
SIDE_LISTS = tuple(f"records:headers.{key}" for key in SIDE_KEYS)
PLAIN, CLAIMING, MANNER, SETTLED = "plain", "claiming", "manner", "settled"
LONGEST_LINE = 2000

IN_FRONT = r"""[\s*_"•>¿-]*+(?:\d\d?[.)]\s++)?+"""
TAG = re.compile(r"""\[\s*(\w[\w ]*?)\s*["“”']((?:\\.|[^\\])*?)["“”']\s*\]""")
KEY_AND_VALUE = re.compile(rf"{IN_FRONT}([^\W\d_][^:=\t]{{0,30}}?)[\s*_?]*+[:=：][*_]*+(.*)", re.S)
KEY_THEN_DASH = re.compile(rf"{IN_FRONT}([^\W\d_][^\d\t]{{0,30}}?)(?:\s+[-–—]|\?)\s+(.*)")
KEY_THEN_SPACE = re.compile(rf"{IN_FRONT}([^\W\d_]+)(?: +([^\W_][^_\t]*?))?\s*")
COLON = re.compile("[:=：](?!-?[()])")
NUMBERING = re.compile(r"^q?\d\d?[.:)] |\bplayer \d\b(?=\W*(black|white|$))", re.I)
"""Of a form's questions, or of the players."""
A_PLAYER = re.compile(r"\bplayer \d\W*$", re.I)
TIME_OF_DAY = re.compile(r"\d\d?[:.]\d\d(?: ?[ap]m)?", re.I)
A_SIDE = re.compile(rf"\b{any_of(SIDE_KEYS)}\b")


class Found(NamedTuple):
    key: str
    """As written."""
    value: str
    start: int

    @property
    def name(self) -> str:
        """The referee's name for a key that it uses, and any other in lower case."""
        name = _name_of(self.key)
        return "time" if name == "first" and TIME_OF_DAY.fullmatch(self.value) else name


@lru_cache(maxsize=1024)
def _name_of(key: str) -> str:
    meaning = meaning_of(key)
    if meaning in ("", PLAIN):
        return " ".join(key.lower().strip(" *_?:").split())
    return "result" if meaning == CLAIMING else meaning


def _keys(words: Vocabulary) -> tuple[dict[Phrase, str], set[str]]:
    """One language's keys with their meanings, and the words that may pad them."""
    lists = {name: words["keys"].get(name, []) for name in (PLAIN, MANNER, SETTLED, CLAIMING)}
    lists |= words["headers"]
    keys = {bare_words(key): meaning for meaning, own in lists.items() for key in own}
    return keys, {word for each in words["keys"]["padding"] for word in bare_words(each)}


ENGLISH_KEYS = _keys(RECORDS)


@cache
def _other_keys() -> list[tuple[dict[Phrase, str], set[str]]]:
    return [_keys(language["records"]) for language in other_vocabularies()]


def _look_up(words: Phrase, keys: dict[Phrase, str], padding: set[str]) -> str:
    unpadded = tuple(word for word in words if word not in padding)
    of_the_game = keys.get(unpadded[:-1]) if unpadded[-1:] == ("game",) else None
    return keys.get(words) or keys.get(unpadded) or of_the_game or ""


@lru_cache(maxsize=1024)
def meaning_of(key: str) -> str:
    """The list of the vocabulary that has this key, in any language. Empty for an unknown key."""
    meaning = _meaning(bare_words(NUMBERING.sub("", key.strip())))
    # `Black: Player 1` may head a column, but `Loser: Player 1` is a key with its value.
    has_its_value = meaning in ("result", CLAIMING, "first") and A_PLAYER.search(key)
    return "" if has_its_value else meaning


def _meaning(words: Phrase) -> str:
    if not words or (meaning := _look_up(words, *ENGLISH_KEYS)):
        return meaning if words else ""
    return next(filter(None, (_look_up(words, *language) for language in _other_keys())), "")


def is_about_the_result(key: str) -> bool:
    return meaning_of(key) in ("result", CLAIMING)


def tidy(value: str) -> str:
    """A blank line to write on is no value."""
    value = " ".join(value.split()).strip(" ,;|_").removesuffix(" /").removesuffix(" -")
    if quoted := re.fullmatch('["“](.*)["”]', value):
        return quoted[1]
    return value if value.strip("_.") else ""


@lru_cache(maxsize=1024)
def find_headers(text: str) -> tuple[Found, ...]:
    if len(text) > LONGEST_LINE:
        return ()
    if text.lstrip(" >").startswith("["):
        tags = TAG.finditer(text)
        return tuple(Found(t[1], re.sub(r"\\(.)", r"\1", t[2]).strip(), t.start()) for t in tags)
    if first := KEY_AND_VALUE.match(text):
        return _with_colons(text, first)
    return _without_a_colon(text) or _in_boxes(text)


def _with_colons(text: str, first: re.Match[str]) -> tuple[Found, ...]:
    starts = [0]
    # A position has the sides' names in it, perhaps with colons.
    if meaning_of(first[1]) != "position":
        for colon in COLON.finditer(text, first.start(2)):
            if start := _start_of_key(text, max(starts[-1], first.start(2)), colon.start()):
                starts.append(start)
    found = (KEY_AND_VALUE.match(text, start, end) for start, end in pairwise([*starts, len(text)]))
    return tuple(Found(each[1], tidy(each[2]), each.start(1)) for each in found if each)


def _start_of_key(text: str, earliest: int, colon: int) -> int | None:
    """A further key on a line is one that we know, or else has a wide space in front of it."""
    words = re.compile(r"(?<=[\s,;|])[^\W\d_]").finditer(text, max(earliest, colon - 32), colon)
    keys = filter(None, (KEY_AND_VALUE.match(text, word.start()) for word in words))
    starts = [key.start() for key in keys if key.end(1) <= colon <= key.start(2)]
    apart = [start for start in starts[1:] if re.search(r"(\s\s|\t|[,;|]\s?)$", text[:start])]
    known = [start for start in starts if meaning_of(text[start:colon])]
    after_a_value = [start for start in known if text[:start].strip()[-1] not in ":="]
    return next(iter(apart[-1:] or after_a_value or known), None)


def _without_a_colon(text: str) -> tuple[Found, ...]:
    dashed = KEY_THEN_DASH.fullmatch(text)
    if dashed and meaning_of(dashed[1]) in (*REFEREE_KEYS, CLAIMING, MANNER):
        return (Found(dashed[1], tidy(dashed[2]), dashed.start(1)),)
    found = spaced_header(text)
    if found is None or found.name not in REFEREE_KEYS:
        return ()
    names_a_side = A_SIDE.match(in_english(found.value, *SIDE_LISTS))
    fits = {
        "position": names_a_side,
        "first": names_a_side and " " not in found.value,
        **dict.fromkeys(SIDE_KEYS, not found.value),
    }
    is_bare = in_english(found.key, "records:keys.bare") in RECORDS["keys"]["bare"]
    return (found,) if fits.get(found.name, is_bare and len(found.value) <= 50) else ()


def spaced_header(text: str) -> Found | None:
    """A line's first word as a key, and the rest as its value."""
    spaced = KEY_THEN_SPACE.fullmatch(text) if len(text) < LONGEST_LINE else None
    return spaced and Found(spaced[1], tidy(spaced[2] or ""), spaced.start(1))


def box_edge(text: str) -> str:
    """What parts a line into boxes, if anything does."""
    return next((edge for edge in "\t|;," if edge in text), "\t")


def _in_boxes(text: str) -> tuple[Found, ...]:
    """A key's value is in the boxes after it, as far as the next key."""
    edge = box_edge(text)
    boxes = [box for box in re.finditer(f"[^{edge}]+", text) if box[0].strip(" >")]
    if edge not in text or not boxes or not re.fullmatch(r"[\s>*¿]*[^\W\d_]\D*", boxes[0][0]):
        return ()
    keys = [0]
    for at in range(1, len(boxes)):
        if _is_another_key(boxes[at][0], boxes[keys[-1]][0], at - keys[-1], len(boxes) - at):
            keys.append(at)
    first, in_a_table = meaning_of(boxes[0][0]), edge in "\t|"
    if in_a_table and not (first or len(keys) > 1 or len(boxes) == 2):
        return ()
    if not in_a_table and not (first and len(boxes) > 1):
        return ()
    joint = "; " if first == "position" else " " if in_a_table else f"{edge} "
    values = (boxes[key + 1 : end] for key, end in pairwise([*keys, len(boxes)]))
    return tuple(
        Found(boxes[key][0].strip(" >*"), joint.join(tidy(b[0]) for b in value), boxes[key].start())
        for key, value in zip(keys, values, strict=True)
    )


def _is_another_key(box: str, key: str, boxes_since: int, boxes_left: int) -> bool:
    """Not the value in `First | White`, nor its last word in `Result | Ann | lost`."""
    last = meaning_of(key)
    if meaning_of(box) in SIDE_KEYS:
        takes_a_side = last == "first" or is_about_the_result(key)
        return last != "position" and not (takes_a_side and boxes_since == 1)
    if is_about_the_result(box) and is_about_the_result(key):
        return boxes_since > 1 and boxes_left > 1
    if is_about_the_result(box) and last in (*SIDE_KEYS, MANNER):
        return boxes_left > 1 or bare_words(box) == ("result",)
    return bool(meaning_of(box))
