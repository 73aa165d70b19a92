"""Reading the records that a job was given."""

from collections.abc import Iterator

from generator.editions import load_edition
from generator.files import File, Unopened
from generator.publishing.options import Options
from generator.records.formats.text import check_encoding
from generator.records.parsing.detection import EditionDetector
from generator.records.reading import read_records
from generator.records.record import Record


class RecordReader:
    """Refuses bad options at once, before any file is read."""

    def __init__(
        self, options: Options, encoding: str | None = None, *, bell: bool = False
    ) -> None:
        if encoding:
            check_encoding(encoding)
        usual = load_edition(options.game, options.edition) if options.names_an_edition else None
        self._detector, self._encoding, self._bell = EditionDetector(usual), encoding, bell

    def records(self, file: File | Unopened) -> Iterator[Record]:
        for record in read_records(file, self._detector, self._encoding):
            record.bell = self._bell
            yield record
