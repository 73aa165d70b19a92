"""Play, Puzzles and Teach, in the hands of children who do not keep to the expected order."""

import json

import pytest
from playwright.sync_api import expect

from generator.web.puzzles import puzzle

pytestmark = pytest.mark.slow

GUARD = {"game": "queens-guard", "edition": "standard"}
HIVE = {"game": "hive-queen", "edition": "standard"}


def start(visitor, edition, place="play", **match):
    name = "boardpress-1/game/{game}/{edition}".format(**edition)
    visitor.restore({"boardpress-1/edition": edition, name: match})
    visitor.go(place)


def waits_for(visitor, phase):
    visitor.page.wait_for_selector(f"[data-phase={phase}]", state="attached")


def moves(visitor):
    return visitor.page.locator(".moves button")


def test_a_game_by_touch_keyboard_and_mouse(visitor, boardpress, tmp_path):
    page = visitor.page
    start(visitor, GUARD)
    visitor.tap("E25")
    expect(page.locator(".board .dot")).to_have_count(4)
    visitor.tap("C1")
    visitor.sees("E25 does not touch C1.", ".refused")
    expect(page.locator(".refused img")).to_be_visible()
    visitor.check_access()
    visitor.tap("D20")
    visitor.field("Black’s name").fill("Ada")
    visitor.sees("Ada moved from E25 to D20.", ".news")
    visitor.cell("E1").focus()
    for key in ("Enter", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    visitor.sees("E1-D1", ".moves")
    visitor.press("Hint")
    expect(page.locator(".hinted")).to_have_count(1)
    visitor.cell("E16").hover()
    page.mouse.down()
    visitor.cell("D13").hover()
    visitor.sees("Where does the piece on E16 go?")
    page.mouse.up()
    visitor.sees("E16-D13", ".moves")
    visitor.field("Play against").select_option("5")
    expect(moves(visitor)).to_have_count(4)
    position = page.get_attribute(".board", "data-position")
    visitor.press("Undo")
    expect(page.locator(".moves [aria-current=true]")).to_have_text("E1-D1")
    visitor.press("Save the record")
    visitor.sees("You have undone 2 moves.", "dialog")
    (tmp_path / "game.txt").write_bytes(visitor.download("The whole game")[1])
    (game,) = json.loads(boardpress("check", "game.txt", "--json").out)["games"]
    assert game["players"] == {"black": "Ada", "white": "Computer"}
    assert game["position"] == position


def test_the_board_is_no_die_and_the_focus_follows_the_roll(visitor):
    page = visitor.page
    start(visitor, HIVE)
    visitor.tap("h8", "d1")
    waits_for(visitor, "person")
    visitor.sees("Black to roll.")
    visitor.press("Roll the die")
    expect(visitor.cell("h8")).to_be_focused()
    prompt = page.inner_text(".turn p")
    page.keyboard.press("ArrowLeft")
    expect(visitor.cell("g8")).to_be_focused()
    assert page.inner_text(".turn p") == prompt
    page.locator(".cell[aria-label$='can be chosen']").first.press("Enter")
    expect(page.get_by_role("button", name="Roll the die")).to_be_focused()


def test_a_fight_is_told_by_name(visitor):
    position = "White d4 Qd4; Black d5 Qa1; Black to move"
    start(visitor, HIVE, start=position, names={"black": "Ada", "white": "Bram"})
    visitor.field("We roll real dice").check()
    visitor.press("A die showing 1")
    visitor.tap("d4")
    for face, prompt in [(5, "Ada rolls first"), (3, "Now Bram rolls")]:
        visitor.sees(prompt)
        visitor.page.locator(".faces").get_by_label(f"A die showing {face}").click()
    expect(visitor.page.locator(".thrown")).to_have_text(["Ada", "Bram"])
    visitor.check_access()
    visitor.tap("d6", "f4")
    visitor.sees("Bram to roll.")
    visitor.page.locator(".faces").get_by_label("A die showing 4").click()
    visitor.sees("Bram rolled a 4")
    visitor.sees("Ada won, and pushed Bram’s ant to d6. Bram’s Queen was pushed to f4.", ".news")


def test_the_computer_keeps_to_its_own_game_and_its_own_pieces(visitor):
    start(visitor, HIVE, moves=["4 g8"], at=1)
    start(visitor, GUARD, moves=["E25-D20", "E1-D1"], at=1, level=1)
    waits_for(visitor, "paused")
    visitor.tap("E5", "D4")
    visitor.press("Play on from here")
    visitor.sees("Black to move")
    expect(moves(visitor)).to_have_count(2)
    visitor.choose("Hive Queen")
    visitor.sees("White to roll.")
    expect(visitor.field("Play against")).to_have_value("0")


def test_a_second_tab_follows_the_game(visitor):
    start(visitor, GUARD)
    waits_for(visitor, "person")
    other = visitor.page.context.new_page()
    other.goto(visitor.page.url)
    for name in ("E25", "D20"):
        other.tap(f'[data-name="{name}"]')
    visitor.sees("White to move")
    assert "D20" in visitor.page.get_attribute(".board", "data-position")
    other.close()


@pytest.mark.parametrize("size", [(844, 340), (568, 320)], ids=str)
def test_the_board_and_roll_fit_a_phone_held_sideways(visitor, size):
    start(visitor, HIVE)
    visitor.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    for part in (".board", ".turn button"):
        expect(visitor.page.locator(part)).to_be_in_viewport(ratio=1)
    assert visitor.page.locator(".board").bounding_box()["height"] > 0.8 * size[1]
    visitor.check_layout()


def test_puzzles_can_be_tried_again_and_gone_back_to(visitor):
    start(visitor, HIVE, "play/puzzles")
    number = next(n for n in range(4) if "Tap" in puzzle(**HIVE, level=None, number=n)["question"])
    wanted = puzzle(**HIVE, level=None, number=number)
    for _ in range(number + 1):
        visitor.press("Next puzzle")
    visitor.sees(f"Puzzle {number + 2}")
    visitor.press("Previous")
    visitor.sees(wanted["question"])
    visitor.press("Check my answer")
    visitor.sees("Not quite")
    visitor.press("Hint")
    visitor.sees(wanted["hint"])
    visitor.tap(*wanted["key"].names)
    visitor.press("Check my answer")
    visitor.sees("Solved!")
    visitor.check_access()
    visitor.press("Start again")
    expect(visitor.page.locator(".cell[aria-pressed=false]")).to_have_count(64)


def test_the_slides_turn_wherever_the_focus_is_and_keep_their_place(visitor):
    page, count = visitor.page, visitor.page.locator(".slide-controls > span")
    start(visitor, GUARD, "play/rules")
    expect(count).to_contain_text("1 of")
    for control, key, number in [
        (visitor.field("Edition"), "ArrowRight", 2),
        (page.get_by_role("button", name="Full screen"), "Space", 3),
        (page.get_by_role("radio", name="Queen’s Guard"), "ArrowLeft", 2),
    ]:
        control.focus()
        page.keyboard.press(key)
        expect(count).to_contain_text(f"{number} of")
    expect(page.locator(".filling")).to_have_count(0)
    visitor.field("Jump to").select_option(index=8)
    expect(page.locator(".slide h2 span")).to_have_text("9")
    visitor.go("play/game")
    waits_for(visitor, "person")
    visitor.go("play/rules")
    expect(page.locator(".slide h2 span")).to_have_text("9")
    visitor.press("Full screen")
    size = "text => parseFloat(getComputedStyle(text).fontSize)"
    assert page.eval_on_selector(".slide-words > p:last-child", size) > 768 / 28
    visitor.press("Leave full screen")
    visitor.check_access()
    visitor.field("Slides").select_option("2")
    expect(page.locator(".slide .whole img")).to_be_visible()


def test_print_play_and_teach_start_on_one_edition(visitor):
    for place in ("print", "play", "play/rules"):
        visitor.go(place)
        expect(visitor.field("Edition")).to_have_value("quick")


def test_a_game_that_1_1_left_open_and_jammed_goes_on(visitor):
    kept = {"start": "black", "moves": ["E25-D20"], "at": 1, "given": [400]}
    visitor.restore({"boardpress-1/game/queens-guard/standard": kept})
    visitor.go("play")
    visitor.tap("E1", "D1")
    expect(moves(visitor)).to_have_text(["E25-D20", "E1-D1"])
