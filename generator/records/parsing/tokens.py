"""The tokeniser. It knows no game, and drops nothing but punctuation.

It tolerates any letter case; any kind of space, dash or arrow; `to`; words that are run together
(`E29D23`, `6h7`); a space or zeros inside a name (`E 3`, `E03`); full-width characters; Greek and
Cyrillic letters that look Latin; and row numbers such as `12.`, `Move 12`, `12th` and `xii.`.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from generator.notation import Tie, Token

LOOKS_LATIN = dict(zip("АВСЕТНХасехΑΒΕΤΗΧ", "abcethxacexabethx", strict=True))
# A word processor's arrow is a Wingdings character, which is pasted as one of these.
ARROWS = "\uf0e0\uf0e8\uf0ae\uf03eàè›»▶►▸"
DIE_FACES = "⚀⚁⚂⚃⚄⚅"
ILLEGIBLE = {"illegible", "unreadable", "smudge", "smudged", "missing", "blank"}
ROMAN = {"i": 1, "v": 5, "x": 10, "l": 50}

SCAN = re.compile(
    r"""(?: \b(?:move|turn|row|round|no|nr)\b[ .:\#]* | \# | ^\s*[mr] )
        (?P<named_row> [0-9]{1,6} ) \b
      | (?P<garbled> [0-9]{4}-[0-9]{2}-[0-9]{2}\S* | \#[a-z/0]+[!?]? | \#+ )
      | (?P<score> (?<![\w-]) (?: 1\ ?[-:]\ ?0 | 0\ ?[-:]\ ?1 | (?:1/2|½)\ ?-\ ?(?:1/2|½) )
                   (?![\w-]) )
      | (?P<float> [0-9]{1,6} ) [.]0+ \b
      | (?P<row> [0-9]{1,6} ) (?: (?:st|nd|rd|th)\b (?:\ (?:move|turn|row)\b)? | [abw]?[.] )
      | ^[\s(]* (?: [a-h][.)] | (?P<roman> (?=[ivxl]) (?:xl|l?x{0,3}) (?:ix|iv|v?i{0,3}) ) [.)] )
      | \b roll(?:s|ed)\ an? \b
      | \b (?! b\ [0-9]\ (?:[a-z][0-9]|stay) ) (?P<spaced> [a-p]\ [0-9]{1,2} ) \b (?![.)])
      | (?P<run> (?:[^\W_]|\?) (?:[^\W_]|\?|'(?=[a-z]))* )
      | (?P<link> [-=>~]+ )
      | (?P<box> [\t,;|、] )
      | [ ()\[\].:/\\"'*!+_&•·◦▪●○‣…`“”‘’«✓✔†]
      | (?P<junk> . )
    """,
    re.VERBOSE,
)
PIECE = re.compile(
    r"fight|ant|queen|stay|mantis|pass|centre|center|throne|to(?=[a-z])|[qxt](?![0-9])"
    r"|[a-z][0-9]{1,6}|[0-9]{1,6}"
)


@cache
def _folded(character: str) -> str:
    """One character for one, so that columns still match the file."""
    category, name = unicodedata.category(character), unicodedata.name(character, "")
    rightward = "RIGHT" in name and "ARROW" in name and "LEFT" not in name
    if category == "Pd" or character in "−─━⁃\u00ad" or character in ARROWS or rightward:
        return "-"
    if character.isspace() and character != "\t":
        return " "
    if character in "°º":
        return "."
    if character in DIE_FACES:
        return str(DIE_FACES.index(character) + 1)
    plain = unicodedata.normalize("NFKC", character).lower()
    return (
        LOOKS_LATIN.get(character)
        or {"×": "x"}.get(plain)
        or (plain if len(plain) == 1 else character)
    )


def fold(text: str) -> str:
    return text.lower() if text.isascii() else "".join(map(_folded, text))


def _roman(numeral: str) -> int:
    values = [ROMAN[letter] for letter in numeral]
    return sum(-v if v < w else v for v, w in zip(values, [*values[1:], 0], strict=True))


def _word(text: str, start: int) -> Token:
    end = start + len(text)
    if re.fullmatch("[0-9]{1,6}", text):
        return Token("number", str(int(text)), start, end, "tight")
    if re.fullmatch("[a-z] ?[0-9]{1,6}", text):
        return Token("cell", f"{text[0]}{int(text[1:])}", start, end, "tight")
    if not text.strip("?") or text in ILLEGIBLE:
        return Token("blank", "?", start, end, "tight")
    return Token("garbled" if re.search(r"[\d?]", text) else "word", text, start, end, "tight")


def _split_run(run: str, start: int) -> Iterator[Token]:
    pieces = list(PIECE.finditer(run)) if re.search("[0-9]", run) else []
    if sum(len(piece[0]) for piece in pieces) == len(run) and not re.search("[0-9]{7}", run):
        yield from (_word(piece[0], start + piece.start()) for piece in pieces)
    else:
        yield _word(run, start)


def _tokens_of(found: re.Match[str]) -> Iterator[Token]:
    kind, start, end = found.lastgroup or "", found.start(), found.end()
    text = found[kind]
    if kind == "run":
        yield from _split_run(text, start)
    elif kind in ("spaced", "float"):
        yield _word(text, start)._replace(end=end)
    elif kind in ("row", "named_row", "roman"):
        yield Token("row", str(_roman(text) if kind == "roman" else int(text)), start, end, "tight")
    else:
        yield Token("garbled" if kind == "garbled" else "word", text, start, end, "tight")


def tokenise(line: str) -> list[Token]:
    tokens: list[Token] = []
    between: list[str] = []
    for found in SCAN.finditer(fold(line)):
        if found.lastgroup in (None, "link", "box"):
            between.append(found.lastgroup or "space")
            continue
        for token in _tokens_of(found):
            if token.text == "to":
                between.append("to")
            else:
                tokens.append(token._replace(tie=_tie(between) if tokens else "space"))
                between = []
    return tokens


def is_only_cells(text: str) -> bool:
    """Whether a text is a try at a move in any game: two or more names or numbers, no words."""
    kinds = [token.kind for token in tokenise(text[:200]) if token.text != "stay"]
    return len(kinds) > 1 and "word" not in kinds and "cell" in kinds


def _tie(between: list[str]) -> Tie:
    if between in ([], ["link"]):
        return "tight"
    if "to" in between:
        return "to"
    if between.count("box") > 1 and between.count("link") != 1:
        return "gap"
    return "link" if "link" in between else "box" if "box" in between else "space"
