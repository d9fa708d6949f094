/* One level as SVG, in the units of the puzzle's layout. Only numbers and the letters of stairs are
 * written into the markup. */
/* global select */
/* exported locateBox, measureLevel, drawLevel, drawGame */
"use strict";

const HINT_ANGLES = { N: 0, E: 90, S: 180, W: 270, U: 0, D: 180 };

/** A sign on a thin wall has to reach over its sides. */
const LEAST_SIGN = 5;

const MARKERS = {
  S: '<circle class="start" r=".42"/>',
  E: '<rect class="exit" x="-.4" y="-.4" width=".8" height=".8" rx=".1"/>',
};

/** Stairs point the way that they lead. Each has the outline of its tag, and the middle of its letter. */
const TAGS = {
  U: { outline: "M-.38-.08 0-.44 .38-.08V.38H-.38z", middle: 0.08, arrows: "M-.2 .22h.4L0-.12z" },
  D: { outline: "M-.38 .08 0 .44 .38 .08V-.38H-.38z", middle: -0.08, arrows: "M-.2-.22h.4L0 .12z" },
  UD: {
    outline: "M-.38-.2 0-.48 .38-.2V.2L0 .48-.38 .2z", middle: 0, arrows: "M-.18-.04h.36L0-.3zM-.18 .04h.36L0 .3z",
  },
};

/**
 * @param {string} kind
 * @param {string} outline
 * @returns {string}
 */
function shape(kind, outline) {
  return `<path class="${kind}" d="${outline}"/>`;
}

/**
 * Joins what `draw` gives for the cells of a level.
 * @param {Maze} dungeon
 * @param {number} level
 * @param {(cell: number) => string} draw
 * @returns {string}
 */
function drawCells(dungeon, level, draw) {
  const first = dungeon.cellAt(level, 0, 0);

  return Array.from({ length: dungeon.rows * dungeon.columns }, (unused, i) => draw(first + i)).join("");
}

/**
 * @param {Maze} dungeon
 * @param {number} cell
 * @returns {{x: number, y: number, width: number, height: number}}
 */
function locateBox(dungeon, cell) {
  const { row, column } = dungeon.locate(cell);
  const x = dungeon.across[column];
  const y = dungeon.down[row];

  return { x, y, width: dungeon.across[column + 1] - x, height: dungeon.down[row + 1] - y };
}

/**
 * @param {Maze} dungeon
 * @param {number} cell
 * @returns {string}
 */
function traceCell(dungeon, cell) {
  const { x, y, width, height } = locateBox(dungeon, cell);

  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/**
 * @param {Maze} dungeon
 * @param {number} cell
 * @param {string} sign Markup around the origin, for a cell of one unit.
 * @returns {string}
 */
function placeSign(dungeon, cell, sign) {
  const { x, y, width, height } = locateBox(dungeon, cell);
  const scale = Math.max(Math.min(width, height), LEAST_SIGN);

  return `<g transform="translate(${x + width / 2} ${y + height / 2}) scale(${scale})">${sign}</g>`;
}

/**
 * @param {Maze} dungeon
 * @param {number} cell
 * @returns {typeof TAGS.U | undefined}
 */
function findTag(dungeon, cell) {
  return TAGS[/** @type {keyof TAGS} */ (dungeon.listStairs(cell).join(""))];
}

/**
 * S or E on stairs takes their shape, and has their letter in a corner.
 * @param {Maze} dungeon
 * @param {number} cell
 * @returns {string}
 */
function drawSign(dungeon, cell) {
  const content = dungeon.cells[cell];
  const tag = content !== "#" ? findTag(dungeon, cell) : undefined;
  const letter = dungeon.letters[cell];
  const kind = content === "S" ? "start" : "exit";
  /** @type {(style: string, text: string, x: number, y: number) => string} */
  const write = (style, text, x, y) => `<text class="${style}" x="${x}" y="${y + 0.19}">${text}</text>`;

  if (tag !== undefined && content === ".")
    return placeSign(dungeon, cell, shape(tag === TAGS.D ? "stairs down" : "stairs", tag.outline) +
      (letter ? write("stair-letter", letter, 0, tag.middle) : shape("arrows", tag.arrows)));
  if (tag !== undefined)
    return placeSign(dungeon, cell, shape(kind, tag.outline) + write("letter", content, 0, tag.middle) + (letter
      ? '<g transform="translate(.38 -.36) scale(.6)"><circle class="stairs" r=".38"/>' +
        `${write("stair-letter", letter, 0, 0)}</g>` : ""));
  if (content === "S" || content === "E")
    return placeSign(dungeon, cell, MARKERS[content] + write("letter", content, 0, 0));
  return "";
}

/**
 * @param {Maze} dungeon
 * @param {number} level
 * @param {number[]} cells
 * @returns {string}
 */
function traceWay(dungeon, level, cells) {
  return cells.map((cell, i) => {
    const { x, y, width, height } = locateBox(dungeon, cell);
    const centre = `${x + width / 2} ${y + height / 2}`;

    if (dungeon.locate(cell).level !== level)
      return "";
    return i > 0 && dungeon.locate(cells[i - 1]).level === level ? `L${centre}` : `M${centre}h0`;
  }).join("");
}

/**
 * @param {number[]} edges
 * @param {number} wall
 * @returns {number} The length of a level, with a wall after its last square.
 */
function measureSide(edges, wall) {
  const [last, end] = edges.slice(-2);

  return end - last > wall ? end + wall : end;
}

/**
 * @param {Maze} dungeon
 * @returns {{width: number, height: number}}
 */
function measureLevel(dungeon) {
  return { width: measureSide(dungeon.across, dungeon.wall), height: measureSide(dungeon.down, dungeon.wall) };
}

/**
 * All of a level that a game does not change, and two empty layers for the rest.
 * @param {Maze} dungeon
 * @param {number} level
 * @param {boolean} isSmall Stairs could not be seen, and there may be thousands.
 * @returns {SVGSVGElement}
 */
function drawLevel(dungeon, level, isSmall) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const { width, height } = measureLevel(dungeon);
  const frame = `M0 0h${width}v${height}H0z`;
  const lines = dungeon.wall > 0 || isSmall ? "" : dungeon.across.map((x) => `M${x} 0V${height}`).join("") +
    dungeon.down.map((y) => `M0 ${y}H${width}`).join("");

  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  svg.setAttribute("aria-hidden", "true");
  svg.innerHTML = shape("rock", frame) +
    shape("floor", drawCells(dungeon, level, (cell) => dungeon.isFloor(cell) ? traceCell(dungeon, cell) : "")) +
    shape("lines", lines) + '<g class="below"></g>' +
    drawCells(dungeon, level, (cell) => isSmall && dungeon.cells[cell] === "." ? "" : drawSign(dungeon, cell)) +
    '<g class="above"></g>' + shape("frame", frame);
  return svg;
}

/**
 * @param {Game} game
 * @returns {string}
 */
function drawPlayer(game) {
  const tag = findTag(game.dungeon, game.cell);
  const hint = game.hint === undefined ? "" : `<g transform="rotate(${HINT_ANGLES[game.hint]})">` +
    `${shape("hint", "UD".includes(game.hint) ? "M-.3 .2h.6L0-.35z" : "M-.28-.6h.56L0-1.1z")}</g>`;

  return placeSign(game.dungeon, game.cell,
    `<circle class="player" r=".4"/>${tag ? shape("player-stairs", tag.arrows) : ""}${hint}`);
}

/**
 * @param {Element} svg
 * @param {Game} game
 * @param {{level: number, hasTorch: boolean, showsRoute: boolean}} view
 * @returns {void}
 */
function drawGame(svg, game, { level, hasTorch, showsRoute }) {
  const dungeon = game.dungeon;
  const darkness = hasTorch && !game.isOver
    ? drawCells(dungeon, level, (cell) => game.seen.has(cell) ? "" : traceCell(dungeon, cell)) : "";

  select(".below", svg).innerHTML = shape("trail", traceWay(dungeon, level, game.trail)) +
    shape("route", traceWay(dungeon, level, showsRoute ? game.findRoute() : []));
  select(".above", svg).innerHTML = shape(dungeon.wall > 0 ? "darkness fog" : "darkness", darkness) +
    (dungeon.locate(game.cell).level === level && !game.isOut ? drawPlayer(game) : "");
}
