"""Copies of the built-in theme, edition and templates, for a user to change."""

from generator.drawing.theme import THEMES, theme_path
from generator.editions import load_edition
from generator.editions.load import edition_path
from generator.errors import BoardpressError
from generator.messages import Message, built_in
from generator.publishing.options import Options
from generator.publishing.publication import (
    Publication,
)

NOT_REPLACEABLE = ("themes", "messages", "site", "index.md.j2")


def replaceable_templates() -> dict[str, bytes]:
    """By their paths in a user's templates folder."""
    folder = built_in("templates")
    names = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
    return {
        name: path.read_bytes()
        for name, path in names.items()
        if path.suffix in (".j2", ".toml", ".css", ".js")
        and name.split("/")[0] not in NOT_REPLACEABLE
    }


def house_style(options: Options) -> Publication:
    edition = load_edition(options.game, options.edition)
    if edition.file:
        raise BoardpressError(Message("already-own", file=edition.source))
    text = edition_path(edition.game_key, edition.name).read_text("utf-8")
    return Publication(
        {
            "theme.toml": theme_path(THEMES[0]).read_bytes(),
            "edition.toml": text.replace(f'name = "{edition.name}"', 'name = "house"', 1).encode(),
            **{f"templates/{name}": data for name, data in replaceable_templates().items()},
        }
    )
