"""`boardpress customise`."""

from pathlib import Path

from generator.cli import console, files
from generator.cli.options import EditionOption, FolderOption, GameArgument
from generator.drawing.theme import theme_path
from generator.editions import STANDARD, load_edition
from generator.editions.load import edition_path
from generator.errors import BoardpressError
from generator.settings import built_in, read_text

NOT_REPLACEABLE = ("themes", "findings.toml", "index.md.j2")


def customise(
    game: GameArgument = None,
    edition: EditionOption = STANDARD,
    output: FolderOption = Path("house-style"),
) -> None:
    """Copy out a theme, an edition and the templates, to change as you like.

    Example: boardpress customise -o house-style
    """
    chosen = load_edition(game, edition)
    if chosen.source != edition_path(chosen.game_key, chosen.name):
        raise BoardpressError(f"{edition}: is already your own. Name a built-in edition to copy.")
    own = read_text(chosen.source).replace(f'name = "{chosen.name}"', 'name = "house"', 1)
    templates = built_in("templates")
    made = {
        output / "theme.toml": theme_path("colour").read_bytes(),
        output / "edition.toml": own.encode(),
    } | {
        output / "templates" / path.relative_to(templates): path.read_bytes()
        for path in sorted(templates.rglob("*"))
        if path.suffix in (".j2", ".toml", ".css", ".js")
        and not set(path.relative_to(templates).parts) & set(NOT_REPLACEABLE)
    }
    for path in made:
        if path.exists():
            raise BoardpressError(
                f"{path}: is already there, and may hold your changes. "
                "Choose another folder with -o."
            )
    files.write(made)
    console.say(
        f"Use them with --theme {output / 'theme.toml'}, "
        f"--edition {output / 'edition.toml'} and --templates {output / 'templates'}."
    )
