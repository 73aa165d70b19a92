"""Counting a round's records. Whatever is in doubt becomes a query for the teacher."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator.base.errors import BoardpressError
from generator.base.messages import Message, sentences
from generator.club.names import Register, club_words, words_of
from generator.club.pairing import swiss
from generator.club.standings import Player
from generator.model.game import Side
from generator.records.parsing.claims import read_claim
from generator.records.record import Record
from generator.records.referee.verdict import Verdict

Winner = str | None
"""None for a draw."""


class Report(NamedTuple):
    """What one record says of a game."""

    file: str
    black: str
    white: str
    claimed: set[Winner]
    shown: set[Winner]
    """By the moves, or by the claim alone where there are no moves."""
    sound: bool
    doubts: list[Message]
    """Of results on it that were not understood."""


class Club:
    def __init__(self, names: Sequence[str]) -> None:
        self.register = Register(names)
        self.players = {name: Player(name) for name in names}
        self.rounds = 0
        self.queries: list[Message] = []
        self._notes = {kind: club_words("notes", kind) for kind in ("bye", "absent")}
        self._nobody = {(), *club_words("notes", "nobody")}

    def add_round(self, verdicts: Iterable[Verdict]) -> None:
        self.rounds += 1
        games: dict[frozenset[str], list[Report]] = defaultdict(list)
        noted: dict[str, dict[str, str]] = {kind: {} for kind in self._notes}
        all_read = True
        for verdict in verdicts:
            record = verdict.record
            notes = self._notes_in(record)
            try:
                for kind, written in notes.items():
                    noted[kind] |= dict.fromkeys(self.register.children(written), record.file)
            except BoardpressError as error:
                all_read = False
                self._query(record.file, error.message)
            try:
                if not notes or len(record.names) == len(Side) or record.entries:
                    report = self._report(verdict)
                    games[frozenset((report.black, report.white))].append(report)
            except BoardpressError as error:
                all_read = False
                self._query(record.file, error.message)
        seen = Counter(name for pair in games for name in sorted(pair))
        accounted = {*seen, *noted["bye"], *noted["absent"]}
        missing = [name for name in self.players if name not in accounted]
        # Who was due the bye depends on the standings before this round.
        if all_read and not noted["bye"] and len(missing) == 1 and self._due(missing[0], seen):
            self.queries.append(Message("club-bye-taken", round=self.rounds, name=missing[0]))
            self.players[missing[0]].take_bye()
        elif missing:
            self.queries.append(Message("club-missing", round=self.rounds, names=missing))
        for name, file in noted["bye"].items():
            if name in seen:
                self._query(file, Message("club-bye-and-game", name=name))
            else:
                self.players[name].take_bye()
        for reports in games.values():
            self._count(reports)
        self.queries += [
            Message("club-several-games", round=self.rounds, name=name, count=count)
            for name, count in seen.items()
            if count > 1
        ]

    def _query(self, file: object, problem: Message) -> None:
        self.queries.append(Message("club-query", round=self.rounds, file=file, problem=problem))

    def _due(self, name: str, seen: Counter[str]) -> bool:
        present = (each for each in self.players.values() if each.name in seen or each.name == name)
        return swiss(present).bye == name

    def _notes_in(self, record: Record) -> dict[str, str]:
        """`Bye: Ann`, or a record that has only Ann's name and the result `bye`."""
        said = [(header.key, header.value) for header in record.headers.values()]
        if len(record.names) == 1:
            said += [(r.value, name) for r in record.results for name in record.names.values()]
        return {
            kind: "" if words_of(names) in self._nobody else names
            for key, names in said
            for kind, keys in self._notes.items()
            if words_of(key) in keys
        }

    def _report(self, verdict: Verdict) -> Report:
        record = verdict.record
        if not record.names and verdict.verdict == "unreadable" and not record.entries:
            why = next(f.message for f in verdict.findings if f.severity == "error")
            raise BoardpressError(sentences(Message("club-unreadable"), why))
        try:
            names = {side: self.register.child(name) for side, name in record.names.items()}
        except BoardpressError as error:
            raise BoardpressError(sentences(error.message, Message("club-not-counted"))) from None
        if len({*names.values()}) < len(Side):
            raise BoardpressError(Message("club-no-names"))

        def winner(side: Side | None) -> Winner:
            return None if side is None else names[side]

        claims = (read_claim(result.value, record.names) for result in record.results)
        claimed = {
            winner(claim.winner)
            for claim in claims
            if claim.winner is not None or claim.kind in ("draw", "time")
        }
        shown = set() if record.entries else claimed
        score = verdict.explanation and verdict.explanation.score
        if record.entries and (verdict.verdict == "finished" or verdict.winner is not None):
            shown = {winner(verdict.winner)}
        elif score and score.verdict == "finished" and claimed:
            # A repair is a guess, so it can bear out the children's result but not give one.
            shown = {winner(score.winner)}
        sound = verdict.sound or not record.entries
        doubts = [f.message for f in verdict.findings if f.rule == "doubtful-result"]
        black, white = (names[side] for side in Side)
        return Report(record.file, black, white, claimed, shown, sound, doubts)

    def _count(self, reports: Sequence[Report]) -> None:
        """Even a game that does not count was played, so its players have met."""
        black, white = self.players[reports[0].black], self.players[reports[0].white]
        winners = {winner for report in reports for winner in report.claimed | report.shown}
        counts = len(winners) == 1 and any(report.shown for report in reports)
        for player, other, side in ((black, white, 1), (white, black, -1)):
            player.met[other.name] += 1
            player.sides.append(side)
            if counts:
                player.played += 1
                player.points += 0.5 if None in winners else player.name in winners
        if counts:
            for report in reports:
                for doubt in report.doubts:
                    self._query(report.file, doubt)
        else:
            key = "club-no-result" if all(report.sound for report in reports) else "club-faulty"
            key = "club-disputed" if len(winners) > 1 else key
            files = list(dict.fromkeys(report.file for report in reports))
            self._query(files, Message(key, black=black.name, white=white.name))
