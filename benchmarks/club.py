"""How long the web page takes to open a club, and in how much memory, in Chromium on Linux.

python benchmarks/club.py SITE     where SITE is a folder that `boardpress site` wrote
"""

import shutil
import statistics
import sys
import tempfile
import threading
import time
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import BrowserContext, BrowserType, Page, sync_playwright

from generator.base.files import File
from generator.club.backup import Backup, Clubs, backup_bytes, read_backup
from generator.club.steps import take, with_sheets
from generator.club.term import Step
from generator.web.building.serving import local_server

PHOTOGRAPH = Path(__file__).parent.parent / "docs" / "pictures" / "photograph.jpg"
CHILDREN, ROUNDS, VISITS = 30, 10, 3
OPEN = ".term[data-state=idle] .pairings"
PATIENCE = 240_000


def start(page: Page) -> None:
    names = "\n".join(f"{chr(65 + n % 26)}ina {chr(75 + n // 26)}ester" for n in range(CHILDREN))
    listed = {"name": "class.txt", "mimeType": "text/plain", "buffer": names.encode()}
    page.set_input_files(".drop input", listed)
    page.get_by_role("button", name=f"Use {CHILDREN} names").click()
    page.wait_for_selector(OPEN)


def drop_sheets(page: Page) -> None:
    """Every child hands in a copy of one photograph."""
    photograph = {"mimeType": "image/jpeg", "buffer": PHOTOGRAPH.read_bytes()}
    sheets = [{"name": f"{n}.jpg", **photograph} for n in range(CHILDREN)]
    page.set_input_files(".round-sheets input[multiple]", sheets)
    page.wait_for_selector(".term .task.busy")
    page.wait_for_selector(".term .task.busy", state="detached")
    page.wait_for_selector(OPEN)


def backup_from(page: Page) -> bytes:
    page.get_by_role("button", name="Backup", exact=True).first.click()
    with page.expect_download() as coming:
        page.get_by_role("button", name="Save a backup").first.click()
    return Path(coming.value.path()).read_bytes()


def whole_term(backup: Backup) -> Backup:
    """Each round gets copies of the first one's sheets, and the teacher taps the winners."""
    ((key, term),) = backup.clubs.terms.items()
    reports, pile = term.rounds[0].sheets, backup.stored[f"pile/{key}/1"]["sheets"]
    stored, files = dict(backup.stored), {}
    for number in range(1, ROUNDS + 1):
        ids = {sheet["id"]: f"{sheet['id']}{number:02}" for sheet in pile}
        stored[f"pile/{key}/{number}"] = {"sheets": [s | {"id": ids[s["id"]]} for s in pile]}
        files |= {new: backup.files[old] for old, new in ids.items()}
        term = with_sheets(term, number, [replace(r, sheet=ids[r.sheet]) for r in reports])
        for match in term.rounds[-1].matches:
            term = take(term, Step("result", number, match.black, match.white, "black"))
        term = take(term, Step("finish"))
    return Backup(Clubs({key: term}, key), stored, files)


def restore(page: Page, path: Path) -> None:
    page.locator(".backup input").set_input_files(path)
    with page.expect_navigation():
        page.get_by_role("button", name="Replace everything").click()
    page.get_by_role("heading", name=f"Round {ROUNDS + 1}").wait_for()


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
            page.wait_for_selector(OPEN, timeout=PATIENCE)
            seconds.append(time.perf_counter() - began)
            page.wait_for_timeout(3000)
            memory.append(megabytes(page))
    return f"median {statistics.median(seconds):.1f} s, at most {max(memory):.0f} MB"


def browser(chromium: BrowserType, profile: str) -> BrowserContext:
    context = chromium.launch_persistent_context(profile, executable_path=shutil.which("chromium"))
    context.set_default_timeout(PATIENCE)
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
        with browser(chromium, profile) as context:
            page, path = context.pages[0], Path(profile, "term.boardpress")
            page.goto(address)
            drop_sheets(page)
            print(f"Reading one round: at most {megabytes(page):.0f} MB", flush=True)
            path.write_bytes(backup_bytes(whole_term(read_backup(File("", backup_from(page))))))
            restore(page, path)
        print(f"After {ROUNDS} rounds: {visits(chromium, profile, address)}", flush=True)
        with browser(chromium, profile) as context:
            page = context.pages[0]
            page.goto(address)
            size = len(backup_from(page)) / 1e6
            print(f"Its backup has {size:.0f} MB, and takes at most {megabytes(page):.0f} MB")
        server.shutdown()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
