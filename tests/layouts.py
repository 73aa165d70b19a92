"""The example games, laid out in the many ways that people type them."""

import csv
import io
from random import Random
from typing import NamedTuple

from support import example_moves
from writers import as_docx, as_ods, as_xlsx

LANGUAGES = [
    "Black,White,Result,Edition,No,Notes,Date,{} wins,{} resigns",
    "Schwarz,Weiß,Ergebnis,Variante,Zug,Notizen,Datum,{} gewinnt,{} gibt auf",
    "Negras,Blancas,Resultado,Variante,Turno,Notas,Fecha,gana {},{} abandona",
    "Чорні,Білі,Результат,Варіант,Хід,Примітки,Дата,{} переміг,{} здався",
]
NAMES = [("Ann", "Ben"), ("Zoë Brown", "Wei Chen"), ("Оля", "Іван"), ("Player 1", "Player 2")]
TITLES = ["Year 6 maths club", "Lunchtime league, round 2", "12/03/2026", "Hill School"]
NOTES = ["", "", "", "good move", "hmm", "captures a guard", "0:45"]
ROW_NUMBERS = ["{}.", "{})", "{}", "Move {}:", "#{}", ""]
LINKS = ["-", " - ", "→", " to ", "–"]
HEADERS = ["{}: {}", "{} = {}", '[{} "{}"]', "**{}:** {}", "{} - {}"]


class Game(NamedTuple):
    moves: list[str]
    width: int
    edition: str
    winner: int
    illegal: str


GAMES = [
    Game(example_moves(), 2, "", 0, "E3-B2"),
    Game(example_moves("queens-guard-quick"), 2, "quick", 1, "D6-A1"),
    Game(example_moves("hive-queen"), 1, "", 1, "7 d4"),
]


class Sheet(NamedTuple):
    """Rows of boxes, and what a reader should make of them."""

    rows: list[list[str]]
    suffix: str
    game: Game
    moves: list[str]
    names: tuple[str, str]


def laid_out(chance: Random) -> Sheet:
    game, names = chance.choice(GAMES), chance.choice(NAMES)
    words = chance.choice(LANGUAGES).split(",")
    black, white, result, edition, number, notes, date, wins, resigns = words
    moves, claim = game.moves, wins.format(names[game.winner])
    if chance.random() < 0.85:
        moves, claim = moves[: chance.randrange(6, 12)], resigns.format(names[1 - game.winner])
    headers = [[black, names[0]], [white, names[1]], [date, "3 May"]]
    if game.edition:
        headers.append([edition, game.edition])
    below = [[result, claim]]
    if chance.random() < 0.5:
        headers, below = headers + below, []
    chance.shuffle(headers)
    link = chance.choice(LINKS)
    typed = [chance.choice([str, str.lower])(move).replace("-", link) for move in moves]
    rows = [typed[at : at + game.width] for at in range(0, len(typed), game.width)]
    suffix = chance.choice([".txt"] * 6 + [".csv"] * 9 + [".xlsx", ".ods", ".docx"])
    if suffix == ".txt":
        rows = _as_lines(chance, headers, rows, below)
    else:
        heads = [black, white] if game.width == 2 and not game.edition else ["Move"] * game.width
        rows = _as_table(chance, headers, [number, *heads, notes], rows, below)
    title = [[chance.choice(TITLES)]] if chance.random() < 0.4 else []
    return Sheet(title + rows, suffix, game, moves, names)


def _as_lines(chance, headers, rows, below):
    header, number = chance.choice(HEADERS), chance.choice(ROW_NUMBERS)
    lines = [chance.choice([" ", "  ", ", "]).join(row) for row in rows]
    lines = [f"{number.format(n)} {line}".strip() for n, line in enumerate(lines, start=1)]
    gap = [""] * chance.randrange(2)
    above, under = ([header.format(*each) for each in pairs] for pairs in (headers, below))
    return [[line] for line in (*above, *gap, *lines, *gap, *under)]


def _as_table(chance, headers, heads, rows, below):
    width = len(heads) - 2
    table = [
        [str(n), *row, *[""] * (width - len(row)), chance.choice(NOTES)]
        for n, row in enumerate(rows, start=1)
    ]
    table = [heads, *table]
    if chance.random() < 0.5:
        table = [row[:-1] for row in table]
    place = chance.choice(["above", "one row", "across", "left", "right"])
    if place in ("left", "right") and len(headers + below) <= len(table):
        panel = headers + below + [["", ""]] * len(table)
        pairs = zip(panel, table, strict=False)
        return [[*a, "", *b] if place == "left" else [*b, "", *a] for a, b in pairs]
    if place == "one row":
        headers = [[box for pair in headers for box in pair]]
    elif place == "across":
        headers = [list(boxes) for boxes in zip(*headers, strict=True)]
    return [*headers, [], *table, *below]


def saved_as(rows: list[list[str]], suffix: str) -> bytes:
    if suffix == ".txt":
        return "\n".join("  ".join(row) for row in rows).encode()
    if suffix == ".csv":
        buffer = io.StringIO()
        csv.writer(buffer).writerows(rows)
        return buffer.getvalue().encode()
    return {".xlsx": as_xlsx, ".ods": as_ods, ".docx": as_docx}[suffix](rows)
