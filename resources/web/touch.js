/* Taps and swipes on the board of a game. */
/* global locateBox, select */
/* exported FINGER, connectTouch */
"use strict";

/** In pixels. A shorter drag is a tap, and a tap may miss by as much. */
const FINGER = 20;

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
 * @param {Play} play
 * @param {PointerEvent} event
 * @returns {[number, SVGSVGElement]} The level that is nearest to the pointer.
 */
function findBoard(play, event) {
  /** @type {(board: Element) => number} */
  const measureMiss = (board) => {
    const { left, top, width, height } = board.getBoundingClientRect();

    return Math.hypot(event.clientX - left - width / 2, event.clientY - top - height / 2);
  };

  return [...play.boards].sort((a, b) => measureMiss(a[1]) - measureMiss(b[1]))[0];
}

/**
 * A tap on the player climbs, and one in line with the player walks there. On another level, a tap
 * on the other end of the player's stairs climbs them.
 * @param {Play} play
 * @param {PointerEvent} event
 * @returns {void}
 */
function tap(play, event) {
  const [level, board] = findBoard(play, event);
  const toScreen = /** @type {DOMMatrix} */ (board.getScreenCTM());
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen.inverse());
  const { dungeon, cell, moves } = play.game;
  const here = locateBox(dungeon, cell);
  const pitch = Math.max(here.width, here.height) + dungeon.wall;
  const east = (point.x - here.x - here.width / 2) / pitch;
  const south = (point.y - here.y - here.height / 2) / pitch;
  const squares = Math.max(Math.abs(east), Math.abs(south));
  // Where squares are smaller than a finger, it covers several.
  const reach = Math.max(0.5, FINGER / toScreen.a / pitch);
  const climb = level - play.place.level;
  const stairs = dungeon.listStairs(cell);
  const onwards = stairs.length === 1 ? stairs[0] : stairs.find((way) => way === moves[moves.length - 1]);
  const isOnPlayer = squares <= 0.5 || (event.pointerType !== "mouse" && Math.hypot(east, south) <= reach);
  const isInLine = climb === 0 && squares > 0.5 && Math.min(Math.abs(east), Math.abs(south)) <= reach;

  if (isOnPlayer && climb !== 0)
    play.move(climb > 0 ? "U" : "D", Math.abs(climb));
  else if (isOnPlayer && onwards !== undefined)
    play.move(onwards);
  else if (isInLine && !(isOnPlayer && stairs.length > 0))
    play.move(findHeading(east, south), Math.round(squares) * (dungeon.wall > 0 ? 2 : 1));
}

/**
 * @param {() => Play | undefined} getPlay
 * @returns {void}
 */
function connectTouch(getPlay) {
  const stage = select("#stage");
  /** @type {PointerEvent | undefined} */
  let press;

  stage.addEventListener("pointerdown", (event) => {
    press = event.isPrimary && event.button === 0 ? event : undefined;
    stage.setPointerCapture(event.pointerId);
  });
  // Otherwise a swipe begins a fling, and the browser spends the next tap on stopping that.
  stage.addEventListener("touchmove", (event) => {
    if (event.touches.length === 1 && event.cancelable)
      event.preventDefault();
  }, { passive: false });
  stage.addEventListener("pointerup", (event) => {
    const play = getPlay();
    const east = press ? event.clientX - press.clientX : 0;
    const south = press ? event.clientY - press.clientY : 0;

    if (play && Math.hypot(east, south) > FINGER)
      play.move(findHeading(east, south));
    else if (play && press)
      tap(play, event);
    press = undefined;
  });
}
