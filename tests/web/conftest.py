"""One built site for all the browser tests, however many processes run them."""

import functools
import os
import shutil
import time
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright
from support import ROOT
from web.visitor import Visitor, serving

from generator.cli import main
from generator.web.building import site as building

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def need(found, what):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"the web page's tests need {what}")


def build(folder):
    """Both forms, from one round of fetching."""
    gather, once = building.gather, functools.cache(lambda: gather(folder / "workshop"))
    (folder / "workshop").mkdir()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(building, "gather", lambda _: once())
        assert main(["site", "-o", str(folder / "site")]) == 0
        assert main(["site", "--single-file", "-o", str(folder / "stick")]) == 0


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """A folder with `site/` and `stick/`. BUILT_SITES names one that is there already."""
    need(CHROMIUM, "Chromium on the PATH")
    need((ROOT / "node_modules").exists(), "`npm ci` to have been run")
    if ready := os.environ.get("BUILT_SITES"):
        return Path(ready)
    need(shutil.which("npm"), "npm on the PATH")
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "built"
    try:
        folder.mkdir()
    except FileExistsError:
        while not (folder / "done").exists():
            time.sleep(0.2)
    else:
        try:
            build(folder)
        finally:
            (folder / "done").touch()
    assert (folder / "stick" / "boardpress.html").exists()
    return folder


@pytest.fixture(scope="module")
def browser(built):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=[*QUIET, "--disable-quic"])


@pytest.fixture(scope="module")
def first_visit(built, browser):
    """The server stops after it, so whatever follows also shows that the page works offline."""
    visitor = Visitor(browser)
    with serving(built / "site") as port:
        visitor.page.goto(f"http://127.0.0.1:{port}/#play")
        visitor.wait_until_ready()
        visitor.sees("works offline", "footer")
    assert visitor.trouble == []
    return visitor


@pytest.fixture
def visitor(first_visit):
    first_visit.start_afresh()
    yield first_visit
    assert first_visit.trouble == []
    own = (first_visit.page.url.partition("#")[0], "data:", "blob:")
    assert [url for url in first_visit.requests if not url.startswith(own)] == []
