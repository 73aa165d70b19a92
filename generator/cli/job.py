"""What every printing command does with its options: load the look, and render pages to files."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from generator import limits
from generator.cli import files
from generator.cli.options import Finish, Look
from generator.drawing.fonts import font_at
from generator.drawing.paper import Paper, parse_length
from generator.drawing.shapes import Document, Page
from generator.drawing.style import Style
from generator.drawing.theme import load_theme
from generator.editions import Edition
from generator.errors import BoardpressError

PAGE_FORMATS = (".pdf", ".svg", ".png")
BLEED, WIDEST_BLEED = 3.0, 20.0


def _bleed(finish: Finish) -> float | None:
    if not finish.press:
        if finish.bleed or finish.condition:
            raise BoardpressError("--bleed and --condition are for press files. Add --press.")
        return None
    bleed = parse_length(finish.bleed) if finish.bleed else BLEED
    if bleed > WIDEST_BLEED:
        raise BoardpressError(f"The bleed can be {WIDEST_BLEED:g} mm at most, not {finish.bleed}.")
    return bleed


class Job:
    def __init__(self, edition: Edition, look: Look, finish: Finish | None = None) -> None:
        self.edition, self.look, self.finish = edition, look, finish or Finish()
        if len(look.title) > limits.TITLE_CHARACTERS:
            raise BoardpressError(
                f"The title is too long to print. Keep to {limits.TITLE_CHARACTERS} characters."
            )
        if look.templates and not look.templates.is_dir():
            raise BoardpressError(
                f"{look.templates}: is not a folder. "
                "`boardpress customise` writes one to start from."
            )
        for font in look.font or ():
            font_at(font).check()
        self.style = Style(
            load_theme(look.theme, edition.game_key),
            title=look.title,
            large_print=look.large_print,
            cell_names=not look.no_names,
            bleed=_bleed(self.finish),
            templates=look.templates,
            fonts=look.font or (),
        )

    def inputs(self) -> Iterator[Path]:
        yield from (self.edition.source, Path(self.look.theme), *(self.look.font or ()))
        yield from self.look.templates.rglob("*") if self.look.templates else ()

    def name(self, what: str, paper: Paper | None = None) -> str:
        """Such as `queens-guard-board-A3-mono`."""
        theme = self.style.theme.name
        extras = {
            theme: theme != "colour",
            "large-print": self.look.large_print,
            "press": self.finish.press,
        }
        parts = [self.edition.stem, what, *([paper.name] if paper else [])]
        return "-".join([*parts, *(extra for extra, on in extras.items() if on)])

    def path(
        self,
        given: Path | None,
        what: str,
        paper: Paper | None = None,
        formats: Sequence[str] = PAGE_FORMATS,
    ) -> Path:
        path = files.output_path(given, self.name(what, paper), formats)
        if self.finish.press and path.suffix.lower() != ".pdf":
            raise BoardpressError(f"{path}: --press makes PDF files. End the name in .pdf.")
        return path

    def pdf(self, pages: Sequence[Page], what: str) -> bytes:
        document = Document(f"{self.edition.full_title}, {what}", pages)
        if self.style.bleed is None:
            from generator.render.pdf import to_pdf

            return to_pdf(document)
        from generator.render.press import Press, find_condition, to_press_pdf

        return to_press_pdf(
            document, Press(self.style.bleed, find_condition(self.finish.condition or "FOGRA39"))
        )

    def svg(self, page: Page) -> bytes:
        from generator.render.svg import to_svg

        return to_svg(page, self.edition.full_title, live_text=self.finish.live_text)

    def png(self, page: Page) -> bytes:
        from generator.render.png import to_png

        return to_png(page, self.finish.dpi)

    def rendered(self, pages: Sequence[Page], what: str, path: Path) -> files.Files:
        """SVG and PNG hold one page each, so several pages become numbered files."""
        if path.suffix.lower() == ".pdf":
            return {path: self.pdf(pages, what)}
        render = self.svg if path.suffix.lower() == ".svg" else self.png
        names = [path.with_stem(f"{path.stem}-{n + 1}") for n in range(len(pages))]
        return dict(zip(names if len(pages) > 1 else [path], map(render, pages), strict=True))

    def write(self, made: files.Files, note: str = "", *, quiet: bool = False) -> None:
        files.write(made, self.inputs(), note=note, quiet=quiet)
