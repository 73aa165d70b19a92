"""The unit and the pack as a class gets them."""

import re
from functools import cache

import pikepdf
import pytest
import zxingcpp
from proof import Proof
from support import ROOT, images, page_sizes, page_texts

from generator.base.messages import speaking
from generator.documents.lessons.classroom import Classroom
from generator.documents.lessons.ladder import read_ladder
from generator.drawing.paper import A4, LETTER
from generator.jobs.options import Options
from generator.jobs.pack import look_of, pack
from generator.jobs.unit import lessons, slides, unit_of
from generator.text.languages.loading import load_language

LANGUAGES = ("en", "de", "es", "uk")
OWN_PAGES = ("overview", "teacher", "answers", "ladder", "sheet", "exit")
CLASS = "Name,Language\nAda,\nOlena,uk\nBram,English\nCleo,\nDev,Polish\n"


def parts_of(path):
    """Each bookmark's pages, as text."""
    with pikepdf.open(path) as pdf, pdf.open_outline() as outline:
        starts = {item.title: pikepdf.Page(item.destination[0]).index for item in outline.root}
    texts = page_texts(path)
    ends = [*list(starts.values())[1:], len(texts)]
    return {
        title: texts[start:end] for (title, start), end in zip(starts.items(), ends, strict=True)
    }


@cache
def whole(language="en", paper=A4, **look):
    with speaking(load_language(language)):
        return unit_of(Options(**look)).whole(paper, Classroom(28, masters=True))


def faults(parts, smallest):
    pages = ((part.title, page) for part in parts if part.name in OWN_PAGES for page in part.pages)
    return [(title, fault) for title, page in pages for fault in Proof(page).faults(smallest)]


def test_each_page_of_the_unit_is_one_page_and_boards_come_once():
    names = [part.name for part in whole()]
    assert [names.count(name) for name in OWN_PAGES] == [1, 6, 6, 1, 6, 6]
    assert {len(part.pages) for part in whole() if part.name in OWN_PAGES} == {1}
    second_lesson = [place for place, name in enumerate(names) if name == "teacher"][1]
    assert {"board", "pieces"} <= {*names[:second_lesson]} - {*names[second_lesson:]}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "paper", "theme"),
    [
        ("en", A4, "colour"),
        ("de", LETTER, "mono"),
        ("es", LETTER, "outline"),
        ("uk", LETTER, "mono"),
    ],
)
def test_the_unit_is_proofread_and_fits_in_every_language(language, paper, theme):
    parts = whole(language, paper, theme=theme)
    assert {len(part.pages) for part in parts if part.name in OWN_PAGES} == {1}
    assert faults(parts, 7) == []


@pytest.mark.slow
def test_large_print_has_only_its_footers_under_14_points():
    found = faults(whole("de", large_print=True, theme="mono"), 14)
    assert [fault for fault in found if not fault[1].endswith("is only 7.0 pt")] == []


def test_a_lesson_is_ready_to_hand_out_and_keeps_its_answers_apart(boardpress, tmp_path):
    boardpress(
        "unit", "--lesson", 3, "--students", 9, "--title", "6B", "--paper", "A3", "-o", "3.pdf"
    )
    parts = parts_of(tmp_path / "3.pdf")
    assert [*parts] == ["Lesson 3: Routes", "Worked answers", "Investigation", "Exit slips"]
    assert len(parts["Investigation"]) == 9
    assert 9 <= " ".join(parts["Exit slips"]).count("I know because") < 14
    assert "p. 3–11 Investigation" in parts["Lesson 3: Routes"][0]
    assert "3432" in parts["Worked answers"][0] and "3432" not in parts["Investigation"][0]
    assert all("6B" in text for texts in parts.values() for text in texts)
    assert set(page_sizes(tmp_path / "3.pdf")) == {(210, 297)}


def test_a_child_gets_their_pages_in_their_language(boardpress, tmp_path):
    (tmp_path / "class.csv").write_text(CLASS)
    ran = boardpress("unit", "--lesson", 2, "--names", "class.csv", "-o", "2.pdf")
    assert "no pages in 'Polish', so Dev gets" in " ".join(ran.err.split())
    parts = parts_of(tmp_path / "2.pdf")
    (own,) = parts["Investigation (українська)"]
    assert "Olena" in own and not re.search("throne|because|Name", own)
    names = [re.search("Ada|Bram|Cleo|Dev", text)[0] for text in parts["Investigation"]]
    assert names == ["Ada", "Bram", "Cleo", "Dev"]
    assert "українська: Olena" in parts["Lesson 2: Rings"][0]

    boardpress("pack", "--edition", "quick", "--names", "class.csv", "-o", "pack.pdf")
    parts = parts_of(tmp_path / "pack.pdf")
    assert [len(parts[f"Ladder cards{end}"]) for end in ("", " (українська)")] == [2, 1]
    assert [len(parts[f"Puzzles{end}"]) for end in ("", " (українська)")] == [4, 1]
    assert ["Score sheet" in text for text in parts["Score sheet"]] == [True, False, *[True] * 3]


@pytest.mark.parametrize("game", ["queens-guard", "hive-queen"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_rung_has_under_30_words(game, language):
    with speaking(load_language(language)):
        rungs = read_ladder(*look_of(Options(game=game))()).activities("")
    texts = [" ".join([rung.title, *(each.text for each in rung.passages)]) for rung in rungs]
    assert len(texts) == 4
    assert [text for text in texts if len(text.split()) >= 30] == []


@pytest.mark.slow
def test_a_second_week_has_its_own_plan_and_leaves_the_boards_to_the_end(boardpress, tmp_path):
    boardpress("pack", "hive-queen", "--masters", "-o", "1.pdf")
    boardpress("pack", "hive-queen", "--masters", "--seed", 2, "-o", "2.pdf")
    first, second = (parts_of(tmp_path / f"{week}.pdf") for week in (1, 2))
    assert [*first][:2] == ["Ladder cards", "For the teacher"]
    assert [*second][-3:] == ["Board", "Pieces", "How to play"] and "Ladder cards" not in second
    (one,), (two,) = first["For the teacher"], second["For the teacher"]
    assert "cut out" in one and "cut out" not in two
    assert not {*re.findall(r"Why [^?]*\?", one)} & {*re.findall(r"Why [^?]*\?", two)}
    assert "Why" in one and "Why" in two


def test_a_hosted_pages_pack_carries_its_address(tmp_path):
    address = "https://school.example/games/"
    (data,) = pack(Options(edition="quick"), masters=True, address=address).files.values()
    (tmp_path / "pack.pdf").write_bytes(data)
    cards, front = page_texts(tmp_path / "pack.pdf")[:2]
    assert "school.example" in front and "terminal" not in front and "Climb the ladder" in cards
    with pikepdf.open(tmp_path / "pack.pdf") as pdf:
        del pdf.pages[2:]
        del pdf.pages[0]
        pdf.save(tmp_path / "front.pdf")
    assert [code.text for code in zxingcpp.read_barcodes(*images(tmp_path / "front.pdf", 120))] == [
        address
    ]


def test_slides_ask_before_they_answer():
    assert lessons(Options())[1] == "Rings"
    *_, asked, answered = (each for each in slides(Options(), 2) if each.title.startswith("2."))
    assert (asked.answered, answered.answered) == (False, True)
    assert "331" in answered.page.alt and "331" not in asked.page.alt
    assert [fault for each in (asked, answered) for fault in Proof(each.page).faults(10)] == []


@pytest.fixture
def seventh(tmp_path):
    (tmp_path / "own/unit").mkdir(parents=True)
    manual = (ROOT / "docs/lessons.md").read_text("utf-8")
    path = tmp_path / "own/unit/lesson-7.md.j2"
    path.write_text(re.search(r"```jinja\n(.*?)```", manual, re.S)[1], "utf-8")
    return path


def test_the_manuals_seventh_lesson_prints(boardpress, tmp_path, seventh):
    ran = boardpress("unit", "--lesson", 7, "--masters", "--templates", "own", "-o", "7.pdf")
    teacher, answers, sheet = page_texts(tmp_path / "7.pdf")
    assert ran.err == "" and "Compare cells" in teacher
    assert "She has 3 moves" in answers and "sideways" not in sheet


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('part("sheet")', 'part("shete")', "no part called 'shete'"),
        ('"T+2"', '"Z9+2"', "Z9"),
        ("because(2)", "becuase(2)", "becuase"),
        ("because(2)", 'because("two")', "because"),
        ("because(2)", "because(10000000)", "because"),
        ("), 60)", "), 0)", "beside"),
        ('{{ part("objective") }}', '{{ needs("dice") }}', "no handout called 'dice'"),
    ],
)
def test_a_slip_in_a_lesson_names_its_file(boardpress, seventh, right, wrong, message):
    seventh.write_text(seventh.read_text("utf-8").replace(right, wrong), "utf-8")
    error = boardpress("unit", "--lesson", 7, "--templates", "own", status=2).err
    assert "lesson-7.md.j2" in error and message in " ".join(error.split())


def test_what_the_unit_lacks_is_refused(boardpress):
    assert "1, 2, 3, 4, 5 and 6" in boardpress("unit", "--lesson", 7, status=2).err
    assert "both games" in boardpress("unit", "--edition", "hill", status=2).err
