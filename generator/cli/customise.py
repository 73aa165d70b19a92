"""`boardpress customise`."""

from pathlib import Path

from generator.cli import console
from generator.cli.call import Call
from generator.cli.options import EditionOption, FolderOption, GameArgument
from generator.editions import STANDARD
from generator.errors import BoardpressError
from generator.publishing import house_style as job


def customise(
    game: GameArgument = None,
    edition: EditionOption = STANDARD,
    output: FolderOption = Path("house-style"),
) -> None:
    """Copy out a theme, an edition and the templates, to change as you like.

    Example: boardpress customise -o house-style
    """
    call = Call(game, edition)
    made = job.house_style(call.options)
    for path in (output / name for name in made.files):
        if path.exists():
            raise BoardpressError(
                f"{path}: is already there, and may hold your changes. "
                "Choose another folder with -o."
            )
    call.deliver(made, output)
    console.say(
        f"Use them with --theme {output / 'theme.toml'}, "
        f"--edition {output / 'edition.toml'} and --templates {output / 'templates'}."
    )
