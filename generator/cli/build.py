"""`boardpress build`."""

from generator.base.messages import ENGLISH, Message, spoken
from generator.cli import console
from generator.cli.call import DEFAULT_FOLDER, Call
from generator.cli.options import FolderOption, ForceOption, LanguageOption, Look
from generator.cli.parallel import in_parallel
from generator.editions import STANDARD
from generator.jobs import catalogue as job


def build(
    output: FolderOption = DEFAULT_FOLDER,
    force: ForceOption = False,
    language: LanguageOption = ENGLISH.code,
) -> None:
    """Make every ready-to-print file, with an index for teachers.

    With --language, make only that language's packs and rulebooks.

    Example: boardpress build -o printouts
    """
    call = Call(None, STANDARD, Look(language=language))
    only = None if spoken() is ENGLISH else spoken()
    with console.progress(Message("progress-building"), len(job.tasks(only))) as advance:
        made = job.catalogue(only, progress=advance, workers=in_parallel)
    call.deliver(made, output, force=force)
