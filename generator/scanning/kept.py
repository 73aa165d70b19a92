"""What was read off a file of pictures, in a form to store in its place.

After formats.KEPT comes zlib-compressed JSON, with the pictures of the boxes in Base64.
"""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator, Mapping
from math import isfinite
from typing import Any

from generator.base import limits
from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.editions import Edition
from generator.model.game import Side
from generator.model.registry import GAMES
from generator.records.ink import Spellings
from generator.scanning.formats import KEPT, Scanned
from generator.scanning.sheet_page import ScannedMove, ScannedPage
from generator.score_sheet.codes import Names, PageId
from generator.score_sheet.layout import ENDINGS, WINNERS, Frame

FORMAT = 1
MOST_BYTES = 400_000 * limits.PAGES_IN_A_STACK
Stored = Mapping[str, Any]


def kept(scanned: Scanned) -> bytes:
    pages = [{"number": number, **_stored(page)} for number, page in scanned.pages]
    text = json.dumps({"format": FORMAT, "pages": pages}, separators=(",", ":"))
    return KEPT + zlib.compress(text.encode())


def _stored(page: ScannedPage | Message | None) -> Stored:
    if page is None:
        return {}
    if isinstance(page, Message):
        return {"trouble": page.key, "facts": page.facts}
    moves = [
        move._replace(darkness=round(move.darkness, 3))._asdict() | {"picture": _text(move.picture)}
        for move in page.moves
    ]
    return {
        **page.id._asdict(),
        "names": page.names,
        "moves": moves,
        "ticked": page.ticked,
        "name_pictures": {side.key: _text(png) for side, png in page.name_pictures.items()},
    }


def _text(png: bytes) -> str:
    return b64encode(png).decode()


def pages_kept_in(
    data: bytes, edition_for: Callable[[PageId], Edition]
) -> Iterator[tuple[int, ScannedPage | Message | None]]:
    """As `Scanned.pages`."""
    try:
        stored = json.loads(zlib.decompressobj().decompress(data[len(KEPT) :], MOST_BYTES))
        if stored["format"] > FORMAT:
            yield 0, Message("kept-newer")
            return
        pages = [(int(page["number"]), _page(page, edition_for)) for page in stored["pages"]]
    except (zlib.error, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        yield 0, Message("kept-damaged")
    else:
        yield from pages


def _page(stored: Stored, edition_for: Callable[[PageId], Edition]) -> ScannedPage | Message | None:
    if "trouble" in stored:
        trouble = Message(stored["trouble"], **stored["facts"])
        str(trouble)  # An unknown key or a missing fact fails here, and not in a report.
        return trouble
    if "moves" not in stored:
        return None
    page_id = PageId(
        Frame(*stored["frame"]), stored["game"], str(stored["edition"]), stored["page"]
    )
    ticked = {question: list(answers) for question, answers in stored["ticked"].items()}
    known_ticks = all(set(answers) <= {*WINNERS, *ENDINGS} for answers in ticked.values())
    if not (page_id.game in GAMES and page_id.page > 0 and known_ticks):
        raise ValueError(page_id)
    try:
        edition = edition_for(page_id)
    except BoardpressError as trouble:
        return trouble.message
    moves = [_move(move, len(edition.notation.boxes)) for move in stored["moves"]]
    pictures = {Side[key.upper()]: b64decode(png) for key, png in stored["name_pictures"].items()}
    return ScannedPage(page_id, edition, Names(*map(str, stored["names"])), moves, ticked, pictures)


def _move(stored: Stored, count: int) -> ScannedMove:
    boxes: list[Spellings] = list(stored["boxes"])
    if len(boxes) != count or not all(box and all(map(isfinite, box.values())) for box in boxes):
        raise ValueError(boxes)
    darkness, covered = float(stored["darkness"]), bool(stored["covered"])
    return ScannedMove(boxes, darkness, covered, b64decode(stored["picture"]))
