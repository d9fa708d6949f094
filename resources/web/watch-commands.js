/* The buttons and keys of Watch, and its form for a projector. */
/* global _, ALL_LEVELS, book, connectChoices, connectCommands, connectCursor, connectPointer, Dungeon, findButton,
   findText, leavePuzzle, NO_METHOD, openText, select, switchMode, togglePanel, useText, writeDungeon */
/* exported setPresenting, connectWatch */
"use strict";

/** @type {Commands<Watch>} */
const WATCH_COMMANDS = {
  // Clickers send PgDn and PgUp, or either pair of arrows.
  next: {
    label: _("Step Forward"), keys: ["ArrowRight", "ArrowDown", "PageDown", "]"],
    run: (watch) => watch.seek(watch.step + 1),
  },
  previous: {
    label: _("Step Back"), keys: ["ArrowLeft", "ArrowUp", "PageUp", "["], run: (watch) => watch.seek(watch.step - 1),
  },
  forwards: { label: _("Play or Pause"), keys: [" ", "K"], run: (watch) => watch.play(1) },
  backwards: { label: _("Play Backwards or Pause"), keys: ["J"], run: (watch) => watch.play(-1) },
  first: { label: _("First Step"), keys: ["Home"], run: (watch) => watch.seek(0) },
  last: { label: _("Last Step"), keys: ["End"], run: (watch) => watch.seek(watch.lastStep) },
  method: {
    label: _("Next method"), keys: ["M"],
    run: (watch) => watch.choose({ method: (watch.choices.method + 1) % book.methods.length }),
  },
  compare: { label: _("Compare"), keys: ["W"], run: compareWithNext },
  pace: {
    label: _("By Cell"), keys: ["X"], run: (watch) => watch.hasLayers && watch.choose({ isByCell: !watch.isByCell }),
  },
  cpp: {
    label: "C++", keys: ["Q"],
    run: (watch) => watch.choose(watch.choices.isCpp ? { isCpp: false } : { isCpp: true, isByCell: true }),
  },
  order: { label: _("Order"), keys: ["N"], run: () => togglePanel("order") },
  above: { label: _("Level Above"), keys: ["U"], run: (watch) => watch.turnLevel(1) },
  below: { label: _("Level Below"), keys: ["D"], run: (watch) => watch.turnLevel(-1) },
  all: {
    label: _("All Levels"), keys: ["A"],
    run: (watch) => watch.lookAt(watch.panes[0].showsAll ? watch.panes[0].level : ALL_LEVELS),
  },
  paste: { label: _("Paste"), keys: ["P"], run: (watch) => openText(writeDungeon(watch.dungeon)) },
  use: { label: _("Search It"), run: (watch) => useText(watch, findText().value) },
  cancel: { label: _("Cancel"), run: () => togglePanel("") },
  reset: { label: _("Reset"), keys: ["R"], run: (watch) => watch.replace(new Dungeon(watch.puzzle)) },
  present: { label: _("Present"), keys: ["F"], run: () => setPresenting(!isPresenting()) },
  help: { label: _("Keys"), keys: ["?"], run: () => togglePanel("help") },
  more: { label: _("More"), run: toggleMore },
  switch: { label: _("Play"), keys: ["V"], run: switchMode },
  leave: { label: _("All Puzzles"), run: leavePuzzle },
  escape: {
    label: _("Close"), keys: ["Escape"],
    run: () => togglePanel("") || (isPresenting() ? setPresenting(false) : leavePuzzle()),
  },
};

/**
 * After all other methods comes none.
 * @param {Watch} watch
 * @returns {void}
 */
function compareWithNext(watch) {
  const { method, comparison } = watch.choices;
  const next = ((comparison === NO_METHOD ? method : comparison) + 1) % book.methods.length;

  watch.choose({ comparison: next === method ? NO_METHOD : next });
}

/** @returns {void} A narrow screen shows most tools only when asked. */
function toggleMore() {
  togglePanel("");
  findButton("more").setAttribute("aria-expanded", String(select("#tools").classList.toggle("is-expanded")));
  findButton("more").focus();
}

/** @returns {boolean} */
function isPresenting() {
  return document.documentElement.classList.contains("is-presenting");
}

/**
 * Where the browser gives a page no full screen, as on an iPhone, it still fills the window.
 * @param {boolean} presents
 * @returns {void}
 */
function setPresenting(presents) {
  document.documentElement.classList.toggle("is-presenting", presents);
  findButton("present").setAttribute("aria-pressed", String(presents));
  if (presents && document.fullscreenEnabled)
    document.documentElement.requestFullscreen().catch(() => undefined);
  else if (!presents && document.fullscreenElement)
    document.exitFullscreen();
  if (presents)
    select("#watch").focus({ preventScroll: true });
}

/**
 * @param {Pane[]} panes
 * @param {() => Watch | undefined} findWatch
 * @returns {void}
 */
function connectWatch(panes, findWatch) {
  const getWatch = /** @type {() => Watch} */ (findWatch);

  connectCommands(select("#watch"), WATCH_COMMANDS, findWatch);
  connectChoices(getWatch);
  for (const pane of panes) {
    connectPointer(pane, getWatch);
    connectCursor(pane, getWatch);
  }
  select("#paste label").textContent =
    _("A dungeon as the judge gives it: its levels, rows and columns, and then its cells");
  select("#help p").textContent =
    _("Tab reaches the grid. There the arrows move, Space changes a cell, and S and E place those. Ctrl+V pastes a dungeon.");
  // A button that was clicked does not keep Space for itself.
  select("#watch").addEventListener("click", (event) => {
    if (event.detail > 0 && document.querySelector("#watch > :not(.panel) button:focus"))
      select("#watch").focus({ preventScroll: true });
  });
  document.addEventListener("paste", (event) => {
    if (findWatch() && event.clipboardData && event.target !== findText())
      useText(getWatch(), event.clipboardData.getData("text"));
  });
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || setPresenting(false));
  // A clicker's button for starting a show sends F5, which would lose the lesson.
  document.addEventListener("keydown", (event) => event.key === "F5" && isPresenting() && event.preventDefault());
}
