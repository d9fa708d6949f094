/* One method at work: its count and caption, its levels, its listing and its queue. */
/* global _, COUNT_FORMAT, describeOrder, describeWork, fitLevels, make, makeMarkers, measureCaption, nameCell,
   narrate, NOWHERE, Painter, select, stageLevels */
/* exported Pane */
"use strict";

/** In CSS pixels. */
const LARGEST_CELL = 110;
const LEAST_CELL_FOR_RULERS = 12;

/** Side by side, a listing leaves its room to the levels if its type or their cells would be smaller. */
const LEAST_LISTING_TYPE = 10.5;
const LEAST_CELL_BESIDE_LISTING = 15;

class Pane {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.stage = select(".stage", element);
    this.listing = select(".listing", element);
    /** @type {Replay | undefined} */
    this.replay = undefined;
    /** @type {Painter | undefined} */
    this.painter = undefined;
    /** @type {Map<number, HTMLCanvasElement>} By their levels. */
    this.canvases = new Map();
    /** @type {Line[]} */
    this.lines = [];
    this.isCpp = false;
    this.level = 0;
    this.showsAll = false;
    /** The cell that the keyboard edits, while the levels have the focus. */
    this.cursor = NOWHERE;
    /** In pixels: the room for a queue, what a cell with the shortest name takes, and what a digit adds. */
    this.widths = { room: 0, cell: 0, digit: 0 };
  }

  /**
   * Call layOut() next.
   * @param {Replay | undefined} replay
   * @param {Choices} choices
   * @returns {void}
   */
  load(replay, { isCpp, order }) {
    this.replay = replay;
    this.element.hidden = !replay;
    if (!replay)
      return;
    this.isCpp = isCpp;
    this.level = Math.min(this.level, replay.dungeon.levels - 1);
    this.lines = isCpp ? replay.method.cpp : replay.method.pseudocode;
    this.listing.replaceChildren(
      ...this.lines.map(({ indent, text }) =>
        make(isCpp ? "code" : "div", "", " ".repeat((isCpp ? 2 : 4) * indent) + text)),
      make("p", "dim", describeOrder(order, replay.dungeon)));
    this.listing.hidden = select(".queues", this.element).hidden = !replay.isByCell;
    this.element.style.setProperty("--listing-height", `${this.listing.offsetHeight}px`);
    this.element.style.setProperty("--rows", String(replay.dungeon.rows));
    select(".exit-queue", this.element).hidden = replay.method.nick !== "bidirectional";
    select(".taken dt", this.element).textContent = replay.method.hasStack ? _("Popped") : _("Taken out");
    select(".start-queue dt", this.element).textContent =
      replay.method.nick === "bidirectional" ? _("Queue of S") : replay.method.hasStack ? _("Stack") : _("Queue");
    select(".exit-queue dt", this.element).textContent = _("Queue of E");
  }

  /**
   * The listing goes beside the levels or below them, and shrinks to fit, as in the window.
   * @param {{width: number, height: number}} size The room that a listing would like.
   * @param {boolean} mayYield
   * @returns {void}
   */
  placeListing(size, mayYield) {
    const { clientWidth: width, clientHeight: height } = select(".lesson", this.element);
    const beside = Math.min(1, 0.5 * width / size.width, height / size.height);
    const below = Math.min(1, (mayYield ? 0.5 : 0.6) * height / size.height, width / size.width);
    const isBeside = beside * Math.min(width - beside * size.width, height) >=
      below * Math.min(width, height - below * size.height);
    const fitting = isBeside ? beside : below;
    const type = fitting * parseFloat(getComputedStyle(this.listing).fontSize);
    const { rows, columns } = /** @type {Replay} */ (this.replay).dungeon;
    const cell = Math.min((width - (isBeside ? fitting * size.width : 0)) / columns,
      (height - (isBeside ? 0 : fitting * size.height)) / rows);
    const yields = mayYield && (type < LEAST_LISTING_TYPE || cell < LEAST_CELL_BESIDE_LISTING);
    const scale = this.listing.hidden || yields ? 0 : fitting;
    const right = isBeside ? scale * size.width : 0;
    const bottom = isBeside ? 0 : scale * size.height;

    this.stage.style.right = `${right}px`;
    this.stage.style.bottom = `${bottom}px`;
    this.listing.style.visibility = scale > 0 ? "" : "hidden";
    this.listing.style.transform = isBeside
      ? `translate(${width - right}px, ${(height - scale * size.height) / 2}px) scale(${scale})`
      : `translate(${(width - scale * size.width) / 2}px, ${height - bottom}px) scale(${scale})`;
  }

  /**
   * @param {Dungeon} dungeon
   * @param {number} count Of levels.
   * @returns {{across: number, unit: number, ruler: number}} In CSS pixels.
   */
  fit(dungeon, count) {
    const size = { width: dungeon.columns, height: dungeon.rows };
    const line = measureCaption(this.stage);
    const caption = count > 1 || (dungeon.levels > 1 && select("#panes").classList.contains("two")) ? line : 0;
    const ruled = fitLevels(count, size, { width: line + 1, height: line + caption + 1 }, this.stage);

    return ruled.unit >= LEAST_CELL_FOR_RULERS
      ? { ...ruled, ruler: line }
      : { ...fitLevels(count, size, { width: 2, height: caption + 2 }, this.stage), ruler: 0 };
  }

  /** @returns {void} */
  layOut() {
    if (!this.replay)
      return;

    const dungeon = this.replay.dungeon;
    const levels = this.showsAll ? dungeon.listLevels() : [this.level];
    const { across, unit, ruler } = this.fit(dungeon, levels.length);
    const painter = new Painter(dungeon, Math.max(1, Math.floor(Math.min(unit, LARGEST_CELL) * devicePixelRatio)),
      Math.max(1, Math.floor(ruler * devicePixelRatio)));
    const size = {
      width: painter.ruler + dungeon.columns * painter.cell + 1,
      height: painter.ruler + dungeon.rows * painter.cell + 1,
    };

    this.painter = painter;
    this.canvases = new Map(levels.map((level) => [level, Object.assign(document.createElement("canvas"), size)]));
    for (const canvas of this.canvases.values())
      painter.paintRulers(canvas, dungeon);
    stageLevels(this.stage, dungeon, this.canvases, {
      across, width: size.width / devicePixelRatio,
      hasCaptions: levels.length > 1 || (dungeon.levels > 1 && select("#panes").classList.contains("two")),
    });
    this.measureQueue(nameCell(dungeon, 0));
    this.show();
  }

  /**
   * Once, so that no step has to wait for the browser's layout.
   * @param {string} name The shortest.
   * @returns {void}
   */
  measureQueue(name) {
    const row = select(".start-queue dd", this.element);
    const samples = [make("span", "cell", name), make("span", "cell", `${name}0`), make("span", "", "…")];

    row.replaceChildren(...samples);

    const [cell, longer, gap] = samples.map((sample) => sample.getBoundingClientRect().width);

    this.widths = {
      room: row.clientWidth - gap, cell: cell + parseFloat(getComputedStyle(row).columnGap), digit: longer - cell,
    };
  }

  /**
   * @param {{clientX: number, clientY: number}} point
   * @returns {number} The cell there, or NOWHERE.
   */
  pick({ clientX, clientY }) {
    for (const [level, canvas] of this.canvases) {
      const { left, top, width } = canvas.getBoundingClientRect();
      const { ruler, cell } = /** @type {Painter} */ (this.painter);
      const [row, column] = [clientY - top, clientX - left]
        .map((offset) => Math.floor((offset * canvas.width / width - ruler) / cell));
      const found = /** @type {Replay} */ (this.replay).dungeon.cellAt(level, row, column);

      if (found !== NOWHERE)
        return found;
    }
    return NOWHERE;
  }

  /**
   * Where not all fit, it leaves out whole ones in the middle.
   * @param {string} selector
   * @param {Stretch} cells
   * @param {number} nNew So many of the last stand out.
   * @param {string} remark
   * @returns {void}
   */
  showCells(selector, { entries, first, end }, nNew, remark) {
    const row = select(selector, this.element);
    const dungeon = /** @type {Replay} */ (this.replay).dungeon;
    /** @type {HTMLElement[][]} */
    const [front, back] = [[], []];
    let room = this.widths.room;

    while (front.length + back.length < end - first) {
      const isBack = back.length <= front.length;
      const index = isBack ? end - 1 - back.length : first + front.length;
      const name = nameCell(dungeon, entries[index].cell);

      room -= this.widths.cell + (name.length - nameCell(dungeon, 0).length) * this.widths.digit;
      if (room < 0 && back.length > 0) {
        front.push(make("span", "", "…"));
        break;
      }
      (isBack ? back : front).push(make("span", index + nNew >= end ? "cell present" : "cell", name));
    }
    select("dd", row).replaceChildren(...front, ...back.reverse());
    select("dd + dd", row).textContent = remark;
  }

  /**
   * @param {Replay} replay
   * @returns {void}
   */
  showQueues(replay) {
    const { event, entry, heads, tails } = replay.now;
    const isInHand = event === "take" || (!replay.method.hasStack && (event === "put" || event === "end"));

    this.showCells(".taken", { entries: [entry], first: 0, end: isInHand ? 1 : 0 }, event === "take" ? 1 : 0,
      this.isCpp && !replay.method.hasStack ? `head=${heads[entry.side]} tail=${tails[entry.side]}` : "");
    [".start-queue", ".exit-queue"].forEach((selector, side) => {
      const cells = replay.findWaiting(side);

      this.showCells(selector, cells, side === entry.side || replay.step === 0 ? replay.nPut : 0,
        COUNT_FORMAT.format(cells.end - cells.first));
    });
  }

  /** @returns {void} */
  show() {
    const replay = this.replay;

    if (!replay || !this.painter)
      return;
    if (!this.showsAll && !this.canvases.has(this.level)) {
      // A search by cell may change level at every step, so the canvas stays.
      this.canvases = new Map([[this.level, [...this.canvases.values()][0]]]);
      this.painter.forget();
      for (const caption of this.stage.querySelectorAll("figcaption"))
        caption.replaceChildren(replay.dungeon.nameLevel(this.level), ...makeMarkers(replay.dungeon, this.level));
    }
    select("h2", this.element).textContent = describeWork(replay);
    select(".caption", this.element).textContent = narrate(replay).replace(/ = /g, "\u00a0=\u00a0");
    this.lines.forEach((line, i) =>
      this.listing.children[i].classList.toggle("present", line.occasion === replay.occasion));
    if (replay.isByCell)
      this.showQueues(replay);
    this.painter.paint(replay, this.canvases, this.cursor);
  }
}
