"""The unit of mathematics: its lessons, read from their templates and gathered for a class."""

import re
from collections.abc import Sequence

from generator.base.errors import BoardpressError, unknown
from generator.base.files import Folder
from generator.base.messages import Message, built_in, cached_by_language
from generator.documents.lessons.blocks import Colours, Needs
from generator.documents.lessons.classroom import Classroom, Part
from generator.documents.lessons.equipment import Equipment, Look, sheet_paper
from generator.documents.lessons.ladder import read_ladder
from generator.documents.lessons.paging import Lesson
from generator.documents.lessons.questions import Board
from generator.documents.lessons.script import Script, read_script
from generator.documents.lessons.setting import inserts
from generator.documents.lessons.sheets import ExitSlips, Sheet, answer_pages
from generator.documents.lessons.slides import Slide, lesson_slides
from generator.documents.lessons.teacher import overview_pages, teacher_pages
from generator.documents.typesetting.layout import Layout
from generator.documents.typesetting.templating import template_source
from generator.drawing.paper import Paper
from generator.drawing.shapes import Page
from generator.editions import load_edition

LESSON_FILE = re.compile(r"unit/lesson-([1-9][0-9]?)\.md\.j2")
NEEDS = ("ladder", "boards", "scoresheet")


def lesson_numbers(templates: Folder) -> list[int]:
    """The built-in lessons', and those of any that a user has added."""
    usual = (f"unit/{path.name}" for path in (built_in("templates") / "unit").iterdir())
    found = (LESSON_FILE.fullmatch(name) for name in (*usual, *templates))
    return sorted({int(each[1]) for each in found if each})


class Unit:
    def __init__(self, guard: Look, hive: Look, seed: int) -> None:
        """The class plays the first game. The second is played in part, on a small board."""
        self._guard, self._hive, self._seed = guard, hive, seed
        self._templates = guard()[1].templates
        self.numbers = lesson_numbers(self._templates)
        self.lesson = cached_by_language(self._read_lesson)

    def _script(self, name: str, **data: object) -> Script:
        played = self._guard()[0]
        boards = {
            "guard": played,
            "quick": load_edition(played.game_key, played.registration.lesson_edition),
            "full": load_edition(played.game_key),
            "hive": self._hive()[0],
        }
        data |= {name: Board(edition) for name, edition in boards.items()} | {"seed": self._seed}
        return read_script(f"unit/{name}.md.j2", data, self._templates)

    def _read_lesson(self, number: int) -> Lesson:
        if number not in self.numbers:
            numbers = [str(each) for each in self.numbers]
            raise BoardpressError(Message("no-such-lesson", number=number, numbers=numbers))
        script = self._script(f"lesson-{number}")
        looks = {look()[0].game_key: look for look in (self._guard, self._hive)}
        chosen = [each.game for each in inserts(script.lines(""), Colours)]
        needs = [each.what for each in inserts(script.lines(""), Needs)]
        for what, names, allowed in (("game", chosen, looks), ("handout", needs, NEEDS)):
            for name in (name for name in names if name not in allowed):
                source = template_source(f"unit/lesson-{number}.md.j2", self._templates)
                problem = unknown(what, name, allowed)
                raise BoardpressError(Message("in-file", file=source, problem=problem))
        look = looks[chosen[0]] if chosen else self._guard
        return Lesson(number, script, *look(), needs)

    def slides(self, number: int) -> list[Slide]:
        lesson = self.lesson(number)
        rungs = read_ladder(*self._guard()).tasks("") if "ladder" in lesson.needs else []
        return lesson_slides(lesson, rungs)

    def _equipment(
        self, needs: Sequence[str], paper: Paper, room: Classroom
    ) -> tuple[list[Part], dict[str, object]]:
        guard = Equipment(self._guard, paper, room)
        parts: list[Part] = []
        facts: dict[str, object] = {"board_paper": guard.sheet.name, "board_sheets": 0}
        if "scoresheet" in needs:
            parts += [part for part in guard.score_sheets() if part.name != "spare-sheet"]
        if "boards" in needs:
            hive = Equipment(self._hive, paper, room, small_board=True)
            (own, facts), (second, _) = guard.board_and_pieces(), hive.board_and_pieces()
            for game, made in ((guard, [*own, *guard.rules()]), (hive, second)):
                parts += [p._replace(title=f"{game.edition.title}: {p.title}") for p in made]
        return parts, facts

    def parts(self, number: int, paper: Paper, room: Classroom, first: int = 1) -> list[Part]:
        """`first` is the number that the teacher's page has in the file."""
        lesson, sheet = self.lesson(number), sheet_paper(paper)
        say = lesson.style.words("unit")
        sheets = cached_by_language(lambda: Sheet(self.lesson(number), sheet))
        slips = cached_by_language(lambda: ExitSlips(self.lesson(number), sheet))
        parts = Equipment(self._guard, paper, room).ladder() if "ladder" in lesson.needs else []
        parts += room.by_name("sheet", say("sheet"), lambda names: sheets().pages(names))
        if lesson.script.lines("exit"):
            parts += room.by_name(
                "exit", say("exits"), lambda names: slips().pages(names), lambda: slips().per_page
            )
        equipment, facts = self._equipment(lesson.needs, paper, room)
        parts = [Part("answers", say("answers"), answer_pages(lesson, sheet)), *parts, *equipment]

        def front(length: int) -> list[Page]:
            """Its list of contents has to know its own length."""
            printing = self._script(
                "printing",
                parts=room.contents(parts, first + length),
                students=room.students,
                masters=room.masters,
                languages=room.other_languages(),
                paper=sheet.name,
                **facts,
            )
            return teacher_pages(lesson, sheet, printing.lines(""))

        pages = front(1)
        if len(pages) > 1:
            pages = front(len(pages))
        return [Part("teacher", f"{lesson.label}: {lesson.script.title}", pages), *parts]

    def whole(self, paper: Paper, room: Classroom) -> list[Part]:
        """The overview, then every lesson."""
        (edition, style), script = self._guard(), self._script("overview")
        kicker = edition._replace(title=script.question, label="")
        layout = Layout(kicker, style, sheet_paper(paper), script.title)
        overview = overview_pages(layout, script, [self.lesson(n) for n in self.numbers])
        parts = [Part("overview", style.words("unit")("overview"), overview)]
        for number in self.numbers:
            first = 1 + sum(len(part.printed(room.masters)) for part in parts)
            parts += self.parts(number, paper, room, first)
        return parts
