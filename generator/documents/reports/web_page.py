"""The report as one web page, with a board that steps through each game."""

from base64 import b64encode
from collections.abc import Callable, Sequence

from generator.documents.reports.feedback import moment_text, turning_point_of
from generator.documents.reports.summary import (
    afterword,
    changes,
    counted,
    label,
    outcome,
    player,
    short_name,
    tally_of,
)
from generator.documents.typesetting.article_web import ToSvg
from generator.documents.typesetting.templating import fill_template
from generator.documents.viewer import older_scripts
from generator.documents.viewer.frames import Album, game_frames
from generator.documents.viewer.scripts import with_scripts
from generator.drawing.style import Style
from generator.editions import Edition
from generator.model.game import Side
from generator.records.ink import InkRecord
from generator.records.referee.overview import what_was_read
from generator.records.referee.verdict import Verdict
from generator.text.wording import Words


def _repairs(verdict: Verdict, say: Words) -> list[str]:
    return [
        "\n".join([*changes(repair, say), " ".join(map(str, repair.remarks))])
        for repair in verdict.repairs
    ]


def _png_address(png: bytes | None) -> str | None:
    return f"data:image/png;base64,{b64encode(png).decode()}" if png else None


def _doubts(verdict: Verdict, say: Words) -> list[dict[str, object]]:
    pictures = verdict.record.pictures if isinstance(verdict.record, InkRecord) else {}
    return [
        {
            "text": str(doubt.description)
            if pictures
            else say("doubt", description=doubt.description, item=doubt.options[0].settle),
            "picture": _png_address(pictures.get(doubt.spot.ply - 1) if doubt.spot.ply else None),
        }
        for doubt in verdict.doubts
    ]


def _names(verdict: Verdict, say: Words) -> list[dict[str, object]]:
    pictures = verdict.record.name_pictures if isinstance(verdict.record, InkRecord) else {}
    return [{"text": say(side.key), "picture": _png_address(png)} for side, png in pictures.items()]


def _moment(verdict: Verdict, say: Words) -> list[str]:
    moment = turning_point_of(verdict)
    return [moment_text(verdict, moment, say)] if moment else []


def report_html(
    verdicts: Sequence[Verdict], style_for: Callable[[Edition], Style], to_svg: ToSvg
) -> bytes:
    style = style_for(verdicts[0].edition)
    say, album = style.words("report"), Album(style_for, to_svg)
    frames = [game_frames(verdict, album, say) for verdict in verdicts]
    games = [
        {
            "name": short_name(verdict),
            "players": say(
                "slip-players", **{side.key: player(verdict, side, say) for side in Side}
            ),
            "verdict": counted(verdict)["verdict"],
            "label": label(verdict, say),
            "outcome": " ".join(
                [
                    *map(str, what_was_read(verdict)),
                    outcome(verdict, say),
                    *afterword(verdict, say),
                    *_moment(verdict, say),
                ]
            ),
            "board": verdict.edition.stem,
            "frames": own_frames,
            "findings": [
                {
                    "severity": f.severity,
                    "ply": f.ply,
                    "message": str(f.message) + (say("assumed") if f.assumed else ""),
                }
                for f in verdict.findings
            ],
            "repairs": _repairs(verdict, say),
            "doubts": _doubts(verdict, say),
            "names": _names(verdict, say),
        }
        for verdict, own_frames in zip(verdicts, frames, strict=True)
    ]
    for_script: dict[str, object] = {
        "games": games,
        "album": album.as_json(),
        "handWritten": say("hand-written"),
    }
    if older_scripts.may_have_one(style.templates, "report"):
        pieces: list[str] = []
        for verdict, own_frames in zip(verdicts, frames, strict=True):
            older_scripts.add_pieces(own_frames, verdict, album, pieces)
        boards = {v.edition.stem: older_scripts.board_of(v.edition, album) for v in verdicts}
        for_script |= {"boards": boards, "pieces": pieces}
    data = {
        "title": say("title"),
        "school": style.title,
        "doubts_title": say("doubts-title"),
        "summary": tally_of(verdicts).sentences(say),
        "colours": {role: ink.hex for role, ink in style.colours._asdict().items()},
        "data": for_script,
    }
    return fill_template("report/page.html.j2", data, with_scripts(style.templates), None).encode(
        errors="replace"
    )
