"""One moment of a real game to learn from. Every claim is a search or a count by the rules."""

from collections.abc import Sequence

from generator.analysis.analyst import Moment, Turn, analyst_for
from generator.editions import Edition
from generator.editions.scenes import Scene
from generator.model.game import OTHER, replay


def telling_moment(edition: Edition, turns: Sequence[Turn]) -> Moment | None:
    """The game's own best kind, or else what the steps to go have to say."""
    if not turns:
        return None
    return analyst_for(edition).moment(turns) or _by_steps(edition, turns)


def _by_steps(edition: Edition, turns: Sequence[Turn]) -> Moment | None:
    """The move that took the lead for good, or else the one that gained most."""
    game = edition.game
    states = [*(turn.state for turn in turns), replay(game, turns[-1].state, [turns[-1].move])[1]]

    def lead(place: int, state: int) -> int:
        """Of whoever makes the move at this place."""
        side = states[place].turn
        return game.steps_to_go(states[state], OTHER[side]) - game.steps_to_go(states[state], side)

    places = range(len(turns))
    for_good = (
        place
        for place in places[:-1]
        if lead(place, place) <= 0 and all(lead(place, n + 1) > 0 for n in places[place:])
    )
    place, key = next(for_good, None), "lead"
    if place is None:
        place, key = max(reversed(places), key=lambda n: lead(n, n + 1) - lead(n, n)), "gain"
    (state, move), after = turns[place], states[place + 1]
    gain = lead(place, place + 1) - lead(place, place)
    facts = {
        "gain": gain,
        "own": game.steps_to_go(after, state.turn),
        "other": game.steps_to_go(after, OTHER[state.turn]),
    }
    return Moment(place, key, facts, Scene(state, [move])) if gain > 0 else None
