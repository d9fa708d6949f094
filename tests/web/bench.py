"""How long a step of Watch takes on 30³ cells until its frame is painted: the 95th percentile."""

import json
import sys

import browser

FRAME_MS = 1000 / 60

# A message that is posted in a frame comes after that frame has been painted.
MEASURE = """
const frame = (work) => new Promise((resolve) => requestAnimationFrame(() => {
  const start = performance.now();
  const channel = new MessageChannel();

  channel.port1.onmessage = () => resolve(performance.now() - start);
  channel.port2.postMessage(0);
  work();
}));
const sample = async (work) => {
  const times = [];

  for (let i = 0; i < 210; i++)
    times.push(await frame(work));
  return times.slice(10).sort((a, b) => a - b)[189];
};

window.figures = undefined;
shown.choose(choices);
shown.lookAt(level);
shown.seek(shown.lastStep - 220);
sample(() => {}).then(async (idle) => {
  const step = await sample(() => shown.seek((shown.step + 1) % shown.lastStep));

  window.figures = [idle, step, await frame(() => shown.record())];
});
"""
CASES = {
    "BFS by layer, all levels": ({"method": 0, "comparison": -1, "isByCell": False}, -1),
    "BFS by cell, one level": ({"method": 0, "comparison": -1, "isByCell": True}, 0),
    "BFS beside DFS, one level": ({"method": 0, "comparison": 2}, 0),
    "The beginners' two, all levels": ({"method": 3, "comparison": 4}, -1),
}


def measure(page, choices, level):
    page.evaluate(f"const [choices, level] = {json.dumps([choices, level])}; {MEASURE}")
    page.wait_until(lambda: page.script("return window.figures"))
    return page.script("return window.figures")


def main():
    dungeons = "".join(browser.run("generate", shape, "--size", "30x30x30").removesuffix("0 0 0\n")
                       for shape in ("empty", "random", "maze"))
    worst = 0
    for name in ("chromium", "firefox"):
        page = browser.Browser()
        page.browser = name
        page.setUp()
        for case, (choices, level) in CASES.items():
            figures = []
            for number in (1, 2, 3):
                page.open(browser.export(dungeons, "--watch"), number)
                figures.append(measure(page, choices, level))
            idle, step, edit = map(max, zip(*figures))
            worst = max(worst, step)
            print(f"{name}: {case}: a step {step:.1f} ms, limit {FRAME_MS:.1f}; "
                  f"a frame without {idle:.1f} ms; searching again {edit:.0f} ms")
    return worst > FRAME_MS


if __name__ == "__main__":
    sys.exit(main())
