"""A certificate for each child who took part."""

from collections import Counter
from collections.abc import Sequence

from generator.art import art_for, motifs
from generator.club.names import forename_first
from generator.club.standings import Player, is_placed
from generator.documents.typesetting.layout import blank_line
from generator.drawing.paper import A4, Paper
from generator.drawing.shapes import (
    Box,
    Group,
    Ink,
    Page,
    Path,
    Shape,
    line,
    rectangle,
    regular,
    sketch,
)
from generator.drawing.style import Style
from generator.drawing.type import Face
from generator.editions import Edition
from generator.model.game import Side

MEDAL_RADIUS = 15


def certificates(
    edition: Edition, style: Style, paper: Paper, standings: Sequence[tuple[int, Player]]
) -> list[Page]:
    say, colours = style.words("club"), style.colours
    zoom = paper.scale_from(A4)
    frame = Box(0, 0, paper.width / zoom, paper.height / zoom).inset(paper.printable.x / zoom + 1)
    inside, middle = frame.inset(14), frame.centre[0]

    def text(words: str, down: float, size: float, face: Face, ink: Ink | None = None) -> Shape:
        box = Box(inside.x, frame.y + frame.height * down - 13, inside.width, 26)
        return style.type.fitted(words, box, size, face, ink, "centre", 1.05, 0.5)

    band, _ = frame.inset(5).top(frame.height * 0.36)
    art, level = art_for(edition, style), band.y + band.height * 0.33
    rule = frame.y + frame.height * 0.555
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
        text(say("awarded-to"), 0.43, 17, "italic"),
        line((middle - 55, rule), (middle - 6, rule), colours.accent, 0.4),
        line((middle + 6, rule), (middle + 55, rule), colours.accent, 0.4),
        Group([Path(regular(6, 3), colours.accent)], middle, rule),
        text(style.title, 0.875, 17, "bold"),
        *(shape for key, box in signatures for shape in blank_line(style, say(key), box, 14)),
    ]
    sharing = Counter(place for place, _ in standings)
    pages = []
    for place, player in standings:
        honour = f"shared-place-{place}" if sharing[place] > 1 else f"place-{place}"
        placed = is_placed(place, player)
        record = say("record", played=player.played, points=player.score)
        own = [
            text(forename_first(player.name), 0.495, 42, "display"),
            text(say(honour if placed else "took-part"), 0.61, 30, "display", colours.accent),
            Group(_medal(style, place if placed else None), middle, frame.y + frame.height * 0.752),
        ]
        if placed:
            own.append(text(record, 0.66, 16, "regular"))
        pages.append(Page(paper.width, paper.height, [Group([*common, *own], scale=zoom)]))
    return pages


def _medal(style: Style, place: int | None) -> list[Shape]:
    """With the place on it, or else a star."""
    colours = style.colours
    ribbon = Path(sketch("M-5 0 L-5 26 L0 22 L5 26 L5 0 Z"), colours.accent, colours.text, 0.5)
    face = colours.gold if place else colours.light
    mark = motifs.placed(motifs.star(colours.gold, colours.text), 0, 0, MEDAL_RADIUS * 0.5)
    if place:
        mark = style.type.label(str(place), Box(-10, -10, 20, 20), 48, "display", colours.text)
    return [
        *(Group([ribbon], angle=angle) for angle in (-24, 24)),
        Path(regular(6, MEDAL_RADIUS), face, colours.text, 0.7),
        Path(regular(6, MEDAL_RADIUS - 2.2), None, colours.text, 0.25),
        mark,
    ]
