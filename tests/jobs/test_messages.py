"""Below the front ends, everything that is said is a key and facts."""

import ast
import pickle
import tomllib
from collections import Counter

from support import ROOT, verdict

from generator import BoardpressError
from generator.base.messages import Alternatives, Message, filled, worded
from generator.model.game import Side

TABLES = [
    tomllib.loads(path.read_text("utf-8")) for path in (ROOT / "templates/messages").glob("*.toml")
]
KEYS = Counter(key for table in TABLES for key in table)
CALLS = [
    (path, node)
    for path in (ROOT / "generator").rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text("utf-8")))
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.args
]


def test_each_key_has_one_text():
    assert [key for key, count in KEYS.items() if count > 1] == []
    used = {
        call.args[0].value
        for _, call in CALLS
        if call.func.id == "Message" and isinstance(call.args[0], ast.Constant)
    }
    assert len(used) > 100
    assert used - KEYS.keys() == set()


def test_no_error_is_raised_in_words():
    in_words = [
        f"{path.name}:{call.lineno}"
        for path, call in CALLS
        if call.func.id == "BoardpressError"
        and isinstance(call.args[0], ast.Constant | ast.JoinedStr)
    ]
    assert in_words == []


def test_a_finding_keeps_its_facts_until_it_is_worded():
    (finding,) = verdict("1. E25-D20 E3-D2", repair=False).findings
    assert finding.message.key == "illegal"
    assert finding.message.facts["where"].facts["side"] is Side.WHITE
    other_words = {"black": "Schwarz", "white": "Weiß"}
    assert "It is Weiß’s turn" in worded(finding.message, other_words.get)


def test_lists_and_plurals():
    facts = {"cells": ["A1", "A2", "T"], "sides": Alternatives(Side), "n": 1}
    assert filled("{cells}; {sides}; {n:step|steps}", facts) == (
        "A1, A2 and T; Black or White; 1 step"
    )


def test_an_error_is_plain_text_to_a_program_and_survives_a_worker():
    error = pickle.loads(pickle.dumps(BoardpressError(Message("no-such-game", name="Go"))))
    assert error.args == ("There is no game 'Go'.",)
    assert error.message == Message("no-such-game", name="Go")
