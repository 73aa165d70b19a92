"""The printing jobs, and pictures of their pages."""

import io
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import PurePath
from pkgutil import resolve_name
from typing import Any, Literal, TypedDict

from generator.base import limits
from generator.base.errors import BoardpressError
from generator.base.files import File
from generator.base.messages import Message, speaking
from generator.club.class_list import Child
from generator.editions import STANDARD
from generator.jobs.options import Options
from generator.jobs.publication import Files, Publication, check_count
from generator.text.languages.loading import shipped
from generator.web.boards import EditionName
from generator.web.calls import call, progress

MOST_PAGES, PAGES_OF_A_PART = 12, 2
LONG_SIDE = 1300
"""Of a page's picture, in pixels."""


class SavedFile(TypedDict):
    name: str
    data: bytes


class PrintStyle(TypedDict):
    """What everything that is printed has in common."""

    theme: str
    title: str
    large_print: bool
    language: str
    """Of the printout, which need not be the page's."""
    fonts: list[SavedFile]


class Order(EditionName):
    job: Literal["pack", "unit", "board", "rulebook", "pieces", "scoresheet", "puzzles", "figure"]
    """A module of generator.jobs."""
    arguments: dict[str, Any]
    """The job's keywords, with each of the `children` as a name and a language."""
    live_text: bool


class Notes(TypedDict):
    summary: str
    warnings: list[str]


class Download(Notes):
    file: SavedFile | None


class PagePicture(TypedDict):
    number: int
    width: int
    height: int
    pixels: bytes


class Preview(Notes):
    pages: list[PagePicture]
    remark: str


def one_file(files: Files, archive: str) -> SavedFile:
    """A browser saves one file at a time, so several go into an archive."""
    if len(files) == 1:
        ((name, data),) = files.items()
        return {"name": PurePath(name).name, "data": data}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, data in files.items():
            packed.writestr(name, data)
    return {"name": f"{archive}.zip", "data": buffer.getvalue()}


def options_of(
    look: PrintStyle, game: str | None = None, edition: str = STANDARD, *, live_text: bool = False
) -> Options:
    return Options(
        game=game,
        edition=edition,
        theme=look["theme"],
        title=look["title"],
        large_print=look["large_print"],
        fonts=tuple(File(font["name"], font["data"]) for font in look["fonts"]),
        live_text=live_text,
    )


@contextmanager
def printing_in(look: PrintStyle) -> Iterator[None]:
    """Meanwhile, texts are in the printout's language. A refusal is still in the page's."""
    try:
        with speaking(shipped(look["language"]).language):
            yield
    except BoardpressError as error:
        raise BoardpressError(error.message) from None


def notes(made: Publication) -> Notes:
    """All the names that could not be printed share one warning, which comes first."""
    warnings = [warning for warning in made.warnings if warning.key != "unprintable"]
    lost = [warning.facts["names"] for warning in made.warnings if warning.key == "unprintable"]
    if names := [name for each in lost if isinstance(each, list) for name in each]:
        warnings.insert(0, Message("unprintable", names=names))
    return {"summary": str(made.summary or ""), "warnings": list(map(str, warnings))}


def _keywords(order: Order) -> dict[str, Any]:
    keywords, job = dict(order["arguments"]), order["job"]
    children = keywords.pop("children", [])
    if job == "pieces":
        from generator.documents.lessons.classroom import tables_for

        students = keywords.pop("students", len(children))
        check_count("students", students, limits.STUDENTS)
        keywords["sets"] = tables_for(students)
    elif children:
        keywords["children"] = [Child(*child) for child in children]
    if job == "figure":
        from generator.jobs.figure import Marks

        keywords["marks"] = Marks(**keywords["marks"])
    if job == "puzzles":
        keywords["progress"] = lambda done: progress(done, keywords["count"])
    return keywords


_latest: list[tuple[object, Publication]] = []
"""One is kept, because a download mostly follows its own preview."""


def _published(order: Order, look: PrintStyle, name: str = "") -> Publication:
    if not _latest or _latest[0][0] != (order, look, name):
        job = order["job"]
        publish: Callable[..., Publication] = resolve_name(f"generator.jobs.{job}:{job}")
        options = options_of(look, order["game"], order["edition"], live_text=order["live_text"])
        with printing_in(look):
            made = publish(options_of(look) if job == "unit" else options, name, **_keywords(order))
        _latest[:] = [((order, look, name), made)]
    return _latest[0][1]


@call
def check_font(font: SavedFile) -> None:
    from generator.drawing.fonts import font_from

    font_from(File(font["name"], font["data"])).check()


@call
def download(order: Order, look: PrintStyle, suffix: str = ".pdf") -> Download:
    made = _published(order, look)
    usual = PurePath(next(iter(made.files)))
    if usual.suffix != suffix:
        made = _published(order, look, usual.with_suffix(suffix).name)
    # A figure's alt text is shown on the page, so that the figure need not come in an archive.
    files = {name: data for name, data in made.files.items() if not name.endswith(".alt.txt")}
    return {"file": one_file(files, usual.stem), **notes(made)}


@call
def preview(order: Order, look: PrintStyle) -> Preview:
    """The very PDF that would be downloaded, as pixels."""
    made = _published(order, look)
    pages = {page["pixels"]: page for page in _pictures(next(iter(made.files.values())))}
    return {"pages": list(pages.values()), "remark": str(made.remark or ""), **notes(made)}


def _pictures(data: bytes) -> Iterator[PagePicture]:
    import pypdfium2

    with pypdfium2.PdfDocument(data) as pdf:
        for number in _worth_showing(pdf):
            page = pdf[number]
            scale = LONG_SIDE / max(page.get_size())
            bitmap = page.render(scale=scale, rev_byteorder=True, prefer_bgrx=True)
            yield {
                "number": number + 1,
                "width": bitmap.width,
                "height": bitmap.height,
                "pixels": bytes(bitmap.buffer),
            }


def _worth_showing(pdf: Any) -> list[int]:
    """A long document repeats its pages, so only the start of each part is shown."""
    starts = [mark.get_dest().get_index() for mark in pdf.get_toc()]
    if len(pdf) <= MOST_PAGES or len(starts) < 2:
        return list(range(min(len(pdf), MOST_PAGES)))
    wanted = {start + page for start in starts for page in range(PAGES_OF_A_PART)}
    return sorted(wanted & set(range(len(pdf))))
