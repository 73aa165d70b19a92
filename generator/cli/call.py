"""One call of a command: its flags become a job's options, and the job's files are written."""

from dataclasses import replace
from pathlib import Path

from generator.base.messages import Message, speak
from generator.cli import console
from generator.cli.options import Finish
from generator.disk.look import Look, with_look
from generator.disk.reading import Inputs
from generator.disk.writing import write
from generator.jobs.options import Options
from generator.jobs.publication import Publication

DEFAULT_FOLDER = Path("output")


def output_name(given: Path | None) -> str:
    """As a job takes it: a folder's ends in a slash."""
    return f"{given or DEFAULT_FOLDER}/" if given is None or given.is_dir() else str(given)


class Call:
    def __init__(
        self, game: str | None, edition: str, look: Look | None = None, finish: Finish | None = None
    ) -> None:
        self.inputs = inputs = Inputs()
        look = replace(look or Look(), **(finish or Finish()))
        speak(inputs.language(look.language))
        self.options = with_look(Options(game=game, edition=inputs.edition(edition)), look, inputs)

    def deliver(
        self,
        made: Publication,
        folder: Path | None = None,
        *,
        quiet: bool = False,
        force: bool = False,
    ) -> None:
        """`quiet` moves the report to standard error, where it cannot spoil JSON."""
        for warning in made.warnings:
            console.warn(str(warning))
        files = {Path(folder or "", name): data for name, data in made.files.items()}
        write(files, self.inputs.paths, force=force)
        say = console.complain if quiet else console.say
        for number, path in enumerate(files):
            key = "wrote-and-summary" if made.summary and not number else "wrote"
            say(str(Message(key, file=path, summary=made.summary)))
        if made.remark:
            say(str(made.remark))
