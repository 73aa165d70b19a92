"""Telling headers from other lines.

It tolerates `Key: value`, `Key = value`, `[Key "value"]`, a key and its value in two boxes,
several headers on one line, Markdown and quoting in front, and a key put as a question.
"""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from generator.model.game import Side
from generator.model.notation import TO_MOVE
from generator.records.parsing.characters import fold
from generator.records.parsing.lookahead import Lookahead
from generator.records.parsing.other_languages import bare_words, in_english
from generator.text.vocabulary import RECORDS, any_of, meanings, other_vocabularies

KEYS = meanings(RECORDS["headers"]) | dict.fromkeys(RECORDS["keys"]["claiming"], "result")
REFEREE_KEYS = frozenset(RECORDS["headers"])
PLAIN_KEYS = frozenset(RECORDS["keys"]["plain"])
SIDE_KEYS = tuple(side.key for side in Side)
KEY_LISTS = [
    *(("headers", key) for key in RECORDS["headers"]),
    *(("keys", meaning) for meaning in ("claiming", "settled", "manner", "plain")),
]
MANNER = RECORDS["keys"]["manner"][0]
LONGEST_LINE = 2000

SIDE = any_of(word for key in SIDE_KEYS for word in RECORDS["headers"][key])
SIDE_WORDS = tuple(f"records:headers.{key}" for key in SIDE_KEYS)
IN_FRONT = r"""[\s*_"•>¿-]*+(?:\d\d?[.)]\s++)?+"""
TAG = re.compile(r"""\[\s*(\w[\w ]*?)\s*["“”']((?:\\.|[^\\])*?)["“”']\s*\]""")
KEY_AND_VALUE = re.compile(rf"{IN_FRONT}([^\W\d_][^:=\t]{{0,30}}?)[\s*_?]*+[:=：][*_]*+(.*)", re.S)
KEY_THEN_DASH = re.compile(rf"{IN_FRONT}([^\W\d_][^\d\t]{{0,30}}?)(?:\s+[-–—]|\?)\s+(.*)")
KEY_THEN_SPACE = re.compile(rf"{IN_FRONT}([^\W\d_]+) +([^\W_][^_\t]*)")
COLON = re.compile("[:=：](?!-?[()])")
NUMBERING = re.compile(r"^q?\d\d?[.:)] |\bplayer \d\b")
"""Of a form's questions, or of the players."""
QUOTED = re.compile('["“](.*)["”]')
REST_OF_POSITION = re.compile(rf"[\s>]*{SIDE}\b(\W*q?([a-z]\d|t\b)(?!.*-)|\s+to\s)", re.I)


class Found(NamedTuple):
    key: str
    """As written."""
    value: str
    start: int


def _unpadded(key: str) -> str:
    words = re.findall(r"\w+", NUMBERING.sub("", fold(key) if key.isascii() else key.casefold()))
    return " ".join(word for word in words if word not in RECORDS["keys"]["padding"])


@lru_cache(maxsize=1024)
def is_english_key(key: str) -> bool:
    return _unpadded(key) in KEYS or _unpadded(key) in PLAIN_KEYS


@lru_cache(maxsize=1024)
def _plain(key: str) -> str:
    """Without its padding, and in English if it is another language's key."""
    if is_english_key(key):
        return _unpadded(key)
    section, meaning = _in_another_language(key)
    return RECORDS[section][meaning][0] if meaning not in ("", "plain") else _unpadded(key)


@lru_cache(maxsize=1024)
def _in_another_language(key: str) -> tuple[str, str]:
    """The section and the list of the vocabulary that have this key."""
    words = bare_words(NUMBERING.sub("", key))
    for language in other_vocabularies() if words else ():
        lists = language["records"]
        padding = {bare_words(word) for word in lists["keys"].get("padding", ())}
        for phrase in (words, tuple(word for word in words if (word,) not in padding)):
            for section, meaning in KEY_LISTS:
                if phrase and phrase in map(bare_words, lists[section].get(meaning, ())):
                    return section, meaning
    return "", ""


def is_plain_key(key: str) -> bool:
    """Whether it is a header that the referee knows, and has no use for."""
    return key in PLAIN_KEYS or (key not in KEYS and _in_another_language(key)[1] == "plain")


@lru_cache(maxsize=1024)
def standard_key(key: str) -> str:
    """The referee's name for a key that it uses, and any other in lower case."""
    return (
        KEYS.get(_plain(key))
        or KEYS.get(re.sub("(?<!first) game$", "", _plain(key)))
        or (_plain(key) if _plain(key) in (*RECORDS["keys"]["settled"], MANNER) else None)
        or " ".join(key.lower().strip(" *_?:").split())
    )


def is_key(text: str) -> bool:
    return (key := standard_key(text)) in REFEREE_KEYS or is_plain_key(key)


@lru_cache(maxsize=1024)
def misspelt_key(key: str) -> str | None:
    """The key that an unknown one was probably meant to be."""
    if is_key(key) or len(key) > 12:
        return None
    from difflib import get_close_matches

    long_enough = [known for known in KEYS if len(known) > 4]
    return next((KEYS[near] for near in get_close_matches(_plain(key), long_enough, 1, 0.8)), None)


def is_part_of_its_result(key: str) -> bool:
    return _plain(key) in RECORDS["keys"]["claiming"]


def tidy(value: str) -> str:
    """A blank line to write on is no value."""
    value = " ".join(value.split()).strip(" ,;|_").removesuffix(" /").removesuffix(" -")
    quoted = QUOTED.fullmatch(value)
    return quoted[1] if quoted else "" if not value.strip("_.") else value


@lru_cache(maxsize=1024)
def find_headers(text: str) -> list[Found]:
    """Every word of a line that has headers is in one of their keys or values."""
    if len(text) > LONGEST_LINE:
        return []
    if text.lstrip(" >").startswith("[") and not TAG.sub("", text).strip(" >\t"):
        tags = TAG.finditer(text)
        return [Found(tag[1], re.sub(r"\\(.)", r"\1", tag[2]).strip(), tag.start()) for tag in tags]
    if first := KEY_AND_VALUE.match(text):
        return _with_colons(text, first)
    return _without_a_colon(text) or _in_boxes(text)


def _with_colons(text: str, first: re.Match[str]) -> list[Found]:
    starts = [0]
    # A position has the sides' names in it, perhaps with colons.
    if standard_key(first[1]) != "position":
        for colon in COLON.finditer(text, first.start(2)):
            start = _start_of_key(text, max(starts[-1], first.start(2)), colon.start())
            starts += [] if start is None else [start]
    found = (KEY_AND_VALUE.match(text, start, end) for start, end in pairwise([*starts, len(text)]))
    return [Found(each[1], tidy(each[2]), each.start(1)) for each in found if each]


def _start_of_key(text: str, earliest: int, colon: int) -> int | None:
    """A further key on a line is one that we know, or else has a wide space in front of it."""
    earliest = max(earliest, colon - 32)
    starts = [
        start
        for word in re.compile(r"(?<=[\s,;|])[^\W\d_]").finditer(text, earliest, colon)
        if (key := KEY_AND_VALUE.match(text, start := word.start()))
        and key.end(1) <= colon <= key.start(2)
    ]
    apart = [start for start in starts[1:] if re.search(r"(\s\s|\t|[,;|]\s?)$", text[:start])]
    known = [s for s in starts if is_key(text[s:colon]) or misspelt_key(text[s:colon])]
    after_a_value = [start for start in known if text[:start].strip()[-1] not in ":="]
    return next(iter(apart[-1:] or after_a_value or known), None)


def _without_a_colon(text: str) -> list[Found]:
    if (alone := text.strip()).lower() in RECORDS["keys"]["bare"]:
        return [Found(alone, "", text.index(alone))]
    dashed = KEY_THEN_DASH.fullmatch(text)
    if dashed and standard_key(dashed[1]) in (*REFEREE_KEYS, MANNER):
        return [Found(dashed[1], tidy(dashed[2]), dashed.start(1))]
    spaced = KEY_THEN_SPACE.fullmatch(text.rstrip())
    if not spaced:
        return []
    key, value = standard_key(spaced[1]), tidy(spaced[2])
    if key not in REFEREE_KEYS:
        return []
    names_a_side = bool(re.match(rf"{SIDE}\b", in_english(value, *SIDE_WORDS), re.I))
    bare = in_english(spaced[1], "records:keys.bare") in RECORDS["keys"]["bare"]
    fits = {
        "result": len(value) <= 50 and bare,
        "edition": bare,
        "position": names_a_side,
        "first": names_a_side and " " not in value,
    }
    return [Found(spaced[1], value, spaced.start(1))] if fits.get(key) else []


def may_label_moves(key: str) -> bool:
    """`Black: E25-D20` and `Ann: E25-D20` are moves, where `Room: B4-B5` is a header."""
    return standard_key(key) in SIDE_KEYS or not is_key(key)


def bare_name(text: str) -> Found | None:
    """`Black Ann Lee`, which is only a header beside one for the other side."""
    spaced = KEY_THEN_SPACE.fullmatch(text.rstrip())
    if (
        not spaced
        or standard_key(spaced[1]) not in SIDE_KEYS
        or re.search(rf"\b{SIDE}\b", spaced[2], re.I)
    ):
        return None
    return Found(spaced[1], tidy(spaced[2]), spaced.start(1))


def box_edge(text: str) -> str:
    """What parts a line into boxes, if anything does."""
    return next((edge for edge in "\t|;," if edge in text), "\t")


def _in_boxes(text: str) -> list[Found]:
    """A key's value is in the boxes after it, as far as the next key."""
    edge = box_edge(text)
    boxes = [box for box in re.finditer(f"[^{edge}]+", text) if box[0].strip(" >")]
    if edge not in text or not boxes or not re.fullmatch(r"[\s>*¿]*[^\W\d_]\D*", boxes[0][0]):
        return []
    in_a_table = edge in "\t|"
    keys, only_results = [0], all(standard_key(box[0]) == "result" for box in boxes)
    for at, box in enumerate(boxes[1:], start=1):
        last = standard_key(boxes[keys[-1]][0])
        is_a_value = standard_key(box[0]) in SIDE_KEYS and (
            last == "position" or (last in ("first", "result") and at == keys[-1] + 1)
        )
        is_a_value |= len(boxes) == 2 and last in SIDE_KEYS and standard_key(box[0]) == "result"
        is_a_value |= only_results
        keys += [at] if is_key(box[0]) and not is_a_value else []
    first = boxes[0][0]
    if not (
        is_key(first) or misspelt_key(first) or len(keys) > 1 or (in_a_table and len(boxes) == 2)
    ):
        return []
    if not in_a_table and (len(boxes) < 2 or not is_key(first)):
        return []
    joint = "; " if standard_key(first) == "position" else " " if in_a_table else f"{edge} "
    return [
        Found(
            boxes[key][0].strip(" >*"),
            joint.join(tidy(box[0]) for box in boxes[key + 1 : end]),
            boxes[key].start(),
        )
        for key, end in pairwise([*keys, len(boxes)])
    ]


def goes_on(header: Found, lines: Lookahead) -> bool:
    """Whether the line below belongs to a header: a wrapped position, or a result's value."""
    if standard_key(header.key) == "position":
        return not TO_MOVE.search(header.value) and bool(REST_OF_POSITION.match(lines.below()))
    if standard_key(header.key) != "result" or header.value:
        return False
    below = lines.below()
    short = re.fullmatch(r"\s*[^\W\d_][^\d:\t]{0,30}", below) and len(below.split()) < 5
    return bool(short) and len(set(re.findall(SIDE, below.lower()))) < 2
