/* The cells of a dungeon. A cell is its index in file order. */
/* global _, format */
/* exported DIRECTIONS, NOWHERE, Dungeon */
"use strict";

/** @typedef {"N" | "S" | "E" | "W" | "U" | "D"} Direction */
/** @typedef {{level: number, row: number, column: number}} Place */

/** @type {Direction[]} */
const DIRECTIONS = ["N", "S", "E", "W", "U", "D"];
const STEPS = { N: [0, -1, 0], S: [0, 1, 0], E: [0, 0, 1], W: [0, 0, -1], U: [1, 0, 0], D: [-1, 0, 0] };
const NOWHERE = -1;

class Dungeon {
  /** @param {Grid} grid */
  constructor(grid) {
    this.levels = grid.levels;
    this.rows = grid.rows;
    this.columns = grid.columns;
    this.cells = grid.cells;
    this.start = this.cells.indexOf("S");
    this.exit = this.cells.indexOf("E");
    /** From one level that is shown to the next. */
    this.stride = 1;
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
    const next = this.neighbor(cell, direction);

    return this.isFloor(next) ? next : NOWHERE;
  }

  /**
   * @param {number} cell
   * @param {Direction} direction
   * @returns {number} Rock or floor, or NOWHERE.
   */
  neighbor(cell, direction) {
    const { level, row, column } = this.locate(cell);
    const step = STEPS[direction];

    return this.cellAt(level + step[0], row + step[1], column + step[2]);
  }

  /**
   * @param {number} level
   * @returns {string}
   */
  nameLevel(level) {
    return format(this.stride > 1 ? _("Floor %d") : _("Level %d"), level / this.stride + 1);
  }

  /** @returns {number[]} Those that are shown. */
  listLevels() {
    return Array.from({ length: Math.ceil(this.levels / this.stride) }, (unused, i) => i * this.stride);
  }

  /**
   * @param {number} cell
   * @param {string} content One of "#.SE". S and E move, and nothing covers them.
   * @returns {Dungeon}
   */
  paint(cell, content) {
    if (cell === this.start || cell === this.exit)
      return this;

    const cells = "SE".includes(content) ? this.cells.replace(content, ".") : this.cells;

    return new Dungeon({ ...this, cells: cells.slice(0, cell) + content + cells.slice(cell + 1) });
  }
}
