"""The site itself: starting, installing, working offline, updating, and what it ships."""

import gzip
import hashlib
import io
import json
import shutil
import threading
import zipfile
from base64 import b64encode
from collections import Counter
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PIL import Image
from playwright.sync_api import expect
from support import ROOT
from web.visitor import Visitor, serving

from generator.text.languages.folders import shipped_codes

pytestmark = pytest.mark.slow

NO_WEBASSEMBLY = """const Real = Worker;
window.Worker = class extends Real {
  postMessage(order) {
    super.postMessage(window.isMended ? order : { ...order, wasm: order.stdlib });
  }
}"""


class Unreliable(SimpleHTTPRequestHandler):
    """It answers with a page of its own as often as `faults` says for a part's name."""

    def do_GET(self):
        name = self.path.rpartition("/")[2].partition("-")[0]
        if self.server.faults[name] <= 0:
            return super().do_GET()
        self.server.faults[name] -= 1
        self.send_response(200)
        self.send_header("Cache-Control", "max-age=3600")
        self.end_headers()
        return self.wfile.write(b"This site is blocked.")

    def log_message(self, *_):
        pass


@contextmanager
def serving_badly(folder, faults):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Unreliable, directory=folder)) as server:
        server.faults = faults
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


@pytest.fixture
def visitor(browser):
    visitor = Visitor(browser)
    yield visitor
    visitor.page.context.close()


def part(built, name):
    (path,) = (built / "site" / "assets").glob(f"{name}-*")
    return gzip.decompress(path.read_bytes())


def names_in(built, name):
    return zipfile.ZipFile(io.BytesIO(part(built, name))).namelist()


def test_the_page_is_ready_within_12_mb(built):
    page = (built / "site" / "index.html").read_text("utf-8")
    parts = json.loads(page.partition('id="catalogue">')[2].partition("</script>")[0])["parts"]
    later = {part["address"].split("/")[-1] for part in parts.values() if not part["at_start"]}
    files = [path for path in (built / "site").rglob("*.*") if path.name not in later]
    assert sum(path.stat().st_size for path in files) < 12_000_000


def test_what_is_imported_comes_compiled(built):
    for name, module in [("stdlib", "typing"), ("numpy", "numpy/__init__")]:
        forms = {f"{module}.py", f"{module}.pyc"}
        assert forms.intersection(names_in(built, name)) == {f"{module}.pyc"}


def test_the_licences_are_those_of_what_is_shipped(built):
    text = part(built, "licences").decode()
    for credited in ("Pyodide", "preact", "zxing-cpp", "EMNIST", "Wujastyk", "Naber", "Bosio"):
        assert credited in text
    for unshipped in ("DarkGarden", "Bitstream Vera", "Ukrainian hyphenation"):
        assert unshipped not in text
    assert not [name for name in names_in(built, "pyphen") if "_uk" in name]


def test_the_manifest_has_its_icons(built):
    manifest = json.loads((built / "site" / "manifest.webmanifest").read_bytes())
    for icon in manifest["icons"]:
        with Image.open(built / "site" / icon["src"]) as picture:
            assert icon["sizes"] == f"{picture.width}x{picture.height}"
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}


def publish_update(site):
    def digest(data):
        return b64encode(hashlib.sha256(data).digest()).decode()

    old = (site / "index.html").read_bytes()
    new = old.replace(b"<html ", b'<html data-release="next" ', 1)
    (site / "index.html").write_bytes(new)
    worker = (site / "offline.js").read_text("utf-8").replace(digest(old), digest(new))
    (site / "offline.js").write_text(worker.replace('RELEASE = "', 'RELEASE = "next'), "utf-8")


def test_it_says_that_it_works_offline_only_once_it_does_and_after_an_update(
    visitor, built, tmp_path
):
    page, site = visitor.page, shutil.copytree(built / "site", tmp_path / "games")
    faults = Counter(boardpress=1, segno=1, xlrd=1, numpy=1000)
    with serving_badly(tmp_path, faults) as port:
        page.goto(f"http://127.0.0.1:{port}/games/#play")
        assert page.locator("body[data-engine=loading] .piece").count() > 0
        visitor.wait_until_ready()
        assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
        visitor.tap("D16", "C13")
        while faults["numpy"] > 997:
            page.wait_for_timeout(200)
        expect(page.locator("footer")).not_to_contain_text("works offline")
        faults.clear()
        while "works offline" not in page.inner_text("footer"):
            page.evaluate("dispatchEvent(new Event('online'))")
            page.wait_for_timeout(500)
        publish_update(site)
        page.evaluate("navigator.serviceWorker.ready.then((each) => each.update()).then(() => 0)")
        visitor.sees("A new version of this page is ready.")
    with page.expect_navigation():
        visitor.press("Update now")
    assert page.get_attribute("html", "data-release") == "next"
    visitor.sees("works offline", "footer")
    assert len(page.evaluate("caches.keys()")) == 1
    visitor.sees("White to move")
    page.workers[0].evaluate("close()")
    visitor.tap("D15", "C12")
    visitor.sees("D15-C12", ".moves")
    visitor.go("check")
    page.set_input_files("input[capture]", ROOT / "docs" / "pictures" / "photograph.jpg")
    visitor.sees("Finished")


def test_a_failed_start_ends_in_a_message_and_can_be_tried_again(visitor, built):
    page = visitor.page
    page.add_init_script(NO_WEBASSEMBLY)
    page.goto((built / "stick" / "boardpress.html").as_uri() + "#play")
    visitor.sees("The page could not get ready.")
    page.evaluate("window.isMended = true")
    visitor.press("Try again")
    visitor.tap("D16", "C13")
    visitor.sees("White to move")
    visitor.press("Licences")
    visitor.sees("SIL Open Font License", "dialog")
    assert len({url for url in visitor.requests if not url.startswith(("data:", "blob:"))}) == 1


def test_two_copies_keep_apart_and_both_keep_what_1_1_stored(visitor, built, tmp_path):
    page, kept = visitor.page, json.loads((ROOT / "tests/stored/1.1/browser.json").read_bytes())
    for name in "ab":
        (tmp_path / name).symlink_to(built / "site")
    # None of this needs Python.
    page.route("**/*.bin", lambda route: route.abort())
    with serving(tmp_path) as port:
        page.goto(f"http://127.0.0.1:{port}/")
        visitor.restore(kept)

        def names_after_visiting(copy):
            page.goto(f"http://127.0.0.1:{port}/{copy}/#play")
            visitor.sees("E27-D21", ".moves")
            return visitor.field("Black’s name")

        names_after_visiting("a").fill("Ada")
        expect(names_after_visiting("b")).to_have_value("")
        visitor.press("Clear everything stored")
        with page.expect_navigation():
            visitor.press("Clear everything")
        visitor.sees("The moves are written down here.")
        expect(names_after_visiting("a")).to_have_value("Ada")
        assert [key for key in page.evaluate("Object.keys(localStorage)") if "1/" in key] == []


def test_the_page_starts_in_the_browsers_language_and_fits_in_each(built, browser):
    visitor = Visitor(browser, locale="uk-UA")
    page = visitor.page
    # The words do not wait for Python.
    page.route("**/*.bin", lambda route: route.abort())
    with serving(built / "site") as port:
        page.goto(f"http://127.0.0.1:{port}/#play")
        expect(page.locator("html")).to_have_attribute("lang", "uk")
        visitor.sees("13 кроків")
        for code in [*shipped_codes(), "en"]:
            with page.expect_navigation():
                page.locator("footer select").select_option(code)
            for place in ("print", "check", "club", "play"):
                page.click(f"nav [href='#{place}']")
                assert page.evaluate("scrollY") == 0
                visitor.check_layout()
        visitor.sees("13 steps")
    page.context.close()
