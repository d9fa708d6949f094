"""The page's searches, game and C++ against the core, on seeded dungeons."""

import json
import pathlib
import random
import re
import subprocess

import browser

METHODS = ("breadth-first", "bidirectional", "depth-first", "backtracking", "late-marking")
PLANS = [(method, "cell") for method in METHODS] + [(method, "layer") for method in METHODS[:2]]
TRACE = pathlib.Path(__file__).with_name("trace.js").read_text()

# What a listing takes for granted.
PROGRAM = """#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
const int INF = 1 << 30;
int R, C, S, E, best;
string cells;
vector<int> neighbors(int u) {
  vector<int> all;
  for (int v : {u / C % R > 0 ? u - C : -1, u / C % R < R - 1 ? u + C : -1,
                u % C < C - 1 ? u + 1 : -1, u % C > 0 ? u - 1 : -1, u + R * C, u - R * C})
    if (v >= 0 && v < (int) cells.size() && cells[v] != '#') all.push_back(v);
  return all;
}
METHODS
int main() {
  cin >> R >> C >> cells;
  S = cells.find('S'), E = cells.find('E');
  CALLS
}
"""
ONE_SIDE = "bool vis[999]; int q[1 << 20], step[999];"
TWO_SIDES = ("bool vis[2][999]; int q[2][999], step[999], head[2], tail[2];"
             "int length(int s) { return tail[s] - head[s]; }")


def make_dungeon(generator, rock):
    levels, rows, columns = (generator.randint(*sides) for sides in ((1, 3), (1, 6), (2, 6)))
    cells = generator.choices("#.", (rock, 100 - rock), k=levels * rows * columns)
    for marker, cell in zip("SE", generator.sample(range(len(cells)), 2)):
        cells[cell] = marker
    return f"{levels} {rows} {columns}\n" + re.sub(f".{{{columns}}}", "\\g<0>\n", "".join(cells))


def make_dungeons():
    generator = random.Random(1)
    room = "1 11 11\nS" + ("." * 10 + "\n.") * 10 + "." * 9 + "E\n"
    floors = [browser.run("generate", "floors", "--size", "3x7x9", "--seed", seed,
                          "--difficulty", "easy").removesuffix("0 0 0\n") for seed in "123"]
    return [room, *floors, *(make_dungeon(generator, 2 * i % 80) for i in range(40))]


class Core(browser.Browser):
    def setUp(self):
        super().setUp()
        self.dungeons = make_dungeons()
        self.generator = random.Random(2)
        self.open(browser.export("".join(self.dungeons)))

    def compare(self, index, function, kind, *arguments):
        wanted = browser.run(kind, *arguments, text=self.dungeons[index], program="tests/trace-web")
        found = self.evaluate(f"{TRACE} return {function}(...{json.dumps([index, *arguments])});")
        for line, other in zip(found, wanted.splitlines(), strict=True):
            self.assertEqual(line, other, f"{arguments}\n{self.dungeons[index]}")
        return wanted

    def test_searches(self):
        seen = "".join(self.compare(index, "traceSearch", "search", method, pace,
                                    "".join(self.generator.sample("NSEWUD", 6)))
                       for index in range(len(self.dungeons)) for method, pace in PLANS)
        for words in ("Backtracking.*Stopped after", "Late.*Stopped after", "no fewer than",
                      "E finds no new cell", "The stack is empty", "Every way is tried"):
            self.assertRegex(seen, words)

    def test_games(self):
        seen = "".join(self.compare(index, "traceGame", "game", "".join(
            self.generator.choices("NSEWUDBHR", (9, 9, 9, 9, 6, 6, 9, 9, 1), k=150)))
            for index in range(len(self.dungeons)))
        for words in ("best -1", "out 1 hinted 0", "out 1 hinted 1"):
            self.assertIn(words, seen)


class CoreInFirefox(Core):
    browser = "firefox"


class Listings(browser.Browser):
    def test_the_cpp_compiles_and_answers_as_the_replay_does(self):
        generator = random.Random(3)
        dungeons = [make_dungeon(generator, 45) for _ in range(60)]
        self.open(browser.export("".join(dungeons)))
        methods = ""
        for i, method in enumerate(self.evaluate("return book.methods")):
            lines = [line["text"] for line in method["cpp"]]
            split = len(lines) - 3 if method["hasStack"] else 0
            methods += "\n".join([
                f"namespace m{i} {{", TWO_SIDES if method["nick"] == "bidirectional" else ONE_SIDE,
                *lines[:split], "int solve() {", *lines[split:], "}}\n"])
        program = pathlib.Path(browser.folder.name, "listings")
        calls = "".join(f'cout << m{i}::solve() << " ";' for i in range(len(METHODS)))
        subprocess.run(["g++", "-std=c++11", "-Wall", "-Werror", "-xc++", "-", "-o", program],
                       input=PROGRAM.replace("METHODS", methods).replace("CALLS", calls),
                       text=True, check=True)

        answers = self.evaluate("""return book.puzzles.map((puzzle) => [puzzle, book.methods.map(
            (method) => new Replay(new Dungeon(puzzle), method, true, DIRECTIONS))])
            .filter(([, replays]) => replays.every((one) => one.recording.ending !== "stopped"))
            .map(([puzzle, replays]) => [`${puzzle.rows} ${puzzle.columns} ${puzzle.cells}`,
                replays.map((replay) => `${replay.route.length - 1} `).join("")])""")
        self.assertGreater(len(answers), 40)
        for dungeon, wanted in answers:
            self.assertEqual(browser.run(text=dungeon, program=program), wanted, dungeon)
