"""The web page's download, start and taps in Chromium, and how strong its two opponents are.

python benchmarks/web.py SITE     where SITE is a folder that `boardpress site` wrote
"""

import shutil
import statistics
import sys
import threading
import time
from collections import Counter
from pathlib import Path
from random import Random

from playwright.sync_api import Page, sync_playwright

from generator.analysis.analyst import analyst_for, pick
from generator.analysis.coach import Ask
from generator.editions import load_edition
from generator.game import Side
from generator.games import GAMES
from generator.web.building.serving import local_server

TAPS, DUELS, LONGEST_DUEL = 60, 40, 600

# From a click until the first frame after the answer has been painted.
TAP = """async (share) => {
  const turn = document.querySelector(".turn");
  const open = turn.querySelectorAll("button").length
    ? turn.querySelectorAll("button")
    : document.querySelectorAll('.cell[aria-label$="can be chosen"]');
  const target = open[Math.floor(share * open.length)];
  if (!target) return null;
  const changes = { subtree: true, childList: true, characterData: true };
  const began = performance.now();
  target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  await new Promise((answered) => new MutationObserver(answered).observe(turn, changes));
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() - began;
}"""
FETCHED = """() => performance.getEntries()
  .filter((entry) => entry.responseEnd <= window.readyAt)
  .reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""
NOTE_READY = """new MutationObserver(() => {
  if (document.body?.dataset.engine === "ready") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-engine"] })"""


def taps(page: Page, game: str, edition: str) -> str:
    page.get_by_role("radio", name=load_edition(game).title).check()
    page.get_by_label("Edition").select_option(edition)
    page.wait_for_timeout(3000)
    chance, times = Random(1), []
    while len(times) < TAPS and (taken := page.evaluate(TAP, chance.random())):
        times.append(taken)
        time.sleep(0.3)
    median, high = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    return f"{len(times)} taps, median {median:.0f}, 95% {high:.0f}, most {max(times):.0f} ms"


def duel(game: str, seed: int) -> str:
    """How it ended for the strong opponent."""
    edition, chance, strong = load_edition(game), Random(seed), Side(seed % 2)
    coach, state = analyst_for(edition).coach, edition.game.start(Side.BLACK)
    for _ in range(LONGEST_DUEL):
        step = coach.turn(state, ())
        while isinstance(step, Ask):
            answers = (
                [pick(chance, step.faces)]
                if step.faces
                else coach.choose(state, step, step.side is strong, chance)
            )
            step = coach.turn(state, (*step.given, *answers))
        state = edition.game.play(state, step)
        if outcome := edition.game.outcome(state):
            return "won" if outcome.winner is strong else "lost"
    return "unfinished"


def main(site: Path) -> None:
    with local_server(site) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.add_init_script(NOTE_READY)
        page.goto(f"http://127.0.0.1:{server.server_port}/#play")
        page.wait_for_selector("[data-engine=ready]", timeout=120_000)
        seconds = page.evaluate("readyAt") / 1000
        print(f"Ready after {page.evaluate(FETCHED) / 1e6:.1f} MB and {seconds:.1f} s")
        for game, edition in [*((game, "standard") for game in GAMES), ("hive-queen", "big")]:
            print(f"{game}, {edition}: {taps(page, game, edition)}")
        server.shutdown()
    for game in GAMES:
        endings = Counter(duel(game, seed) for seed in range(DUELS))
        print(f"{game}, strong against gentle: {dict(endings)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
