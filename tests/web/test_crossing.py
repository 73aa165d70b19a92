"""Values on their way between Python and the page, and the types that are generated for them."""

import json
from dataclasses import dataclass
from typing import Literal, NamedTuple, NotRequired, TypedDict

import pytest

from generator.web import calls
from generator.web.building.typescript import Declarations
from generator.web.crossing import received


class Pair(NamedTuple):
    name: str
    table: int


@dataclass(frozen=True)
class Joins:
    kind: Literal["joins"]
    pairs: tuple[Pair, ...] = ()


@dataclass(frozen=True)
class Leaves:
    kind: Literal["leaves"]


class Sent(TypedDict):
    steps: dict[int, Joins | Leaves | None]
    photo: NotRequired[bytes]


def test_json_becomes_what_the_annotation_names():
    steps = {"1": {"kind": "leaves"}, "2": {"kind": "joins", "pairs": [["Ada", 3]]}, "3": None}
    sent = received(Sent, {"steps": steps, "unknown": 1})
    assert sent == {"steps": {1: Leaves("leaves"), 2: Joins("joins", (Pair("Ada", 3),)), 3: None}}
    assert sent["steps"][2].pairs[0].table == 3


def test_typescript_gets_the_same_shapes():
    def send(sent: Sent, copies: int = 1) -> list[str]: ...

    declarations = Declarations()
    assert '"copies"?: number;\n}): Array<string>' in declarations.signature(send)
    (declared,) = declarations.interfaces.values()
    assert '"photo"?: Uint8Array' in declared["Sent"]
    assert '"pairs": Array<[name: string, table: number]>' in declared["Joins"]
    with pytest.raises(TypeError):
        declarations.type_of(set[int])


def test_only_marked_functions_can_be_called():
    with pytest.raises(KeyError):
        calls.answer("playing.opening", json.dumps({"game": "hive-queen"}), [], print)
