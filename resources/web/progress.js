/* What the browser remembers of each puzzle. It is kept by the puzzle's cells, so it survives a
 * new edition of the book. */
/* global DIRECTIONS, NOWHERE */
/* exported loadProgress, resumeGame, saveProgress */
"use strict";

/**
 * @typedef {object} Progress
 * @property {string} moves Of the game that is under way.
 * @property {boolean} isHinted
 * @property {boolean} isSolved
 * @property {number} best The least minutes without a hint, or 0.
 * @property {boolean} isPerfect
 */

/**
 * @param {Puzzle} puzzle
 * @returns {Progress}
 */
function loadProgress(puzzle) {
  const fresh = { moves: "", isHinted: false, isSolved: false, best: 0, isPerfect: false };

  try {
    return Object.assign(fresh, JSON.parse(localStorage.getItem(`undercroft:${puzzle.hash}`) || "{}"));
  } catch (error) {
    return fresh; // A browser that forbids storage also fails saveProgress(), which says so.
  }
}

/**
 * @param {Puzzle} puzzle
 * @param {Game} game
 * @returns {void}
 */
function resumeGame(puzzle, game) {
  const progress = loadProgress(puzzle);

  for (const letter of String(progress.moves))
    for (const direction of DIRECTIONS.filter((known) => known === letter))
      if (game.dungeon.step(game.cell, direction) !== NOWHERE && !game.isOut)
        game.advance(direction);
  // Another edition may have shown the puzzle in square cells.
  if (!game.dungeon.isSquare(game.cell))
    game.takeBack();
  game.isHinted = progress.isHinted;
}

/**
 * @param {Puzzle} puzzle
 * @param {Game} game
 * @returns {boolean} False if the browser refuses.
 */
function saveProgress(puzzle, game) {
  const progress = loadProgress(puzzle);

  progress.moves = game.isOut ? "" : game.moves.join("");
  progress.isHinted = game.isHinted && !game.isOut;
  progress.isSolved = progress.isSolved || game.isOut;
  if (game.isOut && !game.isHinted) {
    progress.best = Math.min(progress.best || Infinity, game.moves.length);
    progress.isPerfect = progress.best === game.bestPossible;
  }
  try {
    localStorage.setItem(`undercroft:${puzzle.hash}`, JSON.stringify(progress));
    return true;
  } catch (error) {
    return false;
  }
}
