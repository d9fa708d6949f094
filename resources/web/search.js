/* A search, recorded so that it can be shown at any step. It takes the steps of core/analysis:
 * uc-cell-search.c and uc-layer-search.c. Side 0 is that of S, and side 1 that of E. */
/* global book, NOWHERE */
/* exported Recording */
"use strict";

/**
 * One time that a cell joined a queue or the stack.
 * @typedef {object} Entry
 * @property {number} cell
 * @property {number} side
 * @property {number} distance
 * @property {Entry | undefined} parent The one that it was reached from.
 * @property {Entry | undefined} earlier That of the same cell before.
 * @property {number} count How often the cell has been entered with this one.
 * @property {number} takenAt
 */

/**
 * @typedef {object} Step
 * @property {"begin" | "grow" | "choose" | "take" | "put" | "find" | "end"} event
 * @property {Entry} entry The one at hand. By layer, one of the layer before.
 * @property {number[]} heads How many have left each queue,
 * @property {number[]} tails and how many have joined it.
 * @property {number} fewest The moves of the best way that backtracking knew before, or 0.
 */

/** @typedef {"searching" | "met" | "routed" | "trapped" | "stopped"} Phase */

class Recording {
  /**
   * @param {Dungeon} dungeon
   * @param {Method} method
   * @param {boolean} isByCell
   * @param {Direction[]} order
   */
  constructor(dungeon, method, isByCell, order) {
    this.dungeon = dungeon;
    this.method = method;
    this.order = order;
    this.hasSides = method.nick === "bidirectional";
    /** @type {Entry[]} */
    this.entries = [];
    /** @type {Entry[][]} Those of each side. */
    this.lines = [[], []];
    this.heads = [0, 0];
    /** @type {(Entry | undefined)[]} For each cell, the entry that has marked it. */
    this.marks = new Array(dungeon.cells.length).fill(undefined);
    /** @type {(Entry | undefined)[]} */
    this.latest = this.marks.slice();
    /** @type {Step[]} */
    this.steps = [];
    /** @type {Phase} */
    this.ending = "stopped";
    /** @type {Entry | undefined} Where the route that was found ends, or where its first half does. */
    this.found = undefined;
    /** @type {Entry | undefined} Where the other half does. */
    this.touched = undefined;

    const start = this.put(dungeon.start, 0, undefined);

    if (this.hasSides)
      this.put(dungeon.exit, 1, undefined);
    this.addStep("begin", start);
    if (method.hasStack)
      this.searchDepth(start);
    else if (isByCell)
      this.searchBreadth(start);
    else
      this.searchLayers();
  }

  /** @returns {boolean} */
  get mayGoOn() {
    return this.steps.length <= book.maxRepeatingSteps || !this.method.repeats;
  }

  /**
   * @param {Step["event"]} event
   * @param {Entry} entry
   * @returns {void}
   */
  addStep(event, entry) {
    this.steps.push({
      event, entry, heads: this.heads.slice(), tails: [this.lines[0].length, this.lines[1].length],
      fewest: this.method.nick === "backtracking" && this.found ? this.found.distance : 0,
    });
  }

  /**
   * @param {Entry} last
   * @returns {void}
   */
  finish(last) {
    if (this.mayGoOn) {
      this.ending = this.found ? "met" : "trapped";
      this.addStep("end", this.found || last);
    }
  }

  /**
   * @param {number} cell
   * @param {number} side
   * @param {Entry | undefined} parent
   * @returns {Entry}
   */
  put(cell, side, parent) {
    const earlier = this.latest[cell];
    const entry = {
      cell, side, parent, earlier, distance: parent ? parent.distance + 1 : 0, count: earlier ? earlier.count + 1 : 1,
      takenAt: Infinity,
    };

    this.entries.push(entry);
    this.lines[side].push(entry);
    this.latest[cell] = entry;
    if (this.method.nick !== "late-marking")
      this.marks[cell] = entry;
    return entry;
  }

  /**
   * @param {Entry} entry
   * @param {Direction} direction
   * @returns {Entry | undefined} That of the neighbour, if it is unmarked floor.
   */
  putNeighbor(entry, direction) {
    const cell = this.dungeon.step(entry.cell, direction);

    return cell === NOWHERE || this.marks[cell] ? undefined : this.put(cell, entry.side, entry);
  }

  /**
   * @param {number} side
   * @returns {Entry}
   */
  take(side) {
    const entry = this.lines[side][this.heads[side]++];

    entry.takenAt = this.steps.length;
    this.marks[entry.cell] = entry;
    return entry;
  }

  /**
   * @param {number} side
   * @returns {number}
   */
  countQueued(side) {
    return this.lines[side].length - this.heads[side];
  }

  /**
   * @param {number} last
   * @returns {number} The side with the shorter queue. Equal ones take turns.
   */
  chooseSide(last) {
    if (!this.hasSides)
      return 0;
    return this.countQueued(1 - last) <= this.countQueued(last) ? 1 - last : last;
  }

  /**
   * @param {Entry} entry
   * @returns {void}
   */
  lookForOtherSide(entry) {
    for (const direction of this.order) {
      const cell = this.dungeon.step(entry.cell, direction);
      const other = cell === NOWHERE ? undefined : this.marks[cell];

      if (other && other.side !== entry.side && !this.found) {
        this.found = entry;
        this.touched = other;
      }
    }
  }

  /** @returns {void} */
  searchLayers() {
    let side = 1;

    do {
      side = this.chooseSide(side);

      const first = this.lines[side][this.heads[side]];

      for (let left = this.countQueued(side); left > 0; left--) {
        const entry = this.take(side);

        if (this.hasSides)
          this.lookForOtherSide(entry);
        for (const direction of this.order)
          this.putNeighbor(entry, direction);
      }
      if (!this.hasSides)
        this.found = this.marks[this.dungeon.exit];
      this.addStep("grow", first);
    } while (!this.found && this.countQueued(side) > 0);
    this.ending = this.found ? "met" : "trapped";
  }

  /**
   * @param {Entry} start
   * @returns {void}
   */
  searchBreadth(start) {
    let side = 1;
    let entry = start;

    do {
      side = this.chooseSide(side);
      if (this.hasSides)
        this.addStep("choose", this.lines[side][this.heads[side]]);
      for (let left = this.countQueued(side); left > 0 && this.mayGoOn; left--) {
        entry = this.take(side);
        this.addStep("take", entry);
        if (this.hasSides)
          this.lookForOtherSide(entry);
        else if (entry.cell === this.dungeon.exit)
          this.found = entry;
        if (this.found || !this.mayGoOn)
          break;
        for (const direction of this.order)
          this.putNeighbor(entry, direction);
        this.addStep("put", entry);
      }
    } while (!this.found && this.countQueued(side) > 0 && this.mayGoOn);
    this.finish(entry);
  }

  /**
   * @param {Entry} start
   * @returns {void}
   */
  searchDepth(start) {
    const unmarks = this.method.nick === "backtracking";
    /** How many directions each cell on the stack has tried, by its depth. */
    const tried = [0];
    let top = start;

    while (this.mayGoOn) {
      const isOut = top.cell === this.dungeon.exit;

      if (!isOut && tried[top.distance] < this.order.length) {
        const next = this.putNeighbor(top, this.order[tried[top.distance]++]);

        if (next) {
          tried[next.distance] = 0;
          this.addStep("put", top = next);
        }
        continue;
      }
      if (isOut && unmarks)
        this.addStep("find", top);
      if (isOut && (!this.found || top.distance < this.found.distance))
        this.found = top;
      if ((isOut && !unmarks) || !this.mayGoOn)
        break;
      top.takenAt = this.steps.length;
      if (!top.parent)
        break;
      if (unmarks)
        this.marks[top.cell] = undefined;
      this.addStep("take", top);
      top = top.parent;
    }
    this.finish(top);
  }
}
