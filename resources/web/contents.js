/* The list of puzzles. */
/* global _, book, describe, drawLevel, format, instantiate, loadProgress, Maze, ngettext, select */
/* exported showContents */
"use strict";

/** On a card. */
const MOST_CELLS_WITH_STAIRS = 500;

/**
 * @param {Progress} progress
 * @returns {string}
 */
function describeProgress({ isPerfect, best, isSolved, moves }) {
  if (isPerfect)
    return best > 0 ? format(ngettext("★ Perfect in %d minute", "★ Perfect in %d minutes", best), best)
      : _("★ No way out");
  if (best > 0)
    return format(ngettext("Solved in %d minute", "Solved in %d minutes", best), best);
  if (isSolved)
    return _("Solved with hints");
  return moves !== "" ? _("Begun") : "";
}

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 * @returns {HTMLElement}
 */
function makeCard(puzzle, index) {
  const card = instantiate("#card");
  const dungeon = new Maze(puzzle);

  select("a", card).setAttribute("href", `#${index + 1}`);
  select("a", card).prepend(drawLevel(dungeon, dungeon.locate(dungeon.start).level,
    puzzle.rows * puzzle.columns > MOST_CELLS_WITH_STAIRS));
  select("strong", card).textContent = puzzle.heading;
  select("small", card).textContent = describe(puzzle);
  return card;
}

/** @returns {void} */
function showContents() {
  const list = select("#puzzles");

  if (list.childElementCount === 0)
    list.append(...book.puzzles.map(makeCard));
  book.puzzles.forEach((puzzle, i) => {
    select("em", list.children[i]).textContent = describeProgress(loadProgress(puzzle));
  });
  document.title = book.title;
  select("#summary").textContent = [book.author, book.summary].filter(Boolean).join(" · ");
  select("#task").textContent = book.opensInWatch
    ? _("Choose a dungeon, and watch a search at work on it.") : _("Find the quickest way from S to E.");
  select("#rules").textContent =
    _("Stairs point the way that they lead. A step or a climb takes a minute, unless the puzzle says otherwise.");
  select("#beware").textContent = book.hasTrap ? _("Beware: a dungeon may have no way out.") : "";
}
