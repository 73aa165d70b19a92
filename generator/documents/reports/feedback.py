"""What a feedback slip says to the children, and what its picture shows."""

from itertools import groupby
from typing import NamedTuple

from generator.analysis.review import FEWEST_IN_A_GRAPH, LONGEST_REVIEWED, Moment, Review, review
from generator.documents.reports.summary import errors, outcome, player, scores
from generator.drawing.type import Run
from generator.editions.scenes import Scene, replayed
from generator.model.game import OTHER, replay
from generator.records.ink import InkRecord
from generator.records.record import Finding, shortened
from generator.records.referee.endings import step_count
from generator.records.referee.explanation import Change, Repair
from generator.records.referee.verdict import Verdict, course
from generator.text.wording import Words

MOST_ON_A_SLIP, MOST_CHANGES = 3, 12
LONGEST_TEXT = 260


class Feedback(NamedTuple):
    verdict: Verdict
    title: str
    paragraphs: list[list[Run]]
    scene: Scene
    review: Review | None
    answer: str = ""
    """To the slip's question, for the teacher's page."""


def gets_a_slip(verdict: Verdict) -> bool:
    return verdict.record.is_a_game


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
            key = _change_key(change)
            if change.spot in in_doubt:
                key += "-in-doubt"
            runs.append(
                Run(say(key, written=shortened(change.spot.written), meant=change.meant) + " ")
            )
    if len(repair.changes) > MOST_CHANGES:
        runs.append(Run(say("slip-more", count=len(repair.changes) - MOST_CHANGES)))
    return [runs]


def review_of(verdict: Verdict) -> Review | None:
    """Of the game as best understood, as far as it is legal."""
    played = [each for each in course(verdict) if each.move is not None]
    moves = [each.move for each in played if each.move is not None]
    if not 0 < len(moves) <= LONGEST_REVIEWED:
        return None
    legal = replay(verdict.edition.game, played[0].before, moves)[0]
    rows, entry = [], 0
    for each in played[:legal]:
        entry = entry if each.entry is None else each.entry
        rows.append(verdict.record.row_of(entry))
    return review(verdict.edition, played[0].before, moves[:legal], rows) if legal else None


def turning_point_of(verdict: Verdict, found: Review | None = None) -> Moment | None:
    """Only a game with nothing in doubt can prove anything about its players."""
    if not verdict.sound or verdict.doubts or verdict.repairs:
        return None
    if any(_may_be_misread(verdict, finding) for finding in verdict.findings):
        return None
    found = found or review_of(verdict)
    if found is None or found.turning_point is None:
        return None
    return found.moment(found.turning_point)


def _said(key: str, verdict: Verdict, moment: Moment, say: Words) -> str:
    side = moment.question.state.turn
    names = {"player": player(verdict, side, say), "enemy": player(verdict, OTHER[side], say)}
    return say(key, **names, **moment.facts)


def moment_question(
    verdict: Verdict, moment: Moment, say: Words, *, on_screen: bool = False
) -> str:
    """It gives neither the move that was played nor a better one."""
    rolled = ["moment-rolled"] if moment.question.roll else []
    keys = [*rolled, f"moment-{moment.key}-next"]
    if not on_screen:
        keys.insert(0, "moment-set-up")
    return " ".join(_said(key, verdict, moment, say) for key in keys)


def moment_text(verdict: Verdict, moment: Moment, say: Words) -> str:
    """What happened, which answers the question."""
    keys = [f"moment-{moment.key}"]
    if moment.facts["chance_before"] != moment.facts["chance_after"]:
        keys.append("moment-swing")
    return " ".join(_said(key, verdict, moment, say) for key in keys)


def _may_be_misread(verdict: Verdict, finding: Finding) -> bool:
    """Whether it is about a move that was read from a picture, and that nobody has confirmed."""
    record = verdict.record
    if not isinstance(record, InkRecord) or finding.ply is None:
        return False
    return finding.ply - 1 not in record.certain


def _fault(verdict: Verdict, finding: Finding, say: Words) -> list[list[Run]]:
    """In words for the players. A finding's own message is for whoever typed the record."""
    record = verdict.record
    if finding.rule == "wrong-result":
        claim = shortened(record.results[-1].value)
        over = verdict.edition.game.outcome(verdict.state)
        shown = (
            say("won", winner=player(verdict, over.winner, say), moves=verdict.replayed)
            if over
            else step_count(verdict.edition.game, verdict.state)
        )
        return [[Run(f"{say('slip-result', claim=claim)} {shown}")]]
    if not finding.ply or finding.ply > len(record.entries):
        return [[Run(say("slip-not-followed"))]]
    row = Run(say("slip-row", row=record.row_of(finding.ply - 1)) + " ", "bold")
    if not (finding.why and finding.state):
        return [[row, Run(say("slip-not-read"))]]
    rule = verdict.edition.rule(finding.rule)
    facts = {
        "player": player(verdict, finding.state.turn, say),
        "move": shortened(record.entries[finding.ply - 1].text),
        "why": finding.why,
        "number": rule.number,
        "title": rule.title,
    }
    if _may_be_misread(verdict, finding):
        return [[row, Run(say("slip-misread", **facts))]]
    # Where a repair explains the move, the children probably broke no rule.
    if verdict.repairs:
        return [[row, Run(say("slip-miscopied", **facts))]]
    quote = say("slip-rule", text=rule.short_text, **facts)
    return [[row, Run(say("slip-move", **facts))], [Run(quote)]]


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
    return _close_up(verdict, Scene(before, moves[-1:], refused, ahead=bool(refused)))


def _close_up(verdict: Verdict, scene: Scene) -> Scene:
    game, moves = verdict.edition.game, (*scene.moves, *scene.forbidden)
    cells = {c for move in moves for trail in game.trails(scene.state, move) for c in trail.cells}
    return scene._replace(cells=game.grid.window({*cells, *scene.marked}, 3) if cells else ())


def _mood(verdict: Verdict) -> str:
    if any(_may_be_misread(verdict, finding) for finding in errors(verdict)[:1]):
        return "unsure"
    return "repaired" if verdict.repairs else verdict.verdict


def feedback(verdict: Verdict, say: Words) -> Feedback:
    found, faults = review_of(verdict), errors(verdict)
    paragraphs = [[Run(outcome(verdict, say))]] if verdict.sound else []
    for finding in faults[: 1 if verdict.repairs else MOST_ON_A_SLIP]:
        paragraphs += [runs for runs in _fault(verdict, finding, say) if runs not in paragraphs]
    if verdict.repairs:
        paragraphs += [[Run(say("slip-repair"), "bold")], *_best_guess(verdict, say)]
    elif len(faults) > MOST_ON_A_SLIP:
        paragraphs.append([Run(say("slip-more", count=len(faults) - MOST_ON_A_SLIP))])
    paragraphs += [[Run(score)] for score in scores(verdict)]
    moment = turning_point_of(verdict, found)
    if found and len(found.moves) < FEWEST_IN_A_GRAPH:
        found = None
    if moment:
        paragraphs.append([Run(moment_question(verdict, moment, say), "bold")])
        # The children set it up again, so they need the whole board.
        title, answer = say(f"moment-{moment.key}-title"), moment_text(verdict, moment, say)
        return Feedback(verdict, title, paragraphs, moment.question, found, answer)
    mood, guess = _mood(verdict), _guess_scene(verdict)
    paragraphs.append([Run(say("slip-next-guessed" if guess else f"slip-next-{mood}"), "italic")])
    return Feedback(verdict, say(f"slip-{mood}"), paragraphs, guess or _fault_scene(verdict), found)
