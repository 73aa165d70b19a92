"""How a game ended, and whether its claimed results agree."""

from typing import Literal, NamedTuple

from generator.base.messages import Message
from generator.model.game import OTHER, AnyGame, Side, State
from generator.records.parsing.claims import DOUBTFUL, Claim, claim_of, read_claim
from generator.records.record import Finding, Header, Record, error, shortened, warning


class Ending(NamedTuple):
    verdict: Literal["finished", "unfinished", "wrong-result"]
    winner: Side | None
    findings: tuple[Finding, ...] = ()


def bell_winner(game: AnyGame, state: State, *, every_piece: bool = False) -> Side | None:
    black, white = (game.steps_to_go(state, side, every_piece=every_piece) for side in Side)
    return None if black == white else Side.BLACK if black < white else Side.WHITE


def step_count(game: AnyGame, state: State) -> Message:
    leader = bell_winner(game, state)
    steps = {side.key: game.steps_to_go(state, side) for side in Side}
    return Message("steps-level" if leader is None else "steps-ahead", leader=leader, **steps)


def ending_of(record: Record, game: AnyGame, state: State) -> Ending:
    """The verdict on a record whose moves lead to this state."""
    outcome = game.outcome(state)
    shown = Ending("finished", outcome.winner) if outcome else Ending("unfinished", None)
    claim, results = claim_of(record), record.results
    if claim and claim.decides:
        # Where they agree, the one that says most stands for all.
        results = [r for r in results if read_claim(r.value, record.names) == claim][:1]
    endings = [_check_claim(game, state, shown, result, record) for result in results]
    findings = tuple(finding for ending in endings for finding in ending.findings)
    if wrong := next((ending for ending in endings if ending.verdict == "wrong-result"), None):
        return wrong._replace(findings=findings)
    clear = {
        ending._replace(findings=())
        for ending in endings
        if all(finding.rule != "doubtful-result" for finding in ending.findings)
    }
    if len(clear) > 1:
        clash = error("wrong-result", record.results[-1].place, "two-results")
        return Ending("wrong-result", shown.winner, (*findings, clash))
    decided = shown if claim == DOUBTFUL else next(iter(clear), shown)
    return decided._replace(findings=findings)


def _check_claim(
    game: AnyGame, state: State, shown: Ending, result: Header, record: Record
) -> Ending:
    claim = read_claim(result.value, record.names)
    quoted = shortened(result.value)

    def wrong(text: str, true_winner: Side | None, /, **facts: object) -> Ending:
        finding = error("wrong-result", result.place, text, claim=quoted, **facts)
        return Ending("wrong-result", true_winner, (finding,))

    def doubtful(text: str) -> Ending:
        finding = warning("doubtful-result", result.place, text, claim=quoted, winner=shown.winner)
        return shown._replace(findings=(finding,))

    over = shown.verdict == "finished"
    if claim.kind in ("score", "doubtful") or (over and claim == Claim("win")):
        return doubtful("score-result" if claim.kind == "score" else "doubtful-result")
    if over:
        if claim.winner is not shown.winner:
            return wrong("other-winner", shown.winner, winner=shown.winner)
        return shown if claim.kind == "win" else doubtful("won-by-play")
    if claim.kind == "unfinished":
        return shown
    leader, count = bell_winner(game, state), step_count(game, state)
    if claim.kind == "win" and not record.bell:
        winner = Side.BLACK if claim.winner is None else claim.winner
        text = "not-over-but-ahead" if claim.winner is leader is not None else "not-over"
        return wrong(text, None, winner=winner, loser=OTHER[winner], count=count)
    if claim == Claim("win"):
        return doubtful("doubtful-result")
    if claim.kind not in ("win", "time") or claim.winner is leader:
        return Ending("finished", claim.winner)
    if claim.winner is bell_winner(game, state, every_piece=True):
        note = warning("old-bell-count", result.place, claim=quoted, count=count)
        return Ending("finished", claim.winner, (note,))
    return wrong("other-bell-winner", leader, count=count)
