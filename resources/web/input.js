/* Keys, taps and swipes, and the buttons that do the same. */
/* global locateBox, select */
/* exported connectInput */
"use strict";

/** In pixels. A shorter drag is a tap, and a tap may miss a straight way by as much. */
const FINGER = 20;

/** @type {Record<string, Direction | undefined>} */
const MOVE_KEYS = {
  arrowup: "N", arrowdown: "S", arrowright: "E", arrowleft: "W", u: "U", pagedown: "U", d: "D", pageup: "D",
};

/** @type {Record<string, ((play: Play) => void) | undefined>} */
const OTHER_KEYS = {
  backspace: (play) => play.act((game) => game.takeBack()),
  home: (play) => play.act((game) => game.restart()),
  h: (play) => play.askHint(),
  t: (play) => play.toggleTorch(),
  // A browser keeps Ctrl+PgUp and Ctrl+PgDn for its own tabs.
  "[": (play) => play.lookAt(play.level - play.game.dungeon.stride),
  "]": (play) => play.lookAt(play.level + play.game.dungeon.stride),
  escape: () => select("#leave").click(),
};

/**
 * @param {Play} play
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function pressKey(play, event) {
  const direction = MOVE_KEYS[event.key.toLowerCase()];
  const action = OTHER_KEYS[event.key.toLowerCase()];

  if (event.ctrlKey || event.altKey || event.metaKey)
    return;
  if (direction !== undefined)
    play.act((game) => game.move(direction));
  else if (action !== undefined)
    action(play);
  else
    return;
  event.preventDefault();
}

/**
 * @param {number} east
 * @param {number} south
 * @returns {Direction}
 */
function findHeading(east, south) {
  if (Math.abs(east) > Math.abs(south))
    return east > 0 ? "E" : "W";
  return south > 0 ? "S" : "N";
}

/**
 * A tap on the player climbs, and one in line with the player walks there. On a neighbouring
 * level, a tap on the other end of the player's stairs climbs them.
 * @param {Play} play
 * @param {PointerEvent} event
 * @returns {void}
 */
function tap(play, event) {
  const board = /** @type {SVGSVGElement} */ (event.currentTarget);
  const toScreen = /** @type {DOMMatrix} */ (board.getScreenCTM());
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen.inverse());
  const dungeon = play.game.dungeon;
  const here = locateBox(dungeon, play.game.cell);
  const pitch = Math.max(here.width, here.height) + dungeon.wall;
  const east = (point.x - here.x - here.width / 2) / pitch;
  const south = (point.y - here.y - here.height / 2) / pitch;
  const distance = Math.round(Math.max(Math.abs(east), Math.abs(south))) * (dungeon.wall > 0 ? 2 : 1);
  const miss = Math.min(Math.abs(east), Math.abs(south));
  const climb = play.level - play.place.level;
  const stairs = dungeon.listStairs(play.game.cell);

  if (distance === 0 && climb !== 0)
    play.act((game) => game.move(climb > 0 ? "U" : "D", Math.abs(climb)));
  else if (distance === 0 && stairs.length === 1)
    play.act((game) => game.move(stairs[0]));
  else if (climb === 0 && miss <= Math.max(0.5, FINGER / toScreen.a / pitch))
    play.act((game) => game.move(findHeading(east, south), distance));
}

/**
 * @param {(action: (play: Play) => void) => void} withPlay Calls back only during a game.
 * @returns {void}
 */
function connectInput(withPlay) {
  /** @type {PointerEvent | undefined} */
  let press;

  document.addEventListener("keydown", (event) => withPlay((play) => pressKey(play, event)));
  select("#board").addEventListener("pointerdown", (event) => {
    press = event.isPrimary && event.button === 0 ? event : undefined;
    select("#board").setPointerCapture(event.pointerId);
  });
  // Otherwise a swipe begins a fling, and the browser spends the next tap on stopping that.
  select("#board").addEventListener("touchmove", (event) => {
    if (event.touches.length === 1 && event.cancelable)
      event.preventDefault();
  }, { passive: false });
  select("#board").addEventListener("pointerup", (event) => withPlay((play) => {
    const east = press ? event.clientX - press.clientX : 0;
    const south = press ? event.clientY - press.clientY : 0;

    if (Math.hypot(east, south) > FINGER)
      play.act((game) => game.move(findHeading(east, south)));
    else if (press)
      tap(play, event);
    press = undefined;
  }));

  for (const button of document.querySelectorAll("[data-move]")) {
    const direction = /** @type {Direction} */ (button.getAttribute("data-move"));

    button.addEventListener("click", () => withPlay((play) => play.act((game) => game.move(direction))));
  }
  for (const [id, key] of [["take-back", "backspace"], ["restart", "home"], ["again", "home"], ["hint", "h"], ["torch", "t"]])
    select(`#${id}`).addEventListener("click", () => withPlay(/** @type {(play: Play) => void} */ (OTHER_KEYS[key])));
}
