"""A teacher's decisions about a pile of sheets."""

import numpy as np
import pytest
from simulated.sheets import BlankSheet
from simulated.writers import DrawnHand
from support import example_moves, rows, rules_of

from generator.base.errors import BoardpressError
from generator.base.files import File
from generator.documents.reports.feedback import feedback
from generator.documents.reports.summary import table_row, tally_of
from generator.editions import load_edition
from generator.jobs.options import Options
from generator.jobs.pile import GivenFile, Pile
from generator.jobs.settling import Settling, one_move
from generator.records.repair.writing import corrected_record
from generator.text.wording import words

GAME = example_moves()[:30]
SAY = words("report")
NOT_MEANT = {"kind": "not-meant"}


class Desk:
    """Files by id, with the decisions that were made about the first."""

    def __init__(self, *contents, name="game.txt", options=None):
        self.contents, self.name, self.decisions = list(contents), name, []
        self.options, self._read = options or Options(), None

    @property
    def pile(self):
        if self._read is None or self._read[0] != self.contents:
            datas = [each.encode() if isinstance(each, str) else each for each in self.contents]
            given = [GivenFile(str(n), File(self.name, data)) for n, data in enumerate(datas)]
            self._read = list(self.contents), Pile(self.options, given)
        self._read[1].decide({"0": list(self.decisions)})
        return self._read[1]

    @property
    def verdict(self):
        return self.pile.verdict(self.pile.games[0])

    @property
    def settling(self):
        return Settling(self.pile.games[0].decided, self.verdict)

    @property
    def summary(self):
        return " ".join(tally_of(map(self.pile.verdict, self.pile.games)).sentences(SAY))

    def answer(self, kind, label=None):
        offers = self.settling.questions()[0][kind]
        self.decisions.append(next(o["decision"] for o in offers if label in (None, o["label"])))

    def types(self, space, text):
        (typing,) = [m["typing"] for m in self.settling.moves() if m["typing"]["space"] == space]
        self.decisions.append(typing["paper"] | {"text": text})


def written(changes):
    return [new for at, move in enumerate(GAME) for new in changes.get(at, [move])]


SLIPS = {
    "misspelt": {11: ["B" + GAME[11][1:]]},
    "left out": {11: []},
    "first left out": {0: []},
    "doubled": {11: [GAME[11]] * 2},
}


@pytest.mark.parametrize("slip", SLIPS)
def test_the_paper_gives_a_new_verdict_and_a_repair_does_not(slip):
    text = "First: Black\n" + rows(written(SLIPS[slip]))
    read, repaired = Desk(text), Desk(text)
    assert "1 has a likely repair" in read.summary
    read.answer("paper")
    repaired.answer("meant")
    assert (read.verdict.verdict, read.verdict.moves) == ("unfinished", GAME)
    assert read.summary == "1 game: 1 legal but unfinished."
    assert (repaired.verdict.sound, repaired.verdict.repairs[0].moves) == (False, GAME)
    assert "a repair that you accepted" in repaired.summary
    assert read.settling.questions() == repaired.settling.questions() == []
    assert len(read.settling.decided()) == len(repaired.settling.decided()) == 1


@pytest.mark.parametrize("kind", ["paper", "meant"])
def test_a_decision_lapses_when_its_move_is_retyped(kind):
    desk = Desk("1. E25-D20 E1-C1\n2. E3-D2")
    desk.answer(kind, "E1-D1")
    desk.contents[0] = "Black: Ada\n1. E25-D20 E1-C1\n2. E3-D2 E5-D4"
    assert "E1-D1" in corrected_record(desk.verdict)
    assert len(desk.settling.decided()) == 1
    desk.contents[0] = "1. E25-D20 E1-E2\n2. E3-D2"
    assert "1. E25-D20 E1-E2" in corrected_record(desk.verdict)
    assert desk.settling.decided() == []


@pytest.mark.parametrize("slip", SLIPS)
def test_a_rejected_repair_can_be_typed_by_hand(slip):
    desk = Desk("First: Black\n" + rows(written(SLIPS[slip])))
    question = desk.settling.questions()[0]
    desk.decisions.append(question["reject"] or question["meant"][0]["decision"] | NOT_MEANT)
    assert desk.settling.questions()[:1] != [question]
    desk.contents[0] = "First: Black\n" + rows(GAME)
    assert (desk.verdict.moves, desk.verdict.repairs, desk.verdict.findings) == (GAME, [], [])


def test_dropping_a_doubled_row_lapses_when_the_other_copy_is_deleted():
    desk = Desk(rows(GAME[:10] + GAME[8:]))
    game = desk.pile.games[0].decided
    desk.decisions += [game.child_meant("6a", ""), game.child_meant("6b", "")]
    assert desk.verdict.repairs[0].moves == GAME
    desk.contents[0] = desk.contents[0].replace(f"5. {GAME[8]} {GAME[9]}\n", "")
    assert (desk.verdict.moves, desk.verdict.repairs) == (GAME, [])


@pytest.mark.parametrize(
    ("text", "verdict"),
    [("e1 d1", "unfinished"), ("E1-C1", "illegal"), ("E1-D99", "unreadable"), ("hi", "unreadable")],
)
def test_whatever_the_paper_says_is_judged(text, verdict):
    desk = Desk("1. E25-D20 ?\n2. E3-D2")
    desk.types("1b", text)
    assert desk.verdict.verdict == verdict


def test_what_a_child_meant_must_be_one_move():
    assert one_move("e1 d1", load_edition()) == "E1-D1"
    for text in ("", "E1", "E1-D1 E3-D2"):
        with pytest.raises(BoardpressError, match="not one move"):
            one_move(text, load_edition())


def test_the_items_that_1_1_stored_become_decisions_that_lapse():
    desk = Desk("1. E25-D20 ?\n2. E3-D2")
    desk.decisions += desk.pile.games[0].decided.from_settled(["1b not E1-D1", "1b E1-E2", "9z x"])
    assert desk.verdict.repairs[0].moves[1] == "E1-E2"
    desk.contents[0] = "1. E25-D20 E1-D1\n2. E3-D2"
    assert desk.verdict.repairs == []


def test_files_with_one_name_are_different_files_and_can_be_partners():
    desk = Desk(rows(written({11: ["?"]})), "1. E3-D2", rows(GAME))
    first, other, partner = desk.pile.games
    assert (first.partner, other.partner, partner.partner) == (partner, None, first)
    assert desk.verdict.partner.file == "game-3.txt"


def test_a_decision_changes_only_the_stamps_of_its_own_game():
    desk = Desk(rows(written({11: ["?"]})), "1. E3-D2", rows(GAME))
    before = [game.stamp for game in desk.pile.games]
    desk.answer("paper")
    assert [game.stamp in before for game in desk.pile.games] == [False, True, False]


def test_removing_a_game_leaves_the_others_of_its_file():
    desk = Desk("Black: Ada\n1. E25-D20\n\nBlack: Ben\n1. E3-D2\n")
    ada, _ = desk.pile.games
    assert not desk.pile.is_alone(ada)
    desk.decisions.append(ada.decided.removal())
    (ben,) = desk.pile.games
    assert (ben.decided.record.header("black"), desk.pile.is_alone(ben)) == ("Ben", True)
    desk.contents[0] = "Black: Ben\n1. E3-D2\n"
    assert (len(desk.pile.games), desk.pile.removed) == (1, [])


def test_a_file_that_is_no_game_is_not_counted():
    desk = Desk("Name,Class\nAda Quill,6B\nBram Okoro,6B\n", "1. E25-D20", name="class.csv")
    assert desk.summary.startswith("1 game: 1 legal but unfinished. 1 file or page holds no game")
    assert table_row(desk.verdict, SAY)[1] == ""


@pytest.mark.parametrize(
    ("text", "edition"),
    [
        ("1. D16-C13 D15-C12", "quick"),
        ("1. E16-C13 D15-C12", "quick"),
        ("1. E25-D20", "standard"),
        ("1. E25-? E1-D1\n2. E3-D2 E5-D4", "standard"),
        (rows(["E25-C1", *GAME[1:]]), "standard"),
    ],
)
def test_the_lessons_edition_gives_way_where_the_moves_show_the_standard_one(text, edition):
    desk = Desk(text, options=Options(game="queens-guard", edition="quick"))
    assert desk.pile.games[0].decided.record.edition.name == edition


def photograph():
    """The child wrote the second move illegibly."""
    chance = np.random.default_rng(1)
    moves = [GAME[0], "?", *GAME[2:6]]
    hand = DrawnHand(chance, shake=0.15)
    picture = BlankSheet(Options()).filled(moves, hand, chance, names=["Al"])
    return b"P5 %d %d 255\n" % picture.size + picture.convert("L").tobytes()


@pytest.fixture(scope="module")
def photographed():
    return Desk(photograph(), name="image.jpg")


@pytest.fixture
def photo(photographed):
    photographed.decisions.clear()
    return photographed


def test_a_box_that_was_settled_from_the_paper_is_no_fault_of_the_childs(photo):
    assert photo.verdict.verdict == "unreadable"
    photo.answer("paper", GAME[1])
    assert (photo.verdict.verdict, photo.verdict.findings) == ("unfinished", [])
    assert feedback(photo.verdict, SAY).title != SAY("slip-repaired")


def test_an_illegal_move_that_was_read_off_the_paper_is_illegal(photo):
    photo.types("1b", GAME[1].split("-")[0] + "-T")
    assert (photo.verdict.verdict, photo.verdict.replayed) == ("illegal", 1)
    assert "unclear" not in rules_of(photo.verdict)
    assert photo.settling.questions()[0]["paper"] == []


def test_any_box_can_be_typed_or_emptied(photo):
    assert len(photo.settling.moves()) == 80
    photo.types("1b", GAME[1])
    photo.types("4a", GAME[6])
    assert photo.verdict.moves == GAME[:7]
    photo.types("4a", "")
    photo.types("3b", "")
    assert (photo.verdict.moves, photo.verdict.sound) == (GAME[:5], True)


def test_names_and_the_result_can_be_typed(photo):
    photo.types("1b", GAME[1])
    assert photo.verdict.record.name_pictures
    fields = {field["decision"]["place"]: field for field in photo.settling.fields()}
    photo.decisions.append(fields["black"]["decision"] | {"text": "Alice"})
    photo.decisions.append(fields["result"]["decision"] | {"text": "White resigns"})
    assert (photo.verdict.verdict, photo.verdict.record.name_pictures) == ("finished", {})
    assert "Black: Alice" in corrected_record(photo.verdict)
    for text, _ in fields["result"]["choices"]:
        photo.decisions.append(fields["result"]["decision"] | {"text": text})
        assert "doubtful-result" not in rules_of(photo.verdict)
