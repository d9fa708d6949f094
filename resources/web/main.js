/* The address says what is shown, so the browser's Back leaves a puzzle. */
/* global book, connectCommands, connectTouch, connectWatch, instantiate, Pane, Play, PLAY_COMMANDS, readAddress,
   select, setPresenting, showContents, togglePanel, Watch */
"use strict";

const PANES = [0, 1].map(() => new Pane(select("#panes").appendChild(instantiate("#pane"))));

/** @type {Play | Watch | undefined} Undefined for the list of puzzles. */
let shown;

/** @returns {void} */
function followAddress() {
  const { index, mode } = readAddress();
  const left = shown ? book.puzzles.indexOf(shown.puzzle) : -1;
  const isPuzzle = index in book.puzzles;

  if (shown instanceof Watch) {
    shown.pause();
    togglePanel("");
    setPresenting(false);
  }
  shown = undefined;
  select("#contents").hidden = isPuzzle;
  select("#game").hidden = !isPuzzle || mode !== "play";
  select("#watch").hidden = !isPuzzle || mode !== "watch";
  if (isPuzzle) {
    shown = mode === "play" ? new Play(index) : new Watch(index, PANES);
    return;
  }
  showContents();
  if (left >= 0)
    select("a", select("#puzzles").children[left]).focus();
}

/** @returns {void} */
function layOutShown() {
  if (shown)
    shown.layOut();
}

/** @returns {void} */
function catchUpShown() {
  if (shown instanceof Play)
    shown.catchUp();
  else if (!select("#contents").hidden)
    showContents();
}

// In the next frame, since laying out may change the size again.
const RESIZES = new ResizeObserver(() => requestAnimationFrame(layOutShown));

connectCommands(select("#game"), PLAY_COMMANDS, () => shown instanceof Play ? shown : undefined);
connectTouch(() => shown instanceof Play ? shown : undefined);
connectWatch(PANES, () => shown instanceof Watch ? shown : undefined);
RESIZES.observe(select("#stage"));
RESIZES.observe(select("#panes .lesson"));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", layOutShown);
window.addEventListener("storage", catchUpShown);
window.addEventListener("focus", catchUpShown);
window.addEventListener("hashchange", followAddress);
followAddress();
