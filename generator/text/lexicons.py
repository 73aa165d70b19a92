"""The words of the shipped languages, each with the English word that means the same.

Every stage of reading tries English first, and comes here only with what it did not understand.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache

from generator.text.characters import fold
from generator.text.vocabulary import Vocabulary, meanings, other_vocabularies, vocabulary

WORD = re.compile(r"[^\W\d_]++(?:'[^\W\d_]++)*+")
CELL_LETTER = re.compile(r"[a-p] ?\d")

Phrase = tuple[str, ...]
BOX_EDGE = re.compile(r"[\t|;,]")


class Lexicon(dict[Phrase, str]):
    @cached_property
    def longest_from(self) -> dict[Phrase, int]:
        """By first word, the most words in a phrase. Most words of a text begin none."""
        return {phrase[:1]: len(phrase) for phrase in sorted(self, key=len)}


@lru_cache(maxsize=4096)
def bare_words(text: str) -> Phrase:
    """Without case or accents, which people often leave off: `Weiß` is `weiss`."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ʼ", "'"))
    plain = fold("".join(letter for letter in letters if not unicodedata.combining(letter)))
    return tuple(re.findall(r"\w+", plain))


def _lists(words: Vocabulary, place: str) -> Iterator[tuple[str, list[str]]]:
    section, _, only = place.partition(".")
    return (each for each in words.get(section, {}).items() if only in ("", each[0]))


@cache
def lexicons(*places: str) -> list[Lexicon]:
    """For each language, its phrases in these places, such as `records:rows`, the first winning.

    A phrase that English has there too is left to English. Padding means nothing at all.
    """
    wanted = [place.split(":") for place in places]
    english = {
        bare_words(word)
        for file, place in wanted
        for _, words in _lists(vocabulary(file), place)
        for word in words
    }
    found: list[Lexicon] = []
    for language in other_vocabularies():
        lists = [
            (
                "" if meaning == "padding" else dict(_lists(vocabulary(file), place))[meaning][0],
                words,
            )
            for file, place in wanted
            for meaning, words in _lists(language[file], place)
        ]
        lexicon = Lexicon()
        for meant, words in sorted(lists, key=lambda each: not each[0]):
            for phrase in set(map(bare_words, words)) - english - {()}:
                lexicon.setdefault(phrase, meant)
        found.append(lexicon)
    return found


def _replacements(text: str, lexicon: Lexicon) -> Iterator[tuple[int, int, str]]:
    """Where each known phrase of a folded text starts and ends, and its English."""
    words = [word for word in WORD.finditer(text) if not CELL_LETTER.match(text, word.start())]
    done = 0
    for at, first in enumerate(words):
        length = lexicon.longest_from.get(bare_words(first[0])[:1], 0)
        for last in reversed(words[at : at + length] if first.start() >= done else []):
            phrase = text[first.start() : last.end()]
            if bare_words(phrase) in lexicon and not BOX_EDGE.search(phrase):
                yield first.start(), (done := last.end()), lexicon[bare_words(phrase)]
                break


def rewritten(text: str, lexicon: Lexicon) -> tuple[str, list[int]]:
    """A folded text with English in place of one language's words.

    Also, for each place between its characters, that place in the original.
    """
    english, origins, done = "", list[int](), 0
    for start, end, word in _replacements(text, lexicon):
        english += text[done:start] + word
        origins += range(done, start)
        origins += (end if letter else start for letter in range(len(word)))
        done = end
    return english + text[done:], [*origins, *range(done, len(text) + 1)]


def in_english(text: str, *places: str) -> str:
    """Folded, and from the language that knows most of it."""
    text = fold(text)

    def known(lexicon: Lexicon) -> int:
        return sum(end - start for start, end, _ in _replacements(text, lexicon))

    return rewritten(text, max(lexicons(*places), key=known, default=Lexicon()))[0]


@cache
def meanings_in(file: str, section: str) -> list[dict[Phrase, str]]:
    """For each language, the name of the list that each of its phrases is in."""
    return [
        {
            bare_words(word): meaning
            # A word that says something is no padding, even if it is listed there too.
            for meaning, words in sorted(
                _lists(language[file], section), key=lambda each: each[0] != "padding"
            )
            for word in words
        }
        for language in other_vocabularies()
    ]


def name_meant(text: str, game: str) -> str | None:
    """`game` if this is the game's name in some language, or else the edition that it names."""
    if english := meanings(vocabulary(game)["names"]).get(text.lower()):
        return english
    names = (each.get(bare_words(text)) for each in meanings_in(game, "names"))
    return next(filter(None, names), None)
