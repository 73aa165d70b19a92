"""A certificate for each child who took part."""

from collections import Counter
from collections.abc import Sequence

from generator.art import art_for, motifs
from generator.club.names import forename_first
from generator.club.standings import Player
from generator.documents.typesetting.layout import blank_line
from generator.drawing.paper import A4, Paper
from generator.drawing.shapes import Box, Group, Ink, Page, Path, Shape, line, rectangle, regular
from generator.drawing.style import Style
from generator.drawing.type import Face
from generator.editions import Edition
from generator.model.game import Side

PLACES_NAMED = 3


def certificates(
    edition: Edition, style: Style, paper: Paper, standings: Sequence[tuple[int, Player]]
) -> list[Page]:
    """Only the first places are named, so that nobody takes home `27th` or `0 points`."""
    say, colours = style.words("club"), style.colours
    zoom = paper.scale_from(A4)
    frame = Box(0, 0, paper.width / zoom, paper.height / zoom).inset(paper.printable.x / zoom + 1)
    inside, middle = frame.inset(14), frame.centre[0]

    def text(words: str, down: float, size: float, face: Face, ink: Ink | None = None) -> Shape:
        box = Box(inside.x, frame.y + frame.height * down - 13, inside.width, 26)
        return style.type.fitted(words, box, size, face, ink, "centre", 1.05, 0.5)

    band, _ = frame.inset(5).top(frame.height * 0.36)
    art, level = art_for(edition, style), band.y + band.height * 0.33
    rule = frame.y + frame.height * 0.615
    signatures = zip(("signed", "date"), inside.foot(10)[0].columns(2, 12), strict=True)
    common = [
        Path(rectangle(frame, 4), None, colours.text, 1.2),
        Path(rectangle(frame.inset(2.5), 2.5), None, colours.accent, 0.35),
        style.panel(band, colours.band, 1.5),
        motifs.placed(art.emblem(), middle, level, 23),
        *(
            motifs.placed(motifs.keylined(art.hero(side), colours.paper), middle + shift, level, 20)
            for side, shift in zip(Side, (-56, 56), strict=True)
        ),
        text(say("certificate"), 0.275, 50, "display", colours.on_band),
        text(edition.full_title, 0.338, 17, "bold", colours.on_band),
        text(say("awarded-to"), 0.46, 17, "italic"),
        line((middle - 55, rule), (middle - 6, rule), colours.accent, 0.4),
        line((middle + 6, rule), (middle + 55, rule), colours.accent, 0.4),
        Group([Path(regular(6, 3), colours.accent)], middle, rule),
        text(style.title, 0.82, 17, "bold"),
        *(shape for key, box in signatures for shape in blank_line(style, say(key), box, 14)),
    ]
    sharing = Counter(place for place, _ in standings)
    pages = []
    for place, player in standings:
        honour = f"shared-place-{place}" if sharing[place] > 1 else f"place-{place}"
        placed = place <= PLACES_NAMED and player.points > 0
        record = say("record", played=player.played, points=player.score)
        own = [
            text(forename_first(player.name), 0.54, 42, "display"),
            text(say(honour if placed else "took-part"), 0.68, 30, "display", colours.accent),
        ]
        if placed:
            own.append(text(record, 0.745, 16, "regular"))
        pages.append(Page(paper.width, paper.height, [Group([*common, *own], scale=zoom)]))
    return pages
