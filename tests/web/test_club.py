"""A teacher's term on the Club screen."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support import ROOT, page_texts
from web.visitor import Visitor, serving

pytestmark = pytest.mark.slow

SAMPLE = ROOT / "docs" / "club"
CLASS_NAME = "Name of this class, as it is printed"
TABLES = """rows => rows.map(
  row => [...row.querySelectorAll("b, .black, .white")].map(part => part.textContent)
)"""


class Teacher(Visitor):
    def settles(self):
        self.page.wait_for_selector(".term[data-state=idle] .pairings")

    def does(self, *buttons):
        for name in buttons:
            self.press(name)
            self.settles()

    def tables(self):
        self.settles()
        return self.page.eval_on_selector_all(".pairings li", TABLES)

    def winners(self):
        self.settles()
        return self.page.locator(".pairings [aria-pressed=true]").all_text_contents()

    def chooses(self, button, *paths):
        with self.page.expect_file_chooser() as choosing:
            self.press(button)
        choosing.value.set_files(paths)

    def saves(self, button, name):
        Path(name).write_bytes(self.download(button)[1])


@pytest.fixture
def teacher(built, browser):
    teacher = Teacher(browser)
    with serving(built / "site") as port:
        teacher.page.goto(f"http://127.0.0.1:{port}/#club")
        yield teacher
    assert teacher.trouble == []
    teacher.page.context.close()


def test_a_term_with_absences_sheets_and_a_backup(teacher, boardpress):
    page = teacher.page
    Path("6B.csv").write_text(
        (SAMPLE / "class.csv").read_text("utf-8") + "Lads,4\nLi,王芳,6B", "utf-8"
    )
    teacher.chooses("Choose a class list", "6B.csv")
    teacher.sees("Seems to be no child: Lads, 4", "dialog")
    teacher.check_access()
    teacher.field("Surname").select_option("")
    expect(teacher.field("Name in line 4")).to_have_value("Tola")
    teacher.field("Surname").select_option("A")
    expect(teacher.field("Name in line 4")).to_have_value("Tola Adeyemi")
    teacher.field("Use line 12").uncheck()
    teacher.field("Name in line 14").fill("王芳")
    teacher.field(CLASS_NAME).fill("6B")
    teacher.does("Use 9 names")
    teacher.saves("Pairings and results slip", "slip.pdf")
    (slip,) = page_texts("slip.pdf")
    assert "6B" in slip
    expect(page.locator(".term .note.warning")).to_contain_text("王芳")

    # A late absence changes one table, and no winner.
    printed = teacher.tables()
    teacher.does("Zoë Brown wins", "Sam Lee wins")
    page.get_by_text("Who is away?").click()
    teacher.does("Wei Chen", "Play 王芳")
    assert teacher.tables() == [printed[0], ["2", "王芳", "Łucja Kowalska"], *printed[2:]]
    assert teacher.winners() == ["Zoë Brown", "Sam Lee"]
    teacher.does("Undo seating Łucja Kowalska with 王芳", "Wei Chen")
    assert teacher.tables() == printed

    teacher.press("Finish round 1")
    teacher.sees("2 games have no result", "dialog")
    teacher.does("Finish anyway")
    teacher.sees("A round has been finished since the last backup")
    second = teacher.tables()
    teacher.go("club/1")
    teacher.sees("There is no result for tables 2 and 4")
    teacher.drop(SAMPLE / "round-1" / "results.txt")
    teacher.sees("Ravi Patel11", ".standings")
    teacher.check_access()
    page.locator(".pairings a").last.click()
    teacher.sees("Ravi Patel", ".check")
    teacher.does("Back to round 1")
    teacher.go("club")
    teacher.sees("An earlier round has changed")
    assert teacher.tables() == second

    # The command line goes on with the backup, and the page with what that saves.
    teacher.saves("Save a backup", "a.boardpress")
    teacher.sees("Last backup:")
    ran = boardpress("club", "a.boardpress", "--result=1=white", "--json", "--save", "b.boardpress")
    assert [[str(n) for n in t.values()] for t in json.loads(ran.out)["pairings"]] == second
    Path("bad.boardpress").write_bytes(Path("b.boardpress").read_bytes()[:-30])
    teacher.press("Backup")
    teacher.chooses("Restore a backup", "bad.boardpress")
    teacher.sees("is damaged", "dialog dialog")
    teacher.go("club")
    teacher.press("Settings")
    teacher.check_access()
    teacher.press("Start a new term")
    teacher.does("Start the term")
    expect(teacher.field("Class").locator("option")).to_have_text(["6B", "6B (2)"])
    teacher.field("Class").select_option(label="6B")
    teacher.press("Settings")
    teacher.press("Remove this class")
    teacher.does("Remove")
    teacher.drop(Path("b.boardpress").resolve())
    with page.expect_navigation():
        teacher.press("Replace everything")
    assert (teacher.tables(), teacher.winners()) == (second, [second[0][2]])
    teacher.press("Download the certificates")
    teacher.sees("3 games have no result", "dialog")
    teacher.saves("Download anyway", "final.pdf")
    assert "3 games have no result" in page_texts("final.pdf")[0]
    teacher.go("club/1/sheets")
    teacher.sees("Zoë Brown", ".check")

    teacher.go("club/new")
    teacher.press("Type the names")
    page.locator("dialog textarea").fill("Ann Lee\nBo Chen")
    teacher.press("Continue")
    teacher.does("Use 2 names")
    assert teacher.tables() == [["1", "Ann Lee", "Bo Chen"]]
