"""`boardpress build`."""

from generator.cli import console
from generator.cli.call import DEFAULT_FOLDER, Call
from generator.cli.options import FolderOption, ForceOption
from generator.cli.parallel import in_parallel
from generator.editions import STANDARD
from generator.publishing import catalogue as job


def build(output: FolderOption = DEFAULT_FOLDER, force: ForceOption = False) -> None:
    """Make every ready-to-print file, with an index for teachers.

    Example: boardpress build -o printouts
    """
    with console.progress("Building", len(job.EDITIONS)) as advance:
        made = job.catalogue(progress=advance, workers=in_parallel)
    Call(None, STANDARD).deliver(made, output, force=force)
