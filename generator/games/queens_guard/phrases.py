"""Finding Queen's Guard moves among the tokens of a typed line."""

import re
from collections.abc import Sequence

from generator.geometry import HexRings
from generator.notation import Phrase, Token

THRONE_WORD = re.compile(r"q?(t|centre|center|throne|middle)x?")
PASS_WORDS = {"pass", "passes", "passed"}
MARKS = {"q", "queen", "guard", "x", "from", "rescue", "rescued", "capture", "captures", "the"}
# How strongly each kind of tie says that two cells belong to one move.
PULL = {"tight": 4.0, "link": 3.0, "to": 3.0, "space": 1.2, "box": 1.0, "gap": 0.3}


def phrases(grid: HexRings, tokens: Sequence[Token]) -> list[Phrase]:
    found: list[Phrase] = []
    run: list[Token] = []
    tokens = _without_marks(grid, tokens)
    for place, token in enumerate(tokens):
        if _stands_for_cell(tokens, place):
            run.append(token)
            continue
        found += _pair_up(grid, run)
        run = []
        if token.kind in ("row", "number"):
            found.append(Phrase("row", token.text, token.start, token.end))
        elif token.text in PASS_WORDS:
            found.append(Phrase("move", "pass", token.start, token.end))
        else:
            found.append(Phrase("stray", token.text, token.start, token.end))
    return found + _pair_up(grid, run)


def _without_marks(grid: HexRings, tokens: Sequence[Token]) -> list[Token]:
    """Drop Q and x, which say nothing that the board does not, but keep what tied them on."""
    tokens = [
        t._replace(kind="cell", text="t") if THRONE_WORD.fullmatch(t.text) else t for t in tokens
    ]
    kept: list[Token] = []
    mark: Token | None = None
    for place, token in enumerate(tokens):
        # A Q needs a cell after it, and the other marks one on either side.
        around = (
            tokens[place + 1 : place + 3]
            if token.text == "q"
            else tokens[max(0, place - 1) : place + 3]
        )
        if token.text in MARKS and any(other.kind in ("cell", "garbled") for other in around):
            mark = token
            continue
        if mark and mark.text != "x":
            token = token._replace(tie=mark.tie, start=mark.start)
        after_a_move = len(kept) > 1 and kept[-1].tie == "tight"
        names_the_captive = mark and mark.text == "x" and token.tie == "tight" and after_a_move
        if not names_the_captive or grid.find(token.text) is None:
            kept.append(token)
        mark = None
    return kept


def _stands_for_cell(tokens: Sequence[Token], place: int) -> bool:
    token = tokens[place]
    if token.kind in ("cell", "blank", "garbled"):
        return True
    if token.kind == "row" or token.text in PASS_WORDS:
        return False
    # A word or number that is tied to a lone cell is a misread one: 813-A2, El-D1, 20-15.
    for other, beyond in ((place - 1, place - 1), (place + 1, place + 2)):
        tied = 0 <= other < len(tokens) and tokens[max(place, other)].tie == "tight"
        if tied and tokens[other].kind in (
            "cell",
            "garbled",
            *(["number"] * (token.kind == "number")),
        ):
            glued = tokens[min(place, other)].end == tokens[max(place, other)].start
            taken = 0 < beyond < len(tokens) and tokens[beyond].tie == "tight"
            if not taken and not glued:
                return True
    return False


def _pull(grid: HexRings, first: Token, second: Token, run: int) -> float:
    if first.kind == second.kind == "blank" and run == 2 and PULL[second.tie] < PULL["link"]:
        return -1
    origin, target = grid.find(first.text), grid.find(second.text)
    a_step = origin is not None and target in grid.neighbours[origin]
    return PULL[second.tie] + 0.1 * a_step


def _pair_up(grid: HexRings, run: Sequence[Token]) -> list[Phrase]:
    """Pair the cells in the way that their ties support best. One left over is half a move."""
    best = [0.0] * (len(run) + 2)
    paired = [False] * len(run)
    for place in reversed(range(len(run) - 1)):
        together = _pull(grid, run[place], run[place + 1], len(run)) + best[place + 2]
        paired[place] = together >= best[place + 1]
        best[place] = max(together, best[place + 1])
    found, place = [], 0
    while place < len(run):
        cells = run[place : place + 1 + paired[place]]
        text = "-".join(cell.text.upper() for cell in cells)
        found.append(Phrase("move", text, cells[0].start, cells[-1].end))
        place += len(cells)
    return found
