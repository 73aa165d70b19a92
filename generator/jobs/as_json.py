"""Checked games as JSON. docs/checking.md describes the keys, which never change."""

from generator.editions import Edition
from generator.model.game import Side
from generator.records.parsing.claims import claim_of
from generator.records.record import Finding
from generator.records.referee.explanation import Change, Doubt, Repair, Spot
from generator.records.referee.verdict import Verdict

JSON_FORMAT = 1


def _key(side: Side | None) -> str | None:
    return None if side is None else side.key


def finding_json(finding: Finding, edition: Edition) -> dict[str, object]:
    return {
        "severity": finding.severity,
        "rule": finding.rule,
        "rule_number": edition.rule(finding.rule).number if finding.why else None,
        "ply": finding.ply,
        "line": finding.place.line,
        "column": finding.place.column,
        "cell": finding.place.cell,
        "assumed": finding.assumed,
        "message": str(finding.message),
    }


def _spot_json(spot: Spot) -> dict[str, object]:
    return {**spot._asdict(), "side": spot.side.key}


def _change_json(change: Change) -> dict[str, object]:
    return {
        **_spot_json(change.spot),
        "meant": change.meant,
        "confidence": change.confidence,
        "settled": change.settled,
        "description": str(change.description),
        "accept": change.accept,
        "reject": change.reject,
    }


def _doubt_json(doubt: Doubt) -> dict[str, object]:
    return {
        **_spot_json(doubt.spot),
        "description": str(doubt.description),
        "options": [option._asdict() for option in doubt.options],
    }


def _repair_json(repair: Repair, edition: Edition) -> dict[str, object]:
    verdict, winner, state, description = repair.score
    return {
        "description": str(repair.description),
        "moves": repair.moves,
        "tied": repair.tied,
        "changes": [_change_json(change) for change in repair.changes],
        "score": {
            "verdict": verdict,
            "winner": _key(winner),
            "position": edition.notation.format_position(state),
            "steps_to_go": {side.key: edition.game.steps_to_go(state, side) for side in Side},
            "description": str(description),
        },
    }


def verdict_json(verdict: Verdict) -> dict[str, object]:
    record, edition, names = verdict.record, verdict.edition, verdict.record.names
    partner, claim = verdict.partner, claim_of(record)
    return {
        "file": record.file,
        "sheet": record.sheet or None,
        "game": edition.game_key,
        "edition": edition.name,
        "players": {side.key: names.get(side) for side in Side},
        "headers": {h.key: h.value for h in (*record.headers.values(), *record.results)},
        "is_a_game": record.is_a_game,
        "moves_read": len(record.entries),
        "claim": claim and {"kind": claim.kind, "winner": _key(claim.winner)},
        "set_aside": [{"text": text, **place._asdict()} for text, place in record.set_aside],
        "verdict": verdict.verdict,
        "winner": _key(verdict.winner),
        "moves": verdict.moves,
        "position": edition.notation.format_position(verdict.state),
        "steps_to_go": {side.key: edition.game.steps_to_go(verdict.state, side) for side in Side},
        "findings": [finding_json(finding, edition) for finding in verdict.findings],
        "repairs": [_repair_json(repair, edition) for repair in verdict.repairs],
        "doubts": [_doubt_json(doubt) for doubt in verdict.doubts],
        "partner": partner and {**partner._asdict(), "sheet": partner.sheet or None},
    }
