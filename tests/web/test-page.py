"""Plays the exported web page in headless Chromium. Usage: test-page.py UNDERCROFT-CLI"""

import json
import os
import pathlib
import re
import sqlite3
import subprocess
import sys
import tempfile
import unittest

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

CLI = sys.argv.pop(1)

# The statement's two dungeons: 11 minutes, and trapped.
STATEMENT = """3 4 5
S....\n.###.\n.##..\n###.#\n
#####\n#####\n##.##\n##...\n
#####\n#####\n#.###\n####E\n
1 3 3
S##\n#E#\n###\n
0 0 0
"""
# Two floors of 2 × 2 squares.
FLOORS = """3 5 5
#####\n#S..#\n###.#\n#...#\n#####\n
#####\n#####\n#####\n###.#\n#####\n
#####\n#E..#\n###.#\n#...#\n#####\n
0 0 0
"""
ROUTE = "EEEESSWSUEU"
KEYS = {"N": Keys.UP, "S": Keys.DOWN, "E": Keys.RIGHT, "W": Keys.LEFT, "U": "u", "D": "d"}
HOSTILE = '</script><script>document.title="lost"</script><!-- & {{book}} 地牢'

folder = tempfile.TemporaryDirectory()
archive = os.path.join(folder.name, "web.undercroft")


def run(*arguments, text=None, language=""):
    environment = dict(os.environ, LC_ALL="C.UTF-8", LANGUAGE=language)
    return subprocess.run([CLI, *arguments], input=text, env=environment, check=True,
                          stdout=subprocess.PIPE, encoding="utf-8").stdout


def export(name, *arguments, language=""):
    path = pathlib.Path(folder.name, name)
    run("book", "--archive", archive, "-o", str(path), *arguments, language=language)
    return path


def setUpModule():
    puzzles = run("generate", "puzzle", "--size", "3x11x11", "--count", "3")
    run("import", "--archive", archive, "--collection", "Statement", "-", text=STATEMENT)
    run("import", "--archive", archive, "--collection", "Puzzles", "-", text=puzzles)
    run("import", "--archive", archive, "--collection", "Floors", "-", text=FLOORS)
    with sqlite3.connect(archive) as database:
        database.execute("UPDATE dungeons SET name = ?1, notes = ?1 WHERE id = 2", (HOSTILE,))


class Browser(unittest.TestCase):
    """One browser for the tests of a class, each of which begins with nothing remembered."""

    is_phone = False

    @classmethod
    def setUpClass(cls):
        options = webdriver.ChromeOptions()
        for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                     "disable-background-networking", "disable-component-update",
                     "window-size=1100,800"):
            options.add_argument(f"--{flag}")
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")  # Chromium will not start as root without it.
        if cls.is_phone:
            options.add_experimental_option("mobileEmulation", {
                "deviceMetrics": {"width": 360, "height": 640, "pixelRatio": 2, "touch": True}})
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        cls.driver = webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options)
        cls.addClassCleanup(cls.driver.quit)
        cls.page = export("statement.html", "--collection", "Statement", "--title", HOSTILE,
                          "--notes")

    def setUp(self):
        self.open(self.page)
        self.driver.execute_script("localStorage.clear()")
        self.open(self.page)

    def tearDown(self):
        self.assertEqual(self.driver.get_log("browser"), [])

    def open(self, page, puzzle=""):
        self.driver.get("about:blank")
        self.driver.get(f"{page.as_uri()}#{puzzle}")

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def wait_for(self, selector, text):
        WebDriverWait(self.driver, 30, 0.02).until(
            lambda _: text in self.find(selector).text, f"{selector} never read {text!r}")

    def press(self, *keys):
        webdriver.ActionChains(self.driver).send_keys(*keys).perform()

    def walk(self, moves):
        self.press(*(KEYS[move] for move in moves))


class Desktop(Browser):
    def test_keyboard_alone_plays_to_the_end(self):
        self.press(Keys.TAB, Keys.ENTER)
        self.wait_for("#minutes", "0 minutes")
        self.walk("NWU" + "SN" + ROUTE)  # The first three meet rock, and cost nothing.
        self.wait_for("#remark", "Out in 13 minutes. The best possible is 11.")
        self.press(Keys.ENTER)
        self.wait_for("#name", "地牢")
        self.press(Keys.ESCAPE)
        self.wait_for("#puzzles em", "13")

    def test_take_back_and_start_again(self):
        self.open(self.page, 1)
        self.walk("EEE")
        self.press(Keys.BACKSPACE)
        self.wait_for("#minutes", "2 minutes")
        self.press(Keys.HOME, Keys.BACKSPACE)
        self.walk(ROUTE)
        self.wait_for("#remark", "Out in 11 minutes.")

    def test_progress_outlives_the_page(self):
        self.open(self.page, 1)
        self.walk(ROUTE[:9])
        self.open(self.page, 1)
        self.wait_for("#minutes", "9 minutes")
        self.walk("DU" + ROUTE[9:])
        self.open(self.page)
        self.wait_for("#puzzles em", "13")

    def test_hints_lead_out_as_fast_as_the_solver(self):
        page = export("puzzles.html", "--collection", "Puzzles")
        answers = run("solve", text=run("export", "--archive", archive, "--collection", "Puzzles"))
        ways = {"north": "N", "south": "S", "east": "E", "west": "W", "up": "U", "down": "D"}
        for number, minutes in enumerate(re.findall(r"\d+", answers), 1):
            self.open(page, number)
            for _ in range(int(minutes)):
                self.press("h")
                self.walk(ways[re.search("|".join(ways), self.find("#remark").text)[0]])
            self.wait_for("#remark", f"Out in {minutes} minutes. The best possible is {minutes}.")
        self.open(page)
        self.assertEqual(number, 3)
        self.assertNotRegex(self.find("#puzzles em").text, r"\d", "a hinted game set a best time")

    def test_hint_tells_of_a_trap(self):
        self.open(self.page, 2)
        self.press("h")
        self.wait_for("#remark", "no way out")

    def test_no_answers_means_no_hints(self):
        self.open(export("bare.html", "--collection", "Statement", "--no-answers"), 1)
        remark = self.find("#remark").text
        self.press("h")
        self.assertFalse(self.find("#hint").is_displayed())
        self.assertEqual(self.find("#remark").text, remark)

    def test_names_and_notes_stay_text(self):
        self.assertEqual(self.driver.title, HOSTILE)
        self.assertEqual(self.find("h1").text, HOSTILE)
        self.open(self.page, 2)
        self.assertIn(HOSTILE, self.find("#name").text)
        self.assertEqual(self.find("#notes").text, HOSTILE)

    def test_requests_nothing_and_is_small(self):
        self.driver.get_log("performance")
        self.open(self.page, 1)
        self.walk(ROUTE)
        events = [json.loads(entry["message"])["message"]
                  for entry in self.driver.get_log("performance")]
        addresses = {event["params"]["request"]["url"] for event in events
                     if event["method"] == "Network.requestWillBeSent"}
        self.assertEqual(addresses - {"data:,"}, {self.page.as_uri()})
        self.assertLess(self.page.stat().st_size, 60_000)

    def test_follows_the_dark_style(self):
        brightness = {}
        for scheme in ("dark", "light"):
            self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {
                "features": [{"name": "prefers-color-scheme", "value": scheme}]})
            color = self.find("body").value_of_css_property("background-color")
            brightness[scheme] = int(re.search(r"\d+", color)[0])
        self.assertLess(brightness["dark"], 64)
        self.assertGreater(brightness["light"], 192)

    def test_speaks_the_language_of_the_export(self):
        self.open(export("chinese.html", "--collection", "Statement", language="zh_CN"), 1)
        self.assertEqual(self.find("html").get_attribute("lang"), "zh-CN")
        self.walk("SN" + ROUTE)
        self.wait_for("#remark", "分钟")
        self.assertRegex(self.find("#remark").text, "13.*11")


class Phone(Browser):
    is_phone = True

    def touch(self, *points):
        for kind, touches in [("touchStart", points[:1]), *(("touchMove", [p]) for p in points[1:]),
                              ("touchEnd", [])]:
            self.driver.execute_cdp_cmd("Input.dispatchTouchEvent", {
                "type": kind, "touchPoints": [{"x": x, "y": y} for x, y in touches]})

    def locate(self, row, column):
        return self.driver.execute_script(
            "const point = new DOMPoint(arguments[0], arguments[1])"
            ".matrixTransform(document.querySelector('#board').getScreenCTM());"
            "return [point.x, point.y];", 10 * column + 5, 10 * row + 5)

    def tap(self, selector):
        box = self.find(selector).rect
        self.assertLessEqual(box["y"] + box["height"], 640, f"{selector} is off the screen")
        self.assertGreaterEqual(min(box["width"], box["height"]), 40, f"{selector} is too small")
        self.touch((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))

    def assert_fits(self):
        self.assertEqual(self.driver.execute_script("return document.documentElement.scrollWidth"),
                         360)

    def test_taps_and_swipes_play_to_the_end(self):
        self.open(export("phone.html", "--collection", "Statement"))
        self.assert_fits()
        self.tap("#puzzles a")
        self.wait_for("#minutes", "0 minutes")
        self.assert_fits()
        # The last tap is on the player, which climbs.
        for row, column, minutes in [(0, 4, 4), (2, 4, 6), (2, 3, 7), (3, 3, 8), (3, 3, 9)]:
            self.touch(self.locate(row, column))
            self.wait_for("#minutes", f"{minutes} minutes")
        self.touch(self.locate(1, 1), self.locate(1, 2), self.locate(1, 3))
        self.wait_for("#minutes", "10 minutes")
        self.tap("[data-move=U]")
        self.wait_for("#remark", "Out in 11 minutes. The best possible is 11.")
        self.assert_fits()

    def test_thin_walls_go_from_square_to_square(self):
        page = export("floors.html", "--collection", "Floors", "--author", HOSTILE)
        self.open(page)
        self.wait_for("#summary", HOSTILE)
        self.open(page, 1)
        self.assertEqual(self.find("#levels").text.split("\n"), ["Floor 1", "Floor 2"])
        self.wait_for("#about", "2 minutes a step")
        for row, column, minutes in [(0, 1, 2), (1, 1, 4), (1, 1, 6)]:
            self.touch(self.locate(row, column))
            self.wait_for("#minutes", f"{minutes} minutes")
        self.wait_for("[aria-current=true]", "Floor 2")
        self.tap("#take-back")
        self.wait_for("#minutes", "4 minutes")
        self.open(page, 1)
        self.walk("UNW")
        self.wait_for("#remark", "Out in 10 minutes. The best possible is 10.")

    def test_buttons(self):
        self.open(self.page, 1)
        self.tap("[data-move=S]")
        self.wait_for("#minutes", "1 minute")
        self.tap("#hint")
        self.wait_for("#remark", "north")
        self.tap("#take-back")
        self.wait_for("#minutes", "0 minutes")

    def test_long_name_fits(self):
        self.assert_fits()
        self.open(self.page, 2)
        self.assert_fits()


if __name__ == "__main__":
    unittest.main(verbosity=2)
