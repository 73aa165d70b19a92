"""The unit of mathematics: its lessons, read from their templates and gathered for a class."""

import re
from collections.abc import Sequence

from generator.base.errors import BoardpressError
from generator.base.files import Folder
from generator.base.messages import Message, built_in, cached_by_language
from generator.documents.lessons.blocks import Script
from generator.documents.lessons.classroom import Classroom, Handout
from generator.documents.lessons.equipment import Equipment, GameLook, sheet_paper
from generator.documents.lessons.ladder import read_ladder
from generator.documents.lessons.paging import Lesson
from generator.documents.lessons.questions import LessonBoard
from generator.documents.lessons.script import read_script
from generator.documents.lessons.sheets import ExitSlips, Investigation, answer_pages
from generator.documents.lessons.slides import LessonSlide, lesson_slides
from generator.documents.lessons.teacher import overview_pages, teacher_pages
from generator.documents.typesetting.layout import Layout
from generator.drawing.paper import Paper
from generator.drawing.shapes import Page
from generator.editions import load_edition

LESSON_FILE = re.compile(r"unit/lesson-([1-9][0-9]?)\.md\.j2")


def lesson_numbers(templates: Folder) -> list[int]:
    """The built-in lessons', and those of any that a user has added."""
    usual = (f"unit/{path.name}" for path in (built_in("templates") / "unit").iterdir())
    found = (LESSON_FILE.fullmatch(name) for name in (*usual, *templates))
    return sorted({int(each[1]) for each in found if each})


class Unit:
    def __init__(self, guard: GameLook, hive: GameLook, seed: int) -> None:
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
        data |= {name: LessonBoard(edition) for name, edition in boards.items()}
        return read_script(f"unit/{name}.md.j2", data | {"seed": self._seed}, self._templates)

    def _read_lesson(self, number: int) -> Lesson:
        if number not in self.numbers:
            numbers = [str(each) for each in self.numbers]
            raise BoardpressError(Message("no-such-lesson", number=number, numbers=numbers))
        script = self._script(f"lesson-{number}")
        look = self._hive if script.game == self._hive()[0].game_key else self._guard
        return Lesson(number, script, *look())

    def slides(self, number: int) -> list[LessonSlide]:
        lesson = self.lesson(number)
        climbs = "ladder" in lesson.script.needs
        return lesson_slides(lesson, read_ladder(*self._guard()).activities("") if climbs else [])

    def _equipment(self, needs: Sequence[str], paper: Paper, room: Classroom) -> list[Handout]:
        guard, handouts = Equipment(self._guard, paper, room), []
        if "scoresheet" in needs:
            handouts += [each for each in guard.score_sheets() if each.name != "spare-sheet"]
        if "boards" in needs:
            for game in (guard, Equipment(self._hive, paper, room, small_board=True)):
                for each in (*game.boards(), game.pieces(), *game.rules()):
                    handouts.append(each._replace(title=f"{game.edition.title}: {each.title}"))
        return handouts

    def handouts(self, number: int, paper: Paper, room: Classroom, first: int = 1) -> list[Handout]:
        """`first` is the number that the teacher's page has in the file."""
        lesson, sheet = self.lesson(number), sheet_paper(paper)
        script, say = lesson.script, lesson.say
        handouts = [Handout("answers", say("answers"), answer_pages(lesson, sheet))]
        if "ladder" in script.needs:
            handouts += Equipment(self._guard, paper, room).ladder()
        handouts += room.by_name(
            "sheet", say("sheet"), lambda: Investigation(self.lesson(number), sheet)
        )
        if script.activities("exit"):
            handouts += room.by_name(
                "exit", say("exits"), lambda: ExitSlips(self.lesson(number), sheet)
            )
        handouts += self._equipment(script.needs, paper, room)
        board_paper = paper if "boards" in script.needs else sheet

        def front(parts: list[dict[str, object]]) -> list[Page]:
            facts = room.facts() | {"paper": sheet.name, "board_paper": board_paper.name}
            return teacher_pages(lesson, sheet, self._script("printing", parts=parts, **facts))

        pages = room.front_pages(front, [], handouts, first)
        return [Handout("teacher", f"{lesson.label}: {script.title}", pages), *handouts]

    def whole(self, paper: Paper, room: Classroom) -> list[Handout]:
        """The overview, then every lesson."""
        (edition, style), script = self._guard(), self._script("overview")
        kicker = edition._replace(title=script.question, label="")
        layout = Layout(kicker, style, sheet_paper(paper), script.title)
        overview = overview_pages(layout, script, [self.lesson(n) for n in self.numbers])
        handouts = [Handout("overview", style.words("unit")("overview"), overview)]
        for number in self.numbers:
            handouts += self.handouts(number, paper, room, 1 + room.length(handouts))
        return handouts
