"""The report as one web page, with a board that steps through each game."""

from base64 import b64encode
from collections.abc import Callable, Sequence

from generator.art import art_for, motifs
from generator.art.diagram import Diagram
from generator.documents.reports.feedback import moment_of, moment_text
from generator.documents.reports.summary import (
    afterword,
    changes,
    outcome,
    player,
    short_name,
    tally_of,
)
from generator.documents.typesetting.article_web import ToSvg, data_address
from generator.documents.typesetting.templating import fill_template
from generator.drawing.shapes import Page
from generator.drawing.style import Style
from generator.editions import Edition
from generator.editions.scenes import Scene
from generator.model.game import Piece, Side, State
from generator.records.ink import InkRecord
from generator.records.referee.verdict import Verdict, course
from generator.text.wording import Words

BOARD_WIDTH = 200.0


class Pictures:
    """Each board and each piece is in the page once, however many games show it."""

    def __init__(self, style_for: Callable[[Edition], Style], to_svg: ToSvg) -> None:
        self.style_for, self.to_svg = style_for, to_svg
        self.boards: dict[str, dict[str, object]] = {}
        self.pieces: list[str] = []
        self._numbers: dict[tuple[str, Piece], int] = {}

    def board(self, edition: Edition) -> str:
        if edition.stem not in self.boards:
            diagram = Diagram(
                edition, Scene(edition.game.start(Side.WHITE)), self.style_for(edition)
            )
            self.boards[edition.stem] = {
                "picture": data_address(self.to_svg(diagram.empty_board(BOARD_WIDTH))),
                "box": list(diagram.extent),
                "centres": [[round(x, 3), round(y, 3)] for x, y in edition.game.grid.centres],
            }
        return edition.stem

    def piece(self, edition: Edition, piece: Piece) -> int:
        key = (edition.game_key, piece._replace(cell=0, captured=False))
        if key not in self._numbers:
            picture = motifs.placed(
                art_for(edition, self.style_for(edition)).piece(piece), 10.5, 10.5, 10
            )
            self._numbers[key] = len(self.pieces)
            self.pieces.append(data_address(self.to_svg(Page(21, 21, [picture]))))
        return self._numbers[key]


def game_frames(verdict: Verdict, pictures: Pictures, say: Words) -> list[dict[str, object]]:
    edition, record, game = verdict.edition, verdict.record, verdict.edition.game

    def pieces(state: State) -> list[list[int]]:
        return [[pictures.piece(edition, p), p.cell, int(p.captured)] for p in game.pieces(state)]

    written_position = edition.notation.format_position
    played = course(verdict)
    start = played[0].before if played else verdict.start
    frames: list[dict[str, object]] = [
        {
            "text": say("start"),
            "pieces": pieces(start),
            "trails": [],
            "position": written_position(start),
        }
    ]
    for place, move, before, after in played:
        written = "" if place is None else record.entries[place].text
        meant = "" if move is None else edition.notation.format_move(move)
        changed = place is None or move != record.entries[place].move
        frames.append(
            {
                "text": say("changed-move", written=written or "…", meant=meant or "…")
                if changed
                else written,
                "row": None if place is None else record.row_of(place),
                "changed": changed,
                "ply": None if place is None else place + 1,
                "position": written_position(after),
                "pieces": pieces(after),
                "trails": []
                if move is None
                else [trail.cells for trail in game.trails(before, move)],
            }
        )
    return frames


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
    moment = moment_of(verdict)
    return [moment_text(verdict, moment, say)] if moment else []


def report_html(
    verdicts: Sequence[Verdict], style_for: Callable[[Edition], Style], to_svg: ToSvg
) -> bytes:
    style = style_for(verdicts[0].edition)
    say, pictures = style.words("report"), Pictures(style_for, to_svg)
    games = [
        {
            "name": short_name(verdict),
            "players": say(
                "slip-players", **{side.key: player(verdict, side, say) for side in Side}
            ),
            "verdict": verdict.verdict,
            "label": say(f"verdict-{verdict.verdict}"),
            "outcome": " ".join(
                [outcome(verdict, say), *afterword(verdict, say), *_moment(verdict, say)]
            ),
            "board": pictures.board(verdict.edition),
            "frames": game_frames(verdict, pictures, say),
            "findings": [
                {
                    "severity": f.severity,
                    "ply": f.ply,
                    "message": str(f.message) + say("assumed") * f.assumed,
                }
                for f in verdict.findings
            ],
            "repairs": _repairs(verdict, say),
            "doubts": _doubts(verdict, say),
            "names": _names(verdict, say),
        }
        for verdict in verdicts
    ]
    data = {
        "title": say("title"),
        "school": style.title,
        "doubts_title": say("doubts-title"),
        "summary": tally_of(verdicts).sentences(say),
        "colours": {role: ink.hex for role, ink in style.colours._asdict().items()},
        "data": {
            "games": games,
            "boards": pictures.boards,
            "pieces": pictures.pieces,
            "handWritten": say("hand-written"),
        },
    }
    return fill_template("report/page.html.j2", data, style.templates, None).encode(
        errors="replace"
    )
