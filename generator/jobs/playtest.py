"""Simulated games: their statistics, a page of charts, and their records."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.analysis import playtest as simulation
from generator.analysis.analyst import analyst_for
from generator.base.errors import BoardpressError, unknown
from generator.base.messages import Message
from generator.base.workers import Progress, Workers, one_by_one, unwatched
from generator.documents.reports.playtest_page import pairing_name, playtest_page, statistics_table
from generator.drawing.paper import parse_paper
from generator.editions import Edition
from generator.jobs.job import Job
from generator.jobs.options import Options
from generator.jobs.publication import Publication, output_path, with_warnings
from generator.jobs.seals import sealed_records
from generator.model.game import Side
from generator.model.notation import SIDE_NAMES
from generator.records.repair.writing import clean_record, written_result
from generator.text.wording import Words


@dataclass(frozen=True)
class Playtested(Publication):
    heading: str
    table: list[list[str]]
    notes: list[str]


@with_warnings
def playtest(
    options: Options,
    name: str | None = None,
    *,
    games: int = 240,
    seed: int = 1,
    policies: Sequence[str] = (),
    lesson: int | None = None,
    save: str | None = None,
    paper: str = "A4",
    progress: Progress = unwatched,
    workers: Workers = one_by_one,
) -> Playtested:
    """`name` asks for the page of charts, and `save` for the games as records."""
    job, size = Job(options), parse_paper(paper).upright
    edition, say = job.edition, job.style.words("playtest")
    for policy in policies:
        if policy not in (offered := analyst_for(edition).policies):
            raise BoardpressError(unknown("policy", policy, offered))
    if len(policies) > len(Side):
        raise BoardpressError(Message("too-many-policies"))
    page_path = None if name is None else job.path(name, "playtest", size)
    save_path = (
        None if save is None else output_path(save, job.usual_name("simulated-games"), (".txt",))
    )
    records: list[str] = []

    def each(played: simulation.SimulatedGame) -> None:
        records.append(_record(edition, played, seed, len(records) + 1, say) if save_path else "")
        progress(len(records))

    result = simulation.playtest(edition, games, seed, policies, lesson, each, workers)
    made = {save_path.as_posix(): sealed_records("\n".join(records).encode())} if save_path else {}
    if page_path:
        page = playtest_page(edition, job.style, size, result)
        made |= job.rendered([page], "playtest", page_path)
    return Playtested(
        made,
        f"{edition.full_title}. {say('intro', games=result.overall.games, seed=seed)}",
        statistics_table(result, say),
        list(_notes(result, say)),
        data=simulation.playtest_json(edition, result),
    )


def _record(
    edition: Edition, played: simulation.SimulatedGame, seed: int, number: int, say: Words
) -> str:
    headers = {
        SIDE_NAMES[side]: say("simulated-player", policy=played.policies[side]) for side in Side
    }
    headers["Simulation"] = say("simulation", seed=seed, number=number)
    headers["Result"] = written_result(played.winner)
    moves = [edition.notation.format_move(move) for move in played.moves]
    return clean_record(edition, edition.game.start(played.first), moves, headers)


def _notes(result: simulation.Playtest, say: Words) -> Iterator[str]:
    for event, mean in result.overall.per_game.items():
        share = f"{result.overall.in_games[event]:.0%}"
        yield say("happens", event=say(f"event-{event}"), mean=f"{mean:.1f}", share=share)
    for pairing in result.pairings:
        if len(pairing.wins) == 2:
            (one, ones), (other, others) = pairing.wins.items()
            wins = {"one": one, "ones": ones, "other": other, "others": others}
            yield say("wins", pairing=pairing_name(pairing, say), **wins)
