"""WebKit and Firefox as Debian packages them, which Playwright cannot drive."""

import json
import os
import re
import subprocess
import time
from contextlib import closing, contextmanager
from pathlib import Path

import websocket
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service
from web.visitor import PATIENCE

WEBKIT_DRIVER = Path("/usr/bin/WebKitWebDriver")
MINI_BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)

# Neither driver reports a page's errors or downloads, so the page keeps a list of them.
WATCH = """
window.trouble = []; window.saved = [];
addEventListener("error", (event) => trouble.push(event.message));
addEventListener("unhandledrejection", (event) => trouble.push(`${event.reason}`));
console.error = (error) => trouble.push(`${error}`);
const blobs = new Map(), address = URL.createObjectURL;
URL.createObjectURL = (blob) => { const url = address(blob); blobs.set(url, blob); return url };
HTMLAnchorElement.prototype.click = function () {
  const reader = new FileReader();
  reader.onload = () => saved.push(reader.result.split(",")[1]);
  reader.readAsDataURL(blobs.get(this.href));
};
"""


class Driven:
    """A subclass has `load(address)`, `run(script)` and `click_at(x, y)`."""

    def open(self, address):
        self.load("about:blank")
        self.load(address)
        self.run(WATCH)
        self.until("document.body.dataset.engine !== 'loading'")
        assert self.value("document.body.dataset.engine") == "ready", self.value("trouble")

    def value(self, expression):
        return json.loads(self.run(f"return JSON.stringify(({expression}) ?? null)"))

    def until(self, expression):
        deadline = time.monotonic() + PATIENCE / 1000
        while not (found := self.value(expression)):
            assert time.monotonic() < deadline, (expression, self.value("page.innerText"))
            time.sleep(0.2)
        return found

    def go(self, place):
        self.run(f"location.hash = {json.dumps(place)}")

    def sees(self, text):
        self.until(f"page.textContent.includes({json.dumps(text)})")

    def click(self, selector, text=""):
        """With the pointer, in the middle of the first such element, so that it must line up."""
        self.click_at(
            *self.until(
                f"""[...document.querySelectorAll({json.dumps(selector)})]
                .filter((each) => each.textContent.includes({json.dumps(text)}))
                .slice(0, 1).map((each) => {{
                  each.scrollIntoView({{ block: "center" }});
                  const {{ x, y, width, height }} = each.getBoundingClientRect();
                  return [Math.round(x + width / 2), Math.round(y + height / 2)];
                }})[0]"""
            )
        )

    def tap(self, *cells):
        for name in cells:
            self.click(f'[data-name="{name}"]')


class WebKit(Driven):
    def __init__(self, driver):
        self.driver, self.load, self.run = driver, driver.get, driver.execute_script

    def click_at(self, x, y):
        actions = webdriver.ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def choose_file(self, path):
        self.until("!!document.querySelector('input[type=file]')")
        self.driver.find_element("css selector", "input[type=file]").send_keys(str(path))


@contextmanager
def _started(command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def webkit(home):
    screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]
    with _started(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        display = f":{xvfb.stdout.readline().strip()}"
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(MINI_BROWSER)
        options.add_argument("--automation")
        environment = os.environ | {"DISPLAY": display, "HOME": str(home), "LANG": "en_GB.UTF-8"}
        service = Service(str(WEBKIT_DRIVER), env=environment)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            # Selenium would wait for ever for a browser that hangs.
            driver.command_executor.client_config.timeout = PATIENCE / 1000
            driver.set_window_size(1366, 900)
            yield WebKit(driver)


class Firefox(Driven):
    """It speaks WebDriver BiDi itself, so it needs no driver."""

    def __init__(self, socket):
        self.socket, self.sent = socket, 0
        self.send("session.new", capabilities={})
        self.tab = self.send("browsingContext.getTree")["contexts"][0]["context"]

    def send(self, method, **params):
        self.sent += 1
        self.socket.send(json.dumps({"id": self.sent, "method": method, "params": params}))
        while (reply := json.loads(self.socket.recv())).get("id") != self.sent:
            pass
        assert reply["type"] == "success", reply
        return reply["result"]

    def load(self, address):
        self.send("browsingContext.navigate", context=self.tab, url=address, wait="complete")

    def run(self, script):
        expression, target = f"(() => {{ {script} }})()", {"context": self.tab}
        ran = self.send("script.evaluate", expression=expression, target=target, awaitPromise=False)
        assert ran["type"] == "success", ran
        return ran["result"].get("value")

    def click_at(self, x, y):
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self.send("input.performActions", context=self.tab, actions=[mouse])


@contextmanager
def firefox(program, profile):
    command = [program, "--headless", "--remote-debugging-port=0", "--profile", str(profile)]
    with _started(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        address = next(
            found[0] for line in process.stderr if (found := re.search(r"ws://\S+", line))
        )
        socket = websocket.create_connection(
            f"{address}/session", timeout=PATIENCE / 1000, suppress_origin=True
        )
        with closing(socket):
            yield Firefox(socket)
