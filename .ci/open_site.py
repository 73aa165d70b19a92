"""Opens a built site in Chromium, and prints with it, which needs its engine to start."""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from web.conftest import CHROMIUM, QUIET
from web.visitor import Visitor, serving

with serving(Path(sys.argv[1])) as port, sync_playwright() as playwright:
    visitor = Visitor(playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET))
    visitor.page.goto(f"http://127.0.0.1:{port}/#print")
    with visitor.page.expect_download(timeout=180_000) as download:
        visitor.page.get_by_role("button", name="Download").first.click()
    assert Path(download.value.path()).read_bytes().startswith(b"%PDF")
    assert visitor.trouble == []
