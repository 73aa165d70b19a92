"""What a sheet's printed names and ticked boxes say, as a record's headers."""

from collections.abc import Sequence

from generator.model.game import OTHER, Side
from generator.model.notation import SIDE_NAMES
from generator.records.record import Header, Place, Record, warning
from generator.scanning.sheet_page import ScannedPage

TOP = Place(0)
"""Findings are sorted by row, and these headers stand above the first."""


def add_header(record: Record, key: str, value: str) -> None:
    if value:
        record.headers[key.lower()] = Header(key, value, TOP)


def add_headers(record: Record, pages: Sequence[ScannedPage], last_row: int) -> None:
    for field, name in pages[0].names.by_field.items():
        add_header(record, field.capitalize(), name)
    if len(first := pages[0].ticked.get("first", [])) == 1:
        add_header(record, "First", first[0].capitalize())
    foot = Place(last_row + 1)
    for page in pages:
        winners, endings = page.ticked.get("winner"), page.ticked.get("ending")
        if winners is None or endings is None:
            record.findings.append(warning("doubtful-result", foot, "ticks-hidden"))
        elif len(winners) == 1 and len(endings) <= 1:
            record.results.append(Header("Result", _result(winners[0], "".join(endings)), foot))
        elif winners or endings:
            record.findings.append(warning("doubtful-result", foot, "ticks-unclear"))


def _result(winner: str, ending: str) -> str:
    """As it would be typed."""
    on_time = " on time" if ending == "time" else ""
    if winner == "unfinished":
        return winner
    if winner == "draw":
        return winner + on_time
    side = Side[winner.upper()]
    if ending == "resignation":
        return f"{SIDE_NAMES[OTHER[side]]} resigns"
    return f"{SIDE_NAMES[side]} wins{on_time}"
