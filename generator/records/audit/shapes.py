"""Whether text that is no part of a game is shaped like a move, a result, a side or an edition."""

import re
from itertools import pairwise
from typing import NamedTuple

from generator.model.game import Side
from generator.model.registry import find_game
from generator.records.parsing.claims import (
    NUMBER,
    STRANGER,
    claim_of,
    mentions_a_result,
    read_claim,
    roles_in,
    states_a_result,
)
from generator.records.parsing.headers import (
    A_SIDE,
    PLAIN,
    REFEREE_KEYS,
    SIDE_KEYS,
    SIDE_LISTS,
    meaning_of,
)
from generator.records.parsing.headings import means
from generator.records.parsing.lines import NO_SUCH_CELLS
from generator.records.parsing.row_reader import count_words, tokens_of
from generator.records.parsing.scanner import (
    MOVE,
    ROW,
    Scanner,
    Token,
    has_a_cell,
    readings,
    shape_of,
)
from generator.records.parsing.titles import edition_meant, game_and_edition
from generator.records.record import Finding, Place, Record, error, shortened, warning
from generator.text.characters import fold
from generator.text.lexicons import in_english
from generator.text.vocabulary import RECORDS, any_of

PART_OF_A_MOVE = re.compile(r"(?<![^\W\d])q?[a-z]\d\d?-|-[a-z]\d\d?\b")
LONE_TRY = re.compile(r"\W*(\d\d?|q?[a-z]\d\w*|\?[\s?-]*)\W*")
INSTEAD = re.compile(rf"\b{any_of(RECORDS['asides']['instead'])}\b")
AFTER_A_NAME = re.compile(r"(?:[(\[,:]|\s(?:[a-z–—-]|\d\s?[-–:]|\w+:|Wins|Winn|Los|Resi)).*")
RESULT_MARK = re.compile("[🏆👑🥇🥈🏅🎉⭐★✓✔✅❌✗✘👍👎🏳]")
POINT = re.compile(r"(?<![\w/.:-])(?:[01½]|0[.,]5)(?![\w/:-])")
POINTS = re.compile(r"(?<![\w/.:-])(?:0\W\D*\b1|1\W\D*\b0)\W*$")
COLOUR = re.compile(rf"{A_SIDE.pattern}(?!'s)")
COLOUR_AS_KEY = re.compile(rf"{A_SIDE.pattern}\s*[:=\t\"]\W*\w|^\W*\[\W*{A_SIDE.pattern}")
EDITION_WORD = re.compile(rf"\b{any_of([*RECORDS['headers']['edition'], 'version', 'game'])}\b")
NO_TOKEN = Token("", "", "")
LONGEST_TEXT = 2000
MOST_WORDS_TO_A_SIDE = 6


class Text(NamedTuple):
    value: str
    place: Place
    key: str = ""
    """As written, if it is a header's value."""
    name: str = ""
    """The referee's name for that key."""
    moves_beside: int = 0
    """How many of the game's moves are on its line."""

    @property
    def whole(self) -> str:
        return " ".join((f"{self.key}: {self.value}" if self.key else self.value).split())


def finding_on(text: Text, record: Record, scanner: Scanner) -> Finding | None:
    def warn(rule: str, message: str, **facts: object) -> Finding:
        return warning(rule, text.place, message, text=shortened(text.whole), **facts)

    if not text.key and text.value.endswith("{"):
        return error("unreadable", text.place, "open-comment")
    is_a_name = text.name in SIDE_KEYS and NO_SUCH_CELLS.fullmatch(text.value)
    has_a_move = not is_a_name and _has_a_move(text, scanner)
    if has_a_move and _looks_like_play(text, record, scanner):
        return error("unreadable", text.place, "not-replayed", text=shortened(text.whole))
    if text.name != "result" and _is_like_a_result(text, record):
        return warn("doubtful-result", "result-set-aside")
    if has_a_move:
        return warn("stray-text", "move-set-aside")
    if text.name in REFEREE_KEYS:
        return None
    rule = "unknown-key" if text.key else "stray-text"
    if meant := _key_meant(text.key):
        return warn(rule, "nearly-a-key", key=shortened(text.key), meant=meant.capitalize())
    if _is_like_a_side(text, record):
        return warn(rule, "side-set-aside")
    if _names_another_edition(text, record):
        return warn(rule, "edition-set-aside")
    return None


def _has_a_move(text: Text, scanner: Scanner) -> bool:
    """Or a part of one."""
    plain = fold(text.value)
    if not text.key and not text.moves_beside and LONE_TRY.fullmatch(plain):
        return True
    if not has_a_cell(plain) and not re.search(r"\d\W+[^\W\d]", plain):
        return False
    lines = [scanner.tokens(plain), *readings(plain)]
    tries = (pair for tokens in lines for pair in pairwise([NO_TOKEN, *tokens]) if pair[1].entry)
    return bool(PART_OF_A_MOVE.search(plain)) or any(_is_a_try(*pair) for pair in tries)


def _is_a_try(before: Token, token: Token) -> bool:
    """`pass` and `A4` are only words, unless a row's number stands in front."""
    if before.kind == ROW and not before.text.isalnum():
        return token.kind == MOVE or has_a_cell(token.text)
    return token.kind == MOVE and bool(re.search(r"\d", token.text))


def _looks_like_play(text: Text, record: Record, scanner: Scanner) -> bool:
    """As against a remark that mentions a move."""
    names = {} if text.name in SIDE_KEYS else record.names
    tokens = tokens_of(scanner, text.value[:LONGEST_TEXT], names)
    tries = [token.entry for token in tokens if token.entry and re.search(r"\d.*\w", token.text)]
    tries = [entry for entry in tries if entry.move or PART_OF_A_MOVE.search(fold(text.value))]
    plain = in_english(text.whole[:LONGEST_TEXT], "records:asides")
    if not tries or text.value[0] in "([" or INSTEAD.search(plain):
        return False
    words, is_numbered = count_words(tokens), ROW + MOVE in shape_of(tokens)
    if not record.entries:
        return record.is_a_game or is_numbered or len(tries) > words
    if text.moves_beside:
        return not words and (is_numbered or text.moves_beside < record.moves_per_row)
    played = {entry.clean for entry in record.entries} if words or text.key else set()
    if (words or not is_numbered) and played.issuperset(entry.clean for entry in tries):
        return False
    if is_numbered or meaning_of(text.key) == PLAIN:
        return is_numbered
    is_below_the_start = text.place.line > record.spots[0][0][0]
    is_nearly_bare = is_below_the_start and (words < 2 or tokens[0].kind == MOVE)
    return not words or len(tries) > 2 or is_nearly_bare


def _is_like_a_result(text: Text, record: Record) -> bool:
    names, value = record.names, text.value
    if text.name in SIDE_KEYS:
        # `Ann (winner)` and `Bob won` are, but Nancy Drew is not.
        rest = AFTER_A_NAME.search(value)
        marked = RESULT_MARK.search(value) or POINTS.search(value)
        said = marked or (rest and mentions_a_result(rest[0]))
        return bool(said) or (text.name == "black" and _end_in_points(record))
    if text.name in ("game", "edition") and (find_game(value) or " " not in value):
        return False
    is_known = bool(meaning_of(text.key))
    if states_a_result(value, names) and value.lower() not in RECORDS["keys"]["nothing"]:
        agrees = read_claim(value, names) == claim_of(record) and (is_known or not text.key)
        return not agrees and value.lower() != "unknown"
    if mentions_a_result(value if is_known else text.whole, names) or POINTS.search(value):
        return True
    roles, sides = roles_in(value, names), _sides_in(value, record)
    only_names = sides and STRANGER not in roles
    has_points = NUMBER in roles and POINT.search(value)
    if only_names and (has_points or (text.key and not is_known)):
        return True
    stands_alone = not (roles or text.key or text.moves_beside)
    if RESULT_MARK.search(value) and (sides or stands_alone):
        return True
    return not is_known and _may_amend_the_result(text, record, sides)


def _end_in_points(record: Record) -> bool:
    """As the names `Ann 0` and `Bob 1` do, and `Player 0` and `Player 1` do not."""
    (black, _, one), (white, _, other) = (record.header(key).rpartition(" ") for key in SIDE_KEYS)
    return {one, other} == {"0", "1"} and black != white


def _may_amend_the_result(text: Text, record: Record, sides: set[Side]) -> bool:
    """Whether it follows one straight on, or names the loser below a plain win."""
    above = [result for result in record.results if result.place[:2] < text.place[:2]]
    if not above or text.moves_beside:
        return False
    claim = read_claim(above[-1].value, record.names)
    if claim.kind == "win" and len(sides) == 1 and claim.winner not in sides:
        return True
    follows = not text.key and text.place.line - above[-1].place.line < 2
    return follows and bool(sides or not text.value[0].isupper() or _is_only_a_name(record))


def _is_only_a_name(record: Record) -> bool:
    """Whether the result is, so that any word after it may turn it round."""
    roles = (role for each in record.results for role in roles_in(each.value, record.names))
    return all(isinstance(role, Side) for role in roles)


def _sides_in(text: str, record: Record) -> set[Side]:
    roles = roles_in(text, record.names) if len(text) > 1 else []
    return {role for role in roles if isinstance(role, Side)}


def casts_doubt(text: Text, record: Record) -> bool:
    """Whether text that is like a result may change the one that was claimed."""
    claim = claim_of(record)
    if claim is None or text.name in SIDE_KEYS:
        return True
    if text.moves_beside and text.place.line < record.spots[-1][0][0]:
        return states_a_result(text.value, record.names)
    sides = _sides_in(text.whole, record)
    if not sides:
        is_near = any(abs(text.place.line - each.place.line) < 2 for each in record.results)
        may_amend = (is_near or _is_only_a_name(record)) and meaning_of(text.key) != PLAIN
        return may_amend or states_a_result(text.value, record.names)
    # `Scribe: Ann` leaves Ann's win as it is.
    only_the_winner = sides == {claim.winner} and not mentions_a_result(text.whole, record.names)
    return not (text.key and only_the_winner)


def _key_meant(key: str) -> str | None:
    """The referee's key that an unknown one is nearly."""
    if not key or meaning_of(key):
        return None
    from difflib import get_close_matches

    keys = [each for each in (*REFEREE_KEYS, "winner") if abs(len(each) - len(key)) < 2]
    return next(iter(get_close_matches(key.lower(), keys, 1, 0.79)), None)


def _is_like_a_side(text: Text, record: Record) -> bool:
    """Whether it may give a player a side, other than as the record does."""
    if meaning_of(text.key) and not means(text.key, "side"):
        return False
    whole = f"{text.key}: {text.value}" if text.key else text.value
    plain = in_english(whole[:LONGEST_TEXT], *SIDE_LISTS)
    colours = len(COLOUR.findall(plain))
    roles = roles_in(text.whole, record.names) if colours else []
    if not colours or len(roles) > MOST_WORDS_TO_A_SIDE * colours:
        return False
    sides = [role for role in roles if isinstance(role, Side)]
    is_a_remark = text.moves_beside and STRANGER in roles and "\t" not in text.value
    if len(sides) == 2 * colours:
        return sides[::2] != sides[1::2] and not is_a_remark
    if len(record.names) == len(Side):
        return bool(COLOUR_AS_KEY.search(plain)) and not is_a_remark
    only_both_colours = colours > 1 and not re.sub(rf"{A_SIDE.pattern}|\bvs?\b|\W", "", plain)
    return not is_a_remark and not only_both_colours


def _names_another_edition(text: Text, record: Record) -> bool:
    """Or another game. A bare `Hill` under a known key may be a school's name."""
    assert record.edition
    game, named = record.edition.game_key, dict(game_and_edition(text.value))
    if not meaning_of(text.key) and len(text.value) < 40:
        named["edition"] = edition_meant(text.value.lower(), [game]) or named.get("edition", "")
    plain = fold(text.whole[:LONGEST_TEXT])
    if EDITION_WORD.search(plain) or fold(record.edition.registration.name) in plain:
        meant = (edition_meant(word, [game]) for word in re.findall(r"\w{3,}", plain)[:30])
        named["edition"] = next(filter(None, meant), named.get("edition", ""))
    other_game = named.get("game", game) != game
    return other_game or named.get("edition") not in (None, "", record.edition.name)
