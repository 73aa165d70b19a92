"""The web page's download, start, taps and photographs in Chromium.

python benchmarks/browser.py SITE     where SITE is a folder that `boardpress site` wrote
"""

import shutil
import statistics
import subprocess
import sys
import threading
import time
from collections import defaultdict
from pathlib import Path
from random import Random

from playwright.sync_api import Browser, Page, sync_playwright

from generator.editions import load_edition
from generator.model.registry import GAMES
from generator.web.building.serving import local_server

TAPS = 60
PHOTOGRAPH = Path(__file__).parent.parent / "docs" / "pictures" / "photograph.jpg"
VISITS, CHOOSING_MS = 5, 3000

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


def command_seconds() -> float:
    began = time.perf_counter()
    command = [sys.executable, "-m", "generator", "check", str(PHOTOGRAPH)]
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - began


def photograph_seconds(page: Page, choosing_ms: int) -> float:
    """From handing it over to its verdict. Without time to choose, no button is pressed."""
    if choosing_ms:
        with page.expect_file_chooser():
            page.get_by_role("button", name="Take a photo").click()
        page.wait_for_timeout(choosing_ms)
    began = time.perf_counter()
    page.set_input_files("input[capture]", PHOTOGRAPH)
    page.locator(".badge").wait_for(timeout=120_000)
    return time.perf_counter() - began


def photographs(browser: Browser, address: str) -> None:
    """Each visit has an empty cache. They take turns with the command, so both meet one load."""
    times = defaultdict(list)
    for choosing_ms in [0, CHOOSING_MS] * VISITS:
        times["the command"].append(command_seconds())
        with browser.new_page() as page:
            page.goto(f"{address}#check")
            page.wait_for_selector("[data-engine=ready]", timeout=120_000)
            first = photograph_seconds(page, choosing_ms)
            times[f"the first, after {choosing_ms} ms of choosing"].append(first)
            page.get_by_role("link", name="All sheets").click()
            page.wait_for_selector(".summary:not(:empty)")
            page.get_by_role("button", name=f"Remove {PHOTOGRAPH.name}").click()
            times["a later one"].append(photograph_seconds(page, 0))
    for case, taken in times.items():
        median = statistics.median(taken)
        ratio = median / statistics.median(times["the command"])
        print(f"Photograph, {case}: median {median:.1f} s, {ratio:.1f} times the command")


def main(site: Path) -> None:
    with local_server(site) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page, address = browser.new_page(), f"http://127.0.0.1:{server.server_port}/"
        page.add_init_script(NOTE_READY)
        page.goto(f"{address}#play")
        page.wait_for_selector("[data-engine=ready]", timeout=120_000)
        seconds = page.evaluate("readyAt") / 1000
        print(f"Ready after {page.evaluate(FETCHED) / 1e6:.1f} MB and {seconds:.1f} s")
        for game, edition in [*((game, "standard") for game in GAMES), ("hive-queen", "big")]:
            print(f"{game}, {edition}: {taps(page, game, edition)}")
        page.close()
        photographs(browser, address)
        server.shutdown()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
