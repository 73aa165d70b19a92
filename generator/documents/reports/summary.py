"""What every report says about a checked game, and the report as a table."""

from collections import Counter
from collections.abc import Iterable
from pathlib import PurePath
from typing import Literal, TypedDict

from generator.base.messages import Message
from generator.model.game import Side
from generator.records.record import Finding, Record, shortened
from generator.records.referee.endings import step_count
from generator.records.referee.explanation import Change, Repair, percent
from generator.records.referee.overview import what_was_read
from generator.records.referee.verdict import Verdict
from generator.text.wording import Words

COLUMNS = (
    "file",
    "game",
    "black",
    "white",
    "verdict",
    "winner",
    "claimed",
    "moves",
    "steps-black",
    "steps-white",
    "errors",
    "warnings",
    "first-fault",
    "repair",
    "score",
    "doubts",
    "partner",
)


NO_GAME = "no-game"


class Counted(TypedDict):
    """What the class summary needs to know of one record."""

    verdict: str
    """Or NO_GAME."""
    repair: Literal["none", "likely", "accepted"]
    warned: bool
    rules: list[tuple[int, str]]
    """The number and title of each that was broken."""


def counted(verdict: Verdict) -> Counted:
    if not verdict.record.is_a_game:
        return Counted(verdict=NO_GAME, repair="none", warned=False, rules=[])
    if verdict.repairs:
        # A move that a repair explains was a slip of the pen, and shows nothing about the rules.
        slips = verdict.repairs[0].changes
        accepted = slips and all(change.settled for change in slips)
        repair: Literal["likely", "accepted"] = "accepted" if accepted else "likely"
        return Counted(verdict=verdict.verdict, repair=repair, warned=_warned(verdict), rules=[])
    broken = (verdict.edition.rule(f.rule) for f in verdict.findings if f.why)
    rules = sorted({(rule.number, rule.title) for rule in broken})
    return Counted(verdict=verdict.verdict, repair="none", warned=_warned(verdict), rules=rules)


def _warned(verdict: Verdict) -> bool:
    return verdict.sound and bool(verdict.findings)


class Tally:
    """The class summary, kept up as games go by so that they need not be kept."""

    def __init__(self, games: Iterable[Counted] = ()) -> None:
        self.verdicts: Counter[str] = Counter()
        self.repairs: Counter[str] = Counter()
        self.rules: Counter[tuple[int, str]] = Counter()
        self.warned = 0
        for game in games:
            self._count(game)

    def add(self, verdict: Verdict) -> None:
        self._count(counted(verdict))

    def _count(self, game: Counted) -> None:
        self.verdicts[game["verdict"]] += 1
        self.repairs[game["repair"]] += 1
        self.rules.update(game["rules"])
        self.warned += game["warned"]

    def sentences(self, say: Words) -> list[str]:
        order = ("finished", "unfinished", "wrong-result", "illegal", "unreadable")
        counts = [say(f"count-{v}", count=self.verdicts[v]) for v in order if self.verdicts[v]]
        sentences = []
        if games := self.verdicts.total() - self.verdicts[NO_GAME]:
            sentences.append(say("summary", games=games, counts=", ".join(counts)))
        if self.repairs["likely"]:
            sentences.append(say("summary-repaired", count=self.repairs["likely"]))
        if self.repairs["accepted"]:
            sentences.append(str(Message("summary-accepted", count=self.repairs["accepted"])))
        if self.warned:
            sentences.append(say("summary-warned", count=self.warned))
        for (number, title), broken_in in self.rules.most_common(2):
            sentences.append(say("summary-rule", number=number, title=title, games=broken_in))
        if self.verdicts[NO_GAME]:
            sentences.append(str(Message("summary-no-game", count=self.verdicts[NO_GAME])))
        return sentences


def tally_of(verdicts: Iterable[Verdict]) -> Tally:
    return Tally(map(counted, verdicts))


def record_name(record: Record) -> str:
    return f"{record.file} [{record.sheet}]" if record.sheet else record.file


def source_name(verdict: Verdict) -> str:
    return record_name(verdict.record)


def label(verdict: Verdict, say: Words) -> str:
    """The verdict in a word or two."""
    if not verdict.record.is_a_game:
        return str(Message("label-no-game"))
    return say(f"verdict-{verdict.verdict}")


def short_name(verdict: Verdict) -> str:
    """Without its folders, because a page is passed on to other people."""
    record = verdict.record
    return shortened(" ".join(filter(None, [PurePath(record.file).name, record.sheet])))


def partner_name(verdict: Verdict) -> str:
    file, sheet, _ = verdict.partner or ("", "", 0)
    return f"{file} [{sheet}]" if sheet else file


def scores(verdict: Verdict) -> list[str]:
    """A sentence on how the game ended, if that is known better than the sheet alone shows."""
    score = verdict.explanation and verdict.explanation.score
    return [str(score.description)] if score else []


def afterword(verdict: Verdict, say: Words) -> list[str]:
    """What follows the outcome: the other sheet, and the score of the repaired game."""
    partner = shortened(PurePath(partner_name(verdict)).name)
    return [say("partner", sheet=partner), *scores(verdict)] if partner else scores(verdict)


def changes(repair: Repair, say: Words) -> list[str]:
    """A sentence for each slip, with its confidence."""
    least: dict[Message, Change] = {}
    for change in sorted(repair.changes, key=lambda change: change.confidence):
        least.setdefault(change.description, change)
    return [
        str(said)
        if least[said].settled
        else say("change", description=said, percent=percent(least[said].confidence))
        for said in dict.fromkeys(change.description for change in repair.changes)
    ]


def player(verdict: Verdict, side: Side, say: Words) -> str:
    name = verdict.record.names.get(side)
    return say("player", name=shortened(name), side=say(side.key)) if name else say(side.key)


def outcome(verdict: Verdict, say: Words) -> str:
    """The verdict in a sentence."""
    if not verdict.record.is_a_game:
        return str(Message("outcome-no-game"))
    if verdict.verdict == "finished":
        winner = "" if verdict.winner is None else player(verdict, verdict.winner, say)
        return say("won" if winner else "drawn", winner=winner, moves=verdict.replayed)
    steps = step_count(verdict.edition.game, verdict.state)
    return say(f"outcome-{verdict.verdict}", moves=verdict.replayed, steps=steps)


def errors(verdict: Verdict) -> list[Finding]:
    return [finding for finding in verdict.findings if finding.severity == "error"]


def table_heads(say: Words) -> list[str]:
    return [*(say(f"column-{column}") for column in COLUMNS), str(Message("column-read"))]


def table_row(verdict: Verdict, say: Words) -> list[str | int]:
    record, faults = verdict.record, errors(verdict)
    return [
        source_name(verdict),
        verdict.edition.full_title if record.is_a_game else "",
        *(record.names.get(side, "") for side in Side),
        verdict.verdict,
        "" if verdict.winner is None else say(verdict.winner.key),
        "; ".join(result.value for result in record.results),
        verdict.replayed,
        *(verdict.edition.game.steps_to_go(verdict.state, side) for side in Side),
        len(faults),
        len(verdict.findings) - len(faults),
        next((str(finding.message) for finding in (*faults, *verdict.findings)), ""),
        str(verdict.repairs[0].description) if verdict.repairs else "",
        " ".join(scores(verdict)),
        " ".join(str(doubt.description) for doubt in verdict.doubts),
        partner_name(verdict),
        " ".join(map(str, what_was_read(verdict))),
    ]
