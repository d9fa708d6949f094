/* The screen on which searches are watched. What is edited here is a copy, which no game sees. */
/* global _, ALL_LEVELS, book, COUNT_FORMAT, DIRECTIONS, Dungeon, findButton, format, LevelTabs, NOWHERE, recall,
   remember, Replay, select, showChoices, showHeader, writeDungeon */
/* exported NO_METHOD, Watch */
"use strict";

const STEPS_PER_SECOND = 3;
const LONGEST_SECONDS = 30;
const SECONDS_TO_GATHER_SPEED = 4;
const FASTEST_FOLLOWED = 8;

/** In CSS pixels. All levels are shown at first if their cells can be so large. */
const LEAST_CELL_FOR_ALL = 18;

const NO_METHOD = -1;

/**
 * @typedef {object} Choices
 * @property {number} method Its index in the book.
 * @property {number} comparison The same, or NO_METHOD.
 * @property {boolean} isByCell
 * @property {boolean} isCpp
 * @property {Direction[]} order
 * @property {number} speed
 */

/** @type {Choices} */
const FIRST_CHOICES = { method: 0, comparison: NO_METHOD, isByCell: false, isCpp: false, order: DIRECTIONS, speed: 1 };

/** @type {Map<Puzzle, Dungeon>} So that a look at the game or the list loses no edit. */
const editedDungeons = new Map();

class Watch {
  /**
   * @param {number} index
   * @param {Pane[]} panes
   */
  constructor(index, panes) {
    this.puzzle = book.puzzles[index];
    this.panes = panes;
    this.dungeon = editedDungeons.get(this.puzzle) || new Dungeon(this.puzzle);
    this.choices = recall("watch", FIRST_CHOICES);
    this.step = 0;
    this.lastStep = 0;
    /** What playing adds to the step: 1, -1, or 0 while it is paused. */
    this.motion = 0;
    this.frame = 0;
    this.tabs = this.makeTabs();
    showHeader(select("#watch"), this.puzzle, "");
    this.say("");
    this.record();
    this.chooseView();
    select("#watch").focus({ preventScroll: true });
  }

  /** @returns {Method[]} Those on show. */
  get methods() {
    return [this.choices.method, this.choices.comparison].map((index) => book.methods[index]).filter(Boolean);
  }

  /** @returns {boolean} */
  get hasLayers() {
    return this.methods.every((method) => method.hasLayers);
  }

  /** @returns {boolean} */
  get isByCell() {
    return this.choices.isByCell || !this.hasLayers;
  }

  /** @returns {boolean} */
  get isEdited() {
    return writeDungeon(this.dungeon) !== writeDungeon(new Dungeon(this.puzzle));
  }

  /** @returns {number} In steps a second. A long search starts slowly, for the sake of a short one beside it. */
  get rate() {
    return this.choices.speed *
      Math.max(STEPS_PER_SECOND, Math.min(this.step / SECONDS_TO_GATHER_SPEED, this.lastStep / LONGEST_SECONDS));
  }

  /** @returns {LevelTabs} */
  makeTabs() {
    return new LevelTabs(select("#watch nav"), this.dungeon, (level) => this.lookAt(level));
  }

  /**
   * @param {string} notice Without one, the head says what a reader can do.
   * @returns {void}
   */
  say(notice) {
    select("#watch .about").textContent = notice || _("Tap cells, or drag S and E");
  }

  /** @returns {void} */
  chooseView() {
    const { dungeon, panes } = this;

    this.lookAt(dungeon.locate(dungeon.start).level);
    if (dungeon.levels > 1 && panes[0].fit(dungeon, dungeon.levels).unit >= LEAST_CELL_FOR_ALL)
      this.lookAt(ALL_LEVELS);
  }

  /**
   * @param {number} level It may be ALL_LEVELS.
   * @returns {void}
   */
  lookAt(level) {
    for (const pane of this.panes) {
      pane.showsAll = level === ALL_LEVELS;
      pane.level = pane.showsAll ? pane.level : level;
    }
    this.layOut();
  }

  /**
   * @param {number} way 1 or -1.
   * @returns {void}
   */
  turnLevel(way) {
    this.lookAt(Math.max(0, Math.min(this.panes[0].level + way, this.dungeon.levels - 1)));
  }

  /** @returns {void} A finished replay stays at its end, so that an edit or another method shows its result. */
  record() {
    const wasAtEnd = this.step > 0 && this.step === this.lastStep;
    const replays = this.methods.map((method) => new Replay(this.dungeon, method, this.isByCell, this.choices.order));

    this.lastStep = Math.max(...replays.map((replay) => replay.lastStep));
    this.step = wasAtEnd ? this.lastStep : Math.min(this.step, this.lastStep);
    for (const replay of replays)
      replay.seek(this.step);
    select("#panes").classList.toggle("two", replays.length > 1);
    select("#panes").classList.toggle("has-sides", this.methods.some((method) => method.nick === "bidirectional"));
    this.panes.forEach((pane, i) => pane.load(replays[i], this.choices));
    showChoices(this);
    this.layOut();
  }

  /**
   * A method is never beside itself: choosing the one on either side swaps the two.
   * @param {Partial<Choices>} change
   * @returns {void}
   */
  choose(change) {
    const { method, comparison } = this.choices;
    const wasByCell = this.isByCell;

    this.choices = { ...this.choices, ...change };
    if (change.method === comparison)
      this.choices.comparison = method;
    if (change.comparison === method)
      this.choices.method = comparison !== NO_METHOD ? comparison : (method + 1) % book.methods.length;
    remember("watch", this.choices);
    // The steps of one pace mean nothing at the other.
    if (this.isByCell !== wasByCell && this.step < this.lastStep)
      this.seek(0);
    this.record();
    for (const pane of this.panes) {
      pane.level = pane.replay ? pane.replay.followLevel(pane.level) : pane.level;
      pane.show();
    }
    this.showStep();
  }

  /**
   * @param {Dungeon} dungeon
   * @returns {void}
   */
  edit(dungeon) {
    this.dungeon = dungeon;
    editedDungeons.set(this.puzzle, dungeon);
    this.tabs = this.makeTabs();
    this.say("");
    this.record();
  }

  /**
   * @param {Dungeon} dungeon It may have another size.
   * @returns {void}
   */
  replace(dungeon) {
    for (const pane of this.panes)
      pane.cursor = NOWHERE;
    this.edit(dungeon);
    this.chooseView();
  }

  /**
   * @param {number} step
   * @returns {void}
   */
  goTo(step) {
    // To follow a quick search from cell to cell would make the levels flicker.
    const follows = this.motion === 0 || !this.isByCell || this.rate <= FASTEST_FOLLOWED;

    this.step = Math.max(0, Math.min(step, this.lastStep));
    for (const pane of this.panes) {
      if (pane.replay && pane.replay.step !== Math.min(this.step, pane.replay.lastStep)) {
        pane.replay.seek(this.step);
        pane.level = follows ? pane.replay.followLevel(pane.level) : pane.level;
        pane.show();
      }
    }
    this.showStep();
  }

  /**
   * @param {number} step
   * @returns {void}
   */
  seek(step) {
    this.pause();
    this.goTo(step);
  }

  /** @returns {void} */
  pause() {
    cancelAnimationFrame(this.frame);
    this.motion = 0;
  }

  /**
   * It pauses if it is playing that way already. At the end it starts again from the other.
   * @param {number} motion
   * @returns {void}
   */
  play(motion) {
    const end = motion > 0 ? this.lastStep : 0;
    const wasPlaying = this.motion === motion;
    let before = performance.now();
    let due = 0;
    /** @type {(now: number) => void} */
    const tick = (now) => {
      // A tab in the background gets no frames, and should not leap ahead when it is back.
      due += Math.max(0, Math.min(now - before, 250)) / 1000 * this.rate;
      before = now;

      const step = this.step + motion * Math.floor(due);

      due %= 1;
      this.frame = requestAnimationFrame(tick);
      if (motion > 0 ? step >= this.lastStep : step <= 0)
        this.seek(step);
      else if (step !== this.step)
        this.goTo(step);
    };

    this.seek(this.step === end && !wasPlaying ? this.lastStep - end : this.step);
    if (!wasPlaying) {
      this.motion = motion;
      this.frame = requestAnimationFrame(tick);
      this.showStep();
    }
  }

  /** @returns {void} */
  layOut() {
    const panes = this.panes.filter((pane) => pane.replay);
    // Both get the room of the larger listing, so that their levels are equally large.
    const size = {
      width: Math.max(1, ...panes.map((pane) => pane.listing.offsetWidth)),
      height: Math.max(1, ...panes.map((pane) => pane.listing.offsetHeight)),
    };

    for (const pane of panes) {
      pane.placeListing(size, panes.length > 1 && !this.choices.isCpp);
      pane.layOut();
    }
    this.showStep();
  }

  /** @returns {void} */
  showStep() {
    const slider = /** @type {HTMLInputElement} */ (select("#slider"));
    const counter = format(_("Step %s of %s"), COUNT_FORMAT.format(this.step), COUNT_FORMAT.format(this.lastStep));

    slider.max = String(this.lastStep);
    slider.value = String(this.step);
    select("#counter").textContent = counter;
    // A screen reader could not keep up with playing.
    for (const pane of this.panes)
      select(".caption", pane.element).setAttribute("aria-live", this.motion === 0 ? "polite" : "off");
    findButton("forwards").setAttribute("aria-pressed", String(this.motion > 0));
    findButton("backwards").setAttribute("aria-pressed", String(this.motion < 0));
    this.tabs.show(this.panes[0].showsAll ? ALL_LEVELS : this.panes[0].level);
  }
}
