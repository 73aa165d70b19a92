"""`boardpress unit`."""

from typing import Annotated

from typer import Option

from generator.cli.call import Call, output_name
from generator.cli.class_list import ColumnsOption, children_in
from generator.cli.options import ForceOption, Look, NamesOption, OutputOption, PaperOption
from generator.cli.pack import MastersOption, StudentsOption
from generator.documents.lessons.classroom import USUAL_CLASS
from generator.editions import STANDARD
from generator.jobs import unit as job


def unit(
    lesson: Annotated[
        int | None,
        Option("--lesson", metavar="N", help="One lesson, from 1 to 6, ready to hand out."),
    ] = None,
    students: StudentsOption = USUAL_CLASS,
    masters: MastersOption = False,
    slides: Annotated[
        bool, Option("--slides", help="Slides for a projector, in place of pages.")
    ] = False,
    seed: Annotated[
        int | None, Option("--seed", metavar="N", help="Other simulated games in the answers.")
    ] = None,
    names: NamesOption = None,
    columns: ColumnsOption = None,
    edition: Annotated[
        str,
        Option("--edition", metavar="NAME|FILE", help="The edition of Queen's Guard to play."),
    ] = job.USUAL_EDITION,
    output: OutputOption = None,
    paper: PaperOption = "A4",
    force: ForceOption = False,
    *,
    look: Look,
) -> None:
    """Print six lessons of mathematics. Without --lesson: the overview, and every page once.

    Example: boardpress unit --lesson 2 --students 28 --theme mono
    """
    call = Call(job.PLAYED if edition == STANDARD else None, edition, look)
    call.deliver(
        job.unit(
            call.options,
            output_name(output),
            lesson=lesson,
            students=students,
            masters=masters,
            paper=paper,
            seed=seed,
            children=children_in(call, names, columns),
            as_slides=slides,
        ),
        force=force,
    )
