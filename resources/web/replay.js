/* A recorded search as it stands after one of its steps. If it found a way out, one more step adds
 * the route. */
/* global book, Recording */
/* exported Replay */
"use strict";

/** @typedef {{entries: Entry[], first: number, end: number}} Stretch Part of a list too long to copy at each step. */

/**
 * @param {Entry | undefined} last
 * @returns {Entry[]} Those from the marker of its side to it.
 */
function traceBack(last) {
  const entries = [];

  for (let entry = last; entry; entry = entry.parent)
    entries.push(entry);
  return entries.reverse();
}

class Replay {
  /**
   * @param {Dungeon} dungeon
   * @param {Method} method
   * @param {boolean} isByCell
   * @param {Direction[]} order
   */
  constructor(dungeon, method, isByCell, order) {
    this.dungeon = dungeon;
    this.method = method;
    this.isByCell = isByCell;
    this.recording = new Recording(dungeon, method, isByCell, order);

    const { steps, ending, found, touched } = this.recording;
    const [first, second] = found && found.side === 1 ? [touched, found] : [found, touched];

    this.lastStep = steps.length - (ending === "met" ? 0 : 1);
    this.route = ending === "met"
      ? traceBack(first).concat(traceBack(second).reverse()).map((entry) => entry.cell) : [];
    /** @type {number[]} */
    this.shortest = method.nick === "depth-first"
      ? new Replay(dungeon, book.methods[0], false, order).route : this.route;
    this.step = 0;
    this.nEntries = 0;
    /** @type {(Entry | undefined)[]} The latest entry of each cell so far. */
    this.visits = new Array(dungeon.cells.length).fill(undefined);
    this.seek(0);
  }

  /** @returns {Step} */
  get now() {
    return this.recording.steps[Math.min(this.step, this.recording.steps.length - 1)];
  }

  /** @returns {Phase} */
  get phase() {
    const nSteps = this.recording.steps.length;

    if (this.step === nSteps)
      return "routed";
    return this.step === nSteps - 1 ? this.recording.ending : "searching";
  }

  /** @returns {number} How many of the last that wait are new. */
  get nPut() {
    const before = this.recording.steps[Math.min(this.step, this.recording.steps.length - 1) - 1];
    const side = this.now.entry.side;

    return this.now.tails[side] - (before ? before.tails[side] : 0);
  }

  /** @returns {string} Which lines of the listing were carried out, as in core/analysis/uc-listing.c. */
  get occasion() {
    const event = this.now.event;

    if (event === "end")
      return this.phase === "trapped" || this.method.nick === "backtracking" ? "end" : "find";
    return event === "put" && this.nPut === 0 ? "look" : event;
  }

  /**
   * It costs only the entries between the two steps.
   * @param {number} step Past the last, it is the last.
   * @returns {void}
   */
  seek(step) {
    const entries = this.recording.entries;

    this.step = Math.min(step, this.lastStep);

    const wanted = this.now.tails[0] + this.now.tails[1];

    for (; this.nEntries < wanted; this.nEntries++)
      this.visits[entries[this.nEntries].cell] = entries[this.nEntries];
    for (; this.nEntries > wanted; this.nEntries--)
      this.visits[entries[this.nEntries - 1].cell] = entries[this.nEntries - 1].earlier;
  }

  /**
   * @param {Entry} entry
   * @returns {boolean} Whether it is in the frontier, a queue or the stack.
   */
  isWaiting(entry) {
    return entry.takenAt > this.step;
  }

  /**
   * @param {number} side
   * @returns {Stretch} Its queue or stack, from the earliest.
   */
  findWaiting(side) {
    /** @type {Entry | undefined} */
    let top = this.now.entry;

    if (!this.method.hasStack || side === 1)
      return { entries: this.recording.lines[side], first: this.now.heads[side], end: this.now.tails[side] };
    while (top && !this.isWaiting(top))
      top = top.parent;
    return { entries: traceBack(top), first: 0, end: top ? top.distance + 1 : 0 };
  }

  /**
   * @param {number} side
   * @returns {Entry[]}
   */
  listWaiting(side) {
    const { entries, first, end } = this.findWaiting(side);

    return entries.slice(first, end);
  }

  /**
   * @param {number} level The one that is on show.
   * @returns {number} That of the cell at hand. By layer, it stays while the search is at work there.
   */
  followLevel(level) {
    const { found, touched } = this.recording;
    const side = this.now.entry.side;
    /** @type {(entry: Entry) => number} */
    const levelOf = (entry) => this.dungeon.locate(entry.cell).level;

    if (found && (this.phase === "met" || this.phase === "routed"))
      return levelOf(touched || found);
    if (this.isByCell || this.step === 0)
      return levelOf(this.now.entry);

    const levels = this.listWaiting(side).map(levelOf);
    const isAtWork = [...levels, ...this.listWaiting(1 - side).map(levelOf)].includes(level);

    return isAtWork || levels.length === 0 ? level : levels[0];
  }
}
