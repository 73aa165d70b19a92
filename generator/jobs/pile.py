"""A pile of score sheets that a teacher works through, deciding as she goes.

Games are judged in groups of one, or of two that are sheets of the same game. Each game has a
stamp that changes whenever its verdict may, so a front end can keep verdicts by their stamps.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from itertools import count
from pathlib import PurePath
from typing import NamedTuple

from generator import __version__
from generator.base.files import File, Unopened
from generator.base.messages import spoken
from generator.base.workers import Progress, one_by_one, unwatched
from generator.editions import STANDARD
from generator.jobs.options import Options
from generator.jobs.publication import Publication, with_warnings
from generator.jobs.records import RecordReader, few_enough_for_a_report
from generator.model.registry import GAMES
from generator.records.ink import InkRecord
from generator.records.record import Record
from generator.records.referee.verdict import Verdict, as_written
from generator.records.repair.decisions import DecidedGame, Decision
from generator.records.repair.judging import judged
from generator.records.repair.pairing import pairs
from generator.scanning.formats import is_picture

LEAST_OFF_THE_BOARD = 4
"""Fewer moves that name cells of a larger board may be slips, unless they are most of the game."""


class GivenFile(NamedTuple):
    id: str
    file: File | Unopened
    decisions: Sequence[Decision] = ()


@dataclass(eq=False)
class PiledGame:
    files: list[str]
    """The ids of the files that it is in. The first has its start, and keeps its decisions."""
    number: int
    """Among the games that start in that file, from 0."""
    decided: DecidedGame
    partner: "PiledGame | None" = field(default=None, repr=False)
    stamp: str = ""


class Pile:
    """The files are read once. Decisions may then change as often as they like."""

    def __init__(self, options: Options, given: Sequence[GivenFile], *, bell: bool = False) -> None:
        files = dict(zip((each.id for each in given), _named_apart(given), strict=True))
        self._circumstances = __version__, spoken().code, options.game, options.edition, bell
        self._digests = {id_: _digest(file) for id_, file in files.items()}
        self._records = _by_file(files, few_enough_for_a_report(_read(options, files, bell)))
        self._verdicts: dict[tuple[str, bool], Verdict] = {}
        self.games: list[PiledGame] = []
        self.removed: list[PiledGame] = []
        self._decisions: Mapping[str, Sequence[Decision]] | None = None
        self._games_in = Counter[str]()
        self.decide({each.id: each.decisions for each in given})

    def decide(self, decisions: Mapping[str, Sequence[Decision]]) -> None:
        """All the decisions, by file."""
        if decisions == self._decisions:
            return
        self._decisions = decisions
        games = [
            PiledGame(files, number, DecidedGame(record, number, decisions.get(files[0], ())))
            for files, number, record in self._records
        ]
        self.games = [game for game in games if not game.decided.removed]
        self.removed = [game for game in games if game.decided.removed]
        self._games_in = Counter(id_ for game in self.games for id_ in game.files)
        with_moves = [game for game in self.games if game.decided.record.entries]
        for one, other in pairs([game.decided.record for game in with_moves]):
            with_moves[one].partner, with_moves[other].partner = with_moves[other], with_moves[one]
        for game in self.games:
            sheets = [self._evidence(each) for each in (game, game.partner) if each]
            game.stamp = _digest([self._circumstances, sheets])
        stamps = {game.stamp for game in self.games}
        self._verdicts = {key: kept for key, kept in self._verdicts.items() if key[0] in stamps}

    def _evidence(self, game: PiledGame) -> object:
        files = [(id_, self._digests[id_]) for id_ in game.files]
        return files, game.number, game.decided.key, game.decided.standing

    def game(self, file: str, number: int) -> PiledGame | None:
        return next((g for g in self.games if (g.files[0], g.number) == (file, number)), None)

    def group(self, game: PiledGame) -> list[PiledGame]:
        """The game and its other sheet, if it has one, in the pile's order."""
        return sorted([game, game.partner], key=self.games.index) if game.partner else [game]

    def verdict(self, game: PiledGame, *, repair: bool = True) -> Verdict:
        if (game.stamp, repair) not in self._verdicts:
            group = self.group(game)
            records = [(each.number, each.decided.record) for each in group]
            verdicts = judged(records, repair=repair, workers=one_by_one)
            for each, verdict in zip(group, verdicts, strict=True):
                self._verdicts[each.stamp, repair] = verdict
        return self._verdicts[game.stamp, repair]

    def is_alone(self, game: PiledGame) -> bool:
        """Whether its files hold no other game, and so can go when it is removed."""
        return all(self._games_in[id_] == 1 for id_ in game.files)


@with_warnings
def reports(
    options: Options,
    pile: Pile,
    games: Sequence[PiledGame],
    *,
    names: Sequence[str] = (),
    corrected: str | None = None,
    paper: str = "A4",
    progress: Progress = unwatched,
) -> Publication:
    from generator.jobs.reports import Reports

    keeper = Reports(options, names, corrected, paper)
    for done, game in enumerate(games, start=1):
        keeper.add(pile.verdict(game))
        progress(done)
    return Publication(keeper.files())


def _digest(value: object) -> str:
    if isinstance(value, File):
        value = value.name, sha256(value.data).hexdigest()
    return sha256(ascii(value).encode()).hexdigest()[:20]


def _named_apart(given: Iterable[GivenFile]) -> Iterator[File | Unopened]:
    """Records know their files by name, and a phone calls every picture `image.jpg`."""
    taken: set[str] = set()
    for _, file, _ in given:
        name, suffix = file.name, PurePath(file.name).suffix
        others = (f"{file.name.removesuffix(suffix)}-{number}{suffix}" for number in count(2))
        while name in taken:
            name = next(others)
        taken.add(name)
        yield file._replace(name=name)


def _read(options: Options, files: Mapping[str, File | Unopened], bell: bool) -> Iterator[Record]:
    """All the pictures come together, since a game may go on in any of them."""
    reader = RecordReader(options, bell=bell)
    standard = RecordReader(replace(options, edition=STANDARD), bell=bell)
    lesson = GAMES[options.game].lesson_edition if options.game in GAMES else STANDARD
    pictures = []
    for file in files.values():
        if isinstance(file, File) and is_picture(file.data):
            pictures.append(file)
        elif options.edition == lesson != STANDARD:
            # The lesson's edition is the usual choice, so it may never have been chosen at all.
            usual, others = (few_enough_for_a_report(r.records(file)) for r in (reader, standard))
            yield from map(_better_fitting, usual, others) if len(usual) == len(others) else usual
        else:
            yield from reader.records(file)
    yield from reader.records_in(pictures)


def _better_fitting(usual: Record, other: Record) -> Record:
    """Of two readings of one game, in different editions."""
    gain = as_written(other).replayed - as_written(usual).replayed
    unread, still_unread = (sum(e.move is None for e in each.entries) for each in (usual, other))
    enough = min(LEAST_OFF_THE_BOARD, len(usual.entries) // 2 + 1)
    fits = gain > 0 or (gain == 0 and unread - still_unread >= enough)
    return other if fits else usual


def _by_file(
    files: Mapping[str, File | Unopened], records: Iterable[Record]
) -> list[tuple[list[str], int, Record]]:
    """In the files' order, each with the ids of its files and its number in the first of them."""
    ids = {file.name: id_ for id_, file in files.items()}
    starting_in: dict[str, list[tuple[list[str], Record]]] = defaultdict(list)
    used: set[str] = set()
    for record in records:
        names = record.files if isinstance(record, InkRecord) else []
        own = [ids[name] for name in dict.fromkeys([record.file, *names])]
        starting_in[own[0]].append((own, record))
        used.update(own)
    found: list[tuple[list[str], int, Record]] = []
    for id_ in files:
        found += [(own, number, record) for number, (own, record) in enumerate(starting_in[id_])]
        if found and id_ not in used:
            # The blank back of the sheet before.
            found[-1][0].append(id_)
    return found
