"""Using the page as a person would."""

import os
import threading
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect
from support import ROOT, images, page_texts

from generator.web.building.serving import local_server

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
PATIENCE = 1000 * int(os.environ.get("PATIENCE", 120))
"""In milliseconds. Fewer seconds make a failing test quicker to mend."""
LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 320, "height": 740}
expect.set_options(timeout=PATIENCE / 2)

FORGET = """() => {
  const keys = Object.keys(localStorage);
  localStorage.clear();
  for (const key of keys) dispatchEvent(new StorageEvent("storage", { key }));
}"""

RESTORE = """(kept) => {
  for (const [key, value] of Object.entries(kept)) {
    localStorage.setItem(key, JSON.stringify(value));
    dispatchEvent(new StorageEvent("storage", { key }));
  }
}"""

RESTORE_FILES = """async (files) => {
  const done = (request) => new Promise((ok) => { request.onsuccess = () => ok(request.result) });
  const opening = indexedDB.open("boardpress-1");
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const database = await done(opening);
  for (const [id, base64] of Object.entries(files)) {
    const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    await done(database.transaction("files", "readwrite").objectStore("files").put(data, id));
  }
  database.close();
}"""
# Each word that is split over two lines, or that sticks out of its control or card.
SPOILT_WORDS = r"""() => {
  const texts = document.createTreeWalker(page, NodeFilter.SHOW_TEXT), spoilt = [];
  while (texts.nextNode()) {
    const node = texts.currentNode, parent = node.parentElement;
    const frame = parent.closest("label, button, a, td, th, .card, body").getBoundingClientRect();
    if (parent.closest("svg, pre, .unseen") || !parent.checkVisibility()) continue;
    for (const word of node.data.matchAll(/\p{L}{2,}/gu)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const [box, rest] = range.getClientRects();
      if (rest || box?.left < frame.left - 1 || box?.right > frame.right + 1) spoilt.push(word[0]);
    }
  }
  return spoilt;
}"""

# No browser lets a script put files on the real clipboard.
PASTE = """([texts, files]) => {
  const clipboardData = new DataTransfer();
  for (const [type, text] of Object.entries(texts)) clipboardData.setData(type, text);
  for (const [name, text] of Object.entries(files)) clipboardData.items.add(new File([text], name));
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


@contextmanager
def serving(folder, port=0):
    with local_server(folder, port) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


def assert_same_pdf(data, path):
    """Their bytes differ wherever the installed reportlab is not the pinned one."""
    other = path.with_name("from-the-page.pdf")
    other.write_bytes(data)
    assert page_texts(other) == page_texts(path)
    assert [i.tobytes() for i in images(other, 25)] == [i.tobytes() for i in images(path, 25)]


class Visitor:
    def __init__(self, browser, locale="en-GB"):
        context = browser.new_context(
            viewport=LAPTOP, has_touch=True, reduced_motion="reduce", locale=locale
        )
        context.set_default_timeout(PATIENCE)
        self.page, self.trouble, self.requests = context.new_page(), [], []
        self.page.on("pageerror", lambda error: self.trouble.append(error))
        self.page.on("console", lambda m: m.type == "error" and self.trouble.append(m.text))
        context.on("request", lambda request: self.requests.append(request.url))

    def wait_until_ready(self):
        self.page.wait_for_selector("body:not([data-engine=loading])")
        assert self.page.get_attribute("body", "data-engine") == "ready", self.trouble

    def start_afresh(self):
        """As after clearing the page, but without waiting for Python to start again."""
        self.page.set_viewport_size(LAPTOP)
        self.go("check")
        self.page.evaluate(FORGET)
        self.trouble.clear()

    def restore(self, kept, files=None):
        """What localStorage held, and the file store's contents in base 64."""
        self.page.evaluate(RESTORE_FILES, files or {})
        self.page.evaluate(RESTORE, kept)

    def go(self, place):
        self.page.evaluate("place => { location.hash = place }", place)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).first.click()

    def choose(self, name):
        self.page.get_by_role("radio", name=name, exact=True).check()

    def field(self, label):
        return self.page.get_by_label(label, exact=True).and_(
            self.page.locator("input, select, textarea")
        )

    def cell(self, name):
        return self.page.locator(f'[data-name="{name}"]')

    def tap(self, *cells):
        for name in cells:
            self.cell(name).tap()

    def drop(self, *paths):
        """As from a file manager, so a folder will do."""
        session = self.page.context.new_cdp_session(self.page)
        data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
        for step in ("dragEnter", "dragOver", "drop"):
            if step == "drop":
                expect(self.page.locator("main")).to_have_css("outline-style", "dashed")
            session.send("Input.dispatchDragEvent", {"type": step, "x": 9, "y": 300, "data": data})
        expect(self.page.locator("main")).to_have_css("outline-style", "none")

    def paste(self, texts, files):
        self.page.evaluate(PASTE, [texts, files])

    def sees(self, text, within="main"):
        expect(self.page.locator(within)).to_contain_text(text)

    def download(self, button):
        with self.page.expect_download() as coming:
            self.press(button)
        return coming.value.suggested_filename, Path(coming.value.path()).read_bytes()

    def check_access(self):
        """No serious finding of axe, and a sound layout."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text("utf-8"))
        found = self.page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"][:200]) for each in serious] == []
        self.check_layout()

    def check_layout(self):
        """Nothing is wider than the screen, and no word is broken or cut off."""
        for screen in (PHONE, LAPTOP):
            self.page.set_viewport_size(screen)
            assert self.page.evaluate("document.documentElement.scrollWidth") == screen["width"]
            spoilt = self.page.evaluate(SPOILT_WORDS)
            assert not spoilt, (screen, spoilt)
