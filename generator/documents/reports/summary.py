"""What every report says about a checked game, and the report as a table."""

from collections import Counter
from collections.abc import Iterable
from pathlib import PurePath

from generator.base.messages import Message
from generator.model.game import Side
from generator.records.record import Finding, shortened
from generator.records.referee.endings import step_count
from generator.records.referee.explanation import Change, Repair, percent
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


class Tally:
    """The class summary, kept up as games go by so that they need not be kept."""

    def __init__(self) -> None:
        self.verdicts: Counter[str] = Counter()
        self.rules: Counter[tuple[int, str]] = Counter()
        self.repaired = self.warned = 0

    def add(self, verdict: Verdict) -> None:
        self.verdicts[verdict.verdict] += 1
        self.repaired += bool(verdict.repairs)
        self.warned += verdict.sound and bool(verdict.findings)
        # A move that a repair explains was a slip of the pen, and shows nothing about the rules.
        if not verdict.repairs:
            broken = (verdict.edition.rule(f.rule) for f in verdict.findings if f.why)
            self.rules.update({(rule.number, rule.title) for rule in broken})

    def sentences(self, say: Words) -> list[str]:
        order = ("finished", "unfinished", "wrong-result", "illegal", "unreadable")
        counts = [say(f"count-{v}", count=self.verdicts[v]) for v in order if self.verdicts[v]]
        sentences = [say("summary", games=self.verdicts.total(), counts=", ".join(counts))]
        sentences += [say("summary-repaired", count=self.repaired)] * bool(self.repaired)
        sentences += [say("summary-warned", count=self.warned)] * bool(self.warned)
        return sentences + [
            say("summary-rule", number=number, title=title, games=games)
            for (number, title), games in self.rules.most_common(2)
        ]


def tally_of(verdicts: Iterable[Verdict]) -> Tally:
    tally = Tally()
    for verdict in verdicts:
        tally.add(verdict)
    return tally


def source_name(verdict: Verdict) -> str:
    record = verdict.record
    return f"{record.file} [{record.sheet}]" if record.sheet else record.file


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
    return [say("partner", sheet=partner)] * bool(partner) + scores(verdict)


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
    if verdict.verdict == "finished":
        winner = "" if verdict.winner is None else player(verdict, verdict.winner, say)
        return say("won" if winner else "drawn", winner=winner, moves=verdict.replayed)
    steps = step_count(verdict.edition.game, verdict.state)
    return say(f"outcome-{verdict.verdict}", moves=verdict.replayed, steps=steps)


def errors(verdict: Verdict) -> list[Finding]:
    return [finding for finding in verdict.findings if finding.severity == "error"]


def table_heads(say: Words) -> list[str]:
    return [say(f"column-{column}") for column in COLUMNS]


def table_row(verdict: Verdict, say: Words) -> list[str | int]:
    record, faults = verdict.record, errors(verdict)
    return [
        source_name(verdict),
        verdict.edition.full_title,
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
    ]
