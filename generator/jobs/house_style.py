"""Copies of the built-in theme, edition and templates, for a user to change."""

from pathlib import PurePath

from generator.base.errors import BoardpressError, unknown, warn
from generator.base.files import Folder
from generator.base.messages import Message, built_in
from generator.documents.lessons.unit import LESSON_FILE
from generator.documents.viewer.scripts import MODULES
from generator.drawing.theme import THEMES, theme_path
from generator.editions import load_edition
from generator.editions.load import edition_path
from generator.jobs.options import Options
from generator.jobs.publication import Publication

NOT_REPLACEABLE = ("themes", "messages", "languages", "site", "index.md.j2")


def replaceable_templates() -> dict[str, bytes]:
    """By their paths in a user's templates folder."""
    folder = built_in("templates")
    names = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
    return {
        name: path.read_bytes()
        for name, path in names.items()
        if path.suffix in (".j2", ".toml", ".css") and name.split("/")[0] not in NOT_REPLACEABLE
    }


def warn_of_unused(templates: Folder) -> None:
    """A misnamed template would otherwise be passed over without a word."""
    usual = [*replaceable_templates(), *MODULES]
    own = [name for name in templates if not any(part.startswith(".") for part in name.split("/"))]
    included = b"".join(templates[name].data for name in own if name.endswith(".j2"))
    for name in own:
        meant_as_one = ".j2" in name or PurePath(name).suffix in (
            ".md",
            ".toml",
            ".css",
            ".js",
            ".html",
        )
        is_known = name in usual or LESSON_FILE.fullmatch(name)
        if meant_as_one and not is_known and name.encode() not in included:
            problem = unknown("template", name, usual)
            warn(Message("unknown-template", file=templates[name].name, problem=problem))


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
