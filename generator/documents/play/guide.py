"""An edition in a learner's order: the goal, the set-up, the big ideas, and the rare cases."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from generator.art.diagram import Diagram
from generator.documents.play.legends import Legends
from generator.drawing.article import Figure
from generator.drawing.style import Style
from generator.editions import Edition, Rule
from generator.editions.edition import Card
from generator.editions.scenes import Scene, card_scenes, rule_scenes, sample_game
from generator.text.wording import fill

SETUP = "setup"
"""The section whose rules come before the ideas."""


class Frame(NamedTuple):
    """One move of the sample game."""

    title: str
    row: str
    move: str
    figure: Figure


class Guide:
    """With `captions` off, its pictures have neither captions nor the names of cells."""

    def __init__(self, edition: Edition, style: Style, *, captions: bool = True) -> None:
        self.edition, self.style, self.captions = edition, style, captions
        self.legends = Legends(edition, style)
        self.setup = [rule for rule in edition.rules if rule.section == SETUP]
        summed_up = {rule.name for idea in edition.ideas for rule in idea.rules}
        self.rare = [
            rule
            for rule in edition.rules
            if rule not in self.setup
            and (rule.question or rule.reworded or rule.name not in summed_up)
        ]
        self._ideas = {idea.name: card_scenes(edition, idea, "ideas") for idea in edition.ideas}

    def _figure(self, scene: Scene, name: str) -> Figure:
        if not self.captions:
            scene = scene._replace(caption="", named=(), coordinates=False)
        return Diagram(self.edition, scene, self.style).figure(name)

    def _figures(self, scenes: Sequence[Scene], name: str) -> list[Figure]:
        numbered = enumerate(scenes, start=1)
        return [self._figure(scene, f"{name}-{n}" if n > 1 else name) for n, scene in numbered]

    def rule(self, rule: Rule) -> list[Figure]:
        return self._figures(rule_scenes(self.edition, rule), rule.name)

    def idea(self, idea: Card) -> list[Figure]:
        return self._figures(self._ideas[idea.name], f"idea-{idea.name}")

    @cached_property
    def goal(self) -> list[Figure]:
        """The won game, and then the legends that stand beside it."""
        won = self._figures(card_scenes(self.edition, self.edition.goal)[:1], "guide-won-game")
        key = self.legends.key([scene for scenes in self._ideas.values() for scene in scenes])
        return [*won, self.legends.about(), self.legends.pieces(), key]

    @cached_property
    def turn(self) -> list[Figure]:
        return [self.legends.turn()] if self.edition.turn else []

    def frames(self) -> list[Frame]:
        edition, (states, moves) = self.edition, sample_game(self.edition)
        frames = []
        for place, (number, title) in enumerate(edition.sample.frames if moves else (), start=1):
            state, move = states[number - 1], moves[number - 1]
            row = (number - 1) // edition.notation.moves_per_row
            frames.append(
                Frame(
                    fill(title, {**edition.facts, "side": state.turn}),
                    self.style.words("guide")("row", row=row + 1),
                    edition.notation.format_move(move),
                    self._figure(
                        self._close_up(Scene(state, [move], named=move.cells)), f"game-{place}"
                    ),
                )
            )
        return frames

    def _close_up(self, scene: Scene) -> Scene:
        """Round a move and any line that it closes, with some of the board about its end."""
        tableau = Diagram(self.edition, scene, self.style).tableau
        cells = {stop.cell for arrow in tableau.arrows for stop in arrow.stops}
        cells.update(*tableau.lines())
        if self.edition.game.outcome(tableau.state):
            winners = (piece for piece in tableau.pieces if piece.side is scene.state.turn)
            cells.update(piece.cell for piece in winners if tableau.art.ground(piece.cell).goal)
        if len(cells) < 3:
            cells.update(self.edition.game.grid.neighbours[scene.moves[0].cells[-1]])
        return scene._replace(cells=sorted(cells), close_up=True)
