"""Puzzle worksheets, and their answers on separate pages."""

import math
from collections.abc import Callable, Sequence

from generator.analysis.analyst import Puzzle, analyst_for
from generator.analysis.puzzles import example, explanation, hint, question
from generator.art import motifs
from generator.art.diagram import Diagram
from generator.art.marks import badge
from generator.documents.play.samples import sample_moves
from generator.documents.typesetting.layout import Layout, blank_line
from generator.drawing.article import Figure
from generator.drawing.paper import Paper
from generator.drawing.shapes import POINT, Box, Page, Path, Shape, half_turned, oval
from generator.drawing.style import Style
from generator.drawing.type import Face, Run, stacked
from generator.editions import Edition
from generator.editions.scenes import Scene, replayed

LONE = 2
"""A side that stands on no more cells than this is always shown whole."""
GAP, ITEM_GAP = 2.4, 0.6
REMINDER_COLUMN = 55.0
"""The narrowest."""
REMINDER_SHARE = 0.25
"""The most of a page that the reminder may take from the puzzles."""


def _focused(edition: Edition, scene: Scene) -> Scene:
    """An answer shows only the part of the board in which something happens."""
    game, state = edition.game, scene.state
    trails = [
        trail for move in (*scene.moves, *scene.forbidden) for trail in game.trails(state, move)
    ]
    cells = {cell for trail in trails for cell in trail.cells} | {*scene.dots, *scene.marked}
    for board in replayed(edition, state, scene.moves):
        for piece in game.pieces(board):
            if piece.captured:
                cells.update(game.grid.neighbours[piece.cell])
    if scene.cells or not cells:
        return scene
    # The answer to a question about a lone ant makes no sense without the ant.
    own = [piece.cell for piece in game.pieces(state) if piece.side is state.turn]
    if len(set(own)) <= LONE:
        cells.update(own)
    return scene._replace(cells=game.grid.window(cells))


class _PuzzlePages:
    """Numbered cards, under a masthead."""

    def __init__(self, edition: Edition, style: Style, paper: Paper, title: str) -> None:
        self.edition, self.style, self.say = edition, style, style.words("puzzles")
        self.layout = Layout(edition, style, paper, self.say(title), wide=True)
        self.body = self.layout.body
        self.size = 15 if style.large_print else 10.5 * max(0.85, self.layout.scale)
        self.roomy = self.layout.scale > 0.85 and not style.large_print

    def grid(self, room: Box, count: int) -> list[Box]:
        across = 2 if count > 2 else 1
        rows = room.rows(math.ceil(count / across), GAP)
        return [card for row in rows for card in row.columns(across, GAP)][:count]

    def card(self, number: int, card: Box, words: str, face: Face) -> tuple[list[Shape], Box]:
        """A panel with its number and first words, and the room that is left in it."""
        style, inside, disc = self.style, card.inset(2.4, 2), 2 * self.size * POINT
        beside = inside.left(disc, 2)[1]
        head = style.type.paragraph(words, beside.width, self.size, face, leading=1.15)
        height = max(disc, head.height)
        shapes: list[Shape] = [
            style.panel(card, style.colours.wash, 3),
            badge(
                style,
                str(number),
                (inside.x + disc / 2, inside.y + disc / 2),
                disc * 0.5,
                style.colours.accent,
            ),
            head.at(beside.x, beside.y + (height - head.height) / 2),
        ]
        return shapes, inside.top(height, 0.5)[1]

    def pages(self, contents: Sequence[list[Shape]], on_each: Sequence[Shape] = ()) -> list[Page]:
        say, count = self.style.words("pages"), len(contents)
        return [
            self.layout.page(
                [*shapes, *on_each],
                number=say("page", page=page, pages=count) if count > 1 else "",
                bookmarks=[self.layout.heading] if page == 1 else [],
            )
            for page, shapes in enumerate(contents, start=1)
        ]


def _reminder(sheet: _PuzzlePages) -> Page:
    """The rules that the puzzles need, since the child takes nothing else home."""
    names, type_ = analyst_for(sheet.edition).reminded, sheet.style.type
    texts = [sheet.say(f"remember-{sheet.edition.game_key}", **sheet.edition.facts)]
    texts += [rule.short_text for rule in sheet.edition.rules if rule.name in names]
    lead = Run(sheet.say("remember") + " ", "bold", sheet.style.colours.accent)
    width = sheet.layout.body.width
    if sheet.style.large_print:
        runs = [lead, *map(Run, texts)]
        return stacked([type_.paragraph([run], width, sheet.size) for run in runs], 3)
    size, indent = sheet.size * 0.84, sheet.size * POINT * 0.75
    columns = Box(0, 0, width, 0).columns(max(1, int(width // REMINDER_COLUMN)), indent)
    items = [type_.paragraph([lead], columns[0].width, size, leading=1.12)]
    dot = Path(oval(indent / 4, size * POINT * 0.62, indent / 6), sheet.style.colours.accent)
    for text in texts:
        words = type_.paragraph(text, columns[0].width - indent, size, leading=1.12)
        items.append(Page(columns[0].width, words.height, [dot, words.at(indent, 0)]))
    lists = _balanced(items, len(columns))
    shapes: list[Shape] = [each.at(box.x, 0) for each, box in zip(lists, columns, strict=False)]
    return Page(width, max(each.height for each in lists), shapes)


def _balanced(items: Sequence[Page], count: int) -> list[Page]:
    """In order, in at most this many stacks, of which the tallest is as low as can be."""
    height = math.floor(sum(item.height for item in items) / count)
    while True:
        stacks: list[list[Page]] = [[]]
        for item in items:
            if stacks[-1] and stacked([*stacks[-1], item], ITEM_GAP).height > height:
                stacks.append([])
            stacks[-1].append(item)
        if len(stacks) <= count:
            return [stacked(stack, ITEM_GAP) for stack in stacks]
        height += 1


def _example(sheet: _PuzzlePages, puzzle: Puzzle) -> str:
    edition = sheet.edition
    written, names = edition.notation.format_move, edition.game.grid.names
    taken = {*puzzle.key, *map(written, puzzle.question.choices)}
    moves = [written(move) for row in sample_moves(edition, 4) for move in row]
    one, other = [name for name in names if name not in taken][-2:]
    move = next((move for move in moves if move not in taken), moves[0])
    return example(puzzle, sheet.say, move=move, one=one, other=other)


def _question(sheet: _PuzzlePages, number: int, puzzle: Puzzle, card: Box) -> list[Shape]:
    style, size = sheet.style, sheet.size
    shapes, room = sheet.card(number, card, question(sheet.edition, puzzle, sheet.say), "regular")
    small = style.legible(size * 0.8)
    words = sheet.say("hint", hint=hint(sheet.edition, puzzle, sheet.say))
    nudge = style.type.paragraph(words, room.width, small, ink=style.colours.quiet, leading=1.1)
    upside_down, room = room.foot(nudge.height, 0.8)
    how, room = room.foot(small * POINT * 1.25)
    line, picture = room.foot(size * POINT * 1.4)
    star = size * 0.18
    stars = [
        motifs.placed(
            motifs.star(style.colours.accent),
            line.right - star * (1 + 2.2 * n),
            line.bottom - star,
            star,
        )
        for n in range(puzzle.difficulty)
    ]
    return [
        *shapes,
        Diagram(sheet.edition, puzzle.question, style, to_read=True).within(picture),
        *blank_line(style, sheet.say("answer"), line.left(line.width - 8 * star)[0], size),
        style.type.label(
            _example(sheet, puzzle),
            how._replace(y=how.y + 0.6),
            small,
            "italic",
            style.colours.quiet,
            "left",
        ),
        *stars,
        half_turned([nudge.at(upside_down.x, upside_down.y)], upside_down),
    ]


def _answer(sheet: _PuzzlePages, number: int, puzzle: Puzzle, card: Box) -> list[Shape]:
    key = ", ".join(puzzle.key[:4]) + ("…" if len(puzzle.key) > 4 else "")
    choices = [*map(sheet.edition.notation.format_move, puzzle.question.choices)]
    key = f"{puzzle.question.labels[choices.index(key)]}: {key}" if key in choices else key
    shapes, room = sheet.card(number, card, key, "bold")
    text, type_ = explanation(sheet.edition, puzzle, sheet.say), sheet.style.type
    needed = type_.paragraph(text, room.width, sheet.size, leading=1.2).height
    words, picture = room.top(min(max(needed, 3.6 * sheet.size * POINT), room.height / 2), 1)
    diagram = Diagram(sheet.edition, _focused(sheet.edition, puzzle.answer), sheet.style)
    return [*shapes, diagram.within(picture), type_.fitted(text, words, sheet.size, leading=1.2)]


def _dealt(
    sheet: _PuzzlePages,
    puzzles: Sequence[Puzzle],
    cards: Sequence[Box],
    draw: Callable[[_PuzzlePages, int, Puzzle, Box], list[Shape]],
) -> list[list[Shape]]:
    """What is on each page."""
    contents: list[list[Shape]] = [[] for _ in range(0, len(puzzles), len(cards))]
    for place, puzzle in enumerate(puzzles):
        page, card = divmod(place, len(cards))
        contents[page] += draw(sheet, place + 1, puzzle, cards[card])
    return contents


def worksheet(
    edition: Edition, style: Style, paper: Paper, puzzles: Sequence[Puzzle]
) -> list[Page]:
    """Each page can go home alone, unless the reminder is so long that it needs its own."""
    sheet = _PuzzlePages(edition, style, paper, "puzzles")
    name, reminder = _name_line(sheet), _reminder(sheet)
    shown: Shape = reminder.at(sheet.layout.body.x, sheet.body.y - 2)
    each = max(2, min(4, len(puzzles))) if sheet.roomy else 1
    contents: list[list[Shape]]
    if reminder.height > sheet.body.height * REMINDER_SHARE:
        contents = [[shown], *_dealt(sheet, puzzles, sheet.grid(sheet.body, each), _question)]
    else:
        cards = sheet.grid(sheet.body.top(reminder.height)[1], each)
        contents = [[shown, *page] for page in _dealt(sheet, puzzles, cards, _question)]
    return sheet.pages(contents, name)


def _name_line(sheet: _PuzzlePages) -> list[Shape]:
    """In the masthead, beside the title."""
    style, band = sheet.style, sheet.layout.band
    box = band.inset(3, 2.2).foot(band.height * 0.46)[0].left(band.width * 0.46)[1]
    return [
        style.panel(box, style.colours.paper, 2),
        *blank_line(style, sheet.say("name"), box.inset(2.5, 1.8), sheet.size),
    ]


def answer_pages(
    edition: Edition, style: Style, paper: Paper, puzzles: Sequence[Puzzle]
) -> list[Page]:
    sheet = _PuzzlePages(edition, style, paper, "answers")
    count = math.ceil(len(puzzles) / (6 if sheet.roomy else 1 if style.large_print else 2))
    cards = sheet.grid(sheet.body, math.ceil(len(puzzles) / count))
    return sheet.pages(_dealt(sheet, puzzles, cards, _answer))


def puzzle_figures(edition: Edition, style: Style, puzzles: Sequence[Puzzle]) -> list[Figure]:
    say = style.words("puzzles")
    return [
        Diagram(edition, scene._replace(caption=words(edition, puzzle, say)), style).figure(name)
        for number, puzzle in enumerate(puzzles, start=1)
        for name, scene, words in (
            (f"{number:02}", puzzle.question, question),
            (f"{number:02}-answer", puzzle.answer, explanation),
        )
    ]
