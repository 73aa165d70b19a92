"""What every printing job does with its options: load the look, and render pages to files."""

from collections.abc import Sequence
from pathlib import PurePath

from generator.base import limits
from generator.base.errors import BoardpressError
from generator.base.messages import ENGLISH, Message, spoken
from generator.drawing.fonts import font_from
from generator.drawing.paper import Paper, parse_length
from generator.drawing.shapes import Document, Page
from generator.drawing.style import Style
from generator.drawing.theme import THEMES, load_theme
from generator.editions import Edition, load_edition
from generator.jobs.house_style import warn_of_unused
from generator.jobs.options import Options
from generator.jobs.publication import Files, output_path

PAGE_FORMATS = (".pdf", ".svg", ".png")
BLEED, WIDEST_BLEED = 3.0, 20.0


def _bleed(options: Options) -> float | None:
    if not options.press:
        if options.bleed or options.condition:
            raise BoardpressError(Message("bleed-without-press"))
        return None
    bleed = parse_length(options.bleed) if options.bleed else BLEED
    if bleed > WIDEST_BLEED:
        most = f"{WIDEST_BLEED:g}"
        raise BoardpressError(Message("bleed-too-wide", most=most, bleed=options.bleed))
    return bleed


class Job:
    def __init__(self, options: Options, edition: Edition | None = None) -> None:
        """The edition is the options' own, unless a record or a position has decided it."""
        self.options = options
        self.edition = edition or load_edition(options.game, options.edition)
        if len(options.title) > limits.TITLE_CHARACTERS:
            raise BoardpressError(Message("title-too-long", most=limits.TITLE_CHARACTERS))
        if options.templates is not None:
            warn_of_unused(options.templates)
        for font in options.fonts:
            font_from(font).check()
        self.style = Style(
            load_theme(options.theme, self.edition.game_key),
            # A terminal in another encoding can pass bytes that no file format will hold.
            title=options.title.encode(errors="replace").decode(),
            large_print=options.large_print,
            cell_names=options.cell_names,
            bleed=_bleed(options),
            templates=options.templates,
            fonts=options.fonts,
        )

    def usual_name(self, what: str, paper: Paper | None = None) -> str:
        """Such as `queens-guard-board-A3-mono`."""
        theme = self.style.theme.name
        extras = {
            theme: theme != THEMES[0],
            "large-print": self.options.large_print,
            "press": self.options.press,
            spoken().code: spoken().code != ENGLISH.code,
        }
        parts = [self.edition.stem, what, paper.name] if paper else [self.edition.stem, what]
        return "-".join([*parts, *(extra for extra, on in extras.items() if on)])

    def path(
        self,
        name: str,
        what: str,
        paper: Paper | None = None,
        formats: Sequence[str] = PAGE_FORMATS,
    ) -> PurePath:
        path = output_path(name, self.usual_name(what, paper), formats)
        if self.options.press and path.suffix.lower() != ".pdf":
            raise BoardpressError(Message("press-not-pdf", file=str(path)))
        return path

    def titled(self, name: str) -> str:
        """A file's own title, as a viewer or a picture library shows it."""
        return " · ".join(filter(None, [self.style.title, name]))

    def pdf(self, pages: Sequence[Page], what: str) -> bytes:
        """`what` is a kind of document that words/pages.toml names, or else a part's file name."""
        say = self.style.words("pages")
        title = say(f"document-{what}") if f"document-{what}" in say.texts else what
        name = say("document", game=self.edition.full_title, what=title)
        document = Document(self.titled(name), pages)
        if self.style.bleed is None:
            from generator.render.pdf import to_pdf

            return to_pdf(document)
        from generator.render.press import Press, find_condition, to_press_pdf

        condition = find_condition(self.options.condition or "FOGRA39")
        return to_press_pdf(document, Press(self.style.bleed, condition))

    def svg(self, page: Page) -> bytes:
        from generator.render.svg import to_svg

        return to_svg(page, self.titled(self.edition.full_title), live_text=self.options.live_text)

    def html(self, page: bytes) -> bytes:
        from generator.render.web_fonts import with_fonts

        return with_fonts(page, self.style.theme.fonts)

    def png(self, page: Page) -> bytes:
        from generator.render.png import to_png

        title = self.titled(self.edition.full_title) if self.style.title else ""
        return to_png(page, self.options.dpi, title)

    def rendered(self, pages: Sequence[Page], what: str, path: PurePath) -> Files:
        """SVG and PNG hold one page each, so several pages become numbered files."""
        if path.suffix.lower() == ".pdf":
            return {path.as_posix(): self.pdf(pages, what)}
        render = self.svg if path.suffix.lower() == ".svg" else self.png
        numbered = [path.with_stem(f"{path.stem}-{n + 1}") for n in range(len(pages))]
        paths = numbered if len(pages) > 1 else [path]
        return {each.as_posix(): render(page) for each, page in zip(paths, pages, strict=True)}
