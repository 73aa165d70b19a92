"""The table behind the replay's short cut: steps that any piece may take and that end no game."""

from collections.abc import Sequence

from generator.geometry import Cell, HexRings

CellSet = int

PlainStep = tuple[CellSet, CellSet, CellSet, dict[CellSet, CellSet]]
"""The origin; origin and target; the target and its neighbours; and the target's far sides."""

NO_PLAIN_STEP: PlainStep = (0, 0, 0, {})


def _far_sides(grid: HexRings, bit: Sequence[CellSet], target: Cell) -> dict[CellSet, CellSet]:
    """For each set of enemies around a target, the cells from which a friend completes a capture.

    A set that bars the step, by flanking the target or standing on it, is not listed.
    """

    def across(cell: Cell, middle: Cell) -> CellSet:
        return sum(bit[a] ^ bit[b] ^ bit[cell] for a, b in grid.lines[middle] if cell in (a, b))

    table = {0: 0}
    for enemy in grid.neighbours[target]:
        partner, beyond = across(enemy, target), across(target, enemy)
        table |= {
            others | bit[enemy]: far | beyond
            for others, far in table.items()
            if not others & partner
        }
    return table


def plain_steps(grid: HexRings, bit: Sequence[CellSet]) -> dict[tuple[Cell, Cell], PlainStep]:
    steps, ring_of = {}, grid.ring_of
    for target in grid.cells:
        around = sum(bit[cell] for cell in (target, *grid.neighbours[target]))
        far_sides = _far_sides(grid, bit, target)
        for origin in grid.neighbours[target]:
            if 1 < ring_of[target] <= ring_of[origin] or 1 == ring_of[target] == ring_of[origin]:
                steps[origin, target] = (bit[origin], bit[origin] | bit[target], around, far_sides)
    return steps
