"""Walks and pushes: ways across the board that never visit a square twice."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from generator.model.geometry import Cell, Squares

Route = tuple[Cell, ...]
"""As written: every square including the first, or the last square alone, or nothing."""


def paths(grid: Squares, so_far: Route, steps: int, stop: Cell | None) -> Iterator[Route]:
    """Every way to go on that uses all the steps, or ends early on `stop`."""
    if steps == 0 or so_far[-1] == stop:
        yield so_far
        return
    for square in grid.neighbours[so_far[-1]]:
        if square in so_far:
            continue
        if steps == 1:
            yield (*so_far, square)
        else:
            yield from paths(grid, (*so_far, square), steps - 1, stop)


def ends(grid: Squares, start: Cell, steps: int, stop: Cell | None = None) -> tuple[Cell, ...]:
    # Forgetting a stop that is out of reach lets most turns share a cached answer.
    in_reach = stop is not None and grid.distance(start, stop) < steps
    return _ends(grid, start, steps, stop if in_reach else None)


@lru_cache(maxsize=1 << 16)
def _ends(grid: Squares, start: Cell, steps: int, stop: Cell | None) -> tuple[Cell, ...]:
    return tuple(sorted({path[-1] for path in paths(grid, (start,), steps, stop)}))


def spelt_out(grid: Squares, route: Route, start: Cell, steps: int, stop: Cell | None) -> Route:
    """A path to draw for a route: its own, the straightest legal one, or else a bare line."""
    if len(route) > 1:
        return route

    def turns(path: Route) -> int:
        return sum(a != b for a, b in pairwise(q - p for p, q in pairwise(path)))

    fitting = (path for path in paths(grid, (start,), steps, stop) if path[-1] == route[0])
    return min(fitting, key=turns, default=(start, route[0]))


@lru_cache(maxsize=1 << 16)
def route_fault(
    grid: Squares, route: Route, start: Cell, steps: int, stop: Cell | None
) -> tuple[str, tuple[Cell, Cell]] | None:
    """The reason why a route is wrong, if it is, and the two squares that show it."""
    whole = (start, route[-1])
    if len(route) == 1:
        if route[0] in ends(grid, start, steps, stop):
            return None
        if stop is not None and route[0] in ends(grid, start, steps):
            return "past-goal", (stop, route[0])
        too_far = grid.distance(*whole) > steps >= grid.king_distance(*whole)
        return "diagonal-walk" if too_far else "wrong-distance", whole
    if route[0] != start:
        return "wrong-start", (start, route[0])
    for here, there in pairwise(route):
        if there not in grid.neighbours[here]:
            diagonal = grid.king_distance(here, there) == 1
            return "diagonal-step" if diagonal else "not-adjacent", (here, there)
    walked = len(route) - 1
    if walked > steps or (walked < steps and route[-1] != stop):
        return "wrong-distance", whole
    for place, square in enumerate(route):
        if square in route[:place]:
            return "retrace", (route[place - 1], square)
    if stop is not None and stop in route[:-1]:
        return "past-goal", (stop, route[-1])
    return None
