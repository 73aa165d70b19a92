"""Pages for a magazine's web site: a game to step through, and puzzles that hide their answers."""

from collections.abc import Sequence

from generator.documents.magazine.column import Column
from generator.documents.typesetting.article_web import ToSvg, data_address
from generator.documents.typesetting.templating import fill_template
from generator.documents.viewer import older_scripts
from generator.documents.viewer.frames import Album, game_frames
from generator.documents.viewer.scripts import with_scripts
from generator.drawing.article import Figure
from generator.drawing.style import Style


def _page(template: str, style: Style, **data: object) -> bytes:
    colours = {role: ink.hex for role, ink in style.colours._asdict().items()}
    data |= {"school": style.title, "colours": colours}
    return fill_template(f"web/{template}", data, with_scripts(style.templates), None).encode(
        errors="replace"
    )


def viewer_html(column: Column, to_svg: ToSvg) -> bytes:
    style = column.style
    album = Album(lambda _: style, to_svg)
    frames = game_frames(column.verdict, album, style.words("report"))
    for played, frame in enumerate(frames):
        frame["move"] = column.written(played - 1) if played else frame["text"]
        frame["remark"] = " ".join(column.prose(played))
    game: dict[str, object] = {"album": album.as_json(), "frames": frames}
    if older_scripts.may_have_one(style.templates, "web"):
        pieces: list[str] = []
        older_scripts.add_pieces(frames, column.verdict, album, pieces)
        game |= {"board": older_scripts.board_of(column.edition, album), "pieces": pieces}
    article = column.article()
    return _page(
        "game.html.j2",
        style,
        title=article.title,
        players=article.standfirst,
        game=game,
        # The script's data is escaped, so the fonts would not learn of these letters from it.
        letters="".join(sorted({c for f in frames for c in f"{f['move']}{f['remark']}"})),
    )


def puzzles_html(
    title: str, figures: Sequence[Figure], width: float, style: Style, to_svg: ToSvg
) -> bytes:
    """Each question's figure is followed by its answer's."""
    shown = [
        {"picture": data_address(to_svg(each.draw(width))), "alt": each.alt, "text": each.caption}
        for each in figures
    ]
    puzzles = list(zip(shown[::2], shown[1::2], strict=True))
    return _page("puzzles.html.j2", style, title=title, puzzles=puzzles)
