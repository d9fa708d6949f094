/* The rules, which are those of core/play/uc-game.c. A cell is its index in file order. */
/* exported DIRECTIONS, NOWHERE, Dungeon, Game */
"use strict";

/** @typedef {"N" | "S" | "E" | "W" | "U" | "D"} Direction */
/** @typedef {{level: number, row: number, column: number}} Place */

/** @type {Direction[]} */
const DIRECTIONS = ["N", "S", "E", "W", "U", "D"];
const STEPS = { N: [0, -1, 0], S: [0, 1, 0], E: [0, 0, 1], W: [0, 0, -1], U: [1, 0, 0], D: [-1, 0, 0] };
const NOWHERE = -1;

class Dungeon {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.levels = puzzle.levels;
    this.rows = puzzle.rows;
    this.columns = puzzle.columns;
    this.cells = puzzle.cells;
    this.start = this.cells.indexOf("S");
    this.exit = this.cells.indexOf("E");
    this.across = puzzle.across;
    this.down = puzzle.down;
    this.wall = puzzle.wall;
    this.letters = puzzle.letters;
    /** From one level that is shown to the next. */
    this.stride = puzzle.hasFloors ? 2 : 1;
  }

  /**
   * @param {number} cell
   * @returns {boolean} False between thin walls or floors.
   */
  isSquare(cell) {
    const { level, row, column } = this.locate(cell);

    return level % this.stride === 0 &&
      Math.min(this.across[column + 1] - this.across[column], this.down[row + 1] - this.down[row]) > this.wall;
  }

  /**
   * @param {number} cell
   * @param {Direction} direction
   * @returns {boolean} Whether the cell only lies between squares, so that nobody stands on it.
   */
  isPassage(cell, direction) {
    /** @type {(way: Direction) => number} */
    const axis = (way) => Math.floor(DIRECTIONS.indexOf(way) / 2);

    return !this.isSquare(cell) && this.cells[cell] === "." &&
      DIRECTIONS.every((way) => axis(way) === axis(direction) || this.step(cell, way) === NOWHERE);
  }

  /**
   * @param {number} cell
   * @param {Direction} direction
   * @param {number} distance
   * @returns {number} Where a straight move of at least so many cells ends, or NOWHERE.
   */
  reach(cell, direction, distance = 1) {
    let end = cell;

    for (let i = 0; end !== NOWHERE && (i < distance || this.isPassage(end, direction)); i++)
      end = this.step(end, direction);
    return end;
  }

  /**
   * @param {number} cell
   * @returns {Place}
   */
  locate(cell) {
    return {
      level: Math.floor(cell / (this.rows * this.columns)),
      row: Math.floor(cell / this.columns) % this.rows,
      column: cell % this.columns,
    };
  }

  /**
   * @param {number} level
   * @param {number} row
   * @param {number} column
   * @returns {number} NOWHERE outside the dungeon.
   */
  cellAt(level, row, column) {
    const isInside = Math.min(level, row, column) >= 0 &&
      level < this.levels && row < this.rows && column < this.columns;

    return isInside ? (level * this.rows + row) * this.columns + column : NOWHERE;
  }

  /**
   * @param {number} cell
   * @returns {boolean}
   */
  isFloor(cell) {
    return cell !== NOWHERE && this.cells[cell] !== "#";
  }

  /**
   * @param {number} cell
   * @param {Direction} direction
   * @returns {number} The floor next to the cell, or NOWHERE.
   */
  step(cell, direction) {
    const { level, row, column } = this.locate(cell);
    const [up, south, east] = STEPS[direction];
    const next = this.cellAt(level + up, row + south, column + east);

    return this.isFloor(next) ? next : NOWHERE;
  }

  /**
   * @param {number} cell
   * @returns {Direction[]}
   */
  listWays(cell) {
    return DIRECTIONS.filter((direction) => this.reach(cell, direction) !== NOWHERE);
  }

  /**
   * @param {number} cell
   * @returns {Direction[]}
   */
  listStairs(cell) {
    return this.listWays(cell).filter((direction) => "UD".includes(direction));
  }

  /** @returns {Int32Array} The minutes from each cell to E, or NOWHERE. */
  measureDistances() {
    const distances = new Int32Array(this.cells.length).fill(NOWHERE);
    const queue = [this.exit];

    distances[this.exit] = 0;
    for (const cell of queue) {
      for (const next of DIRECTIONS.map((direction) => this.step(cell, direction))) {
        if (distances[next] === NOWHERE) {
          distances[next] = distances[cell] + 1;
          queue.push(next);
        }
      }
    }
    return distances;
  }
}

class Game {
  /** @param {Dungeon} dungeon */
  constructor(dungeon) {
    this.dungeon = dungeon;
    this.distances = dungeon.measureDistances();
    this.bestPossible = this.distances[dungeon.start];
    /** @type {Direction[]} */
    this.moves = [];
    /** @type {number[]} S, and a cell for each move. */
    this.trail = [];
    /** @type {Set<number>} What a torch has lit. */
    this.seen = new Set();
    /** @type {Direction | undefined} */
    this.hint = undefined;
    this.isHinted = false;
    this.restart();
  }

  /** @returns {number} */
  get cell() {
    return this.trail[this.moves.length];
  }

  /** @returns {boolean} */
  get isOut() {
    return this.cell === this.dungeon.exit;
  }

  /** @returns {void} */
  restart() {
    this.moves = [];
    this.trail = [];
    this.seen.clear();
    this.isHinted = false;
    this.enter(this.dungeon.start);
  }

  /**
   * @param {number} cell
   * @returns {void}
   */
  enter(cell) {
    this.trail.push(cell);
    this.hint = undefined;
    for (const direction of DIRECTIONS.slice(0, 4)) {
      for (let lit = cell; lit !== NOWHERE; lit = this.dungeon.step(lit, direction)) {
        const { level, row, column } = this.dungeon.locate(lit);

        for (let i = 0; i < 9; i++)
          this.seen.add(this.dungeon.cellAt(level, row - 1 + Math.floor(i / 3), column - 1 + i % 3));
      }
    }
  }

  /**
   * Goes straight on, if floor leads so far. It stops at E.
   * @param {Direction} direction
   * @param {number} distance
   * @returns {void}
   */
  move(direction, distance = 1) {
    const end = this.dungeon.reach(this.cell, direction, distance);

    while (end !== NOWHERE && this.cell !== end && !this.isOut)
      this.advance(direction);
  }

  /**
   * Goes on by one cell, which must be floor.
   * @param {Direction} direction
   * @returns {void}
   */
  advance(direction) {
    this.enter(this.dungeon.step(this.cell, direction));
    this.moves.push(direction);
  }

  /** @returns {void} */
  takeBack() {
    if (this.moves.length === 0 || this.isOut)
      return;

    const direction = this.moves[this.moves.length - 1];

    do {
      this.moves.pop();
      this.trail.pop();
    } while (this.dungeon.isPassage(this.cell, direction));
    this.hint = undefined;
  }

  /**
   * @param {number} cell
   * @returns {Direction | undefined} The first move of a shortest way out, if there is one.
   */
  findWay(cell) {
    return this.dungeon.listWays(cell).find((direction) =>
      this.distances[this.dungeon.step(cell, direction)] === this.distances[cell] - 1);
  }

  /** @returns {void} */
  askHint() {
    this.hint = this.findWay(this.cell);
    this.isHinted = this.isHinted || this.hint !== undefined;
  }

  /** @returns {number[]} The cells of a shortest way from S. */
  findRoute() {
    let cell = this.dungeon.start;
    const route = [cell];

    for (let way = this.findWay(cell); way !== undefined; way = this.findWay(cell)) {
      cell = this.dungeon.step(cell, way);
      route.push(cell);
    }
    return route;
  }
}
