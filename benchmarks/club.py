"""How long the web page takes to open a club, and in how much memory, in Chromium on Linux.

python benchmarks/club.py SITE     where SITE is a folder that `boardpress site` wrote
"""

import shutil
import statistics
import sys
import tempfile
import threading
import time
from pathlib import Path

from playwright.sync_api import BrowserContext, BrowserType, Page, sync_playwright

from generator.web.building.serving import local_server

PHOTOGRAPH = Path(__file__).parent.parent / "docs" / "pictures" / "photograph.jpg"
CHILDREN, ROUNDS, VISITS = 30, 10, 3
OPEN = ".term[data-state=idle] .pairings"
FOREVER = 3_600_000


def start(page: Page) -> None:
    names = "\n".join(f"Child {chr(65 + n // 26)}{chr(97 + n % 26)}" for n in range(CHILDREN))
    listed = {"name": "class.txt", "mimeType": "text/plain", "buffer": names.encode()}
    page.set_input_files(".club-welcome input", listed)
    page.get_by_role("button", name=f"Use {CHILDREN} names").click()
    page.wait_for_selector(OPEN)


def play_a_round(page: Page, number: int) -> None:
    """Every child hands in a copy of one photograph, and the teacher taps the winners."""
    photograph = {"mimeType": "image/jpeg", "buffer": PHOTOGRAPH.read_bytes()}
    sheets = [{"name": f"{n}.jpg", **photograph} for n in range(CHILDREN)]
    page.set_input_files(".round-sheets input[multiple]", sheets)
    page.wait_for_selector(".term .task.busy")
    page.wait_for_selector(".term .task.busy", state="detached")
    for winner in page.locator(".pairings .black").all():
        winner.click()
    page.wait_for_selector(OPEN)
    page.get_by_role("button", name=f"Finish round {number}").click()
    page.get_by_role("heading", name=f"Round {number + 1}").wait_for()


def megabytes(page: Page) -> float:
    """The peak resident memory of the largest tab, with its workers."""
    session = page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    statuses = [
        Path(f"/proc/{p['id']}/status").read_text() for p in processes if p["type"] == "renderer"
    ]
    return max(int(status.split("VmHWM:")[1].split()[0]) for status in statuses) / 1000


def visits(chromium: BrowserType, profile: str, address: str) -> str:
    seconds, memory = [], []
    for _ in range(VISITS):
        with browser(chromium, profile) as context:
            page, began = context.pages[0], time.perf_counter()
            page.goto(address)
            page.wait_for_selector(OPEN, timeout=FOREVER)
            seconds.append(time.perf_counter() - began)
            page.wait_for_timeout(3000)
            memory.append(megabytes(page))
    return f"median {statistics.median(seconds):.1f} s, at most {max(memory):.0f} MB"


def browser(chromium: BrowserType, profile: str) -> BrowserContext:
    context = chromium.launch_persistent_context(profile, executable_path=shutil.which("chromium"))
    context.set_default_timeout(FOREVER)
    return context


def main(site: Path) -> None:
    with (
        local_server(site) as server,
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as profile,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        chromium, address = playwright.chromium, f"http://127.0.0.1:{server.server_port}/#club"
        with browser(chromium, profile) as context:
            context.pages[0].goto(address)
            start(context.pages[0])
        print(f"An empty club: {visits(chromium, profile, address)}", flush=True)
        for number in range(1, ROUNDS + 1):
            with browser(chromium, profile) as context:
                context.pages[0].goto(address)
                play_a_round(context.pages[0], number)
        print(f"After {ROUNDS} rounds: {visits(chromium, profile, address)}")
        with browser(chromium, profile) as context:
            page = context.pages[0]
            page.goto(address)
            with page.expect_download() as coming:
                page.get_by_role("button", name="Save a backup").first.click()
            size = Path(coming.value.path()).stat().st_size / 1e6
            print(f"Its backup: {size:.0f} MB, made in at most {megabytes(page):.0f} MB")
        server.shutdown()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
