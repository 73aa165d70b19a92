"""Making a line plain, one character for one, so that columns still match the file.

It evens out letter case, full-width characters, every kind of space, dash and arrow, bullets and
quotation marks, the faces of a die, and Greek and Cyrillic letters that look Latin.
"""

import unicodedata

LOOKS_LATIN = dict(zip("авсетнхкмроԁіјαβετηχκμνορϲ", "abcethxkmpodijabethxkmnopc", strict=True))
# A word processor's arrow is a Wingdings character, which is pasted as one of these.
ARROWS = "\uf0e0\uf0e8\uf0ae\uf03eàè›»▶►▸"
SIGNS = (
    dict.fromkeys(f"−─━⁃\u00ad{ARROWS}", "-")
    | dict.fromkeys("•·◦▪●○‣…“”‘«✓✔†", "*")
    | {face: str(pips) for pips, face in enumerate("⚀⚁⚂⚃⚄⚅", start=1)}
    | {"№": "#", "°": ".", "º": ".", "×": "x", "’": "'", "、": ",", "_": " ", "\t": "\t"}
)


class _PlainCharacters(dict[int, str]):
    def __missing__(self, code: int) -> str:
        return self.setdefault(code, _plain(chr(code)))


def _plain(character: str) -> str:
    name = unicodedata.name(character, "")
    rightward = "RIGHT" in name and "ARROW" in name and "LEFT" not in name
    if character in SIGNS:
        return SIGNS[character]
    if rightward or unicodedata.category(character) == "Pd":
        return "-"
    if character.isspace() and character != "\n":
        return " "
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    lower = unicodedata.normalize("NFKC", character).lower()
    return LOOKS_LATIN.get(lower, lower) if len(lower) == 1 else character


_PLAIN = _PlainCharacters()


def fold(text: str) -> str:
    return text.lower().replace("_", " ") if text.isascii() else text.translate(_PLAIN)


def blank(text: str) -> str:
    """As many spaces, but a table's row keeps its boxes."""
    return "\t".join(" " * len(box) for box in text.split("\t"))
