"""The files that checking can make: reports, and corrected records."""

from collections import Counter
from collections.abc import Sequence
from pathlib import PurePath

from generator.base import limits
from generator.base.errors import BoardpressError, warn
from generator.base.messages import Message
from generator.documents.reports.feedback import Feedback, feedback, gets_a_slip
from generator.documents.reports.summary import source_name, table_heads, table_row
from generator.drawing.paper import parse_paper
from generator.drawing.style import Style
from generator.editions import Edition
from generator.jobs.job import Job
from generator.jobs.options import Options
from generator.jobs.publication import Files, is_folder, output_path
from generator.jobs.seals import sealed_records
from generator.records.referee.verdict import Verdict
from generator.records.repair.writing import corrected_record

FORMATS = (".pdf", ".html", ".csv")


class Reports:
    """Refuses bad options before any game is checked, and then keeps only what it will need."""

    def __init__(
        self, options: Options, reports: Sequence[str], corrected: str | None, paper: str
    ) -> None:
        self.reports = [output_path(name, "report", FORMATS) for name in reports]
        self.corrected, self.options, self.paper = corrected, options, parse_paper(paper).upright
        if (
            corrected
            and not is_folder(corrected)
            and PurePath(corrected).suffix.lower() not in ("", ".txt")
        ):
            raise BoardpressError(Message("corrected-not-text", file=corrected))
        self.say = Job(options).style.words("report")
        self.illustrated = any(path.suffix.lower() != ".csv" for path in self.reports)
        self.printed = any(path.suffix.lower() == ".pdf" for path in self.reports)
        self.verdicts: list[Verdict] = []
        self.slips: list[Feedback] = []
        self.rows: list[Sequence[str | int]] = [table_heads(self.say)]
        self.records: list[tuple[str, bytes]] = []
        self._styles: dict[str, Style] = {}

    def add(self, verdict: Verdict) -> None:
        if self.reports:
            self.rows.append(table_row(verdict, self.say))
        if self.illustrated:
            self.verdicts.append(verdict)
            if len(self.verdicts) > limits.GAMES_IN_A_REPORT:
                raise BoardpressError(Message("report-too-long", most=limits.GAMES_IN_A_REPORT))
        # Each game's graph is worked out here, while the front end is showing progress.
        if self.printed and gets_a_slip(verdict):
            self.slips.append(feedback(verdict, self.say))
        if self.corrected is not None and verdict.record.is_a_game:
            if text := corrected_record(verdict):
                stem = PurePath(verdict.record.file).stem
                self.records.append((stem, text.encode(errors="replace")))
            else:
                warn(Message("no-corrected-record", file=source_name(verdict)))

    def files(self) -> Files:
        reports = {path.as_posix(): self._report(path.suffix.lower()) for path in self.reports}
        return reports | self._corrected()

    def _style(self, edition: Edition) -> Style:
        if edition.game_key not in self._styles:
            self._styles[edition.game_key] = Job(self.options, edition).style
        return self._styles[edition.game_key]

    def _report(self, suffix: str) -> bytes:
        if suffix == ".csv":
            from generator.render.spreadsheet import to_csv

            return to_csv(self.rows)
        job = Job(self.options, self.verdicts[0].edition)
        if suffix == ".html":
            from generator.documents.reports.web_page import report_html

            return job.html(report_html(self.verdicts, self._style, job.svg))
        from generator.documents.reports.printed import report_pages

        return job.pdf(report_pages(self.verdicts, self._style, self.paper, self.slips), "report")

    def _corrected(self) -> Files:
        if self.corrected is None or not self.records:
            return {}
        path = PurePath(self.corrected)
        if path.suffix and not is_folder(self.corrected):
            return {path.as_posix(): sealed_records(b"\n".join(data for _, data in self.records))}
        made, seen = {}, Counter[str]()
        for stem, data in self.records:
            seen[stem.lower()] += 1
            number = f"-{seen[stem.lower()]}" if seen[stem.lower()] > 1 else ""
            name = f"{stem.strip('-') or 'game'}-corrected{number}.txt"
            made[(path / name).as_posix()] = sealed_records(data)
        return made
