"""Watching searches, and editing their dungeon."""

from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

import browser
from browser import STATEMENT, export

# DFS backs out of the cell north of S, and then takes 6 steps where 2 would do.
RING = "1 4 3\n.##\nS.E\n.#.\n...\n"
ROOM = "1 11 11\nS" + ("." * 10 + "\n.") * 10 + "." * 9 + "E\n"


class Watching:
    def watch(self, dungeons):
        self.open(export(dungeons, "--watch"), 1)
        self.wait_for(".caption", "The search starts from S")

    def locate(self, row, column, level=0):
        return self.evaluate(f"""const {{ painter, canvases }} = PANES[0];
            const {{ x, y }} = canvases.get({level}).getBoundingClientRect();
            const place = (i) => (painter.ruler + (i + 0.5) * painter.cell) / devicePixelRatio;
            return [x + place({column}), y + place({row})];""")

    def read_color(self, row, column):
        """Near a corner, beside any number or disc."""
        return self.evaluate(f"""const {{ painter, canvases }} = PANES[0];
            const place = (line) => Math.round(painter.ruler + (line + 0.07) * painter.cell);
            const copy = document.createElement("canvas").getContext("2d");
            copy.drawImage(canvases.get(0), -place({column}), -place({row}));
            return [...copy.getImageData(0, 0, 1, 1).data].map((n) => n.toString(16)).join("");""")

    def assert_cells(self, cells):
        self.wait_until(lambda: self.evaluate("return shown.dungeon.cells") == cells, cells)

    def test_taps_and_drags(self):
        self.watch(RING)
        self.press(Keys.END)
        self.touch(self.locate(1, 1))
        self.wait_for(".caption", "back from 6 to 0")
        self.touch(self.locate(1, 2), self.locate(2, 1), self.locate(1, 0), self.locate(3, 0))
        self.assert_cells(".##S#..#.E..")
        self.wait_for(".caption", "back from 2 to 0")
        self.touch(self.locate(1, 0))
        self.touch(self.locate(0, 2))
        self.assert_cells(".#.S#..#.E..")
        self.touch(self.centre(self.button("reset")))
        self.assert_cells(".##S.E.#....")
        self.assertFalse(self.button("reset").is_displayed())


class Desktop(Watching, browser.Browser):
    def test_steps_by_cell_there_and_back(self):
        steps = [
            ("The search starts from S", ["(2, 1)"],
             ["mark S; its steps = 0", "put S in the queue"]),
            ("Take out (2, 1), with steps = 0", [], ["take out the first cell"]),
            ("Mark and put in 3 neighbors, with steps = 1", ["(1, 1)", "(3, 1)", "(2, 2)"],
             ["mark it", "its steps = the cell’s + 1", "put it in the queue"]),
        ]
        self.watch(RING)
        for key, (caption, queue, lines) in zip(["x", "]", Keys.PAGE_DOWN, Keys.PAGE_UP, Keys.LEFT],
                                                steps + steps[1::-1], strict=True):
            self.press(key)
            self.wait_for(".caption", caption)
            self.assertEqual(self.texts(".start-queue .cell"), queue)
            self.assertEqual([line.strip() for line in self.texts(".listing .present")], lines)
            self.assertEqual(self.read_color(1, 1), "a2ddb9ff" if len(queue) == 3 else "f6f1e5ff")

    def test_a_step_leaves_nothing_of_the_last_behind(self):
        self.watch(STATEMENT)
        self.assertEqual(self.evaluate("""
            const picture = () => [...PANES[0].canvases.values()]
                .map((canvas) => canvas.toDataURL()).join();
            return book.methods.flatMap((unused, method) => {
              shown.choose({ method, isByCell: true });
              shown.lookAt(method % 2 === 0 ? 0 : ALL_LEVELS);
              return [3, 4, 5, 9, 2, 99, 22, 21, 20].filter((step) => {
                shown.seek(step);
                const stepped = picture();
                shown.layOut();
                return stepped !== picture();
              });
            });"""), [])

    def test_plays_both_ways(self):
        self.watch(RING)
        Select(self.find("#speed")).select_by_visible_text("4×")
        self.button("cpp").click()
        self.press(" ")
        self.wait_for(".caption", "back from 2 to 0")
        self.press("j")
        self.wait_for(".caption", "The search starts")
        self.assertEqual(self.button("backwards").get_attribute("aria-pressed"), "false")

    def test_choices_are_remembered(self):
        self.watch(RING)
        self.press("mmq", Keys.END)
        self.wait_for(".caption", "Its route has 6 steps; the shortest has 2")
        self.press("n", Keys.TAB, Keys.TAB, Keys.ENTER, Keys.ENTER, Keys.ESCAPE)
        self.wait_for(".caption", "Its route has 2 steps")
        self.watch(RING)
        self.wait_for(".listing", "Neighbors are tried east, north, south, west")
        self.wait_for(".listing", "int dfs(int u, int step) {")

    def test_side_by_side(self):
        self.watch(ROOM)
        Select(self.find("#comparison")).select_by_visible_text("Late-Marking BFS")
        self.press(Keys.END)
        self.assertEqual(self.texts(".caption")[1],
                         "Stopped after 100,000 steps, and still not done")
        self.assertEqual(self.texts("#panes h2")[0], "BFS · 121 cells")
        self.assertEqual(len(self.texts(".listing")), 2)
        self.assertRegex(self.texts(".start-queue dt + dd")[1], r"(?s)^\(.*\)\s…\s\(.*\)$")
        self.assertEqual(self.script("return [...document.querySelectorAll('.start-queue dt + dd')]"
                                     ".map((row) => row.scrollWidth - row.clientWidth)"), [0, 0])

    def test_editing_by_keys_leaves_the_game_alone(self):
        self.watch(RING)
        self.press("v")
        self.wait_for("#minutes", "0 minutes")
        self.press(Keys.DOWN * 2, Keys.RIGHT * 2, Keys.UP * 2, "v")
        self.wait_for(".caption", "The search starts")
        stored = self.script("return { ...localStorage }")
        self.script("document.querySelector('#panes .stage').focus()")
        self.press(Keys.UP, "e", Keys.RIGHT, " ")
        self.assert_cells("E.#S...#....")
        self.press(Keys.END, "v")
        self.wait_for("#result", "Out in 6 minutes. The best possible is 2.")
        self.assertEqual(self.script("return { ...localStorage }"), stored)
        self.press("v")
        self.wait_for(".caption", "The search starts")
        self.assert_cells("E.#S...#....")

    def test_pasting(self):
        self.watch(RING)
        self.press("p", "1 2 3\nS..\n.E")
        self.button("use").click()
        self.wait_for("#fault", "Line 3: the row’s length is 2, and should be 3")
        self.press("..E")
        self.button("use").click()
        self.assert_cells("S....E")
        self.evaluate(f"""const event = new Event("paste");
            event.clipboardData = {{ getData: () => {STATEMENT!r} }};
            document.dispatchEvent(event);""")
        self.press(Keys.END)
        self.wait_for(".caption", "back from 11 to 0")
        self.wait_for("#watch .about", "the first of the pasted")
        self.press("r")
        self.assert_cells(".##S.E.#....")

    def test_reading(self):
        self.watch(RING)
        for text, wanted in {
            "2 1 2\nS.\n#E": "S.#E",
            "\ufeff\n 2  1\t2 \r\n\r\nS. \r\n\r\n\r\n#E\r\n\r\n0 0 0\r\n": "S.#E",
            "２　１　２\rＳ。\r＃Ｅ": "S.#E",
            "1 1 2\n\u200bSE": "SE",
            "": "Line 1: a dungeon begins with",
            "\nS.E": "Line 2: a dungeon begins with",
            "0 0 0": "Line 1: each side must be from 1 to 50",
            "1 99999999999 2\nSE": "Line 1: each side must be from 1 to 50",
            "1 2 2\nS.\n<b>": "Line 3: “<” in column 1 is not one of # . S E",
            "1 1 2\nS😀": "Line 2: “😀” in column 2",
            "1 2 2\nS.\n\nES": "Line 4: a second S; the first is in line 2",
            "1 2 2\nS.\n..": "Line 1: the dungeon has no E",
            "1 2 2": "Line 1: the number of rows is 0, and should be 1 × 2",
            "2 2 2\nS.\n..\n.E": "Line 4: the number of rows is 3, and should be 2 × 2",
            "2 2 2\nS.\n\n..\n.E": "Line 2: the number of rows of level 1 is 1, and should be 2",
            "1 1 2\nSE\n..": "Line 2: the number of rows of level 1 is 2, and should be 1",
        }.items():
            found = self.evaluate(f"""try {{ return readDungeon({text!r}).dungeon.cells; }}
                                      catch (fault) {{ return fault.message; }}""")
            self.assertEqual(found[:len(wanted)], wanted)

    def test_follows_the_search_to_other_levels(self):
        self.watch(STATEMENT)
        self.assertEqual(len(self.texts("#panes figure")), 3)
        self.press("a", "]" * 9)
        self.wait_for("#watch [aria-current=true]", "Level 2")
        self.press(Keys.END)
        self.wait_for("#watch [aria-current=true]", "Level 3")
        self.touch(self.locate(3, 4, 2), self.locate(2, 2, 2),
                   self.centre(self.find("#watch nav [data-level='0']")), self.locate(2, 0, 2))
        self.wait_for(".caption", "back from 2 to 0")
        self.press("r", "a")
        self.touch(self.locate(0, 0), self.locate(1, 2),
                   self.centre(self.find("#watch nav [data-level='1']")))
        self.assertEqual(self.evaluate("return shown.dungeon.cells.slice(0, 21)"),
                         "......###..##..###.#S")

    def test_a_drag_ends_with_its_dungeon(self):
        self.watch(RING)
        for change in ("shown.replace(readDungeon('1 4 3\\nS..\\n...\\n...\\n..E').dungeon)",
                       "shown = new Watch(0, PANES)"):
            start, end = self.locate(*divmod(self.evaluate("return shown.dungeon.start"), 3)), \
                self.locate(2, 1)
            self.evaluate(f"addEventListener('pointerdown', () => {change}, {{ once: true }})")
            self.touch(start, end)
            self.assert_cells("S..........E")

    def test_presenting(self):
        self.watch(STATEMENT)
        self.button("present").click()
        self.wait_until(lambda: self.script("return document.fullscreenElement !== null"))
        self.assertFalse(self.find("#watch header").is_displayed())
        self.press("x", Keys.PAGE_DOWN, Keys.DOWN, Keys.RIGHT, Keys.PAGE_UP)
        self.wait_for("#counter", "Step 2 of")
        self.assertEqual(self.script("return document.body.scrollHeight - innerHeight"), 0)
        self.press("f")
        self.wait_until(lambda: self.script("return document.fullscreenElement === null"))
        self.wait_for("#watch h1", "#1")


class DesktopInFirefox(Desktop):
    browser = "firefox"


class Phone(Watching, browser.Phone):
    def test_the_grid_shows_on_its_side(self):
        self.resize(568, 320)
        self.watch(STATEMENT)
        self.tap(self.button("pace"))
        self.assertEqual(self.script("return document.body.scrollHeight"), 320)
        self.assertGreater(self.find("#panes .stage").size["height"], 140)

    def test_all_tools_fit(self):
        self.resize(320, 568)
        self.watch(STATEMENT)
        for command in ("pace", "next", "more", "cpp", "order"):
            self.tap(self.button(command))
            self.assert_fits()
        self.wait_for(".taken", "head=1 tail=1")
        self.wait_for("#directions", "North")
