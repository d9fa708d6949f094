/* One level as SVG, in which a cell is one unit. Only numbers are written into the markup. */
/* exported drawLevel, drawGame */
"use strict";

const HINT_ANGLES = { N: 0, E: 90, S: 180, W: 270, U: 0, D: 180 };

/**
 * @param {string} kind
 * @param {string} outline
 * @returns {string}
 */
function shape(kind, outline) {
  return `<path class="${kind}" d="${outline}"/>`;
}

/**
 * Joins the outlines that `trace` gives for the cells of a level.
 * @param {Dungeon} dungeon
 * @param {number} level
 * @param {(cell: number, place: Place) => string} trace
 * @returns {string}
 */
function traceCells(dungeon, level, trace) {
  const first = dungeon.cellAt(level, 0, 0);

  return Array.from({ length: dungeon.rows * dungeon.columns },
    (_, i) => trace(first + i, dungeon.locate(first + i))).join("");
}

/**
 * @param {Place} place
 * @returns {string}
 */
function traceSquare({ row, column }) {
  return `M${column} ${row}h1v1h-1z`;
}

/**
 * @param {Dungeon} dungeon
 * @param {number} cell
 * @param {number} size
 * @param {boolean} isBeside Leaves the upper left of the cell to a marker.
 * @returns {string}
 */
function traceStairs(dungeon, cell, size, isBeside = false) {
  const { row, column } = dungeon.locate(cell);
  const stairs = dungeon.listStairs(cell);
  const height = size * (stairs.length > 1 ? 0.32 : 0.44);
  const base = stairs.length > 1 ? 0.05 * size : -0.4 * height;
  const middle = isBeside ? 0.72 : 0.5;

  return stairs.map((direction) => {
    const sign = direction === "U" ? -1 : 1;

    return `M${column + middle - 0.6 * height} ${row + middle + sign * base}h${1.2 * height}` +
      `l${-0.6 * height} ${sign * height}z`;
  }).join("");
}

/**
 * @param {Dungeon} dungeon
 * @param {number} level
 * @param {number[]} cells
 * @returns {string}
 */
function traceWay(dungeon, level, cells) {
  return cells.map((cell) => dungeon.locate(cell)).map((place, i, places) => {
    const centre = `${place.column + 0.5} ${place.row + 0.5}`;

    if (place.level !== level)
      return "";
    return i > 0 && places[i - 1].level === level ? `L${centre}` : `M${centre}h0`;
  }).join("");
}

/**
 * A marker on stairs stands aside for them.
 * @param {Dungeon} dungeon
 * @param {number} level
 * @returns {string}
 */
function drawMarkers(dungeon, level) {
  return [dungeon.start, dungeon.exit].map((cell) => {
    const place = dungeon.locate(cell);
    const size = dungeon.listStairs(cell).length > 0 ? 0.55 : 1;
    const body = cell === dungeon.start
      ? '<circle class="start" cx=".5" cy=".5" r=".42"/><text class="letter" x=".5" y=".7">S</text>'
      : '<rect class="exit" x=".1" y=".1" width=".8" height=".8" rx=".1"/><text class="letter" x=".5" y=".7">E</text>';

    return place.level === level
      ? `<g transform="translate(${place.column} ${place.row}) scale(${size})">${body}</g>` : "";
  }).join("");
}

/**
 * @param {Element} svg
 * @param {Dungeon} dungeon
 * @param {number} level
 * @param {string} below Markup that lies between the floor and its signs.
 * @param {string} above
 * @returns {void}
 */
function drawLevel(svg, dungeon, level, below = "", above = "") {
  const frame = `M0 0h${dungeon.columns}v${dungeon.rows}H0z`;

  svg.setAttribute("viewBox", `0 0 ${dungeon.columns} ${dungeon.rows}`);
  svg.innerHTML = shape("rock", frame) +
    shape("floor", traceCells(dungeon, level, (cell, place) => dungeon.isFloor(cell) ? traceSquare(place) : "")) +
    below +
    shape("stairs", traceCells(dungeon, level, (cell) => {
      const isMarked = cell === dungeon.start || cell === dungeon.exit;

      return dungeon.isFloor(cell) ? traceStairs(dungeon, cell, isMarked ? 0.7 : 1, isMarked) : "";
    })) +
    drawMarkers(dungeon, level) + above + shape("frame", frame);
}

/**
 * @param {Game} game
 * @returns {string}
 */
function drawPlayer(game) {
  const { row, column } = game.dungeon.locate(game.cell);
  const hint = game.hint === undefined ? "" :
    `<g transform="translate(${column + 0.5} ${row + 0.5}) rotate(${HINT_ANGLES[game.hint]})">` +
    `${shape("hint", "UD".includes(game.hint) ? "M-.3 .2h.6L0-.35z" : "M-.28-.6h.56L0-1.1z")}</g>`;

  return `<circle class="player" cx="${column + 0.5}" cy="${row + 0.5}" r=".38"/>` +
    shape("player-stairs", traceStairs(game.dungeon, game.cell, 0.75)) + hint;
}

/**
 * @param {Element} svg
 * @param {Game} game
 * @param {{level: number, hasTorch: boolean, showsRoute: boolean}} view
 * @returns {void}
 */
function drawGame(svg, game, { level, hasTorch, showsRoute }) {
  const dungeon = game.dungeon;
  const lines = traceCells(dungeon, level, (_, { row, column }) =>
    (row === 0 ? `M${column} 0v${dungeon.rows}` : "") + (column === 0 ? `M0 ${row}h${dungeon.columns}` : ""));
  const darkness = traceCells(dungeon, level, (cell, place) =>
    hasTorch && !game.isOut && !game.seen.has(cell) ? traceSquare(place) : "");

  drawLevel(svg, dungeon, level,
    shape("lines", lines) + shape("trail", traceWay(dungeon, level, game.trail)) +
      shape("route", traceWay(dungeon, level, showsRoute ? game.findRoute() : [])),
    shape("darkness", darkness) + (dungeon.locate(game.cell).level === level && !game.isOut ? drawPlayer(game) : ""));
}
