/* Changing the dungeon in Watch: by taps, by dragging S and E, by keys, and by pasting another. */
/* global _, Fault, FINGER, format, NOWHERE, readDungeon, readKey, select, togglePanel */
/* exported connectPointer, connectCursor, findText, openText, useText */
"use strict";

/**
 * @typedef {object} Press
 * @property {PointerEvent} event
 * @property {Watch} watch
 * @property {Dungeon} before
 * @property {Dungeon} latest What the press has made of it.
 * @property {string | undefined} marker
 * @property {boolean} hasMoved
 */

/** @type {Record<string, Direction | undefined>} */
const CURSOR_KEYS = { ArrowUp: "N", ArrowDown: "S", ArrowRight: "E", ArrowLeft: "W", U: "U", D: "D" };

/**
 * @param {Watch} watch
 * @param {number} cell
 * @param {string} content
 * @returns {void}
 */
function paintCell(watch, cell, content) {
  const painted = cell === NOWHERE ? watch.dungeon : watch.dungeon.paint(cell, content);

  if (painted !== watch.dungeon)
    watch.edit(painted);
}

/**
 * @param {Watch} watch
 * @param {number} cell
 * @returns {void}
 */
function toggleCell(watch, cell) {
  paintCell(watch, cell, watch.dungeon.isFloor(cell) ? "#" : ".");
}

/**
 * @param {Watch} watch
 * @param {Pane} pane
 * @param {{clientX: number, clientY: number}} point
 * @param {number} reach In pixels, since a finger may be wider than a cell.
 * @returns {string | undefined} "S" or "E", if it lies there.
 */
function findMarker({ dungeon }, pane, { clientX, clientY }, reach) {
  const cells = [0, -reach, reach].flatMap((east) => [0, -reach, reach].map((south) =>
    pane.pick({ clientX: clientX + east, clientY: clientY + south })));

  return cells.map((cell) => dungeon.cells[cell]).find((content) => content === "S" || content === "E");
}

/**
 * Over the tab of a level, it goes to its own row and column there.
 * @param {Pane} pane
 * @param {Press} press
 * @param {string} marker
 * @param {PointerEvent} event
 * @returns {void}
 */
function dragMarker(pane, press, marker, event) {
  const { watch, before } = press;
  const { row, column } = before.locate(before.cells.indexOf(marker));
  const tab = document.elementsFromPoint(event.clientX, event.clientY).find((found) => found.matches("nav button"));
  const level = tab ? Number(tab.getAttribute("data-level")) : NaN;
  const cell = tab ? before.cellAt(level, row, column) : pane.pick(event);

  if (tab && tab.getAttribute("aria-current") !== "true")
    watch.lookAt(level);
  // From the dungeon as it was, so that the marker digs no tunnel on its way.
  if (cell !== NOWHERE && !"SE".includes(watch.dungeon.cells[cell]))
    watch.edit(press.latest = before.paint(cell, marker));
}

/**
 * @param {Pane} pane
 * @param {() => Watch} getWatch
 * @returns {void}
 */
function connectPointer(pane, getWatch) {
  /** @type {Press | undefined} */
  let press;
  /** A press ends if the screen is left, or something else changes the dungeon. */
  const checkPress = () => {
    if (press && (getWatch() !== press.watch || press.watch.dungeon !== press.latest))
      press = undefined;
  };

  pane.stage.addEventListener("pointerdown", (event) => {
    const watch = getWatch();
    const marker = findMarker(watch, pane, event, event.pointerType === "mouse" ? 0 : FINGER / 3);

    press = event.isPrimary && event.button === 0
      ? { event, watch, before: watch.dungeon, latest: watch.dungeon, marker, hasMoved: false } : undefined;
    pane.stage.setPointerCapture(event.pointerId);
  });
  // A finger on S or E drags it, and elsewhere scrolls the page.
  pane.stage.addEventListener("touchstart", (event) => {
    if (press && press.marker)
      event.preventDefault();
  }, { passive: false });
  // It takes no focus, so that Space and the arrows go on working the search.
  pane.stage.addEventListener("mousedown", (event) => event.preventDefault());
  pane.stage.addEventListener("pointermove", (event) => {
    checkPress();
    if (!press || !event.isPrimary)
      return;
    press.hasMoved = press.hasMoved ||
      Math.hypot(event.clientX - press.event.clientX, event.clientY - press.event.clientY) > FINGER / 3;
    if (press.marker && press.hasMoved)
      dragMarker(pane, press, press.marker, event);
  });
  pane.stage.addEventListener("pointerup", (event) => {
    checkPress();
    if (press && !press.hasMoved)
      toggleCell(press.watch, pane.pick(event));
    press = undefined;
  });
  pane.stage.addEventListener("pointercancel", () => { press = undefined; });
}

/**
 * @param {Pane} pane
 * @param {() => Watch} getWatch
 * @returns {void}
 */
function connectCursor(pane, getWatch) {
  /** @type {(cell: number) => void} */
  const moveCursor = (cell) => {
    const watch = getWatch();
    const { level, row, column } = watch.dungeon.locate(cell);
    const contents = { "#": _("Rock"), ".": _("Floor"), S: _("Start"), E: _("Exit") };

    pane.cursor = cell;
    pane.level = level;
    pane.stage.setAttribute("aria-label", [format(_("Level %d, row %d, column %d"), level + 1, row + 1, column + 1),
      contents[/** @type {keyof contents} */ (watch.dungeon.cells[cell])]].join(_(", ")));
    pane.show();
    watch.showStep();
  };

  pane.stage.setAttribute("aria-label", _("Dungeon"));
  pane.stage.addEventListener("focus", () => moveCursor(getWatch().dungeon.start));
  pane.stage.addEventListener("blur", () => {
    pane.cursor = NOWHERE;
    pane.show();
  });
  pane.stage.addEventListener("keydown", (event) => {
    const watch = getWatch();
    const key = readKey(event);
    const direction = CURSOR_KEYS[key];
    const cursor = pane.cursor !== NOWHERE ? pane.cursor : watch.dungeon.start;
    const next = direction ? watch.dungeon.neighbor(cursor, direction) : NOWHERE;

    if (event.ctrlKey || event.altKey || event.metaKey || !(direction || [" ", "Enter", "S", "E"].includes(key)))
      return;
    event.preventDefault();
    if (key === "S" || key === "E")
      paintCell(watch, cursor, key);
    else if (!direction)
      toggleCell(watch, cursor);
    moveCursor(next !== NOWHERE ? next : cursor);
  });
}

/** @returns {HTMLTextAreaElement} */
function findText() {
  return /** @type {HTMLTextAreaElement} */ (select("#text"));
}

/**
 * @param {string} text
 * @returns {void}
 */
function openText(text) {
  findText().value = text;
  select("#fault").textContent = "";
  togglePanel("paste");
  findText().select();
}

/**
 * Shows the dungeon, or else the text with its faulty line selected.
 * @param {Watch} watch
 * @param {string} text
 * @returns {void}
 */
function useText(watch, text) {
  try {
    const { dungeon, hasMore } = readDungeon(text);

    togglePanel("");
    watch.replace(dungeon);
    watch.say(hasMore ? _("This is the first of the pasted dungeons") : "");
  } catch (fault) {
    if (!(fault instanceof Fault))
      throw fault;
    togglePanel("");
    openText(text);

    const lines = findText().value.split("\n").slice(0, fault.line);
    const end = lines.join("\n").length;

    select("#fault").textContent = fault.message;
    findText().setSelectionRange(end - lines[lines.length - 1].length, end);
    findText().scrollTop = (lines.length - 3) * parseFloat(getComputedStyle(findText()).lineHeight);
  }
}
