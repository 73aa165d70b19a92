"""`boardpress club`."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from generator.base.errors import BoardpressError, gathering_warnings
from generator.base.messages import Message
from generator.cli import console
from generator.cli.call import Call, output_name
from generator.cli.class_list import ColumnsOption, children_in
from generator.cli.options import (
    BellOption,
    EditionOption,
    ForceOption,
    GameOption,
    Look,
    OutputOption,
    PaperOption,
)
from generator.cli.parallel import in_parallel
from generator.cli.sources import open_record, record_paths
from generator.club.backup import MOST_BYTES, SUFFIX, Backup, backup_bytes, read_backup
from generator.club.standings import Tally
from generator.disk.writing import write
from generator.editions import STANDARD
from generator.jobs import club as job
from generator.jobs import term as terms
from generator.jobs.options import Options
from generator.jobs.publication import Publication
from generator.text.wording import words

FIRST_CLUB = "club"
"""The key of the only club in a new backup."""


def _names(flag: str, text: str) -> Any:
    return Option(flag, metavar="NAME", help=text, rich_help_panel="Changes")


def _change(flag: str, text: str) -> Any:
    return Option(flag, help=text, rich_help_panel="Changes")


Names = list[str] | None


def club(
    source: Annotated[
        Path,
        Argument(metavar="LIST", help=f"The class list, or a club that is saved as {SUFFIX}."),
    ],
    rounds: Annotated[
        list[Path] | None,
        Argument(
            metavar="[ROUND...]",
            help="Each round's folder of records or pictures, in order.",
            show_default=False,
        ),
    ] = None,
    absent: Annotated[Names, _names("--absent", "Is away in this round. Repeatable.")] = None,
    present: Annotated[Names, _names("--present", "Has come after all.")] = None,
    join: Annotated[Names, _names("--join", "Is new in this round.")] = None,
    leave: Annotated[Names, _names("--leave", "Has left the club.")] = None,
    bye: Annotated[Names, _names("--bye", "Has no partner, and gets a bye.")] = None,
    seat: Annotated[Names, _names("--seat", "Two who have no partner, as 'Ann; Bo'.")] = None,
    three: Annotated[bool, _change("--three", "A table of three, in place of the bye.")] = False,
    results: Annotated[
        Names,
        Option(
            "--result",
            metavar="[ROUND.]TABLE=RESULT",
            help="Such as 3=white, 2.5=draw or 1=black-by-forfeit.",
            rich_help_panel="Changes",
        ),
    ] = None,
    finish: Annotated[bool, _change("--finish", "Finish the round, and pair the next.")] = False,
    undo: Annotated[bool, _change("--undo", "Take back a saved club's last step.")] = False,
    save: Annotated[
        Path | None,
        Option("--save", metavar=f"FILE{SUFFIX}", help="Save the club. The web page opens it too."),
    ] = None,
    class_name: Annotated[
        str | None, Option("--class", metavar="NAME", help="One of the classes in a saved file.")
    ] = None,
    columns: ColumnsOption = None,
    slip: Annotated[
        bool, Option("--slip", help="Print boxes for the results, and no score sheets.")
    ] = False,
    final: Annotated[bool, Option("--final", help="Print certificates instead.")] = False,
    as_json: Annotated[
        bool, Option("--json", help="Print one JSON object, and write pages only with -o.")
    ] = False,
    bell: BellOption = False,
    game: GameOption = None,
    edition: EditionOption = STANDARD,
    output: OutputOption = None,
    paper: PaperOption = "A4",
    force: ForceOption = False,
    *,
    look: Look,
) -> None:
    """Run a club: print the standings, the next round's pairings and named score sheets.

    Example: boardpress club docs/club/class.csv docs/club/round-1 --edition quick
    """
    call = Call(game, edition, look)
    if save and save.suffix.lower() != SUFFIX:
        raise BoardpressError(Message("bad-suffix", file=str(save), suffixes=SUFFIX))
    changes = terms.Changes(
        undo=undo,
        results=results or (),
        finish=finish,
        join=join or (),
        leave=leave or (),
        absent=absent or (),
        present=present or (),
        seat=seat or (),
        bye=bye or (),
        three=three,
    )
    is_saved = source.suffix.lower() == SUFFIX
    if not (is_saved or save or changes.fit_folders):
        raise BoardpressError(Message("club-needs-saving"))
    with gathering_warnings() as warnings:
        if is_saved:
            backup = read_backup(call.inputs.file(source, MOST_BYTES))
            key = terms.chosen_in(backup, class_name, str(source))
            term = terms.with_settings(backup.clubs.terms[key], call.options, bell=bell)
            played = _rounds(call, job.options_for(term, call.options), rounds or [], term.bell)
            term = terms.changed(term, played, changes)
        else:
            backup, key = Backup(), FIRST_CLUB
            names = [child.name for child in children_in(call, source, columns, quiet=as_json)]
            played = _rounds(call, call.options, rounds or [], bell)
            term = terms.from_folders(call.options, names, played, changes)
            term = replace(term, name=class_name or call.options.title, bell=bell)
    tally, made = Tally(term), Publication({})
    (job.check_begun if final else job.check_playable)(tally)
    if output is not None or not as_json:
        if final:
            made = job.print_certificates(call.options, term, output_name(output), paper=paper)
        else:
            name, note = output_name(output), not (is_saved or save)
            made = job.print_round(call.options, term, name, paper=paper, slip=slip, note=note)
            term = made.term
    warnings += [*tally.queries, *([] if final else tally.cautions), *made.warnings]
    if is_saved and not save and term != backup.clubs.terms[key]:
        warnings.append(Message("club-not-saved", file=str(source)))
    data = backup_bytes(terms.with_term(backup, key, term)) if save else b""
    if save and not force:
        _spare_another_club(save, data, source)
    if not as_json:
        _show(tally, final=final)
    call.deliver(replace(made, warnings=warnings), quiet=as_json, force=force)
    # Last of all, so that a command that fails can be repeated without taking its steps twice.
    if save:
        write({save: data}, force=True)
        (console.complain if as_json else console.say)(str(Message("wrote", file=save)))
    if as_json:
        console.say(json.dumps(job.club_json(tally, final=final)))


def _rounds(call: Call, options: Options, folders: list[Path], bell: bool) -> terms.Rounds:
    for folder, times in Counter(path.resolve() for path in folders).items():
        if times > 1:
            raise BoardpressError(Message("club-round-twice", file=folder.name))
    sources = [record_paths([folder]) for folder in folders]
    opened = ((open_record(call.inputs, source) for source in each) for each in sources)
    return (job.reports_in(options, files, bell=bell, workers=in_parallel) for files in opened)


def _spare_another_club(path: Path, data: bytes, source: Path) -> None:
    """A club may replace the file that it came from, since it holds all that was in it."""
    if path.is_file() and not path.samefile(source) and path.read_bytes() not in (b"", data):
        raise BoardpressError(Message("backup-in-the-way", file=str(path)))


def _show(tally: Tally, *, final: bool) -> None:
    say, current, term = words("club"), tally.current, tally.term
    width = max(len(member.name) for member in term.members)
    if tally.rounds_begun:
        key = "standings-so-far" if current.has_results else "standings"
        console.say(say(key, round=tally.rounds_begun))
        for place, player in tally.standings(tally.rounds_begun):
            console.say(f"{place:>4}  {player.name:<{width}}  {player.score}")
        console.say("")
    if not final:
        console.say(say("round", round=term.number))
        console.say(f"{'':>4}  {say('black'):<{width}}  {say('white')}")
        for match, result, _, off in current.matches:
            table = f"{match.table}b" if match.host else match.table or ""
            row = f"{table:>4}  {match.black:<{width}}  {match.white:<{width}}  {result or ''}"
            if not off:
                console.say(row.rstrip())
        for name in current.byes:
            console.say(say("bye", name=name))
        for name in current.waiting:
            console.say(str(Message("club-waiting", name=name)))
        console.say("")
