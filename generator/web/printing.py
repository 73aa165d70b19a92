"""The printing jobs, and pictures of their pages."""

import io
import json
import zipfile
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from pathlib import PurePath
from pkgutil import resolve_name
from typing import Any, TypedDict

from generator.base.files import File
from generator.jobs.options import Options
from generator.jobs.publication import Files, Publication
from generator.web.calls import call, progress

MOST_PAGES, PAGES_OF_A_PART = 12, 2
LONG_SIDE = 1300
"""Of a page's picture, in pixels."""


class Order(TypedDict):
    job: str
    """A module of generator.jobs."""
    options: object
    arguments: object


class Notes(TypedDict):
    summary: str
    warnings: list[str]


class SavedFile(TypedDict):
    name: str
    data: bytes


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


def class_list(children: Sequence[str]) -> File:
    """The page keeps only the names from a list, and jobs take a file."""
    return File("class.txt", "\n".join(["Name", *children]).encode())


@lru_cache(maxsize=1)
def _published(order: str) -> Publication:
    """The last one is kept, because a download mostly follows its own preview."""
    job, options, arguments, name = json.loads(order)
    if children := arguments.pop("children", None):
        arguments["class_list"] = class_list(children)
    if job == "figure":
        from generator.jobs.figure import Marks

        arguments["marks"] = Marks(**arguments["marks"])
    if job == "puzzles":
        arguments["progress"] = lambda done: progress(done, arguments["count"])
    publish: Callable[..., Publication] = resolve_name(f"generator.jobs.{job}:{job}")
    return publish(Options(**options), name, **arguments)


def _notes(made: Publication) -> Notes:
    return {"summary": str(made.summary or ""), "warnings": list(map(str, made.warnings))}


@call
def download(job: str, options: object, arguments: object, suffix: str = ".pdf") -> Download:
    """`job` names a module of generator.jobs, and `arguments` are its keywords."""
    made = _published(json.dumps([job, options, arguments, ""]))
    usual = PurePath(next(iter(made.files)))
    if usual.suffix != suffix:
        made = _published(json.dumps([job, options, arguments, usual.with_suffix(suffix).name]))
    # A figure's alt text is shown on the page, so that the figure need not come in an archive.
    files = {name: data for name, data in made.files.items() if not name.endswith(".alt.txt")}
    return {"file": one_file(files, usual.stem), **_notes(made)}


@call
def preview(job: str, options: object, arguments: object) -> Preview:
    """The very PDF that would be downloaded, as pixels."""
    made = _published(json.dumps([job, options, arguments, ""]))
    pages = {page["pixels"]: page for page in _pictures(next(iter(made.files.values())))}
    return {"pages": list(pages.values()), "remark": str(made.remark or ""), **_notes(made)}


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
