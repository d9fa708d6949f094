/* The levels of a dungeon on the screen: their tabs, and a stage with one of them or all. */
/* global _, make */
/* exported ALL_LEVELS, LevelTabs, makeMarkers, fitLevels, measureCaption, stageLevels */
"use strict";

const ALL_LEVELS = -1;

/** In pixels. */
const LEVEL_GAP = 8;
const PINNED_WIDTH = 56;

/** With more, the tabs show only numbers. */
const MOST_NAMED_TABS = 4;

class LevelTabs {
  /**
   * @param {HTMLElement} bar
   * @param {Dungeon} dungeon
   * @param {(level: number) => void} choose
   */
  constructor(bar, dungeon, choose) {
    const levels = dungeon.listLevels();
    const scrolled = bar.scrollLeft;

    this.bar = bar;
    this.current = NaN;
    this.tabs = new Map([ALL_LEVELS, ...levels].map((level) => {
      const tab = level === ALL_LEVELS ? make("button", "", _("All")) : makeTab(dungeon, level);

      tab.dataset.level = String(level);
      tab.addEventListener("click", () => choose(level));
      return [level, tab];
    }));
    bar.hidden = levels.length === 1;
    bar.classList.toggle("is-crowded", levels.length > MOST_NAMED_TABS);
    bar.setAttribute("aria-label", _("Levels"));
    bar.replaceChildren(...this.tabs.values());
    bar.scrollLeft = scrolled;
  }

  /**
   * @param {number} current
   * @returns {void}
   */
  show(current) {
    const tab = this.tabs.get(current);

    if (current === this.current || tab === undefined)
      return;
    this.current = current;
    for (const other of this.tabs.values())
      other.setAttribute("aria-current", String(other === tab));
    // No further than it must, since a finger may be on the tab. scrollIntoView() would scroll the page too.
    if (getComputedStyle(tab).position !== "sticky")
      this.bar.scrollLeft = Math.min(tab.offsetLeft - PINNED_WIDTH,
        Math.max(this.bar.scrollLeft, tab.offsetLeft + tab.offsetWidth + PINNED_WIDTH - this.bar.clientWidth));
  }
}

/**
 * @param {Dungeon} dungeon
 * @param {number} level
 * @returns {HTMLElement[]} S and E, if they are on it.
 */
function makeMarkers(dungeon, level) {
  return [dungeon.start, dungeon.exit].filter((cell) => dungeon.locate(cell).level === level)
    .map((cell) => make("b", `marker-${dungeon.cells[cell]}`, dungeon.cells[cell]));
}

/**
 * @param {Dungeon} dungeon
 * @param {number} level
 * @returns {HTMLElement} On a phone it shows only the number.
 */
function makeTab(dungeon, level) {
  const number = make("span", "short", String(level / dungeon.stride + 1));

  number.setAttribute("aria-hidden", "true");
  return make("button", level === dungeon.locate(dungeon.exit).level ? "has-exit" : "",
    make("span", "long", dungeon.nameLevel(level)), number, ...makeMarkers(dungeon, level));
}

/**
 * The arrangement in which `count` levels are largest.
 * @param {number} count
 * @param {{width: number, height: number}} size Of a level, in its own units.
 * @param {{width: number, height: number}} margin What each level needs besides, in pixels.
 * @param {HTMLElement} stage
 * @returns {{across: number, unit: number}}
 */
function fitLevels(count, size, margin, stage) {
  const { clientWidth, clientHeight } = stage;
  let best = { across: 1, unit: 0 };

  for (let across = 1; across <= count; across++) {
    const unit = Math.min(
      ((clientWidth + LEVEL_GAP) / across - LEVEL_GAP - margin.width) / size.width,
      ((clientHeight + LEVEL_GAP) / Math.ceil(count / across) - LEVEL_GAP - margin.height) / size.height);

    if (unit >= best.unit)
      best = { across, unit };
  }
  return best;
}

/**
 * @param {HTMLElement} stage
 * @returns {number} The height of a level's caption.
 */
function measureCaption(stage) {
  return Math.ceil(0.95 * parseFloat(getComputedStyle(stage).fontSize));
}

/**
 * Puts `pictures` on the stage, by their levels.
 * @param {HTMLElement} stage
 * @param {Dungeon} dungeon
 * @param {Map<number, Element>} pictures
 * @param {{across: number, width: number, hasCaptions: boolean}} layout The width of a picture is in pixels.
 * @returns {void}
 */
function stageLevels(stage, dungeon, pictures, { across, width, hasCaptions }) {
  const isNarrow = width < 5 * measureCaption(stage);
  const figures = make("div", "figures", ...Array.from(pictures, ([level, picture]) => {
    const name = isNarrow ? String(level / dungeon.stride + 1) : dungeon.nameLevel(level);
    const figure = make("figure", "", picture);

    if (hasCaptions)
      figure.prepend(make("figcaption", "", name, ...makeMarkers(dungeon, level)));
    figure.dataset.level = String(level);
    return figure;
  }));

  figures.style.gridTemplateColumns = `repeat(${across}, ${width}px)`;
  figures.style.gap = `${LEVEL_GAP}px`;
  stage.replaceChildren(figures);
}
