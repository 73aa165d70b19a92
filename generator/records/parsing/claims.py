"""Reading a claimed result. It is understood whole, or not at all.

Each word becomes the part that it plays, and the parts must make clauses that agree. The words
and clauses are in rules/vocabulary/records.toml.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from typing import Literal, NamedTuple

from generator.model.game import OTHER, Side
from generator.records.parsing.other_languages import Phrase, bare_words, meanings_in
from generator.records.record import Record
from generator.text.vocabulary import RECORDS, Vocabulary, meanings, other_vocabularies

LONGEST, MOST_PARTS = 300, 16
DECISIVE = {"win", "beat", "defeated", "beaten", "lose", "resign", "resignation", "late", "draw"}
TELLING = {*DECISIVE, *Side, "time", "unfinished"}
MANNERS = {"time": "time", "resignation": "resign", "draw": "draw", "unfinished": "unfinished"}
STRANGER, NUMBER = "stranger", "number"
SCORE = re.compile(r"\d\s*[-–—:]\s*\d")
GAME_SCORE = re.compile(r"(?<![\w/.:-])(1\s*[-–—:]\s*0|0\s*[-–—:]\s*1)(?![\w/:-])")
HALVES = re.compile(r"(1/2|½|0[.,]5)\s*[-–—:]\s*(1/2|½|0[.,]5)")

Part = Side | str
Names = dict[Side, str]


class Claim(NamedTuple):
    kind: Literal["win", "resign", "forfeit", "time", "draw", "unfinished", "score", "doubtful"]
    winner: Side | None = None

    @property
    def decides(self) -> bool:
        """It clearly gives the game to one side, or calls it drawn."""
        return self.winner is not None or self.kind in ("draw", "time")


DOUBTFUL = Claim("doubtful")


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", unicodedata.normalize("NFKC", text).casefold()))


class Grammar:
    """One language's words and clauses."""

    def __init__(
        self, parts: dict[Phrase, str], lists: Vocabulary, words: Callable[[str], Phrase]
    ) -> None:
        self.parts, self.words = parts, words
        self.clauses = meanings(RECORDS["clauses"]) | meanings(lists["clauses"])
        usual = (word for side in Side for word in (side.key, *lists["results"][side.key][:1]))
        self.known_words = {word for phrase in parts for word in phrase}
        self.colours = set(map(words, usual))
        """The sides' usual names. Other spellings, such as `B` or `Blanca`, are often people's."""
        self.may_be_decisive = {phrase[0] for phrase, part in parts.items() if part in DECISIVE}


ENGLISH = Grammar(
    {tuple(words.split()): part for words, part in meanings(RECORDS["results"]).items()},
    RECORDS,
    _words,
)


@cache
def _other_grammars() -> list[Grammar]:
    """Each has English's words and clauses as well."""
    return [
        Grammar(
            ENGLISH.parts | {phrase: part for phrase, part in parts.items() if phrase},
            lists["records"],
            bare_words,
        )
        for parts, lists in zip(
            meanings_in("records", "results"), other_vocabularies(), strict=True
        )
    ]


def _grammars() -> Iterator[Grammar]:
    yield ENGLISH
    yield from _other_grammars()


def _parts(text: str, names: Names) -> list[Part]:
    return _parsed(text, names)[0]


def _parsed(text: str, names: Names) -> tuple[list[Part], Grammar]:
    """In English, unless it has strange words that another language explains."""
    english = _parts_by(ENGLISH, text, names)
    if STRANGER not in english:
        return english, ENGLISH

    def told(parts: list[Part]) -> int:
        return sum(part in TELLING for part in parts)

    others = ((_parts_by(each, text, names), each) for each in _other_grammars())
    return min(
        (other for other in others if told(other[0]) > told(english) or not other[0]),
        key=lambda other: other[0].count(STRANGER),
        default=(english, ENGLISH),
    )


def _names(grammar: Grammar, names: Names) -> dict[Phrase, set[Part]]:
    """Each player's name and its words, with every side that they could mean."""
    colours = {side.key: side for side in Side}
    phrases: dict[Phrase, set[Part]] = defaultdict(set)
    for side, name in names.items():
        whole = grammar.words(name[:LONGEST])
        for phrase in filter(None, {whole, *((word,) for word in whole if not word.isdecimal())}):
            part, usual = grammar.parts.get(phrase), phrase in grammar.colours
            # `White` in Jack White is still the colour, and `Drew` in Nancy Drew still a draw.
            if phrase == whole or part is None or (part in colours and not usual):
                phrases[phrase].add(side)
                if part in colours and (usual or phrase != whole[:1]):
                    phrases[phrase].add(colours[part])
    return phrases


def _parts_by(grammar: Grammar, text: str, names: Names) -> list[Part]:
    """The longest phrase goes first. A name that could mean either side is a stranger's."""
    known, phrases = grammar.parts, _names(grammar, names)
    words, parts = (
        grammar.words(HALVES.sub(f" {RECORDS['results']['draw'][0]} ", text[:LONGEST])),
        [],
    )
    while words:
        starts = (words[:length] for length in range(min(len(words), 8), 0, -1))
        phrase = next((start for start in starts if start in phrases or start in known), words[:1])
        if phrase in phrases:
            part, *shared = phrases[phrase]
            parts.append(STRANGER if shared else part)
        elif (
            part := known.get(phrase, NUMBER if phrase[0].isdecimal() else STRANGER)
        ) != "padding":
            parts.append(next((side for side in Side if side.key == part), part))
        words = words[len(phrase) :]
    return parts


def named_side(text: str, names: Names) -> Side | None:
    """The one side that a text names: by a player's name, a part of it, or the colour."""
    parts = _parts(text, names)
    sides = {part for part in parts if isinstance(part, Side)}
    return sides.pop() if len(sides) == 1 and not {"doubt", *DECISIVE} & {*parts} else None


def names_both_sides(text: str, names: Names) -> bool:
    return {*Side} <= {*_parts(text, names)}


def _ends(clause: list[str], parts: list[Part], side: Side) -> Iterator[int]:
    """Where the clause can end, if `side` is its A. A side may be named twice: `Ann (Black)`."""
    if not clause:
        yield 0
        return
    wanted = {"A": side, "B": OTHER[side]}.get(clause[0], clause[0])
    for length, part in enumerate(parts, start=1):
        if part != wanted or (length > 1 and not isinstance(part, Side)):
            break
        yield from (length + end for end in _ends(clause[1:], parts[length:], side))


def _readings(parts: list[Part], grammar: Grammar) -> set[frozenset[Part]]:
    """Each way to take all these parts, as the winners and the manners of ending that it states."""
    if not parts:
        return {frozenset()}
    steps: list[tuple[int, set[Part]]] = []
    if parts[0] in MANNERS or (parts[0] == "by" and len(parts) > 1):
        steps.append((1, {MANNERS[parts[0]]} if parts[0] in MANNERS else set()))
    for clause, meaning in grammar.clauses.items():
        for side in Side:
            said: set[Part] = {side if meaning == "wins" else OTHER[side]}
            said |= {"resigns": {"resign"}, "late": {"time"}}.get(meaning, set())
            steps += [(end, said) for end in _ends(clause.split(), parts, side)]
    return {
        frozenset(said | rest) for end, said in steps for rest in _readings(parts[end:], grammar)
    }


def read_claim(text: str, names: Names) -> Claim:
    if text.strip() == "*" or not text.strip(" -–—"):
        return Claim("unfinished")
    with_numbers, grammar = _parsed(text, names)
    parts = [part for part in with_numbers if part != NUMBER]
    if not parts:
        return Claim("score") if SCORE.search(text) else DOUBTFUL
    if re.search("[?☐□☒☑]", text) or len(text) > LONGEST or len(parts) > MOST_PARTS:
        return DOUBTFUL
    if parts[-1] == "win" and set(parts[:-1]) <= {STRANGER}:
        return Claim("win")
    # A side alone, or with only the manner (`Black on time`), has won. `Black 0` may not have.
    named = next((at for at, part in enumerate(parts) if part is not parts[0]), len(parts))
    if isinstance(parts[0], Side) and parts[named : named + 1] in ([], ["by"]):
        parts.insert(named, "win" if parts == with_numbers else STRANGER)
    claims = {_claim(reading) for reading in _readings(parts, grammar)}
    claim = claims.pop() if len(claims) == 1 else DOUBTFUL
    return DOUBTFUL if claim.winner is None and GAME_SCORE.search(text) else claim


def claim_of(record: Record) -> Claim | None:
    """What a record says of how it ended: one clear claim, or else a doubtful one."""
    claims = {read_claim(result.value, record.names) for result in record.results}
    if not claims:
        return None
    # `Winner: Ann` and `Ben resigned` are one claim, and the second says more.
    claims -= {Claim("win", each.winner) for each in claims if each.kind in ("resign", "time")}
    return claims.pop() if len(claims) == 1 and not record.result_in_doubt else DOUBTFUL


def with_manner(result: str, manner: str) -> str | None:
    """One result, from a score sheet's two questions. None if the second is not understood."""
    parts = ["resignation" if p == "resign" else p for p in _parts(manner, {}) if p != "by"]
    if parts in (["time"], ["resignation"]):
        return f"{result} {RECORDS['results']['by'][0]} {parts[0]}"
    return None if parts else result


def _claim(reading: frozenset[Part]) -> Claim:
    winners = [part for part in reading if isinstance(part, Side)]
    manners = reading - {*winners}
    if len(winners) == 1 and manners <= {"resign"}:
        return Claim("resign" if manners else "win", winners[0])
    if len(winners) == 1:
        return Claim("time", winners[0]) if manners == {"time"} else DOUBTFUL
    if not winners and "draw" in manners and manners <= {"draw", "time"}:
        return Claim("time" if "time" in manners else "draw")
    unfinished = not winners and "unfinished" in manners and manners <= {"unfinished", "time"}
    return Claim("unfinished") if unfinished else DOUBTFUL


def _knows_every_word(grammar: Grammar, text: str, names: Names) -> bool:
    known = grammar.known_words.union(*map(grammar.words, names.values()))
    return all(word in known or word.isnumeric() for word in grammar.words(text))


def states_a_result(text: str, names: Names) -> bool:
    """Whether free text is a result and nothing else. A name alone is not."""
    if len(text) > LONGEST or not text.strip(" -–—*"):
        return False
    if not any(_knows_every_word(grammar, text, names) for grammar in _grammars()):
        return False
    claim, parts = read_claim(text, names), _parts(text, names)
    if claim.kind == "score":
        return bool(GAME_SCORE.search(text))
    return (
        claim != DOUBTFUL and STRANGER not in parts and not all(isinstance(p, Side) for p in parts)
    )


def mentions_a_result(text: str, names: Names, *, in_english: bool = False) -> bool:
    grammars = [ENGLISH] if in_english else _grammars()
    decisive = (each.may_be_decisive.intersection(each.words(text)) for each in grammars)
    if not (any(decisive) or SCORE.search(text) or "½" in text):
        return False
    pieces = (text[start : start + LONGEST] for start in range(0, len(text), LONGEST - 20))
    return bool(GAME_SCORE.search(text)) or any(DECISIVE & {*_parts(p, names)} for p in pieces)
