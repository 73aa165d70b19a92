"""What the page can show before Python has started: the choices, the texts and a few pictures."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from generator import __version__
from generator.analysis.engine import LEVELS
from generator.analysis.puzzles import PUZZLE_LEVELS
from generator.art import art_for, motifs
from generator.base import limits
from generator.base.messages import ENGLISH, speaking
from generator.documents.lessons.classroom import USUAL_CLASS
from generator.drawing.paper import SIZES
from generator.drawing.shapes import Group, Page
from generator.drawing.theme import THEMES
from generator.editions import edition_names, load_edition
from generator.jobs.job import Job
from generator.jobs.options import Options
from generator.model.game import Side
from generator.model.registry import GAMES
from generator.text.languages.folders import shipped_codes
from generator.text.languages.loading import load_language, shipped
from generator.text.wording import site_words
from generator.web.boards import BoardPicture, address, board
from generator.web.playing import ShownGame, opening


class EditionChoice(TypedDict):
    name: str
    label: str
    note: str


class GameWords(TypedDict):
    title: str
    subtitle: str
    editions: list[EditionChoice]
    opening: ShownGame


class GameChoice(GameWords):
    key: str
    lesson_edition: str
    """The one whose games end within a lesson."""
    colours: dict[str, str]
    emblem: str
    heroes: dict[str, str]
    """By side."""
    board: BoardPicture


class Translation(TypedDict):
    """What one language has in place of the English."""

    name: str
    words: dict[str, str]
    games: list[GameWords]


class Catalogue(TypedDict):
    version: str
    words: dict[str, str]
    languages: dict[str, Translation]
    games: list[GameChoice]
    papers: list[str]
    themes: Sequence[str]
    usual_class: int
    levels: list[int]
    """Of the computer."""
    puzzle_levels: list[int]
    limits: dict[Literal["students", "puzzles", "title", "recordBytes"], int]


class PartAddress(TypedDict):
    """Where the page finds one of the engine's parts: see building/engine.py."""

    address: str
    size: int
    digest: str
    at_start: bool
    camera: bool
    modules: Sequence[str]


def _worded(key: str) -> GameWords:
    """All of a game that is translated. Its pictures would make the page too large."""
    edition = load_edition(key)
    editions = [load_edition(key, name) for name in edition_names(key)]
    return {
        "title": edition.title,
        "subtitle": edition.subtitle,
        "editions": [{"name": e.name, "label": e.label, "note": e.note} for e in editions],
        "opening": opening(key, edition.registration.lesson_edition),
    }


def _translation(code: str) -> Translation:
    with speaking(load_language(code)):
        return {
            "name": shipped(code).name,
            "words": {**site_words().texts, "language": code},
            "games": [_worded(key) for key in GAMES],
        }


def _picture(drawing: Group) -> str:
    return address(Page(21, 21, [motifs.placed(drawing, 10.5, 10.5, 10)]))


def _game(key: str) -> GameChoice:
    job = Job(Options(game=key))
    edition, style = job.edition, job.style
    art = art_for(edition, style)
    return {
        "key": key,
        **_worded(key),
        "lesson_edition": edition.registration.lesson_edition,
        "colours": {role: ink.hex for role, ink in style.colours._asdict().items()},
        "emblem": _picture(art.emblem()),
        "heroes": {side.key: _picture(art.hero(side)) for side in Side},
        "board": board(key, edition.registration.lesson_edition),
    }


def catalogue() -> Catalogue:
    english = Translation(name=shipped(ENGLISH.code).name, words={}, games=[])
    return {
        "version": __version__,
        "words": dict(site_words().texts),
        "languages": {ENGLISH.code: english}
        | {code: _translation(code) for code in shipped_codes()},
        "games": [_game(key) for key in GAMES],
        "papers": list(SIZES),
        "themes": THEMES,
        "usual_class": USUAL_CLASS,
        "levels": list(LEVELS),
        "puzzle_levels": list(PUZZLE_LEVELS),
        "limits": {
            "students": limits.STUDENTS,
            "puzzles": limits.PUZZLES,
            "title": limits.TITLE_CHARACTERS,
            "recordBytes": limits.RECORD_BYTES,
        },
    }
