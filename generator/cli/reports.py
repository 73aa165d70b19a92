"""The files that checking can write: reports, and corrected records."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from generator import limits
from generator.cli import console, files
from generator.cli.job import Job
from generator.cli.options import Look
from generator.documents.reports.report import source_name, table_heads, table_row
from generator.drawing.paper import parse_paper
from generator.drawing.style import Style
from generator.editions import Edition, load_edition
from generator.errors import BoardpressError
from generator.records.referee.verdict import Verdict
from generator.records.referee.writing import corrected_record

FORMATS = (".pdf", ".html", ".csv")


class Reports:
    """Checks its options at once, before any game is, and then keeps only what it will need."""

    def __init__(
        self,
        reports: Sequence[Path],
        corrected: Path | None,
        look: Look,
        paper: str,
        inputs: list[Path],
    ) -> None:
        self.reports = [files.output_path(path, "report", FORMATS) for path in reports]
        self.corrected, self.look, self.paper = corrected, look, parse_paper(paper).upright
        if corrected and corrected.suffix.lower() not in ("", ".txt") and not corrected.is_dir():
            raise BoardpressError(
                f"{corrected}: corrected records are text. End the name in .txt, or name a folder."
            )
        job = Job(load_edition(), look)
        self.inputs, self.say = [*inputs, *job.inputs()], job.style.words("report")
        files.spare_inputs([*self.reports, *filter(None, [corrected])], self.inputs)
        self.illustrated = any(path.suffix.lower() != ".csv" for path in self.reports)
        self.verdicts: list[Verdict] = []
        self.rows: list[Sequence[str | int]] = [table_heads(self.say)]
        self.records: list[tuple[str, str]] = []
        self._styles: dict[str, Style] = {}

    def add(self, verdict: Verdict) -> None:
        if self.reports:
            self.rows.append(table_row(verdict, self.say))
        if self.illustrated:
            self.verdicts.append(verdict)
            if len(self.verdicts) > limits.GAMES_IN_A_REPORT:
                raise BoardpressError(
                    f"A PDF or web report holds {limits.GAMES_IN_A_REPORT} games at most. "
                    "Use a .csv one."
                )
        if self.corrected:
            if text := corrected_record(verdict):
                self.records.append((Path(verdict.record.file).stem, text))
            else:
                console.complain(
                    f"boardpress: warning: {source_name(verdict)}: no repair was found, "
                    "so it has no corrected record."
                )

    def made(self) -> files.Files:
        return {
            path: self._report(path.suffix.lower()) for path in self.reports
        } | self._corrected()

    def _style(self, edition: Edition) -> Style:
        if edition.game_key not in self._styles:
            self._styles[edition.game_key] = Job(edition, self.look).style
        return self._styles[edition.game_key]

    def _report(self, suffix: str) -> bytes:
        if suffix == ".csv":
            from generator.render.spreadsheet import to_csv

            return to_csv(self.rows)
        job = Job(self.verdicts[0].edition, self.look)
        if suffix == ".html":
            from generator.documents.reports.report_web import report_html

            return report_html(self.verdicts, self._style, job.svg)
        from generator.documents.reports.report_pages import report_pages

        return job.pdf(report_pages(self.verdicts, self._style, self.paper), "checked games")

    def _corrected(self) -> files.Files:
        if not (self.corrected and self.records):
            return {}
        if self.corrected.suffix and not self.corrected.is_dir():
            return {
                self.corrected: "\n".join(text for _, text in self.records).encode(errors="replace")
            }
        made, seen = {}, Counter[str]()
        for stem, text in self.records:
            seen[stem.lower()] += 1
            number = f"-{seen[stem.lower()]}" * (seen[stem.lower()] > 1)
            made[self.corrected / f"{stem.strip('-') or 'game'}-corrected{number}.txt"] = (
                text.encode(errors="replace")
            )
        return made
