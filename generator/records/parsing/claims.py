"""Reading a claimed result. It is understood whole, or not at all.

Each word becomes the role that it plays, and the roles must make clauses that agree. A word or a
mark left over, or a second reading, makes the claim doubtful. The words and clauses are in
rules/vocabulary/records.toml.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from generator.model.game import OTHER, Side
from generator.records.record import Names, Record
from generator.text.lexicons import Phrase, bare_words, meanings_in
from generator.text.vocabulary import RECORDS, Vocabulary, meanings, other_vocabularies

LONGEST, MOST_ROLES = 300, 16
STRANGER, NUMBER, PADDING = "stranger", "number", "padding"
MANNERS = {"resignation": "resign", "walkover": "forfeit"} | {
    manner: manner for manner in ("time", "forfeit", "draw", "unfinished")
}
CLAUSE_MANNERS = {"resigns": "resign", "late": "time", "forfeits": "forfeit", "walks": "forfeit"}
DECISIVE = {"win", "beat", "defeated", "beaten", "lose", "resign", "resignation", "late", "draw"}
DECISIVE |= {"forfeit", "forfeits", "walkover", "hint"}
SCORE = re.compile(r"\d\s*[-–—:]\s*\d")
GAME_SCORE = re.compile(r"(?<![\w/.:-])(1\s*[-–—:]\s*0|0\s*[-–—:]\s*1)(?![\w/:-])")
HALVES = re.compile(r"(1/2|½|0[.,]5)\s*[-–—:]\s*(1/2|½|0[.,]5)")
NUMBERED_PLAYER = re.compile(r"player \d")
"""It is a name, though its two words would mean nothing apart."""
BRACKETED = re.compile(r"\((\w[^()]*)\)|\[(\w[^\[\]]*)\]")
LEFTOVER_MARK = re.compile(r"[^\w\s.,;:!¡'’ʼ\"“”„«»*#/|>=…–—-]|^-\w|(?<!\*)\*(?!\*)")

Role = Side | str


class Claim(NamedTuple):
    kind: Literal["win", "resign", "forfeit", "time", "draw", "unfinished", "score", "doubtful"]
    winner: Side | None = None

    @property
    def decides(self) -> bool:
        """It clearly gives the game to one side, or calls it drawn."""
        return self.winner is not None or self.kind in ("draw", "time")


DOUBTFUL = Claim("doubtful")


class Grammar:
    """One language's words and clauses."""

    def __init__(
        self, roles: dict[Phrase, str], lists: Vocabulary, words: Callable[[str], Phrase]
    ) -> None:
        self.words = words
        self.roles: dict[Phrase, Role] = {
            phrase: next((side for side in Side if side.key == role), role)
            for phrase, role in roles.items()
            if phrase
        }
        self.clauses = meanings(RECORDS["clauses"]) | meanings(lists["clauses"])
        usual = (word for side in Side for word in (side.key, *lists["results"][side.key][:1]))
        self.colours = set(map(words, usual))
        """The sides' usual names. Other spellings, such as `B` or `Blanca`, are often people's."""


def _words(text: str) -> Phrase:
    return tuple(re.findall(r"\w+", unicodedata.normalize("NFKC", text).casefold()))


ENGLISH_ROLES = {tuple(words.split()): role for words, role in meanings(RECORDS["results"]).items()}
ENGLISH = Grammar(ENGLISH_ROLES, RECORDS, _words)


@cache
def _other_grammars() -> list[Grammar]:
    """Each has English's words as well, but not its initials: Spanish `B` is White."""
    english = {
        phrase: role for phrase, role in ENGLISH_ROLES.items() if phrase not in (("b",), ("w",))
    }
    languages = zip(meanings_in("records", "results"), other_vocabularies(), strict=True)
    return [Grammar(english | roles, lists["records"], bare_words) for roles, lists in languages]


def _parsed(text: str, names: Names) -> tuple[list[Role], Grammar]:
    """In English, unless it has strange words that another language explains."""
    return _parsed_once(text, tuple(names.items()))


@lru_cache(maxsize=256)
def _parsed_once(text: str, players: tuple[tuple[Side, str], ...]) -> tuple[list[Role], Grammar]:
    names = dict(players)
    english = _roles(ENGLISH, text, names)
    if STRANGER not in english:
        return english, ENGLISH

    def meaningful(roles: list[Role]) -> int:
        return sum(role in DECISIVE or role in MANNERS or isinstance(role, Side) for role in roles)

    others = ((_roles(each, text, names), each) for each in _other_grammars())
    better = (o for o in others if meaningful(o[0]) > meaningful(english) or STRANGER not in o[0])
    return min(better, key=lambda other: other[0].count(STRANGER), default=(english, ENGLISH))


def _players(grammar: Grammar, names: Names) -> dict[Phrase, set[Role]]:
    """Each player's name and its words, with every side that they could mean."""
    phrases: dict[Phrase, set[Role]] = defaultdict(set)
    for side, name in names.items():
        whole = grammar.words(name[:LONGEST])
        for phrase in filter(None, {whole, *((word,) for word in whole if not word.isdecimal())}):
            role, usual = grammar.roles.get(phrase), phrase in grammar.colours
            # `White` in Jack White is still the colour, and `Drew` in Nancy Drew still a draw.
            if phrase == whole or role in (None, "hint") or (isinstance(role, Side) and not usual):
                phrases[phrase].add(side)
                if isinstance(role, Side) and (usual or phrase != whole[:1]):
                    phrases[phrase].add(role)
        # `B` may be Black, or Ben.
        for initial in ((word[0],) for word in whole):
            if grammar.roles.get(initial) is OTHER[side]:
                phrases[initial] |= {*Side}
    return phrases


def _roles(grammar: Grammar, text: str, names: Names) -> list[Role]:
    """The longest phrase goes first. A name that could mean either side raises a doubt."""
    players, roles = _players(grammar, names), list[Role]()
    words = grammar.words(HALVES.sub(" draw ", text[:LONGEST]))
    while words:
        starts = (words[:length] for length in range(min(len(words), 8), 0, -1))
        phrase = next((s for s in starts if s in players or s in grammar.roles), words[:1])
        if phrase in players:
            role, *shared = players[phrase]
            roles.append("doubt" if shared else role)
        elif NUMBERED_PLAYER.fullmatch(" ".join(words[:2])):
            roles.append(STRANGER)
        else:
            roles.append(grammar.roles.get(phrase, NUMBER if phrase[0].isdecimal() else STRANGER))
        words = words[len(phrase) :]
    return roles


def roles_in(text: str, names: Names) -> list[Role]:
    """The role of each word or phrase, but for padding."""
    return [role for role in _parsed(text, names)[0] if role != PADDING]


def named_side(text: str, names: Names) -> Side | None:
    """The one side that a text names: by a player's name, a part of it, or the colour."""
    roles = roles_in(text, names)
    sides = {role for role in roles if isinstance(role, Side)}
    return sides.pop() if len(sides) == 1 and not {"doubt", *DECISIVE} & {*roles} else None


def _ends(clause: list[str], roles: tuple[Role, ...], side: Side) -> Iterator[int]:
    """Where the clause can end, if `side` is its A. A side may be named twice: `Ann (Black)`."""
    if not clause:
        yield 0
        return
    wanted = {"A": side, "B": OTHER[side]}.get(clause[0], clause[0])
    for length, role in enumerate(roles, start=1):
        if role != wanted or (length > 1 and not isinstance(role, Side)):
            break
        yield from (length + end for end in _ends(clause[1:], roles[length:], side))


@lru_cache(maxsize=1024)
def _readings(roles: tuple[Role, ...], grammar: Grammar) -> set[frozenset[Role]]:
    """Each way to take all these roles, as the winners and the manners of ending that it states."""
    if not roles:
        return {frozenset()}
    steps: list[tuple[int, set[Role]]] = []
    if roles[0] in MANNERS:
        steps.append((1, {MANNERS[roles[0]]}))
    elif roles[0] == "by" and len(roles) > 1:
        steps.append((1, set()))
    for clause, meaning in grammar.clauses.items():
        for side in Side:
            said: set[Role] = {side if meaning in ("wins", "walks") else OTHER[side]}
            if meaning in CLAUSE_MANNERS:
                said.add(CLAUSE_MANNERS[meaning])
            steps += [(end, said) for end in _ends(clause.split(), roles, side)]
    return {frozenset(said | r) for end, said in steps for r in _readings(roles[end:], grammar)}


def _claim(reading: frozenset[Role]) -> Claim:
    winners = [role for role in reading if isinstance(role, Side)]
    manners = sorted(str(role) for role in reading if not isinstance(role, Side))
    match winners, manners:
        case [winner], []:
            return Claim("win", winner)
        case [winner], ["resign"]:
            return Claim("resign", winner)
        case [winner], ["forfeit"] | ["forfeit", "resign"]:
            return Claim("forfeit", winner)
        case [winner], ["time"]:
            return Claim("time", winner)
        case [], ["draw"]:
            return Claim("draw")
        case [], ["draw", "time"]:
            return Claim("time")
        case [], ["unfinished"] | ["time", "unfinished"]:
            return Claim("unfinished")
    return DOUBTFUL


def _has_a_mark_left(text: str, names: Names) -> bool:
    for name in names.values():
        text = text.replace(name, "name")
    return bool(LEFTOVER_MARK.search(BRACKETED.sub(r"\1\2", text)))


def read_claim(text: str, names: Names) -> Claim:
    if text.strip() == "*" or not text.strip(" -–—"):
        return Claim("unfinished")
    every_role, grammar = _parsed(text, names)
    roles = [role for role in every_role if role not in (NUMBER, PADDING)]
    if not roles:
        return Claim("score") if SCORE.search(text) else DOUBTFUL
    if len(text) > LONGEST or len(roles) > MOST_ROLES or _has_a_mark_left(text, names):
        return DOUBTFUL
    if (NUMBER, "win") in pairwise(every_role) and isinstance(every_role[0], Side):
        return DOUBTFUL  # `Ann 0 wins` is a tally.
    if roles[-1] == "win" and set(roles[:-1]) <= {STRANGER}:
        return Claim("win")
    # A side alone, or with only the manner, has won. `Black 0` or `Black played well` may not have.
    named = next((at for at, role in enumerate(roles) if role is not roles[0]), len(roles))
    if isinstance(roles[0], Side) and NUMBER not in every_role:
        stands_alone = named == len(roles) and every_role[-1] != PADDING
        if stands_alone or roles[named : named + 1] == ["by"]:
            roles.insert(named, "win")
    claims = {_claim(reading) for reading in _readings(tuple(roles), grammar)}
    claim = claims.pop() if len(claims) == 1 else DOUBTFUL
    return DOUBTFUL if claim.winner is None and GAME_SCORE.search(text) else claim


def claim_of(record: Record) -> Claim | None:
    """What a record says of how it ended: one clear claim, or else a doubtful one."""
    claims = {read_claim(result.value, record.names) for result in record.results}
    if not claims:
        return None
    # `Winner: Ann` and `Ben resigned` are one claim, and the second says more.
    claims -= {Claim("win", each.winner) for each in claims if each.kind != "win" and each.decides}
    # A score beside a result in words says nothing more.
    if len(claims) > 1:
        claims.discard(Claim("score"))
    return claims.pop() if len(claims) == 1 and not record.result_in_doubt else DOUBTFUL


def with_manner(result: str, manner: str) -> str:
    """One result, from a score sheet's two questions."""
    roles = ["resignation" if r == "resign" else r for r in roles_in(manner, {}) if r != "by"]
    if roles in (["time"], ["resignation"], ["forfeit"], ["walkover"]):
        return f"{result} by {roles[0]}"
    return f"{result}, {manner}" if roles else result


def states_a_result(text: str, names: Names) -> bool:
    """Whether free text is a result and nothing else. A name alone is not."""
    roles = roles_in(text, names) if len(text) <= LONGEST else []
    if STRANGER in roles or all(isinstance(role, Side) for role in roles):
        return False
    claim = read_claim(text, names)
    return bool(GAME_SCORE.search(text)) if claim.kind == "score" else claim != DOUBTFUL


def mentions_a_result(text: str, names: Names | None = None) -> bool:
    if GAME_SCORE.search(text):
        return True
    pieces = (text[start : start + LONGEST] for start in range(0, len(text), LONGEST - 20))
    return any(DECISIVE.intersection(roles_in(piece, names or {})) for piece in pieces)
