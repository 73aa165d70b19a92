"""What a feedback slip says to the children, and what its picture shows."""

from itertools import groupby
from typing import NamedTuple

from generator.analysis.analyst import Moment, Turn
from generator.analysis.moments import telling_moment
from generator.documents.reports.summary import errors, outcome, player, scores
from generator.drawing.type import Run
from generator.editions.scenes import Scene, replayed
from generator.model.game import OTHER
from generator.records.record import Finding, shortened
from generator.records.referee.explanation import Change, Repair
from generator.records.referee.verdict import Verdict, course
from generator.text.wording import Words

MOST_ON_A_SLIP, MOST_CHANGES = 3, 12
LONGEST_TEXT = 260


class Feedback(NamedTuple):
    title: str
    paragraphs: list[list[Run]]
    scene: Scene


def is_brief(repair: Repair) -> bool:
    return len(str(repair.description)) < LONGEST_TEXT


def _change_key(change: Change) -> str:
    if not change.meant:
        return "slip-dropped"
    return "slip-change" if change.spot.written else "slip-added"


def _best_guess(verdict: Verdict, say: Words) -> list[list[Run]]:
    """A paragraph for each slip while they are few, and otherwise row by row."""
    repair = verdict.repairs[0]
    if is_brief(repair):
        slips = dict.fromkeys(str(change.description) for change in repair.changes)
        return [[Run(str(text))] for text in (*slips, *repair.remarks)]
    in_doubt, runs = {doubt.spot for doubt in verdict.doubts}, []
    for row, changes in groupby(repair.changes[:MOST_CHANGES], lambda change: change.spot.row):
        runs.append(Run(say("slip-row", row=row).replace(" ", "\N{NO-BREAK SPACE}") + " ", "bold"))
        for change in changes:
            key = _change_key(change) + "-in-doubt" * (change.spot in in_doubt)
            runs.append(
                Run(say(key, written=shortened(change.spot.written), meant=change.meant) + " ")
            )
    more = len(repair.changes) - MOST_CHANGES
    return [runs + [Run(say("slip-more", count=more))] * (more > 0)]


def moment_of(verdict: Verdict) -> Moment | None:
    """Only a game with nothing in doubt can prove anything about its players."""
    if not verdict.sound or verdict.doubts or verdict.repairs:
        return None
    played = course(verdict)[: verdict.replayed]
    turns = [Turn(p.before, p.move) for n, p in enumerate(played) if p.move and p.entry == n]
    return telling_moment(verdict.edition, turns) if len(turns) == len(played) else None


def moment_text(verdict: Verdict, moment: Moment, say: Words) -> str:
    side, record = moment.scene.state.turn, verdict.record
    return say(
        f"moment-{moment.key}",
        row=record.row_of(moment.place),
        move=shortened(record.entries[moment.place].clean),
        player=player(verdict, side, say),
        enemy=player(verdict, OTHER[side], say),
        **moment.facts,
    )


def _fault(verdict: Verdict, finding: Finding, say: Words) -> list[list[Run]]:
    """Where a repair explains the move, the children probably broke no rule."""
    if not (finding.why and finding.ply and finding.state):
        return [[Run(str(finding.message))]]
    record, rule = verdict.record, verdict.edition.rule(finding.rule)
    named = {"number": rule.number, "title": rule.title}
    text = say(
        "slip-miscopied" if verdict.repairs else "slip-move",
        player=player(verdict, finding.state.turn, say),
        move=shortened(record.entries[finding.ply - 1].text),
        why=finding.why,
        **named,
    )
    row = say("slip-row", row=record.row_of(finding.ply - 1))
    quote = say("slip-rule", text=rule.short_text, **named)
    return [[Run(f"{row} ", "bold"), Run(text)], [Run(quote)]]


def _fault_scene(verdict: Verdict) -> Scene:
    fault = next((f for f in errors(verdict) if f.state is not None), None)
    if fault is None or fault.state is None or fault.move is None:
        return Scene(verdict.state)
    return _close_up(verdict, Scene(fault.state, forbidden=[fault.move], marked=fault.cells))


def _guess_scene(verdict: Verdict) -> Scene | None:
    """The first change's move, beside the written one if that was refused in the same position."""
    if not (verdict.repairs and verdict.repairs[0].changes):
        return None
    repair, edition = verdict.repairs[0], verdict.edition
    change = repair.changes[0]
    # A move that was left out has no ply, and any move may be played more than once.
    places = [place for place, text in enumerate(repair.moves) if text == change.meant]
    if not places:
        return None
    place = min(places, key=lambda place: abs(verdict.record.row_of(place) - change.spot.row))
    moves = [edition.notation.parse_move(text) for text in repair.moves[: place + 1]]
    before, fault = replayed(edition, repair.start, moves)[-2], _fault_scene(verdict)
    refused = fault.forbidden if fault.state == before else ()
    return _close_up(verdict, Scene(before, moves[-1:], refused))


def _close_up(verdict: Verdict, scene: Scene) -> Scene:
    game, moves = verdict.edition.game, (*scene.moves, *scene.forbidden)
    cells = {c for move in moves for trail in game.trails(scene.state, move) for c in trail.cells}
    return scene._replace(cells=game.grid.window({*cells, *scene.marked}, 3) if cells else ())


def feedback(verdict: Verdict, say: Words) -> Feedback:
    faults, moment = errors(verdict) or verdict.findings, moment_of(verdict)
    paragraphs = [[Run(outcome(verdict, say))]] if verdict.sound else []
    for finding in faults[: 1 if verdict.repairs else MOST_ON_A_SLIP]:
        paragraphs += _fault(verdict, finding, say)
    if verdict.repairs:
        paragraphs += [[Run(say("slip-repair"), "bold")], *_best_guess(verdict, say)]
    elif len(faults) > MOST_ON_A_SLIP:
        paragraphs.append([Run(say("slip-more", count=len(faults) - MOST_ON_A_SLIP))])
    paragraphs += [[Run(score)] for score in scores(verdict)]
    if moment:
        paragraphs += [
            [Run(moment_text(verdict, moment, say))],
            [Run(say(f"moment-{moment.key}-next"), "italic")],
        ]
        # The children set it up again, so they need the whole board.
        return Feedback(say(f"moment-{moment.key}-title"), paragraphs, moment.scene)
    mood = "repaired" if verdict.repairs else verdict.verdict
    guess = _guess_scene(verdict)
    paragraphs.append([Run(say("slip-next-guessed" if guess else f"slip-next-{mood}"), "italic")])
    return Feedback(say(f"slip-{mood}"), paragraphs, guess or _fault_scene(verdict))
