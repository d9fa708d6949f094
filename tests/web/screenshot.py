"""Takes the manual's picture of the page. Usage: screenshot.py FILE"""

import sys

from selenium.webdriver.common.keys import Keys

import browser

DUNGEON = "1 5 7\n.......\n.#.##..\nS...#.E\n.##....\n....#..\n"

page = browser.Browser()
page.setUp()
page.driver.set_window_size(1100, 900)
page.open(browser.export(DUNGEON, "--watch"))
page.evaluate('showHeader(select("#watch"), { heading: "Pillars", notes: "" }, ""); shown.say("")')
page.press("www", Keys.RIGHT * 30)
page.driver.save_screenshot(sys.argv[1])
