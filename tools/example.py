"""Make the example in docs/photographs.md: a simulated photograph of drawn strokes."""

from pathlib import Path

import numpy as np
from simulated.cameras import badly_lit, curled, tilted
from simulated.sheets import BlankSheet
from simulated.writers import DrawnHand

from generator import check_file
from generator.jobs.options import Options

ROOT = Path(__file__).parent.parent


def main() -> None:
    (game,) = check_file(ROOT / "examples/queens-guard-quick.txt")
    chance = np.random.default_rng(4)
    page = BlankSheet(Options(edition="quick")).filled(
        [str(move) for move in game.moves],
        DrawnHand(chance),
        chance,
        ticks=[("winner", str(game.winner)), ("ending", "play")],
        names=["Amelia", "Tom"],
    )
    photograph = badly_lit(tilted(curled(page, chance, 1.5), chance), chance, 0.6)
    photograph.resize((1400, 1980)).save(ROOT / "docs/pictures/photograph.jpg", quality=60)


if __name__ == "__main__":
    main()
