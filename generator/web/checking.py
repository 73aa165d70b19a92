"""Checking a pile of score sheets. The page sends the whole pile, and keeps verdicts by stamp."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Literal, TypedDict

from generator.base import limits
from generator.base.files import File, Unopened, decoded
from generator.base.messages import Message, spoken
from generator.documents.reports.summary import Counted, Tally, record_name
from generator.jobs import pile as job
from generator.jobs.options import Options
from generator.jobs.pile import GivenFile, Pile, PiledGame
from generator.records.ink import InkRecord
from generator.records.repair.decisions import Decision
from generator.text.wording import words
from generator.web.boards import EditionName
from generator.web.calls import call, progress
from generator.web.checked_game import CheckedGame, checked_game
from generator.web.printing import Download, PrintStyle, notes, one_file, options_of, printing_in

LONGEST_TO_EDIT = 50_000
"""In bytes. A longer text could not be checked between two keystrokes."""
TEXT_SUFFIXES = (".txt", ".text", ".md", ".pgn")
REPORTS = {"slips": ["feedback.pdf"], "table": ["results.csv"], "corrected": []}


class SentSheet(TypedDict):
    id: str
    name: str
    content: str | bytes | None
    """None for a file that was too large to pass on."""
    decisions: list[Decision]


class SentPile(EditionName):
    """The game and edition are for records that do not name their own."""

    bell: bool
    sheets: list[SentSheet]


class ListedGame(TypedDict):
    stamp: str
    sheets: list[str]
    """The ids of the files that it is in, beginning with the one that it starts in."""
    number: int
    source: str
    alone: bool
    """Its files hold no other game, so they go when it is removed. Otherwise `removal` does it."""
    removal: Decision


class Listing(TypedDict):
    """How far the checking of a pile has got."""

    games: list[ListedGame]
    removed: list[ListedGame]
    judged: dict[str, CheckedGame]
    """The new verdicts, by stamp."""
    summary: list[str] | None
    """None while games are still to be judged."""


def pile_of(sent: SentPile) -> Pile:
    files = tuple((sheet["id"], sheet["name"], sheet["content"]) for sheet in sent["sheets"])
    pile = _read(files, sent["game"], sent["edition"], sent["bell"], spoken().code)
    pile.decide({sheet["id"]: sheet["decisions"] for sheet in sent["sheets"]})
    return pile


@lru_cache(maxsize=2)
def _read(
    files: tuple[tuple[str, str, str | bytes | None], ...],
    game: str,
    edition: str,
    bell: bool,
    _language: str,
) -> Pile:
    given = [GivenFile(id_, _file(name, content)) for id_, name, content in files]
    return Pile(Options(game=game, edition=edition), given, bell=bell)


def _file(name: str, content: str | bytes | None) -> File | Unopened:
    if content is None:
        return Unopened(name, Message("too-large", most=limits.RECORD_BYTES // limits.MEGABYTE))
    return File(name, content.encode(errors="replace") if isinstance(content, str) else content)


def _listed(pile: Pile, game: PiledGame) -> ListedGame:
    record = game.decided.record
    later_files = record.files[1:] if isinstance(record, InkRecord) else []
    return {
        "stamp": game.stamp,
        "sheets": game.files,
        "number": game.number,
        "source": " + ".join([record_name(record), *later_files]),
        "alone": pile.is_alone(game),
        "removal": game.decided.removal(),
    }


@call
def check(pile: SentPile, known: Mapping[str, Counted], first: str = "") -> Listing:
    """Judges the games whose stamps are not known, beginning with those of the sheet `first`.

    It returns after each game that took some thought, so that the page fills as the work goes.
    """
    read, judged = pile_of(pile), {}
    for game in sorted(read.games, key=lambda game: game.files[0] != first):
        if game.stamp not in known:
            for each in read.group(game):
                judged[each.stamp] = checked_game(read, each)
            if read.verdict(game).explanation:
                break
    counts = {**known, **{stamp: game["counted"] for stamp, game in judged.items()}}
    summary = None
    if all(game.stamp in counts for game in read.games):
        summary = Tally(counts[game.stamp] for game in read.games).sentences(words("report"))
    return {
        "games": [_listed(read, game) for game in read.games],
        "removed": [_listed(read, game) for game in read.removed],
        "judged": judged,
        "summary": summary,
    }


@call
def check_as_typed(pile: SentPile) -> list[CheckedGame]:
    """Without repairs, which is fast enough for every keystroke."""
    read = pile_of(pile)
    return [checked_game(read, game, repair=False) for game in read.games]


@call
def warm_up(game: str, edition: str) -> None:
    """So that the first sheet need not wait for a worker and its imports."""
    sheet = SentSheet(id="", name="a.txt", content="Black: Ada", decisions=[])
    check(SentPile(game=game, edition=edition, bell=False, sheets=[sheet]), {})


@call
def as_text(name: str, data: bytes) -> str | None:
    """A file's text, if it can be edited on the page and still get the same verdict."""
    if not name.lower().endswith(TEXT_SUFFIXES) or len(data) > LONGEST_TO_EDIT:
        return None
    text, guessed = decoded(data)
    return None if guessed or "\0" in text else text


@call
def upgraded(pile: SentPile, sheet: str, settled: Mapping[int, Sequence[str]]) -> list[Decision]:
    """The decisions that release 1.1.0 stored for a sheet, by the numbers of its games."""
    games = [game for game in pile_of(pile).games if game.files[0] == sheet]
    return [d for game in games for d in game.decided.from_settled(settled.get(game.number, []))]


@call
def report(
    pile: SentPile,
    kind: Literal["slips", "table", "corrected"],
    look: PrintStyle,
    paper: str,
    only: tuple[str, int] | None = None,
) -> Download:
    """`only` is a sheet and the number of a game in it, which brings its other sheet along."""
    with printing_in(look):
        read = pile_of(pile)
        one = read.game(*only) if only else None
        games = read.group(one) if one else read.games
        made = job.reports(
            options_of(look, pile["game"], pile["edition"]),
            read,
            games,
            names=REPORTS[kind] if games else [],
            corrected="corrected/" if kind == "corrected" else None,
            paper=paper,
            progress=lambda done: progress(done, len(games)),
        )
    return {"file": one_file(made.files, kind) if made.files else None, **notes(made)}
