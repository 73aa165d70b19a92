"""Remakes web.png: python docs/pictures/web.py SITE, with a folder that `boardpress site` wrote."""

import shutil
import sys
import threading
from pathlib import Path

from playwright.sync_api import sync_playwright

from generator.web.building.serving import local_server

OPENING = "E25 D20 E1 D1 E16 D13 E10 D8 D20 C16 D1 C1 D13 C10 E27 D21 C16 B11 D8 C7 C10"

with local_server(Path(sys.argv[1])) as server, sync_playwright() as playwright:
    threading.Thread(target=server.serve_forever, daemon=True).start()
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page(viewport={"width": 1366, "height": 768}, reduced_motion="reduce")
    page.goto(f"http://127.0.0.1:{server.server_port}/#play")
    page.wait_for_selector("[data-engine=ready]", timeout=120_000)
    page.get_by_label("Edition").select_option("standard")
    page.wait_for_selector('[data-position^="Black QE16"]')
    for cell in [*OPENING.split(), "D14"]:
        page.click(f'[data-name="{cell}"]')
    page.mouse.move(0, 0)
    page.wait_for_selector(".rule-card img")
    page.screenshot(path=Path(__file__).with_suffix(".png"))
    server.shutdown()
