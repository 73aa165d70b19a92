"""The kinds of Queen's Guard puzzle."""

from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import cast

from generator.analysis.analyst import Puzzle, spot_the_illegal_move
from generator.analysis.engine import pick
from generator.editions import Edition
from generator.editions.scenes import Scene
from generator.games.queens_guard.analysis.proof import Prover, TooHardError
from generator.games.queens_guard.rules import PASS, Move, Rules, State
from generator.model.game import Violation
from generator.model.geometry import Cell

Sentence = tuple[str, dict[str, object]]

FEWEST_PIECES = 2
"""That a side keeps in a puzzle of level 1."""
SUBTLE_RULES = {"between-enemies": 2, "outward": 0.5, "guard-to-centre": 1}


class Poser:
    def __init__(self, edition: Edition, game: Rules) -> None:
        self.edition, self.game, self.written = edition, game, edition.notation.format_move

    def pose(self, kind: str, state: State, chance: Random) -> Puzzle | None:
        """A puzzle of level 1 keeps only the pieces that it needs."""
        puzzle = self._as_it_stands(kind, state, chance)
        if puzzle is None or puzzle.difficulty > 1:
            return puzzle
        choices = puzzle.question.choices
        for cell in reversed(self.game.cells_in(state.own | state.enemy)):
            fewer = self._without(state, cell)
            if min(fewer.own.bit_count(), fewer.enemy.bit_count()) < FEWEST_PIECES:
                continue
            if choices:
                simpler = self._same_choices(puzzle, fewer)
            else:
                simpler = self._as_it_stands(kind, fewer, chance)
            if simpler and simpler.key == puzzle.key and simpler.difficulty == 1:
                puzzle, state = simpler, fewer
        return puzzle

    def _as_it_stands(self, kind: str, state: State, chance: Random) -> Puzzle | None:
        if self.game.outcome(state):
            return None
        if kind == "captured":
            return self.captured(state)
        if kind == "double":
            return self.double(state)
        return self.illegal(state, chance) if kind == "illegal" else self.win(state, int(kind[-1]))

    def _without(self, state: State, cell: Cell) -> State:
        kept = [piece for piece in self.game.pieces(state) if piece.cell != cell]
        return self.game.arrange(kept, state.turn)

    def _same_choices(self, puzzle: Puzzle, state: State) -> Puzzle | None:
        """The puzzle on another board, if the rules say the same there of each of its moves."""
        usual, play = cast(State, puzzle.question.state), self.game.play
        for move in cast(Sequence[Move], puzzle.question.choices):
            before, now = play(usual, move), play(state, move)
            refused = isinstance(before, Violation) or isinstance(now, Violation)
            if refused and before != now:
                return None
        question, answer = (s._replace(state=state) for s in (puzzle.question, puzzle.answer))
        return puzzle._replace(question=question, answer=answer)

    def _names(self, cell_set: int) -> list[str]:
        return [self.game.grid.names[cell] for cell in self.game.cells_in(cell_set)]

    def captured(self, state: State) -> Puzzle | None:
        game = self.game
        captives = game.captured(state)
        if captives.bit_count() < 2:
            return None
        sentences: list[Sentence] = []
        for cell in game.cells_in(captives):
            enemies = state.enemy if game.bit[cell] & state.own else state.own
            one, other = (game.grid.names[c] for c in game.flankers(cell, enemies)[0])
            sentences.append(
                ("answer-captured", {"cell": game.grid.names[cell], "one": one, "other": other})
            )
        both_sides = bool(captives & state.own and captives & state.enemy)
        question = Scene(state, shows_captures=False)
        return Puzzle(
            "captured",
            question,
            Scene(state),
            (),
            1,
            captives.bit_count() + both_sides,
            sentences,
            ("hint-captured", {"count": captives.bit_count()}),
            key=self._names(captives),
            trick=(captives.bit_count(), both_sides, bool(captives & state.queens)),
        )

    def double(self, state: State) -> Puzzle | None:
        game = self.game
        if game.captured(state):
            return None
        takes = {move: game.captures(state, move) for move in game.moves(state)}
        doubles = [move for move, captives in takes.items() if captives.bit_count() > 1]
        if len(doubles) != 1 or takes[doubles[0]].bit_count() != 2:
            return None
        move, decoys = doubles[0], sum(map(bool, takes.values())) - 1
        facts = {"move": self.written(move), "cells": self._names(takes[move])}
        answer = Scene(state, [move])
        return Puzzle(
            "double",
            Scene(state),
            answer,
            [move],
            2 if decoys else 1,
            decoys,
            [("answer-double", facts)],
            ("hint-piece", {"cell": game.grid.names[move.origin]}),
            key=[self.written(move)],
            trick=(self._idea(state, move), bool(takes[move] & state.queens)),
        )

    def illegal(self, state: State, chance: Random) -> Puzzle | None:
        game = self.game
        if game.captured(state):
            return None
        steps = [Move(o, t) for o in game.cells_in(state.own) for t in game.grid.neighbours[o]]
        rule = pick(chance, list(SUBTLE_RULES))
        wrong = [move for move in steps if game.broken_rule(state, move) == rule]
        wrong = [move for move in wrong if not game.bit[move.target] & (state.own | state.enemy)]
        if not wrong:
            return None
        shown = [pick(chance, wrong)]
        for _ in range(2):
            apart = [
                m for m in game.moves(state) if m != PASS and not any({*m} & {*s} for s in shown)
            ]
            if not apart:
                return None
            shown.append(pick(chance, apart))
        puzzle = spot_the_illegal_move(self.edition, state, shown[1:], shown[0], chance)
        return puzzle._replace(interest=SUBTLE_RULES[rule])

    def win(self, state: State, moves: int) -> Puzzle | None:
        prover = Prover(self.game)
        try:
            first = prover.only_first_move(state, moves)
            if first is None or first == PASS or len(self.game.moves(state)) < 3:
                return None
            line = prover.main_line(state, first, moves)
            trap = self._trap(prover, state, first, moves)
        except TooHardError:
            return None
        states = list(accumulate(line, self.game.after, initial=state))
        sentences = [self._remark(states[n], line[n], n, len(line)) for n in range(len(line))]
        action = sum(text in ("line-captures", "line-rescues") for text, _ in sentences)
        interest = min(action, 2) + (2 if trap else 0)
        return Puzzle(
            f"win-in-{moves}",
            Scene(state),
            Scene(state, line, ahead=moves > 1, by_side=True),
            line,
            min(3, moves),
            interest,
            [*sentences, *([("line-proved", {})] if moves > 1 else []), *filter(None, [trap])],
            ("hint-piece", {"cell": self.game.grid.names[first.origin]}),
            {"moves": moves},
            [self.written(first)],
            tuple(self._idea(*turn) for turn in zip(states[::2], line[::2], strict=True)),
        )

    def _idea(self, state: State, move: Move) -> tuple[object, ...]:
        """What a move does, wherever on the board it is made."""
        if move == PASS:
            return ()
        game, ring_of = self.game, self.game.grid.ring_of
        rescue = bool(game.bit[move.origin] & game.captured(state))
        return (
            bool(game.bit[move.origin] & state.queens),
            "rescue" if rescue else ring_of[move.origin],
            ring_of[move.target],
            bool(game.captures(state, move)),
        )

    def _trap(self, prover: Prover, state: State, first: Move, moves: int) -> Sentence | None:
        """The obvious move, which is the one furthest inward, if it is not the solution."""
        game, ring_of = self.game, self.game.grid.ring_of
        inward = [m for m in game.moves(state) if ring_of[m.target] < min(2, ring_of[m.origin])]
        tempting = next((move for move in inward if move != first), None)
        if tempting is None or moves == 1:
            return None
        after = game.after(state, tempting)
        if game.outcome(after):
            return "trap-loses", {"move": self.written(tempting)}
        answer = prover.refutation(after, moves - 1)
        assert answer
        too_slow = not any(prover.wins(game.after(after, a), moves - 1) for a in game.moves(after))
        facts = {"move": self.written(tempting), "answer": self.written(answer)}
        return "trap-slow" if too_slow else "trap-answered", dict(facts)

    def _remark(self, state: State, move: Move, place: int, length: int) -> Sentence:
        game = self.game
        facts: dict[str, object] = {"move": self.written(move)}
        captives = game.captures(state, move)
        rescue = move != PASS and game.bit[move.origin] & game.captured(state)
        if place % 2:
            return "line-forced-rescue" if rescue else "line-answer", facts
        if place == length - 1:
            return "line-wins", facts
        if captives:
            return "line-captures", facts | {"cells": self._names(captives)}
        return "line-rescues" if rescue else "line-quiet", facts
