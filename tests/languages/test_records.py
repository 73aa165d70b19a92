"""A record may use the words of its sheet, in any shipped language."""

import pytest
from support import example_moves, rows, rules_of, verdict, verdicts

from generator.base.messages import Message, speaking
from generator.editions import edition_names, load_edition
from generator.model.game import Side
from generator.model.registry import GAMES
from generator.text.languages.folders import shipped_codes
from generator.text.languages.loading import load_language
from generator.text.languages.record_words import record_words
from generator.text.wording import words

WON_BY_BLACK = rows(example_moves())
FIGHT = "Position: White c2 Qh8; Black e2 Qa1; White to move\n1. 2 e2 {fight} 5 3 {ant} c2\n"


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ("Ergebnis: Schwarz gewinnt", "finished"),
        ("Ergebnis: Weiss gewinnt", "wrong-result"),
        ("Weiß hat gewonnen", "wrong-result"),
        ("Ergebnis: unentschieden", "wrong-result"),
        ("Resultado: ganan las negras", "finished"),
        ("Resultado: ganan las blancas", "wrong-result"),
        ("Результат: чорні перемогли", "finished"),
        ("РЕЗУЛЬТАТ: ПЕРЕМОГА БІЛИХ", "wrong-result"),
    ],
)
def test_a_result_is_checked(result, expected):
    found = verdict(f"{WON_BY_BLACK}{result}\n")
    assert found.verdict == expected
    assert len(found.findings) == (expected != "finished")


@pytest.mark.parametrize(
    "result",
    [
        "Ergebnis: Schwarz gewinnt nicht",
        "Результат: перемогли чорних",
        "Результат: виграли у чорних",
        "Resultado: ganaron a las negras",
    ],
)
def test_what_is_not_understood_whole_is_not_passed(result):
    assert rules_of(verdict(f"{WON_BY_BLACK}{result}")) == ["doubtful-result"]


@pytest.mark.parametrize("code", shipped_codes())
def test_the_words_on_a_score_sheet_are_understood(code):
    with speaking(load_language(code)):
        say, title = words("pages"), load_edition().title
    game = record_words(code)["records"]["headers"]["game"][0]
    head = f"{game}: {title}\n{say('black')}: Ann\n{say('white')}: Bob\n{say('date')}: 3.4.2027\n"
    head += f"{say('table')}: B4\n{say('who-began').strip('?')}: {say('black')}\n"
    ticks = {"black": "finished", "white": "wrong-result", "draw": "wrong-result"}
    for tick, expected in ticks.items():
        found = verdict(f"{head}{WON_BY_BLACK}{say('result')}: {say(f'tick-{tick}')}\n")
        assert (found.verdict, len(found.findings)) == (expected, expected != "finished")
        assert found.record.names == {Side.BLACK: "Ann", Side.WHITE: "Bob"}
        assert found.record.header("first") == say("black")
    table = f"{say('black')};Ann\n{say('white')};Bob\n{say('result')};{say('tick-unfinished')}\n"
    table += f"#;{say('box-to')};{say('box-from')};{say('box-to')};{say('box-from')}\n"
    found = verdict(f"{table}1;D20;E25;D21;E27\n", "game.csv")
    assert (found.moves, found.findings) == (["E25-D20", "E27-D21"], [])


@pytest.mark.parametrize("code", shipped_codes())
def test_every_edition_answers_to_its_printed_name(code):
    for game in GAMES:
        for name in edition_names(game):
            with speaking(load_language(code)):
                edition = load_edition(game, name)
            found = verdict(f"Game: {edition.title}\nEdition: {edition.label or name}\n")
            assert (found.edition.game_key, found.edition.name) == (game, name)
            assert set(rules_of(found)) <= {"no-moves"}


@pytest.mark.parametrize("code", shipped_codes())
def test_the_words_of_moves(code):
    lists = record_words(code)
    with speaking(load_language(code)):
        say = words("pages")
    for word in lists["queens-guard"]["moves"]["pass"]:
        found = verdict(f"1. E25-D20 {word.upper()}\n", repair=False)
        assert [(f.rule, f.place.column) for f in found.findings] == [("needless-pass", 12)], word
    for word in {say("die-stay"), *lists["hive-queen"]["moves"]["stay"]}:
        found = verdict(f"Game: Hive Queen\n1. 2 {word}\n", repair=False)
        assert [entry.clean for entry in found.record.entries] == ["2 stay"], word
    with speaking(load_language(code)):
        printed = str(Message("option", move="2 e2 fight 5 3 ant c2 queen g2", percent=1))
    assert "fight" not in printed
    typed = verdict(f"Game: Hive Queen\n1. {printed.partition(' (')[0]}", repair=False)
    assert [entry.clean for entry in typed.record.entries] == ["2 e2 fight 5 3 ant c2 queen g2"]
    theirs = verdict(FIGHT.format(fight=say("box-fight"), ant=say("box-ant")))
    assert (theirs.moves, theirs.findings) == (["2 e2 fight 5 3 ant c2"], [])


def test_a_name_comes_before_another_languages_word():
    head = "Black: Blanca\nWhite: Anna Schwarz\n"
    assert verdict(f"{head}1. Blanca: E25-D20 Anna: E27-D21\n").findings == []
    assert verdict(f"{head}{WON_BY_BLACK}Result: Blanca wins").verdict == "finished"
    assert verdict(f"{head}{WON_BY_BLACK}Ergebnis: Anna gewinnt").verdict == "wrong-result"


def test_each_game_of_a_file_has_its_own_language():
    text = f"Schwarz: Ann\n{WON_BY_BLACK}\nЧорні: Оля\n1. E25-D20\n"
    assert [found.record.names[Side.BLACK] for found in verdicts(text)] == ["Ann", "Оля"]


@pytest.mark.parametrize("code", ["en", *shipped_codes()])
@pytest.mark.parametrize("how", ["play", "time", "resignation"])
@pytest.mark.parametrize("colon", [":", ""])
def test_a_score_sheets_two_questions_make_one_result(code, how, colon):
    with speaking(load_language(code)):
        say = words("pages")
    moves = rows(example_moves()[: None if how == "play" else 40])
    asked = f"{say('how-ended')}{colon} {say(f'tick-{how}')}"
    found = verdict(f"{moves}{say('result')}: {say('tick-black')}\n{asked}")
    assert (found.verdict, found.winner.key, found.findings) == ("finished", "black", [])
