"""Exported pages in headless browsers. $UNDERCROFT_BUILD is the folder of a build."""

import atexit
import functools
import os
import pathlib
import shutil
import sqlite3
import subprocess
import tempfile
import unittest

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

BUILD = pathlib.Path(os.environ["UNDERCROFT_BUILD"])

# The statement's two dungeons: 11 minutes, and trapped.
STATEMENT = """3 4 5
S....\n.###.\n.##..\n###.#\n
#####\n#####\n##.##\n##...\n
#####\n#####\n#.###\n####E\n
1 3 3
S##\n#E#\n###\n
0 0 0
"""
HOSTILE = '</script><script>document.title="lost"</script><!-- & {{book}} 地牢'

folder = tempfile.TemporaryDirectory()
atexit.register(folder.cleanup)


def run(*arguments, text=None, language="", program="app/cli/undercroft-cli"):
    environment = dict(os.environ, LC_ALL="C.UTF-8", LANGUAGE=language)
    return subprocess.run([BUILD / program, *arguments], input=text, env=environment, check=True,
                          stdout=subprocess.PIPE, encoding="utf-8").stdout


@functools.cache
def export(dungeons, *arguments, language="", notes=HOSTILE):
    """The last dungeon has HOSTILE for its name, and the notes."""
    place = pathlib.Path(tempfile.mkdtemp(dir=folder.name))
    archive = place / "web.undercroft"
    run("import", "--archive", archive, "-", text=dungeons.removesuffix("0 0 0\n") + "0 0 0\n")
    with sqlite3.connect(archive) as database:
        database.execute("UPDATE dungeons SET name = ?, notes = ? "
                         "WHERE id = (SELECT max(id) FROM dungeons)", (HOSTILE, notes))
    run("book", "--archive", archive, "-o", place / "page.html", *arguments, language=language)
    return place / "page.html"


@functools.cache
def start(name):
    if name == "firefox":
        options = webdriver.FirefoxOptions()
        options.add_argument("--headless")
        options.binary_location = shutil.which(os.environ.get("UNDERCROFT_FIREFOX", "firefox-esr"))
        service = webdriver.firefox.service.Service("geckodriver", log_path=os.devnull)
        driver = webdriver.Firefox(service=service, options=options)
    else:
        options = webdriver.ChromeOptions()
        for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                     "disable-background-networking", "disable-component-update"):
            options.add_argument(f"--{flag}")
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")  # Chromium will not start as root without it.
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        service = webdriver.chrome.service.Service("/usr/bin/chromedriver")
        driver = webdriver.Chrome(service=service, options=options)
    atexit.register(driver.quit)
    driver.set_window_size(1100, 860)
    return driver


class Browser(unittest.TestCase):
    """Each page opens with nothing remembered, and must throw nothing."""

    browser = "chromium"

    def setUp(self):
        self.driver = start(self.browser)
        self.opened = set()

    def tearDown(self):
        self.assertEqual(self.script("return (window.faults || []).splice(0)"), [])
        if self.browser == "chromium":
            self.assertEqual(self.driver.get_log("browser"), [])

    def open(self, page, address=""):
        if page not in self.opened:
            self.opened.add(page)
            self.open(page)
            self.script("localStorage.clear()")
        self.assertEqual(self.script("return (window.faults || []).splice(0)"), [])
        self.driver.get("about:blank")
        self.driver.get(f"{page.as_uri()}#{address}")
        self.script("window.faults = []; addEventListener('error', (e) => faults.push(e.message))")

    def script(self, source, *arguments):
        return self.driver.execute_script(source, *arguments)

    def evaluate(self, source):
        """Among the page's own names, which Firefox does not show to a driver's scripts."""
        return self.script("""const script = document.createElement("script");
            script.textContent = `window.result = (() => { ${arguments[0]} })();`;
            window.result = "it has failed";
            document.body.append(script);
            return window.result;""", source)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return [found.text for found in self.driver.find_elements(By.CSS_SELECTOR, selector)
                if found.is_displayed()]

    def button(self, command):
        return self.find(f"main:not([hidden]) [data-command={command}]")

    def wait_until(self, condition, message=""):
        WebDriverWait(self.driver, 30, 0.02).until(lambda _: condition(), message)

    def wait_for(self, selector, text):
        self.wait_until(lambda: text in self.find(selector).text, f"{selector} never read {text!r}")

    def press(self, *keys):
        webdriver.ActionChains(self.driver).send_keys(*keys).perform()

    def touch(self, *points):
        """With the mouse, unless it is a phone."""
        actions = ActionBuilder(self.driver, PointerInput("mouse", "mouse"), duration=0)
        actions.pointer_action.move_to_location(*points[0]).pointer_down()
        for point in points[1:]:
            actions.pointer_action.move_to_location(*point)
        actions.pointer_action.pointer_up()
        actions.perform()

    def centre(self, element):
        return self.script("const { x, y, width, height } = arguments[0].getBoundingClientRect();"
                           "return [x + width / 2, y + height / 2];", element)


class Phone(Browser):
    def setUp(self):
        super().setUp()
        self.resize(360, 640)
        self.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
        self.addCleanup(self.driver.execute_cdp_cmd, "Emulation.clearDeviceMetricsOverride", {})
        self.addCleanup(self.driver.execute_cdp_cmd, "Emulation.setTouchEmulationEnabled",
                        {"enabled": False})

    def resize(self, width, height):
        self.size = width, height
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 2, "mobile": True})

    def touch(self, *points):
        for kind, touches in [("touchStart", points[:1]), *(("touchMove", [p]) for p in points[1:]),
                              ("touchEnd", [])]:
            self.driver.execute_cdp_cmd("Input.dispatchTouchEvent", {
                "type": kind, "touchPoints": [{"x": x, "y": y} for x, y in touches]})

    def tap(self, element):
        self.assertLessEqual(self.centre(element)[1] + 20, self.size[1], "it is off the screen")
        self.assertGreaterEqual(min(element.size.values()), 40, "it is too small")
        self.touch(self.centre(element))

    def assert_fits(self):
        """Nothing is wider than the screen, and no label is broken or clipped."""
        self.assertEqual(self.script("return document.documentElement.scrollWidth"), self.size[0])
        self.assertEqual(self.script("""return [...document.querySelectorAll("button, .button")]
            .filter((button) => button.offsetParent && (button.scrollWidth > button.clientWidth + 1
                || button.offsetHeight < 40 || button.offsetHeight > 60))
            .map((button) => button.outerHTML)"""), [])
