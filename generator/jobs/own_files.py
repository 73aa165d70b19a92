"""Marking and recognising what boardpress made.

Releases 1.0.0 and 1.1.0 sealed next to nothing, so their outputs are told by their shape.
"""

import csv
import io
import re
import zlib
from collections.abc import Callable, Mapping
from hashlib import sha256
from pathlib import PurePath
from zipfile import BadZipFile, ZipFile

from generator.base import limits
from generator.jobs import seals

VERDICTS = {"finished", "unfinished", "wrong-result", "illegal", "unreadable"}
VERDICT_COLUMN = 4
EARLIER_REPORT_WIDTHS = (14, 17)
BLANK_FORM = re.compile(
    rb"\xef\xbb\xbf(?:\"?#.*\r\n)?Game,.*\r\n(?:Edition,.*\r\n)?(?:\w+,\r\n)+\r\nRow,.*\r\n(?:\d+\r\n)+"
)
EARLIER_TEXT_NAME = re.compile(r".*\.alt\.txt|captions\.txt|alt-texts\.txt|credit\.txt")
EARLIER_MARKDOWN = re.compile(rb"(?:-figures|diagrams)/[\w-]+\.svg\)|`boardpress build` makes this")


def sealed_files(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Those that have a seal already stay as they are."""
    unsealed = {name: data for name, data in files.items() if not seals.is_unchanged(data)}
    fit = [name for name, data in unsealed.items() if _takes_a_seal(name, data, len(files) == 1)]
    texts = tuple(data for name, data in unsealed.items() if name not in fit)
    return dict(files) | {name: seals.sealed(name, files[name], texts) for name in fit}


def _takes_a_seal(name: str, data: bytes, alone: bool) -> bool:
    """A table's seal is a visible column, so it gets one only if no other file can vouch for it."""
    suffix = PurePath(name).suffix.lower()
    if suffix != ".csv":
        return suffix in seals.PLACES
    return bool(_verdict_rows(data)) or (alone and not BLANK_FORM.fullmatch(data))


def is_own_printout(data: bytes) -> bool:
    """A report or a page, which is no record even if it lies among records."""
    if data.startswith(b"%PDF"):
        return _is_own_pdf(data)
    if data.startswith(b"<!doctype html>"):
        return seals.seal_of(data) is not None or _is_earlier_html(data)
    return bool(_verdict_rows(data))


def holds_no_work(name: str, old: bytes, new: bytes) -> bool:
    """Whether nothing would be lost if `new` replaced `old`, as far as `old` itself can tell."""
    if not old or old == new or seals.is_unchanged(old) or BLANK_FORM.fullmatch(old):
        return True
    return is_earlier_output(name, old) or _is_earlier_record(name, old, new)


def is_earlier_output(name: str, data: bytes) -> bool:
    is_own = EARLIER_OUTPUTS.get(PurePath(name).suffix.lower())
    return is_own is not None and seals.seal_of(data) is None and is_own(data)


def is_earlier_text(name: str, data: bytes) -> bool:
    """Such as captions. It is made to be edited, and does not show whether it has been."""
    if seals.seal_of(data):
        return False
    if name.lower().endswith(".md"):
        return EARLIER_MARKDOWN.search(data) is not None
    if name.endswith("-not-playing.txt"):
        from generator.club.notes import is_bare_note

        return is_bare_note(data)
    return EARLIER_TEXT_NAME.fullmatch(name) is not None


def _is_earlier_record(name: str, old: bytes, new: bytes) -> bool:
    """A corrected copy or a simulated game of 1.0.0."""
    if not (name.lower().endswith(".txt") and seals.are_sealed_records(new)):
        return False
    has_seal = re.search(rb"\([0-9a-f]{8}\)", old) is not None
    return new.startswith(old) or (b"# Corrected from " in old and not has_seal)


def _is_own_pdf(data: bytes) -> bool:
    """A program that marks up a PDF either writes a new header, or adds a second ending."""
    return (
        b"ReportLab" in data[:100]
        and b"/Creator (boardpress)" in data
        and data.count(b"%%EOF") == 1
    )


def _is_earlier_html(data: bytes) -> bool:
    return data.startswith(b"<!doctype html>") and b"<style>\n:root { --paper: #" in data


def _is_earlier_svg(data: bytes) -> bool:
    """In 1.1.0, every id begins with a checksum of the picture. 1.0.0 has none."""
    if not re.match(rb"<\?xml .*\n<svg .*\n     width=.* xmlns:inkscape=.*\n<defs>", data):
        return False
    if found := re.search(rb' id="p([0-9a-f]{8})-', data):
        before_ids = data.replace(b"p%b-" % found[1], b"\0")
        return sha256(before_ids).hexdigest().encode().startswith(found[1])
    return b'inkscape:label="board"' in data


def _is_earlier_png(data: bytes) -> bool:
    """Ours states its resolution, and filters no row. Cameras and editors filter theirs."""
    import png

    try:
        chunks = list(png.Reader(bytes=data).chunks())
        kinds = {kind for kind, _ in chunks} - {b"iTXt"}
        packed = b"".join(body for kind, body in chunks if kind == b"IDAT")
        rows = zlib.decompressobj().decompress(packed, limits.OUTPUT_BYTES)
    except (png.Error, zlib.error, EOFError):
        return False
    width, is_rgb = int.from_bytes(data[16:20]), data[24:26] == b"\x08\x02"
    filters = rows[:: 1 + 3 * width]
    return kinds == {b"IHDR", b"pHYs", b"IDAT", b"IEND"} and is_rgb and not any(filters)


def _part(archive: bytes, name: str) -> bytes:
    try:
        with ZipFile(io.BytesIO(archive)) as parts, parts.open(name) as part:
            return part.read(limits.SETTINGS_BYTES)
    except (BadZipFile, KeyError, zlib.error, RuntimeError):
        return b""


def _was_last_saved(archive: bytes, day: bytes) -> bool:
    """Our office files bear a fixed date, until a person saves them."""
    return bool(re.search(rb"<dcterms:modified[^>]*>" + day, _part(archive, "docProps/core.xml")))


def _is_earlier_docx(data: bytes) -> bool:
    return (
        _was_last_saved(data, b"2013-12-23")
        and b'"Standfirst"' in _part(data, "word/document.xml")
        and b"boardpress" not in _part(data, "docProps/core.xml")
    )


def _is_earlier_xlsx(data: bytes) -> bool:
    is_form = b'name="Game 1"' in _part(data, "xl/workbook.xml")
    return is_form and _was_last_saved(data, b"2000-01-01")


def _verdict_rows(data: bytes) -> list[list[str]]:
    """The rows of a CSV report, or none. Its headings may be in any language."""
    if not re.search(rb"finished|wrong-result|illegal|unreadable", data[:20_000]):
        return []
    try:
        rows = list(csv.reader(data.decode(errors="replace").splitlines()))[1:]
    except csv.Error:
        return []
    least = min(EARLIER_REPORT_WIDTHS)
    return (
        rows if all(len(row) >= least and row[VERDICT_COLUMN] in VERDICTS for row in rows) else []
    )


def _is_earlier_report(data: bytes) -> bool:
    widths = {len(row) for row in _verdict_rows(data)}
    return any(widths == {width} for width in EARLIER_REPORT_WIDTHS)


EARLIER_OUTPUTS: dict[str, Callable[[bytes], bool]] = {
    ".pdf": _is_own_pdf,
    ".html": _is_earlier_html,
    ".svg": _is_earlier_svg,
    ".png": _is_earlier_png,
    ".docx": _is_earlier_docx,
    ".xlsx": _is_earlier_xlsx,
    ".csv": _is_earlier_report,
}
