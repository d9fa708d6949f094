/* The list of puzzles. */
/* global book, count, describe, drawLevel, Dungeon, select, loadProgress, say */
/* exported showContents */
"use strict";

/**
 * @param {Progress} progress
 * @returns {string}
 */
function describeProgress(progress) {
  if (progress.isPerfect)
    return say("perfect");
  if (progress.best > 0)
    return count("best", progress.best);
  if (progress.isSolved)
    return say("solvedWithHints");
  return progress.moves !== "" ? say("begun") : "";
}

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 * @returns {DocumentFragment}
 */
function makeCard(puzzle, index) {
  const card = document.importNode(/** @type {HTMLTemplateElement} */ (select("#card")).content, true);
  const dungeon = new Dungeon(puzzle);

  select("a", card).setAttribute("href", `#${index + 1}`);
  select("strong", card).textContent = puzzle.heading;
  select("small", card).textContent = describe(puzzle);
  drawLevel(select("svg", card), dungeon, dungeon.locate(dungeon.start).level);
  return card;
}

/**
 * @param {number | undefined} focused The puzzle that was just left.
 * @returns {void}
 */
function showContents(focused) {
  const list = select("#puzzles");

  if (list.childElementCount === 0)
    list.append(...book.puzzles.map(makeCard));
  book.puzzles.forEach((puzzle, i) => {
    select("em", list.children[i]).textContent = describeProgress(loadProgress(puzzle));
  });
  select("#summary").textContent = [book.author, book.summary].filter(Boolean).join(" · ");
  select("#beware").hidden = !book.hasTrap;
  if (focused !== undefined)
    select("a", list.children[focused]).focus();
}
