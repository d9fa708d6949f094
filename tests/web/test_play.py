"""The list of puzzles and the game."""

import json
import re

from selenium.webdriver.common.keys import Keys

import browser
from browser import HOSTILE, STATEMENT, export

# Two floors of 2 × 2 squares.
FLOORS = """3 5 5
#####\n#S..#\n###.#\n#...#\n#####\n
#####\n#####\n#####\n###.#\n#####\n
#####\n#E..#\n###.#\n#...#\n#####\n
"""
ROUTE = "EEEESSWSUEU"
KEYS = {"N": Keys.UP, "S": Keys.DOWN, "E": Keys.RIGHT, "W": Keys.LEFT, "U": "u", "D": "d"}


class Playing:
    def setUp(self):
        super().setUp()
        self.page = export(STATEMENT, "--title", HOSTILE, "--notes")

    def walk(self, moves):
        self.press(*(KEYS[move] for move in moves))

    def locate(self, row, column, level=None):
        # In one script, since the board is drawn anew when it learns its size.
        return self.script(
            "const point = new DOMPoint(arguments[0], arguments[1])"
            ".matrixTransform(document.querySelector(arguments[2]).getScreenCTM());"
            " return [point.x, point.y];",
            10 * column + 5, 10 * row + 5,
            "#stage svg" if level is None else f"#stage [data-level='{level}'] svg")


class Desktop(Playing, browser.Browser):
    def test_keyboard_alone_plays_to_the_end(self):
        self.open(self.page)
        self.press(Keys.TAB, Keys.ENTER)
        self.wait_for("#minutes", "0 minutes")
        self.walk("NWU" + "SN" + ROUTE)  # The first three meet rock, and cost nothing.
        self.wait_for("#result", "Out in 13 minutes. The best possible is 11.")
        self.press(Keys.ENTER)
        self.wait_for("#game h1", "地牢")
        self.press(Keys.ESCAPE)
        self.wait_for("#puzzles em", "13")

    def test_a_restart_can_be_undone(self):
        self.open(self.page, 1)
        self.walk("EEEE")
        self.press(Keys.BACKSPACE, Keys.HOME, Keys.HOME, Keys.DOWN, Keys.BACKSPACE)
        self.open(self.page, 1)
        self.assertEqual(self.button("back").text, "Undo")
        self.press(Keys.BACKSPACE)
        self.walk(ROUTE[3:])
        self.wait_for("#result", "Out in 11 minutes.")
        self.press(Keys.ESCAPE)
        self.wait_for("#puzzles em", "★ Perfect in 11 minutes")

    def test_progress_and_the_torch_outlive_the_page(self):
        self.open(self.page, 1)
        self.press("t", Keys.DOWN, Keys.DOWN, Keys.BACKSPACE, Keys.BACKSPACE)
        darkness = self.find(".darkness").get_attribute("d")
        self.assertNotEqual(darkness, "")
        self.open(self.page, 1)
        self.assertEqual(self.find(".darkness").get_attribute("d"), darkness)
        self.walk(ROUTE[:9])
        self.open(self.page, 1)
        self.walk("DU" + ROUTE[9:])
        self.open(self.page, 1)
        self.wait_for("#result", "Out in 13 minutes.")

    def test_two_tabs_share_one_game(self):
        self.open(self.page, 1)
        first = self.driver.current_window_handle
        self.driver.switch_to.new_window("tab")
        self.open(self.page, 1)
        self.walk(ROUTE[:6])
        self.driver.close()
        self.driver.switch_to.window(first)
        self.wait_for("#minutes", "6 minutes")
        self.walk(ROUTE[6:])
        self.wait_for("#result", "Out in 11 minutes.")

    def test_hints_lead_out_as_fast_as_the_solver(self):
        puzzles = browser.run("generate", "puzzle", "--size", "2x7x7", "--count", "2",
                              "--difficulty", "easy")
        ways = {"north": "N", "south": "S", "east": "E", "west": "W", "up": "U", "down": "D"}
        for number, minutes in enumerate(re.findall(r"\d+", browser.run("solve", text=puzzles)), 1):
            self.open(export(puzzles), number)
            for _ in range(int(minutes)):
                self.press("h")
                self.walk(ways[re.search("|".join(ways), self.find("#remark").text)[0]])
            self.wait_for("#result", f"Out in {minutes} minutes. The best possible is {minutes}.")
        self.open(export(puzzles))
        self.assertEqual(self.texts("#puzzles em"), ["Solved with hints"] * 2)

    def test_no_way_out(self):
        self.open(self.page, 1)
        self.button("trapped").click()
        self.wait_for("#remark", "There is a way out")
        self.walk(ROUTE)
        self.open(self.page, 2)
        self.press("n")
        self.wait_for("#result", "no way out")
        self.open(self.page)
        self.assertEqual(self.texts("#puzzles em"), ["Solved with hints", "★ No way out"])

    def test_hint_tells_of_a_trap(self):
        self.open(self.page, 2)
        self.press("h")
        self.wait_for("#remark", "no way out")
        self.press("n")
        self.wait_for("#verdict", "With hints")

    def test_all_levels(self):
        self.open(self.page, 1)
        self.assertEqual(self.texts("#game nav button"),
                         ["All", "Level 1\nS", "Level 2", "Level 3\nE"])
        self.press("a")
        for row, column, level in [(0, 4, 0), (2, 4, 0), (2, 3, 0), (3, 3, 0), (3, 3, 1), (3, 4, 1),
                                   (3, 4, 2)]:
            self.touch(self.locate(row, column, level))
        self.wait_for("#result", "Out in 11 minutes.")
        self.assertEqual(len(self.texts("#stage figure")), 3)

    def test_no_answers_means_no_hints_and_no_watching(self):
        self.open(export(STATEMENT, "--no-answers"), "1/watch")
        remark = self.find("#remark").text
        self.press("h", "v")
        self.assertFalse(self.button("hint").is_displayed() or self.button("switch").is_displayed())
        self.assertEqual(self.find("#remark").text, remark)
        self.assertNotIn("Hint", self.find("#game .keys").text)

    def test_names_and_notes_stay_text(self):
        self.open(self.page)
        self.assertEqual(self.driver.title, HOSTILE)
        self.assertEqual(self.find("h1").text, HOSTILE)
        self.open(self.page, 2)
        self.assertEqual(self.script("return document.title"), f"2\u2002{HOSTILE} – {HOSTILE}")
        self.find("#game summary").click()
        self.assertEqual(self.find("#game .notes p").text, HOSTILE)

    def test_one_dungeon_opens_at_once(self):
        self.open(export(FLOORS, "--author", "Class 7"))
        self.wait_for("#game .about", "Class 7")
        self.press(Keys.ESCAPE)
        self.assertEqual(self.find("#game h1").text, HOSTILE)
        self.assertFalse(self.button("leave").is_displayed())

    def test_russian_layout(self):
        self.open(self.page, 1)
        self.walk(ROUTE[:8])
        for key, code in [("г", "KeyU"), ("р", "KeyH"), ("ъ", "BracketRight")]:
            self.script("document.body.dispatchEvent(new KeyboardEvent('keydown', arguments[0]))",
                        {"key": key, "code": code, "bubbles": True})
        self.wait_for("#remark", "Hint: go east")
        self.wait_for("#game [aria-current=true]", "Level 3")
        self.assertRegex(self.find("#game .keys").text, "H\\s*Hint\\s+T\\s*Torch")

    def test_speaks_the_language_of_the_export(self):
        page = export(STATEMENT, language="zh_CN")
        self.open(page, 1)
        self.assertEqual(self.find("html").get_attribute("lang"), "zh-CN")
        self.walk("SN" + ROUTE)
        self.wait_for("#result", "分钟")
        self.assertRegex(self.find("#result").text, "13.*11")
        call = r"""\b(?:_|ngettext)\(\s*["'`](.*?)["'`][,)]"""
        messages = set(re.findall(call, page.read_text()))
        self.assertEqual(messages - set(self.evaluate("return book.translations")), set())


class DesktopInFirefox(Desktop):
    browser = "firefox"


class File(Playing, browser.Browser):
    def test_requests_nothing_and_is_small(self):
        page = export(STATEMENT, language="zh_CN")
        self.driver.get_log("performance")
        self.open(page, 1)
        self.walk(ROUTE)
        self.press("v")
        self.wait_for("#panes h2", "BFS")
        events = [json.loads(entry["message"])["message"]
                  for entry in self.driver.get_log("performance")]
        addresses = {event["params"]["request"]["url"] for event in events
                     if event["method"] == "Network.requestWillBeSent"}
        self.assertEqual(addresses - {"data:,"}, {page.as_uri()})
        self.assertLess(page.stat().st_size, 150_000)

    def test_follows_the_dark_style(self):
        self.open(self.page)
        brightness = {}
        for scheme in ("dark", "light"):
            self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {
                "features": [{"name": "prefers-color-scheme", "value": scheme}]})
            color = self.find("body").value_of_css_property("background-color")
            brightness[scheme] = int(re.search(r"\d+", color)[0])
        self.assertLess(brightness["dark"], 64)
        self.assertGreater(brightness["light"], 192)


class Phone(Playing, browser.Phone):
    def test_taps_and_swipes_play_to_the_end(self):
        self.open(export(STATEMENT))
        self.tap(self.find("#puzzles a"))
        self.wait_for("#minutes", "0 minutes")
        # The last tap is on the player, which climbs.
        for row, column, minutes in [(0, 4, 4), (2, 4, 6), (2, 3, 7), (3, 3, 8), (3, 3, 9)]:
            self.touch(self.locate(row, column))
            self.wait_for("#minutes", f"{minutes} minutes")
        self.touch(self.locate(1, 1), self.locate(1, 2), self.locate(1, 3))
        self.wait_for("#minutes", "10 minutes")
        moves = [self.button(name) for name in ("north", "south", "east", "west", "up", "down")]
        self.tap(self.button("up"))
        self.wait_for("#result", "Out in 11 minutes. The best possible is 11.")
        self.wait_until(lambda: self.script("return document.getAnimations().length") == 0)
        for button in moves:
            self.assertIsNone(self.script("return document.elementFromPoint(...arguments[0])"
                                          ".closest('a, button')", self.centre(button)))

    def test_thin_walls_go_from_square_to_square(self):
        self.open(export(FLOORS))
        self.wait_for("#game .about", "2 minutes a step")
        for row, column, minutes in [(0, 1, 2), (1, 1, 4), (1, 1, 6)]:
            self.touch(self.locate(row, column))
            self.wait_for("#minutes", f"{minutes} minutes")
        self.wait_for("#game [aria-current=true]", "2")
        self.tap(self.button("back"))
        self.wait_for("#minutes", "4 minutes")
        self.open(export(FLOORS))
        self.walk("UNW")
        self.wait_for("#result", "Out in 10 minutes. The best possible is 10.")

    def test_a_tap_beside_the_player_climbs_among_small_cells(self):
        self.open(export("2 30 30\n" + re.sub(".{30}", "\\g<0>\n", "S" + "." * 1798 + "E")))
        self.touch(self.locate(0, 8))
        self.wait_for("#minutes", "8 minutes")
        self.touch(self.locate(0, 9))
        self.wait_for("#game [aria-current=true]", "2")
        self.wait_for("#minutes", "9 minutes")

    def test_buttons(self):
        self.open(self.page, 1)
        self.tap(self.button("south"))
        self.wait_for("#minutes", "1 minute")
        self.tap(self.button("hint"))
        self.wait_for("#remark", "north")
        self.tap(self.button("restart"))
        self.wait_for("#minutes", "0 minutes")
        self.tap(self.button("back"))
        self.wait_for("#minutes", "1 minute")

    def test_everything_fits(self):
        for size, text, language in [((320, 568), 100, ""), ((320, 400), 100, "zh_CN"),
                                     ((360, 640), 150, ""), ((568, 320), 100, "")]:
            self.resize(*size)
            for address in ("", "1", "2", "1/watch", "2/watch"):
                with self.subTest(size=size, address=address):
                    self.open(export(STATEMENT, "--notes", language=language), address)
                    self.script(f"document.documentElement.style.fontSize = '{text}%'")
                    self.assert_fits()

    def test_the_controls_lie_below_one_level(self):
        self.open(self.page, 2)
        self.assertGreater(self.button("north").rect["y"], self.locate(2, 2)[1])

    def test_long_notes_can_be_read_whole(self):
        self.open(export(FLOORS, "--notes", notes="A long story. " * 80 + "The end."))
        self.find("#game summary").click()
        notes = self.find("#game .notes p")
        self.assertTrue(notes.text.endswith("The end."))
        self.assertEqual(notes.get_property("scrollHeight"), notes.get_property("clientHeight"))
