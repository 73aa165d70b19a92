"""What the page can show before Python has started: the choices, the texts and a few pictures."""

from generator import __version__
from generator.art import art_for, motifs
from generator.base import limits
from generator.base.messages import ENGLISH, speaking
from generator.documents.play.pack import USUAL_CLASS
from generator.drawing.paper import SIZES
from generator.drawing.shapes import Page
from generator.drawing.theme import THEMES
from generator.editions import edition_names, load_edition
from generator.jobs.job import Job
from generator.jobs.options import Options
from generator.model.registry import GAMES
from generator.text.languages.folders import shipped_codes
from generator.text.languages.loading import load_language, shipped
from generator.text.wording import site_words
from generator.web.boards import Json, address, board
from generator.web.playing import play


def _worded(key: str) -> Json:
    """All of a game that is translated. Its pictures would make the page too large."""
    edition = load_edition(key)
    editions = [load_edition(key, name) for name in edition_names(key)]
    return {
        "title": edition.title,
        "subtitle": edition.subtitle,
        "editions": [{"name": e.name, "label": e.label, "note": e.note} for e in editions],
        "opening": play(key, edition.name, "black", []),
    }


def _translation(code: str) -> Json:
    with speaking(load_language(code)):
        return {
            "name": shipped(code).name,
            "words": {**site_words().texts, "language": code},
            "games": [_worded(key) for key in GAMES],
        }


def _game(key: str) -> Json:
    job = Job(Options(game=key))
    edition, style = job.edition, job.style
    emblem = motifs.placed(art_for(edition, style).emblem(), 10.5, 10.5, 10)
    return {
        "key": key,
        **_worded(key),
        "lessonEdition": edition.registration.lesson_edition,
        "colours": {role: ink.hex for role, ink in style.colours._asdict().items()},
        "emblem": address(Page(21, 21, [emblem])),
        "board": board(key, edition.name),
    }


def catalogue() -> Json:
    return {
        "version": __version__,
        "words": dict(site_words().texts),
        "languages": {ENGLISH.code: {"name": shipped(ENGLISH.code).name}}
        | {code: _translation(code) for code in shipped_codes()},
        "games": [_game(key) for key in GAMES],
        "papers": list(SIZES),
        "themes": THEMES,
        "usualClass": USUAL_CLASS,
        "limits": {
            "students": limits.STUDENTS,
            "puzzles": limits.PUZZLES,
            "title": limits.TITLE_CHARACTERS,
            "recordBytes": limits.RECORD_BYTES,
        },
    }
