"""Reading the records that a job was given, typed or photographed."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import TYPE_CHECKING, TypeGuard, TypeVar

from generator.base import limits
from generator.base.errors import BoardpressError
from generator.base.files import File, Unopened
from generator.base.messages import Message
from generator.editions import Edition, edition_names, load_edition
from generator.jobs.options import Options
from generator.records.formats.text import check_encoding
from generator.records.parsing.detection import EditionDetector
from generator.records.reading import read_records
from generator.records.record import Record, shortened
from generator.scanning.formats import Scanned, is_picture

if TYPE_CHECKING:
    from generator.scanning.finding import Detector
    from generator.score_sheet.codes import PageId

Source = File | Unopened | Scanned
Game = TypeVar("Game")


def _is_scanned(file: Source) -> TypeGuard[Scanned]:
    return isinstance(file, Scanned)


def few_enough_for_a_report(games: Iterable[Game]) -> list[Game]:
    """Reading is quick and repairing is slow, so too many are refused before any is judged."""
    found = list(islice(games, limits.GAMES_IN_A_REPORT + 1))
    if len(found) > limits.GAMES_IN_A_REPORT:
        raise BoardpressError(Message("report-too-long", most=limits.GAMES_IN_A_REPORT))
    return found


class RecordReader:
    """Refuses bad options at once, before any file is read."""

    def __init__(
        self, options: Options, encoding: str | None = None, *, bell: bool = False
    ) -> None:
        if encoding:
            check_encoding(encoding)
        usual = load_edition(options.game, options.edition) if options.names_an_edition else None
        self._detector, self._encoding, self._bell = EditionDetector(usual), encoding, bell

    def records(self, file: Source) -> Iterator[Record]:
        return self.records_in([file])

    def records_in(self, files: Iterable[Source]) -> Iterator[Record]:
        """A photographed game may go on in the next file."""
        for pictures, run in groupby(map(self._scanned_if_picture, files), _is_scanned):
            for record in self._photographed(run) if pictures else self._typed(run):
                record.bell = self._bell
                yield record

    def scanned(self, file: File, detect: "Detector | None" = None) -> Scanned:
        """A front end that cannot have zxing-cpp hands in its own way to find the codes."""
        from generator.scanning.finding import detect_with_zxing
        from generator.scanning.stack import scanned

        return scanned(file, detect or detect_with_zxing, self._edition_for)

    def _scanned_if_picture(self, file: Source) -> Source:
        return self.scanned(file) if isinstance(file, File) and is_picture(file.data) else file

    def _typed(self, files: Iterable[Source]) -> Iterator[Record]:
        for file in files:
            assert not isinstance(file, Scanned)
            yield from read_records(file, self._detector, self._encoding)

    def _photographed(self, files: Iterable[Source]) -> Iterator[Record]:
        from generator.scanning.stack import games_in

        return games_in(filter(_is_scanned, files))

    def _edition_for(self, page: "PageId") -> Edition:
        """The sheet's own word counts. A user's edition answers to its name."""
        given = self._detector.default
        if given and (given.game_key, given.name) == (page.game, page.edition):
            return given
        if page.edition not in edition_names(page.game):
            raise BoardpressError(Message("sheet-of-own-edition", name=shortened(page.edition)))
        return load_edition(page.game, page.edition)
