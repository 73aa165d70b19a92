"""The printing jobs. Each takes the options of the command of the same name."""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from generator.api.playing import Edition
from generator.base.errors import BoardpressWarning, gathering_warnings
from generator.base.messages import ENGLISH, speak, speaking
from generator.club.class_list import read_class
from generator.disk.look import Look as Look
from generator.disk.look import with_look
from generator.disk.reading import Inputs, Name
from generator.disk.writing import write
from generator.jobs import board, kit, pack, pieces, puzzles, rulebook, scoresheet
from generator.jobs.options import Options
from generator.jobs.publication import Publication

PLAIN = Look()


class Printout:
    """The files that a printing job has made. Nothing is on disk until `save`."""

    def __init__(self, made: Publication, inputs: Inputs) -> None:
        self.files: dict[str, bytes] = made.files
        self.warnings: tuple[str, ...] = tuple(map(str, made.warnings))
        self._inputs = inputs.paths
        for warning in self.warnings:
            warnings.warn(warning, BoardpressWarning, stacklevel=4)

    def save(self, folder: str | PathLike[str] = ".", *, force: bool = False) -> list[Path]:
        files = {Path(folder, name): data for name, data in self.files.items()}
        write(files, self._inputs, force=force)
        return list(files)

    def __repr__(self) -> str:
        return f"<Printout {', '.join(self.files)}>"


def _printed(
    job: Callable[..., Publication],
    edition: Edition | None,
    look: Look,
    name: str,
    class_list: Name | None = None,
    columns: Sequence[str] = (),
    **keywords: object,
) -> Printout:
    inputs = Inputs()
    with speaking(ENGLISH):
        speak(inputs.language(look.language))
        options = with_look(edition._options if edition else Options(), look, inputs)
        with gathering_warnings() as about_the_list:
            if class_list:
                keywords["children"] = read_class(inputs.class_list(class_list), columns).children()
        made = job(options, name, **keywords)
        return Printout(replace(made, warnings=[*about_the_list, *made.warnings]), inputs)


def make_board(
    edition: Edition | None = None,
    *,
    name: str = "",
    paper: str = "",
    tile: str | None = None,
    spread: str | None = None,
    split: bool = False,
    look: Look = PLAIN,
) -> Printout:
    """A board. It is A3, or two A4 pages for a `spread`, unless `paper` is given."""
    return _printed(
        board.board, edition, look, name, paper=paper, tile=tile, spread=spread, split=split
    )


def make_rulebook(
    edition: Edition | None = None,
    *,
    name: str = "",
    paper: str = "A4",
    brief: bool = False,
    look: Look = PLAIN,
) -> Printout:
    """The rulebook, or with `brief` the main rules on one sheet."""
    return _printed(rulebook.rulebook, edition, look, name, paper=paper, brief=brief)


def make_pieces(
    edition: Edition | None = None,
    *,
    name: str = "",
    paper: str = "A4",
    board_paper: str = "A3",
    sets: int | None = None,
    look: Look = PLAIN,
) -> Printout:
    """Counters to cut out: at least this many sets, or else one full sheet."""
    return _printed(
        pieces.pieces, edition, look, name, paper=paper, board_paper=board_paper, sets=sets
    )


def make_scoresheet(
    edition: Edition | None = None,
    *,
    name: str = "",
    paper: str = "A4",
    names: str | Path | None = None,
    columns: Sequence[str] = (),
    look: Look = PLAIN,
) -> Printout:
    """A score sheet, or the blank .xlsx or .csv to type one into. `names` is a class list."""
    return _printed(scoresheet.scoresheet, edition, look, name, names, columns, paper=paper)


def make_pack(
    edition: Edition | None = None,
    *,
    name: str = "",
    students: int = 28,
    masters: bool = False,
    paper: str = "A4",
    seed: int | None = None,
    names: str | Path | None = None,
    columns: Sequence[str] = (),
    look: Look = PLAIN,
) -> Printout:
    """A whole lesson as one PDF. `names` is a class list, which takes the place of `students`."""
    return _printed(
        pack.pack,
        edition,
        look,
        name,
        names,
        columns,
        students=students,
        masters=masters,
        paper=paper,
        seed=seed,
    )


def make_puzzles(
    edition: Edition | None = None,
    *,
    name: str = "",
    count: int = 12,
    win_in: int | None = None,
    kind: str | None = None,
    level: int | None = None,
    seed: int = 1,
    paper: str = "A4",
    look: Look = PLAIN,
) -> Printout:
    """A worksheet of proved puzzles, with its answers."""
    return _printed(
        puzzles.puzzles,
        edition,
        look,
        name,
        count=count,
        moves=win_in,
        kind=kind,
        level=level,
        seed=seed,
        paper=paper,
    )


def make_kit(
    edition: Edition | None = None,
    *,
    name: str = "",
    paper: str = "A4",
    column: str | None = None,
    look: Look = PLAIN,
) -> Printout:
    """A magazine's parts, in a folder called `name`."""
    return _printed(kit.kit, edition, look, name, paper=paper, column=column)
