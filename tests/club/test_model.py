"""Random terms, made through the page's calls and checked against a plain ledger."""

import json
from collections import Counter
from random import Random

import pytest

from generator.web.calls import answer

RESULTS = ["black", "white", "draw", "black", "white", "white-by-forfeit", "not-played", None]
POINTS = {"black": (1, 0), "white": (0, 1), "draw": (0.5, 0.5), "white-by-forfeit": (0, 1)}
POINTS |= {"black-by-forfeit": (1, 0), "not-played": (0, 0), None: (0, 0)}


def call(function, buffers=(), /, **arguments):
    """Everything passes through JSON, as it does on the page and at each reload."""
    reply, attached = answer(function, json.dumps(arguments), buffers, lambda *_: None)
    value = json.loads(reply)["value"]
    return attached[0] if attached else value


def number(score):
    return int(score.removesuffix("½") or 0) + (0.5 if "½" in score else 0)


def tables(shown_round):
    return {(m["table"], m["black"], m["white"]) for m in shown_round["matches"] if m["table"]}


class Club:
    def __init__(self, seed):
        self.chance = Random(seed)
        names = [f"Child {n}" for n in range(self.chance.randint(3, 12))]
        self.joined = dict.fromkeys(names, 1)
        self.entered, self.on_sheets = {}, {}
        """Results, by round, Black and White."""
        self.printed = {}
        """The tables of each fixed round."""
        self.earlier = []
        self.keep(call("club.start", names=names, game="queens-guard", edition="quick", name="6B"))

    def keep(self, term):
        self.term, self.shown = term, call("club.show", term=term | {"history": []})

    def take(self, kind, round=0, **facts):
        before = (self.term, dict(self.entered), dict(self.printed), dict(self.joined))
        self.keep(call("club.take", term=self.term, step={"kind": kind, "round": round, **facts}))
        if self.term != before[0]:
            self.earlier = [*self.earlier[-20:], before]

    @property
    def now(self):
        return self.shown["rounds"][-1]

    def some_round(self):
        return self.chance.choice([self.now, self.chance.choice(self.shown["rounds"])])

    def fix(self, number):
        self.printed.setdefault(number, tables(self.shown["rounds"][number - 1]))

    def join(self):
        left = [member["name"] for member in self.term["members"] if member["left"]]
        name = self.chance.choice([*left, f"Child {len(self.joined)}"])
        self.take("join", name=name)
        self.joined.setdefault(name, self.now["number"])

    def leave(self):
        self.take("leave", name=self.chance.choice(list(self.joined)))

    def tick(self):
        shown = self.some_round()
        for child in self.chance.sample(shown["register"], min(1, len(shown["register"]))):
            self.take(
                "present" if child["absent"] else "absent", shown["number"], name=child["name"]
            )

    def enter(self):
        shown = self.some_round()
        for match in self.chance.sample(shown["matches"], min(3, len(shown["matches"]))):
            self.result(shown, match["black"], match["white"], self.chance.choice(RESULTS))

    def result(self, shown, black, white, result):
        self.take("result", shown["number"], name=black, other=white, result=result)
        self.entered[shown["number"], black, white] = result
        self.printed.setdefault(shown["number"], tables(shown))

    def drop_a_sheet(self):
        shown = self.some_round()
        at = shown["number"]
        for match in [each for each in shown["matches"] if not each["off"]][:1]:
            self.on_sheets[at, match["black"], match["white"]] = self.chance.choice(RESULTS[:3])
            reports = [
                {"file": "a", "black": black, "white": white, "shown": [result], "sheet": "1"}
                for (its_round, black, white), result in self.on_sheets.items()
                if its_round == at
            ]
            self.fix(at)
            self.keep(call("club.with_sheets", term=self.term, number=at, reports=reports))
            self.earlier = []

    def take_an_offer(self):
        shown = self.some_round()
        offers = [step for child in shown["unseated"] for step in child["offers"]]
        for step in self.chance.sample(offers, min(1, len(offers))):
            if step["kind"] == "result":
                self.result(shown, step["name"], step["other"], step["result"])
                continue
            self.take(**step)
            if shown["number"] in self.printed:
                after = tables(self.shown["rounds"][shown["number"] - 1])
                for _, *pair in after ^ self.printed[shown["number"]]:
                    assert {step["name"], step["other"]} & {*pair}
                self.printed[shown["number"]] = after

    def print(self):
        shown = self.now
        self.take("fix")
        self.printed.setdefault(shown["number"], tables(shown))

    def finish(self):
        shown = self.now
        self.take("finish")
        self.printed.setdefault(shown["number"], tables(shown))

    def pair_again(self):
        self.take("pair-again")

    def undo(self):
        if self.earlier:
            term, self.entered, self.printed, self.joined = self.earlier.pop()
            self.keep(call("club.undo", term=self.term))
            assert self.term | {"history": []} == term | {"history": []}

    def back_up_and_restore(self):
        stored = {"clubs": {"terms": {"a": self.term}, "chosen": "a"}, "print": {"paper": "A3"}}
        data = call("backup.pack", stored=stored, files={}, day="2026-01-01")
        restored = call("backup.unpack", [data], name="a", data={"$bytes": 0})["stored"]
        assert restored == stored
        self.keep(restored["clubs"]["terms"]["a"])

    def check(self):
        for at, printed in self.printed.items():
            assert tables(self.shown["rounds"][at - 1]) == printed
        results = self.on_sheets | {game: result for game, result in self.entered.items() if result}
        points, found = Counter(), {}
        for shown in self.shown["rounds"]:
            gained = self.check_round(shown, found)
            assert all(self.joined[name] <= shown["number"] for name in +gained)
            points += gained
        assert found == results
        listed = {
            r["name"]: number(r["points"]) + number(r["gained"]) for r in self.shown["standings"]
        }
        assert +Counter(listed) == points

    def check_round(self, shown, found):
        """Gives the points that it is worth to each child."""
        gained, seats = Counter(), Counter()
        for match in shown["matches"]:
            pair = (match["black"], match["white"])
            if match["result"]:
                found[shown["number"], *pair] = match["result"]
            for name, point in zip(pair, POINTS[match["result"]], strict=True):
                if name != match["host"] and not match["off"]:
                    gained[name] += point
                    seats[name] += 1
        played = shown is not self.now or any(match["result"] for match in shown["matches"])
        for child in shown["unseated"]:
            if child["has_bye"] or child["waiting"]:
                assert not seats[child["name"]]
                seats[child["name"]] = 1
                gained[child["name"]] += 1 if child["has_bye"] and played else 0
        assert all(seats[child["name"]] for child in shown["register"] if not child["absent"])
        assert max(seats.values(), default=0) <= 1 or "each of them counts" in str(shown["queries"])
        return gained


ACTIONS = [Club.join, Club.leave, Club.drop_a_sheet, Club.print, Club.finish, Club.pair_again]
ACTIONS += [Club.back_up_and_restore, *[Club.tick, Club.enter, Club.take_an_offer, Club.undo] * 2]


@pytest.mark.parametrize("seed", range(4))
def test_no_printed_table_changes_no_result_is_lost_and_the_points_add_up(seed):
    club = Club(seed)
    for _ in range(70):
        club.chance.choice(ACTIONS)(club)
        club.check()
