/* The rules, which are those of core/play/uc-game.c. */
/* global DIRECTIONS, Dungeon, NOWHERE */
/* exported Maze, Game */
"use strict";

/** A dungeon as it is drawn and walked, which may be between thin walls. */
class Maze extends Dungeon {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    super(puzzle);
    this.across = puzzle.across;
    this.down = puzzle.down;
    this.wall = puzzle.wall;
    this.letters = puzzle.letters;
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
  /** @param {Maze} dungeon */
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
    /** @type {Set<number>} Where the player has been, even if that was taken back. */
    this.entered = new Set();
    /** @type {Direction | undefined} */
    this.hint = undefined;
    /** @type {Direction} */
    this.lastHint = "N";
    this.isHinted = false;
    this.hasFoundTrap = false;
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

  /** @returns {boolean} */
  get isOver() {
    return this.isOut || this.hasFoundTrap;
  }

  /** @returns {void} */
  restart() {
    this.moves = [];
    this.trail = [];
    this.seen.clear();
    this.entered.clear();
    this.isHinted = false;
    this.hasFoundTrap = false;
    this.enter(this.dungeon.start);
  }

  /**
   * @param {number} cell
   * @returns {void}
   */
  enter(cell) {
    this.trail.push(cell);
    this.hint = undefined;
    this.light(cell);
  }

  /**
   * @param {number} cell
   * @returns {void}
   */
  light(cell) {
    if (this.entered.has(cell))
      return;
    this.entered.add(cell);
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

    while (end !== NOWHERE && this.cell !== end && !this.isOver)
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
    if (this.moves.length === 0 || this.isOver)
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
   * @param {Direction} heading It is kept if it can be.
   * @returns {Direction | undefined} The first move of a shortest way out, if there is one.
   */
  findWay(cell, heading) {
    return [...DIRECTIONS.slice(DIRECTIONS.indexOf(heading)), ...DIRECTIONS].find((direction) =>
      this.distances[cell] > 0 && this.distances[this.dungeon.step(cell, direction)] === this.distances[cell] - 1);
  }

  /** @returns {void} */
  askHint() {
    this.hint = this.findWay(this.cell, this.lastHint);
    this.lastHint = this.hint || this.lastHint;
    this.isHinted = this.isHinted || this.hint !== undefined;
  }

  /** @returns {void} The player says that there is no way out. To learn that there is one is a hint. */
  claimTrap() {
    this.hasFoundTrap = this.bestPossible === NOWHERE;
    this.isHinted = this.isHinted || !this.hasFoundTrap;
  }

  /** @returns {number[]} The cells of a shortest way from S. */
  findRoute() {
    let cell = this.dungeon.start;
    const route = [cell];

    for (let way = this.findWay(cell, "N"); way !== undefined; way = this.findWay(cell, way)) {
      cell = this.dungeon.step(cell, way);
      route.push(cell);
    }
    return route;
  }
}
