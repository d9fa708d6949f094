/* A replay on canvases, one for each level. Painting thousands of cells takes several frames, so a step
 * paints only those that it changes. Lengths are in the canvases' own pixels. */
/* global NOWHERE */
/* exported Painter */
"use strict";

/** In CSS pixels. */
const LEAST_CELL_FOR_NUMBERS = 11;
const LEAST_CELL_FOR_CORNER_SIGNS = 24;
const LEAST_CELL_FOR_THOUSANDS = 40;

const PAINTS = /** @type {const} */ ([
  "rock", "floor", "from-start", "from-exit", "twice", "ten-times", "hundred-times", "start", "exit", "route", "detour",
  "highlight", "dim",
]);

/** @typedef {typeof PAINTS[number]} Paint */
/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{x: number, y: number}} Point */

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {Pen}
 */
function getContext(canvas) {
  return /** @type {Pen} */ (canvas.getContext("2d"));
}

/** Besides its entry, what a cell may show. */
const WAITING = 1;
const AT_HAND = 2;
const JUST_PUT = 4;

class Painter {
  /**
   * @param {Dungeon} dungeon
   * @param {number} cell The side of a cell.
   * @param {number} ruler The room for the numbers of rows and columns, or 1 for only an edge.
   */
  constructor(dungeon, cell, ruler) {
    const style = getComputedStyle(document.documentElement);

    this.cell = cell;
    this.ruler = ruler;
    this.hasRulers = ruler > 1;
    this.hasNumbers = cell >= LEAST_CELL_FOR_NUMBERS * devicePixelRatio;
    this.highlight = Math.max(0.07 * cell, devicePixelRatio);
    this.hasCorners = cell >= LEAST_CELL_FOR_CORNER_SIGNS * devicePixelRatio;
    this.colors = /** @type {Record<Paint, string>} */ (
      Object.fromEntries(PAINTS.map((paint) => [paint, style.getPropertyValue(`--${paint}`).trim()])));
    /** @type {(Entry | undefined)[]} What each cell shows now, */
    this.entries = new Array(dungeon.cells.length).fill(undefined);
    this.states = new Uint8Array(dungeon.cells.length);
    /** @type {Phase | undefined} and the phase in which all were last painted. */
    this.phase = undefined;
    this.cursor = NOWHERE;
    this.step = 0;
    this.fontSize = 0;
  }

  /** @returns {void} The canvases no longer show what was painted last. */
  forget() {
    this.phase = undefined;
  }

  /**
   * @param {Replay} replay
   * @param {number} level
   * @param {boolean} isWhole
   * @returns {number[]} The cells that must be painted again. It notes what they will show.
   */
  findChanges(replay, level, isWhole) {
    const { dungeon, visits, phase, now } = replay;
    const { entries, states } = this;
    const area = dungeon.rows * dungeon.columns;
    const showsWaiting = phase !== "routed" && phase !== "stopped";
    const hasHand = replay.isByCell && phase === "searching" && now.event !== "begin" && now.event !== "choose";
    const hand = hasHand ? now.entry : undefined;
    const changes = [];

    for (let cell = level * area; cell < (level + 1) * area; cell++) {
      const entry = visits[cell];
      const state = !entry ? 0 : (showsWaiting && replay.isWaiting(entry) ? WAITING : 0) |
        (hand && cell === hand.cell ? AT_HAND : 0) |
        (hand && now.event === "put" && entry.parent === hand ? JUST_PUT : 0);

      if (isWhole || entry !== entries[cell] || state !== states[cell])
        changes.push(cell);
      entries[cell] = entry;
      states[cell] = state;
    }
    return changes;
  }

  /**
   * @param {Replay} replay
   * @param {Map<number, HTMLCanvasElement>} canvases By their levels.
   * @param {number} cursor The cell that the keyboard edits, or NOWHERE.
   * @returns {void}
   */
  paint(replay, canvases, cursor) {
    const { dungeon, phase } = replay;
    const onRoute = new Set(phase === "routed" && this.hasNumbers ? replay.route : []);
    const isWhole = phase !== this.phase || cursor !== this.cursor;
    // A step by cell changes nothing beyond the levels next to the cell at hand.
    const levels = new Set(replay.recording.steps
      .slice(Math.min(this.step, replay.step), Math.max(this.step, replay.step) + 1)
      .map(({ entry }) => dungeon.locate(entry.cell).level));

    for (const [level, canvas] of canvases) {
      const changes = isWhole || !replay.isByCell || [-1, 0, 1].some((rise) => levels.has(level + rise))
        ? this.findChanges(replay, level, isWhole) : [];

      if (changes.length === 0)
        continue;

      const pen = getContext(canvas);

      this.fontSize = 0;
      pen.save();
      pen.translate(this.ruler, this.ruler);
      pen.textAlign = "center";
      pen.lineJoin = pen.lineCap = "round";
      pen.beginPath();
      pen.rect(0, 0, dungeon.columns * this.cell, dungeon.rows * this.cell);
      pen.clip();
      this.paintGround(pen, dungeon, changes);
      if (phase === "routed" || phase === "met")
        this.paintResult(pen, replay, level);
      for (const cell of this.hasNumbers ? changes : [])
        this.paintSigns(pen, replay, cell, onRoute.has(cell));
      // Among small cells they are larger than their own.
      for (const cell of this.hasNumbers ? [] : [dungeon.start, dungeon.exit])
        if (dungeon.locate(cell).level === level)
          this.paintMarker(pen, replay, cell);
      if (changes.includes(cursor))
        this.frame(pen, this.locate(dungeon, cursor), "route");
      pen.restore();
    }
    this.phase = phase;
    this.cursor = cursor;
    this.step = replay.step;
  }

  /**
   * @param {Dungeon} dungeon
   * @param {number} cell
   * @returns {Paint}
   */
  chooseGround(dungeon, cell) {
    const entry = this.entries[cell];

    if (!entry)
      return dungeon.isFloor(cell) ? "floor" : "rock";
    if (!this.hasNumbers && (this.states[cell] & AT_HAND) !== 0)
      return "highlight";
    if (!this.hasNumbers && (this.states[cell] & WAITING) !== 0)
      return entry.side === 0 ? "start" : "exit";
    if (entry.count >= 10)
      return entry.count >= 100 ? "hundred-times" : "ten-times";
    if (entry.count > 1)
      return "twice";
    return entry.side === 0 ? "from-start" : "from-exit";
  }

  /**
   * Neighbours of one colour are filled together, and so are the lines of a whole level.
   * @param {Pen} pen
   * @param {Dungeon} dungeon
   * @param {number[]} cells
   * @returns {void}
   */
  paintGround(pen, dungeon, cells) {
    const side = this.cell;
    const isWhole = cells.length === dungeon.rows * dungeon.columns;

    for (let i = 0, length; i < cells.length; i += length) {
      const paint = this.chooseGround(dungeon, cells[i]);
      const { row, column } = dungeon.locate(cells[i]);

      for (length = 1; column + length < dungeon.columns && cells[i + length] === cells[i] + length &&
        this.chooseGround(dungeon, cells[i] + length) === paint;)
        length++;
      pen.fillStyle = this.colors[paint];
      pen.fillRect(column * side, row * side, length * side, side);
    }
    pen.fillStyle = "#8c869050";
    for (const cell of this.hasNumbers ? cells : []) {
      const { row, column } = dungeon.locate(cell);

      if (!isWhole || column === 0)
        pen.fillRect(column * side, row * side, (isWhole ? dungeon.columns : 1) * side, 1);
      if (!isWhole || row === 0)
        pen.fillRect(column * side, row * side, 1, (isWhole ? dungeon.rows : 1) * side);
    }
  }

  /**
   * The rulers and the edge, which no step changes.
   * @param {HTMLCanvasElement} canvas
   * @param {Dungeon} dungeon
   * @returns {void}
   */
  paintRulers(canvas, { rows, columns }) {
    const pen = getContext(canvas);
    const every = [1, 2, 5, 10].find((step) => step * this.cell >= 1.1 * this.ruler) || 10;

    this.fontSize = 0;
    pen.textAlign = "center";
    pen.strokeStyle = "#8c8690";
    pen.strokeRect(this.ruler - 0.5, this.ruler - 0.5, columns * this.cell + 1, rows * this.cell + 1);
    for (let i = every; i <= Math.max(rows, columns) && this.hasRulers; i += every) {
      const along = this.ruler + (i - 0.5) * this.cell;

      if (i <= columns)
        this.write(pen, String(i), { x: along, y: 0.45 * this.ruler }, 0.66 * this.ruler, this.colors.dim);
      if (i <= rows)
        this.write(pen, String(i), { x: 0.45 * this.ruler, y: along }, 0.66 * this.ruler, this.colors.dim);
    }
  }

  /**
   * @param {Dungeon} dungeon
   * @param {number} cell
   * @returns {Point} Its centre.
   */
  locate({ rows, columns }, cell) {
    return { x: (cell % columns + 0.5) * this.cell, y: (Math.floor(cell / columns) % rows + 0.5) * this.cell };
  }

  /**
   * @param {Pen} pen
   * @param {string} text
   * @param {Point} centre
   * @param {number} size
   * @param {string} color
   * @returns {void}
   */
  write(pen, text, { x, y }, size, color) {
    // Setting the font is slow, even to the same.
    if (Math.floor(size) !== this.fontSize)
      pen.font = `bold ${this.fontSize = Math.floor(size)}px system-ui, sans-serif`;
    pen.fillStyle = color;
    pen.fillText(text, x, y + 0.36 * this.fontSize);
  }

  /**
   * Each side has the shape of its marker.
   * @param {Pen} pen
   * @param {number} side
   * @param {Point} centre
   * @param {number} radius
   * @returns {void}
   */
  fillShape(pen, side, { x, y }, radius) {
    pen.fillStyle = this.colors[side === 0 ? "start" : "exit"];
    pen.beginPath();
    if (side === 0)
      pen.arc(x, y, radius, 0, 2 * Math.PI);
    else
      pen.rect(x - 0.93 * radius, y - 0.93 * radius, 1.86 * radius, 1.86 * radius);
    pen.fill();
  }

  /**
   * Bright between dark edges, to show on any ground.
   * @param {Pen} pen
   * @param {Paint} paint
   * @returns {void}
   */
  strokeHighlight(pen, paint) {
    pen.lineWidth = this.highlight + 2;
    pen.strokeStyle = paint === "highlight" ? this.colors.rock : "#fff";
    pen.stroke();
    pen.lineWidth -= 2;
    pen.strokeStyle = this.colors[paint];
    pen.stroke();
  }

  /**
   * @param {Pen} pen
   * @param {Point} centre
   * @param {Paint} paint
   * @returns {void}
   */
  frame(pen, { x, y }, paint) {
    const side = this.hasNumbers ? this.cell - this.highlight - 2 : Math.max(this.cell, 7 * devicePixelRatio);

    pen.beginPath();
    pen.rect(x - side / 2, y - side / 2, side, side);
    this.strokeHighlight(pen, paint);
  }

  /**
   * @param {Pen} pen
   * @param {Dungeon} dungeon
   * @param {number} level
   * @param {number[]} route
   * @param {{paint: Paint, width: number, shift: number}} style In cells.
   * @returns {void}
   */
  strokeRoute(pen, dungeon, level, route, { paint, width, shift }) {
    const area = dungeon.rows * dungeon.columns;

    pen.beginPath();
    route.forEach((cell, i) => {
      if (Math.floor(cell / area) !== level)
        return;

      const { x, y } = this.locate(dungeon, cell);

      if (Math.floor(route[i - 1] / area) !== level)
        pen.moveTo(x + shift * this.cell - 0.1, y + shift * this.cell);
      pen.lineTo(x + shift * this.cell, y + shift * this.cell);
    });
    pen.lineWidth = Math.max(width * this.cell, 1);
    pen.strokeStyle = this.colors[paint];
    pen.stroke();
  }

  /**
   * A triangle in a corner for floor above, and one for floor below.
   * @param {Pen} pen
   * @param {Dungeon} dungeon
   * @param {number} cell
   * @returns {void}
   */
  paintOpenings(pen, dungeon, cell) {
    const { x, y } = this.locate(dungeon, cell);
    const half = this.cell / 2;

    pen.fillStyle = `${this.colors.rock}a0`;
    for (const [direction, way] of /** @type {[Direction, number][]} */ ([["U", -1], ["D", 1]])) {
      if (dungeon.step(cell, direction) !== NOWHERE) {
        pen.beginPath();
        pen.moveTo(x + 0.7 * half, y + 0.9 * way * half);
        pen.lineTo(x + 0.92 * half, y + 0.58 * way * half);
        pen.lineTo(x + 0.48 * half, y + 0.58 * way * half);
        pen.fill();
      }
    }
  }

  /**
   * The distance, or how often the cell was entered if that can be more than once.
   * @param {Pen} pen
   * @param {Replay} replay
   * @param {Entry} entry
   * @param {string} color
   * @returns {void}
   */
  writeNumber(pen, { dungeon, method }, entry, color) {
    const count = entry.count >= 1000 && this.cell < LEAST_CELL_FOR_THOUSANDS * devicePixelRatio
      ? `${Math.floor(entry.count / 1000)}k` : entry.count;
    const text = method.repeats ? `×${count}` : String(entry.distance);
    const { x, y } = this.locate(dungeon, entry.cell);
    const shift = entry.cell === dungeon.exit || entry.cell === dungeon.start ? 0.1 * this.cell : 0;
    const size = (this.cell - 2 * shift) * Math.min(method.repeats ? 0.46 : 0.56, 1.15 / text.length);

    if (size >= 6 * devicePixelRatio)
      this.write(pen, text, { x: x + shift, y: y - 1.3 * shift }, size, color);
  }

  /**
   * Once the other side has come to it, it gives way to the number.
   * @param {Pen} pen
   * @param {Replay} replay
   * @param {number} cell
   * @returns {void}
   */
  paintMarker(pen, replay, cell) {
    const side = cell === replay.dungeon.start ? 0 : 1;
    const entry = replay.visits[cell];
    const shift = this.hasCorners && entry && entry.side !== side ? 0.29 * this.cell : 0;
    const radius = Math.max(0.48 * this.cell - shift, 3 * devicePixelRatio);
    const { x, y } = this.locate(replay.dungeon, cell);

    this.fillShape(pen, side, { x: x - shift, y: y + shift }, radius);
    if (this.hasNumbers)
      this.write(pen, "SE"[side], { x: x - shift, y: y + shift }, (shift > 0 ? 1.6 : 1.3) * radius, "#fff");
  }

  /**
   * The routes, and a diamond where two sides met.
   * @param {Pen} pen
   * @param {Replay} replay
   * @param {number} level
   * @returns {void}
   */
  paintResult(pen, { dungeon, route, shortest, phase, recording: { touched } }, level) {
    const isLonger = route.length > shortest.length;
    const end = touched ? touched.cell : dungeon.exit;
    const { x, y } = this.locate(dungeon, end);
    const half = this.cell / 2;

    if (phase === "routed")
      this.strokeRoute(pen, dungeon, level, route, { paint: isLonger ? "detour" : "route", width: 0.72, shift: 0 });
    if (touched && dungeon.locate(end).level === level) {
      pen.beginPath();
      for (const [east, south] of [[0, -1], [1, 0], [0, 1], [-1, 0]])
        pen.lineTo(x + east * half, y + south * half);
      pen.fillStyle = this.colors.highlight;
      pen.fill();
    } else if (phase === "routed" && this.hasCorners && dungeon.locate(end).level === level) {
      // The number of E lies off the middle, and so off the band.
      pen.fillStyle = pen.strokeStyle;
      pen.fillRect(x - half, y - half, this.cell, this.cell);
    }
    if (phase === "routed" && isLonger)
      this.strokeRoute(pen, dungeon, level, shortest, { paint: "route", width: 0.14, shift: 0.43 });
  }

  /**
   * All of them keep within the cell.
   * @param {Pen} pen
   * @param {Replay} replay
   * @param {number} cell
   * @param {boolean} isOnRoute
   * @returns {void}
   */
  paintSigns(pen, replay, cell, isOnRoute) {
    const { dungeon, phase, recording } = replay;
    const entry = this.entries[cell];
    const centre = this.locate(dungeon, cell);
    const isMeeting = entry === recording.touched && phase !== "searching";
    const isWaiting = (this.states[cell] & WAITING) !== 0 && !isMeeting;

    if (this.hasCorners && dungeon.isFloor(cell))
      this.paintOpenings(pen, dungeon, cell);
    if (entry && isWaiting)
      this.fillShape(pen, entry.side, centre, 0.47 * this.cell);
    if (entry && entry.distance > 0)
      this.writeNumber(pen, replay, entry, isWaiting || (isOnRoute && !isMeeting) ? "#fff" : this.colors.rock);
    if ((this.states[cell] & JUST_PUT) !== 0) {
      pen.beginPath();
      pen.arc(centre.x, centre.y, (this.cell - this.highlight) / 2 - 1, 0, 2 * Math.PI);
      this.strokeHighlight(pen, "highlight");
    }
    if (cell === dungeon.start || cell === dungeon.exit)
      this.paintMarker(pen, replay, cell);
    if ((this.states[cell] & AT_HAND) !== 0)
      this.frame(pen, centre, "highlight");
  }
}
