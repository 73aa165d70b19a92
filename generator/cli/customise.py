"""`boardpress customise`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from generator.base.messages import Message
from generator.cli import console
from generator.cli.call import Call
from generator.cli.options import EditionOption, FolderOption, ForceOption, GameArgument
from generator.disk.reading import Inputs
from generator.editions import STANDARD
from generator.jobs import house_style as job


def customise(
    game: GameArgument = None,
    edition: EditionOption = STANDARD,
    output: FolderOption = Path("house-style"),
    language: Annotated[
        str | None,
        Option(
            "--language", metavar="CODE", help="Instead, write out this language for a translator."
        ),
    ] = None,
    force: ForceOption = False,
) -> None:
    """Copy out a theme, an edition and the templates, to change as you like.

    Example: boardpress customise -o house-style
    """
    call = Call(game, edition)
    if language is not None:
        _for_a_translator(call, language, output)
        return
    call.deliver(job.house_style(call.options), output, force=force)
    parts = {"theme": "theme.toml", "edition": "edition.toml", "templates": "templates"}
    paths = {flag: output / name for flag, name in parts.items()}
    console.say(str(Message("use-house-style", **paths)))


def _for_a_translator(call: Call, code: str, output: Path) -> None:
    """Files that are already there are brought up to date, and lose nothing."""
    from generator.jobs.translation import translation
    from generator.text.languages.po import language_tag

    folder = output / language_tag(code)
    begun = Inputs().templates(folder) if folder.is_dir() else {}
    call.deliver(translation(code, begun), folder, force=True)
